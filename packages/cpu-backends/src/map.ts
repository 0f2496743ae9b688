// `Backend.map` on the CPU: compiles each distinct map once and cuts it into tasks.
import type { Assignment, Operands, Tensor } from "@swimlab/core-tensor";
import { BYTES, type MapPlan, planMap, type Region, regionOf, rowBytes, summaryOf } from "@swimlab/core-tensor/regions";
import { formula } from "@swimlab/formula";
import type { Engine } from "./engine.ts";
import { chunkLength } from "./jobs.ts";
import type { Kernel } from "./kernel.ts";
import { type Access, compileMap, type MapSignature, type Store } from "./wasm/map-kernel.ts";

/** Operations in a task: over 10 µs of work, against the few that it takes to hand one out. */
const TASK_WORK = 1e5;
/** The most tasks that sum into one result. Each has partial sums of its own, which one thread then adds up. */
const MAX_PARTIAL_SUMS = 32;
/** Fewer rows would make too few tasks, so such a map is cut across its columns. */
const FEW_ROWS = 64;

/** The kernel for a map. Formulas that are written alike share one. */
export function mapKernel(engine: Engine, signature: MapSignature): Kernel {
  const { precision, operands, results } = signature;
  const stores = results.map(({ formula, store }) => store + summaryOf(formula).id);
  const key = `${precision} ${stores} ${operands.map(({ access }) => access)}`;
  return engine.kernel(key, () => compileMap(signature, engine.heap.shared));
}

export function map(engine: Engine, operands: Operands, ...assignments: Assignment[]): void {
  const plan = planMap(operands, assignments);
  const { names, values, targets, shape } = plan;
  const stores = assignments.map(([into, , mode]): Store => {
    const summed = into.rows !== shape.rows || into.cols !== shape.cols;
    if (summed && !mode) map(engine, {}, [into, formula`0`]);
    return into.cols !== shape.cols ? "sum" : summed || mode ? "add" : "set";
  });
  if (shape.rows === 0 || shape.cols === 0) return;
  const accesses = values.map(
    (value): Access => (typeof value === "number" ? "number" : value.cols === shape.cols ? "entries" : "column"),
  );
  const kernel = mapKernel(engine, {
    precision: targets[0].precision,
    operands: names.map((name, i) => ({ name, access: accesses[i] })),
    results: assignments.map(([, formula], i) => ({ formula, store: stores[i] })),
  });
  runInTasks(engine, kernel, plan);
}

function runInTasks(engine: Engine, kernel: Kernel, { formulas, values, targets, shape }: MapPlan): void {
  const { rows, cols } = shape;
  const wanted = (rows * cols * Math.max(...formulas.map(({ size }) => size))) / TASK_WORK;
  const byRows = rows >= FEW_ROWS || targets.some((target) => target.cols !== cols);
  const sumsRows = byRows && targets.some((target) => target.rows !== rows);
  const total = byRows ? rows : cols;
  const length = Math.min(total, chunkLength(total, sumsRows ? Math.min(wanted, MAX_PARTIAL_SUMS) : wanted));
  const tasks = Math.ceil(total / length);
  const rest = total - (tasks - 1) * length;
  const args = byRows ? [length, cols] : [rows, length];
  const perTask = [0, 0];
  const pushRegion = (region: Region, taskStep?: number) => {
    const rowStep = region.rows === rows ? rowBytes(region) : 0;
    const colStep = region.cols === cols ? BYTES[region.precision] : 0;
    args.push(region.address, rowStep);
    perTask.push(taskStep ?? length * (byRows ? rowStep : colStep), 0);
  };

  for (const value of values) {
    if (typeof value !== "number") pushRegion(regionOf(value));
    else perTask[args.push(value) - 1] = 0;
  }
  // Tasks that would add into the same row each get their own, and those are summed in order afterwards.
  const partials: [into: Tensor, partial: Tensor][] = [];
  try {
    for (const target of targets) {
      if (!byRows || tasks === 1 || target.rows === rows) {
        pushRegion(regionOf(target));
        continue;
      }
      const partial = engine.heap.tensor(tasks, target.cols, target.precision);
      partials.push([target, partial]);
      map(engine, {}, [partial, formula`0`]);
      pushRegion({ ...partial.region, rows: 1 }, rowBytes(partial.region));
    }
    engine.run({ kind: "kernel", tasks, args, perTask, last: byRows ? [rest, cols] : [rows, rest] }, kernel);
    for (const [into, partial] of partials) map(engine, { partial }, [into, formula`partial`, "add"]);
  } finally {
    for (const [, partial] of partials) partial[Symbol.dispose]();
  }
}
