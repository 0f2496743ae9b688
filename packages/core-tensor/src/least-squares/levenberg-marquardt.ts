import type { Backend } from "../backend.ts";
import { range } from "../matrix.ts";
import type { Random } from "../random.ts";
import { NormalEquations } from "./normal-equations.ts";
import type { GramSource, RowSource } from "./row-source.ts";

/** What a success and a failure do to the damping. Failures in a row raise it ever faster. */
const EASE = 3;
const STIFFEN = 3;
/** Beyond this a step is too short to tell from rounding, and below that the damping is. */
const MOST_DAMPING = 1e8;
const LEAST_DAMPING = 1e-26;

/** Minimise ‖r(θ)‖², where r = target − model. */
export interface NonlinearProblem {
  /** ‖r(θ)‖², or any fixed multiple of it. NaN rejects a step. */
  loss(parameters: Float64Array): number | Promise<number>;
  /**
   * A is the model's Jacobian and b, one column, is r. The source may be float32, and is disposed of if it can be.
   * It is always asked for at the parameters whose loss was asked for last.
   */
  linearise(parameters: Float64Array): Linearisation | Promise<Linearisation> | GramSource;
}

export type Linearisation = RowSource & Partial<Disposable>;

export interface DescentOptions {
  /** The first μ. Default 1e-3. Pass the last one of an earlier descent to go on from it. */
  readonly damping?: number;
  /**
   * Damps each parameter at least as if its column had this share of the mean squared norm. 0, the default, is
   * Marquardt's scaling; 1 is close to Levenberg's, and holds back parameters that few rows depend on.
   */
  readonly floor?: number;
  /** Orthogonalises so many leading columns, on rows drawn from `random`, for residuals below 1e-7. Float64 only. */
  readonly whiten?: { readonly columns: number; readonly random: Random };
}

export interface Descent {
  readonly parameters: Float64Array;
  readonly loss: number;
  /** The loss before this step. */
  readonly previous: number;
  /** The μ for the next step. */
  readonly damping: number;
}

/**
 * Takes steps (JᵀJ + μ D²) δ = Jᵀr and yields after each, for as long as some damping μ lowers the loss.
 * One Gram matrix serves all the dampings of a step. The caller stops it, by leaving the loop.
 */
export async function* levenbergMarquardt(
  backend: Backend,
  problem: NonlinearProblem,
  start: Float64Array,
  options: DescentOptions = {},
): AsyncGenerator<Descent> {
  let state: Omit<Descent, "previous"> = {
    parameters: start,
    loss: await problem.loss(start),
    damping: options.damping ?? 1e-3,
  };
  while (state.loss > 0) {
    const next = await descend(backend, problem, state, options);
    if (!next) return;
    state = next;
    yield next;
  }
}

async function descend(
  backend: Backend,
  problem: NonlinearProblem,
  from: Omit<Descent, "previous">,
  { floor, whiten }: DescentOptions,
): Promise<Descent | undefined> {
  const source = await problem.linearise(from.parameters);
  using _source = { [Symbol.dispose]: () => (source as Partial<Disposable>)[Symbol.dispose]?.() };
  const whitened = Math.min(whiten?.columns ?? 0, source.unknowns);
  using equations = new NormalEquations(backend, source, { whitened, floor });
  if (whiten) await equations.whiten(whiten.random);
  await equations.accumulate(range(source.rows));

  for (let { damping } = from, factor = STIFFEN; damping < MOST_DAMPING; damping *= factor, factor *= 2) {
    const step = (await equations.solve(Math.sqrt(damping))).data;
    const parameters = from.parameters.map((value, i) => value + step[i]);
    const loss = await problem.loss(parameters);
    if (loss < from.loss) {
      return { parameters, loss, previous: from.loss, damping: Math.max(damping / EASE, LEAST_DAMPING) };
    }
  }
}
