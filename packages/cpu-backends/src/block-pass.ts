import { type Matrix, Scope } from "@swimlab/core-tensor";
import { BYTES, entriesOf, type RegionTensor, rowBytes } from "@swimlab/core-tensor/regions";
import { formula } from "@swimlab/formula";
import type { Engine } from "./engine.ts";
import { CACHE_LINE } from "./heap.ts";
import type { Kernel } from "./kernel.ts";
import { map } from "./map.ts";
import { callOf } from "./pass-calls.ts";
import type { PassPlan } from "./pass-plan.ts";
import { compilePass } from "./wasm/pass-kernel.ts";
import { TILE_BYTES } from "./wasm/register-tile.ts";

/** A row of a block. An odd number of cache lines from one to the next keeps a column out of a few cache sets. */
const ROW_BYTES = 512;
const PITCH = ROW_BYTES + CACHE_LINE;
/** Each task has sums of its own, which one thread adds up: at most this many of them, and of their entries. */
const MAX_TASKS = 48;
const MAX_PARTIAL_ENTRIES = 2 ** 24;
/** A task has blocks enough for this many operations on a row, so that handing it out costs little beside it. */
const TASK_ROWS = 256;

/** Runs a `PassPlan` over up to `capacity` points. Its sums do not depend on the number of threads. */
export class BlockPass implements Disposable {
  readonly #engine: Engine;
  readonly #plan: PassPlan;
  readonly #kernel: Kernel;
  readonly #scope = new Scope();
  readonly #taskBlocks: number;
  readonly #tensors: Readonly<Record<"data" | "scratch" | "constants" | "partial" | "sums", RegionTensor>>;
  #paddedPoints = 0;

  constructor(engine: Engine, plan: PassPlan, capacity: number) {
    const { precision, dataRows, scratchRows, constants, sums, steps } = plan;
    const bytes = BYTES[precision];
    const blockPoints = ROW_BYTES / bytes;
    const blocks = Math.ceil(capacity / blockPoints);
    const mostTasks = Math.min(MAX_TASKS, Math.ceil(MAX_PARTIAL_ENTRIES / sums));
    this.#engine = engine;
    this.#plan = plan;
    this.#taskBlocks = Math.ceil(Math.max(blocks / mostTasks, TASK_ROWS / (scratchRows * steps.length)));

    const allocate = (rows: number, cols: number) => this.#scope.own(engine.heap.tensor(rows, cols, precision));
    try {
      this.#tensors = {
        data: allocate(1, (blocks * (dataRows + 1) * PITCH) / bytes),
        scratch: allocate(engine.threads, (scratchRows * PITCH) / bytes),
        constants: allocate(1, constants),
        partial: allocate(Math.ceil(blocks / this.#taskBlocks), sums),
        sums: allocate(1, sums),
      };
    } catch (error) {
      this.#scope[Symbol.dispose]();
      throw error;
    }
    const calls = steps.map((step) => callOf(step, engine, precision, PITCH));
    const layout = { blockPoints, blockBytes: (dataRows + 1) * PITCH, sumsBytes: sums * bytes };
    const key = JSON.stringify([calls.map(({ kernel, args }) => [kernel.id, args]), layout]);
    const callees = [...new Set(calls.map(({ kernel }) => kernel))];
    this.#kernel = engine.kernel(key, () => compilePass(calls, layout, engine.heap.shared), callees);
  }

  /** Makes the given rows of the matrices the points. The matrices' columns, side by side, are the data's rows. */
  load(parts: readonly Matrix[], rows: Int32Array): void {
    const { precision, dataRows } = this.#plan;
    const [blockPoints, pitch, tile] = [ROW_BYTES, PITCH, TILE_BYTES].map((bytes) => bytes / BYTES[precision]);
    const entries = this.#entries("data");
    this.#paddedPoints = tile * Math.ceil(rows.length / tile);
    for (let i = 0; i < this.#paddedPoints; i++) {
      // The padding repeats a point, since zeros could lie where a formula is not finite.
      const row = rows[Math.min(i, rows.length - 1)];
      let at = Math.floor(i / blockPoints) * (dataRows + 1) * pitch + (i % blockPoints);
      for (const { cols, data } of parts) {
        for (let j = 0; j < cols; j++, at += pitch) entries[at] = data[row * cols + j];
      }
      entries[at] = i < rows.length ? 1 : 0;
    }
  }

  /** The sums over the loaded points, as a view to read at once. */
  run(constants: Float64Array): ArrayLike<number> {
    const { data, scratch, partial, sums } = this.#tensors;
    const taskPoints = (this.#taskBlocks * ROW_BYTES) / BYTES[this.#plan.precision];
    const tasks = Math.ceil(this.#paddedPoints / taskPoints);
    this.#entries("constants").set(constants);
    const args = [taskPoints, ...[data, scratch, this.#tensors.constants, partial].map(({ region }) => region.address)];
    const perTask = [0, this.#taskBlocks * (this.#plan.dataRows + 1) * PITCH, 0, 0, rowBytes(partial.region)];
    const perThread = [0, 0, rowBytes(scratch.region)];
    const last = [this.#paddedPoints - (tasks - 1) * taskPoints];
    this.#engine.run({ kind: "kernel", tasks, args, perTask, perThread, last }, this.#kernel);
    map(this.#engine, { partial: partial.sliceRows(0, tasks) }, [sums, formula`partial`]);
    return this.#entries("sums");
  }

  #entries(name: "data" | "constants" | "sums") {
    return entriesOf(this.#engine.heap.memory, this.#tensors[name].region);
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}
