import type { Assignment, Operands, Shape, Tensor } from "@swimlab/core-tensor";
import { BYTES, factsOf, planMap, type Region, RegionTensor, regionOf, rowBytes } from "@swimlab/core-tensor/regions";
import { constant, variable } from "@swimlab/formula";
import type { Engine } from "./engine.ts";
import { pieceLength } from "./jobs.ts";
import { type Access, compileMap, type MapSignature, type Store } from "./wasm/map-kernel.ts";

/** Operations that are worth a task of their own, and the most tasks that sum into one result. */
const TASK_WORK = 1e5;
const MAX_PARTIAL_SUMS = 32;
/** A map with fewer rows is cut across its columns. */
const FEW_ROWS = 64;

const ZERO = constant(0);
const PARTIAL = variable("partial");

/** The id of the kernel for a map, which is compiled once for formulas that are written alike. */
export function mapKernel(engine: Engine, signature: MapSignature): number {
  const { precision, operands, results } = signature;
  const stores = results.map(({ formula, store }) => store + factsOf(formula).id);
  const key = `${precision} ${stores} ${operands.map(({ access }) => access)}`;
  return engine.installOnce(key, () => compileMap(signature, engine.heap.shared));
}

/** `Backend.map` on the CPU: compiles each distinct map once and cuts it into tasks. */
export class Mapper {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  map(operands: Operands, assignments: readonly Assignment[]): void {
    const { formulas, names, values, targets, shape } = planMap(operands, assignments);
    const stores = assignments.map(([into, , mode]): Store => {
      const summed = into.rows !== shape.rows || into.cols !== shape.cols;
      if (summed && !mode) this.map({}, [[into, ZERO]]);
      return into.cols !== shape.cols ? "sum" : summed || mode ? "add" : "set";
    });
    if (shape.rows === 0 || shape.cols === 0) return;
    const accesses = values.map(
      (value): Access => (typeof value === "number" ? "number" : value.cols === shape.cols ? "entries" : "column"),
    );
    const { precision } = targets[0];
    const kernel = mapKernel(this.#engine, {
      precision,
      operands: names.map((name, i) => ({ name, access: accesses[i] })),
      results: assignments.map(([, formula], i) => ({ formula, store: stores[i] })),
    });
    const work = shape.rows * shape.cols * Math.max(...formulas.map(({ size }) => size));
    this.#run(kernel, shape, values, targets, work / TASK_WORK);
  }

  #run(
    kernel: number,
    { rows, cols }: Shape,
    values: readonly (Tensor | number)[],
    targets: Tensor[],
    pieces: number,
  ): void {
    const byRows = rows >= FEW_ROWS || targets.some((target) => target.cols !== cols);
    const sumsRows = byRows && targets.some((target) => target.rows !== rows);
    const total = byRows ? rows : cols;
    const length = Math.min(total, pieceLength(total, sumsRows ? Math.min(pieces, MAX_PARTIAL_SUMS) : pieces));
    const tasks = Math.ceil(total / length);
    const rest = total - (tasks - 1) * length;
    const args = byRows ? [length, cols] : [rows, length];
    const steps = [0, 0];
    const pass = (region: Region, taskStep?: number) => {
      const rowStep = region.rows === rows ? rowBytes(region) : 0;
      const colStep = region.cols === cols ? BYTES[region.precision] : 0;
      args.push(region.address, rowStep);
      steps.push(taskStep ?? length * (byRows ? rowStep : colStep), 0);
    };

    for (const value of values) {
      if (typeof value !== "number") pass(regionOf(value));
      else steps[args.push(value) - 1] = 0;
    }
    // Tasks that would add into the same row each get their own, and those are summed in order afterwards.
    const partials: [into: Tensor, partial: RegionTensor][] = [];
    for (const target of targets) {
      if (!byRows || tasks === 1 || target.rows === rows) {
        pass(regionOf(target));
      } else {
        const partial = RegionTensor.allocate(this.#engine.heap, tasks, target.cols, target.precision);
        this.map({}, [[partial, ZERO]]);
        pass({ ...partial.region, rows: 1 }, rowBytes(partial.region));
        partials.push([target, partial]);
      }
    }
    this.#engine.run({ kind: "map", tasks, kernel, args, steps, last: byRows ? [rest, cols] : [rows, rest] });
    for (const [into, partial] of partials) {
      this.map({ partial }, [[into, PARTIAL, "add"]]);
      partial[Symbol.dispose]();
    }
  }
}
