import { type Backend, Random } from "@swimlab/core-tensor";
import { type Dataset, type Fitted, type Method, type Options, type Predictor, Samples } from "@swimlab/plugin-api";
import type { Structure } from "@swimlab/samples";
import type { Environment } from "./environment.ts";

/** The longest that a method which reports its progress keeps the event loop waiting, in milliseconds. */
const YIELD_INTERVAL = 20;

/** Lets the event loop run. A browser has only timers for that, which in Node would idle for a millisecond. */
const yieldTurn = () => new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));

export interface TrainingContext extends Environment {
  /** Once it is aborted, the method's next report of progress rejects. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number, stage: string) => void;
  readonly checkpoint?: (fitted: Fitted) => void;
}

export interface Recipe {
  readonly method: Method;
  /** With the defaults filled in. */
  readonly options: Options;
  readonly seed: number;
}

/** A `cpuOnly` method needs float64, and no bus between it and its data. */
export const backendFor = ({ cpuOnly }: Method, { backend, cpu }: Environment): Backend =>
  cpuOnly && (backend.device || backend.precision === "float32") ? cpu : backend;

/** Runs a method on some rows, which are all that it sees. */
export async function train(
  dataset: Dataset & { structure: Structure },
  rows: Int32Array,
  recipe: Recipe,
  context: TrainingContext,
): Promise<Fitted | Predictor> {
  const { registry, backend, cpu, signal, onProgress, checkpoint } = context;
  let yielded = performance.now();
  async function progress(fraction: number, stage: string): Promise<void> {
    onProgress?.(fraction, stage);
    if (performance.now() - yielded > YIELD_INTERVAL) {
      await yieldTurn();
      yielded = performance.now();
    }
    signal?.throwIfAborted();
  }
  const data = new Samples(dataset, rows);
  const random = new Random(recipe.seed).stream("method");
  const { device } = backend;
  const { method, options } = recipe;
  const before = device?.dispatches ?? 0;
  const runsOn = backendFor(method, context);
  const fitted = await method.fit(data, options, { backend: runsOn, cpu, registry, random, progress, checkpoint });
  const noting = (where: Fitted["details"]) => ({ ...fitted, details: { ...fitted.details, ...where } });
  if (runsOn !== backend) return noting({ ranOn: "the CPU" });
  if (!device) return fitted;
  return noting({ adapter: backend.description, precision: backend.precision, dispatches: device.dispatches - before });
}
