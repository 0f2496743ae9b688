import type { Backend } from "../backend.ts";
import { range } from "../matrix.ts";
import { NormalEquations } from "./normal-equations.ts";
import type { GramSource, RowSource } from "./row-source.ts";

/** Marquardt's usual first damping. */
const FIRST_DAMPING = 1e-3;
/** An accepted step divides the damping by this, the most that Nielsen's rule does. */
const DECREASE = 3;
/** A rejected step multiplies it by this. The factor doubles with each further one, so few factorisations are lost. */
const INCREASE = 3;
/** Above this a step is too short to tell from rounding. */
const MOST_DAMPING = 1e8;
/** Below this the damping itself is lost in rounding. */
const LEAST_DAMPING = 1e-26;

/** Minimise ‖r(θ)‖², where r = target − model. No method may change the parameters that it is given. */
export interface NonlinearProblem {
  /** ‖r(θ)‖², or any fixed multiple of it. NaN rejects a step. */
  loss(parameters: Float64Array): number | Promise<number>;
  /**
   * A is the model's Jacobian and b, one column, is r. The source may be float32, and is disposed of if it can be.
   * It is always asked for at the parameters whose loss was asked for last.
   */
  linearise(parameters: Float64Array): Linearisation | Promise<Linearisation | GramSource>;
  /**
   * For variable projection: a copy in which the parameters that can be solved for directly have been.
   * It takes the place of the start and of every trial point.
   */
  project?(parameters: Float64Array): Promise<Float64Array>;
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
  let state = { ...(await evaluate(problem, start)), damping: options.damping ?? FIRST_DAMPING };
  while (state.loss > 0) {
    const next = await descend(backend, problem, state, options);
    if (!next) return;
    state = next;
    yield next;
  }
}

async function evaluate(problem: NonlinearProblem, trial: Float64Array) {
  const parameters = (await problem.project?.(trial)) ?? trial;
  return { parameters, loss: await problem.loss(parameters) };
}

async function descend(
  backend: Backend,
  problem: NonlinearProblem,
  from: Omit<Descent, "previous">,
  { floor }: DescentOptions,
): Promise<Descent | undefined> {
  const source = await problem.linearise(from.parameters);
  using _source = { [Symbol.dispose]: () => (source as Partial<Disposable>)[Symbol.dispose]?.() };
  using equations = new NormalEquations(backend, source, { whitened: 0, floor });
  await equations.accumulate(range(source.rows));

  const next = await dampedStep(from, async (damping) => {
    const step = (await equations.solve(Math.sqrt(damping))).data;
    const trial = from.parameters.map((value, i) => value + step[i]);
    return evaluate(problem, trial);
  });
  return next && { ...next, previous: from.loss };
}

/**
 * Levenberg–Marquardt's control of the damping, for any damped Newton method: raises it until a step lowers the loss.
 * @param attempt Takes the step for a damping. A loss of NaN rejects it, and no result ends the search.
 * @returns The accepted step, with the damping for the next one.
 */
export async function dampedStep<Trial extends { readonly loss: number }>(
  from: Pick<Descent, "loss" | "damping">,
  attempt: (damping: number) => Promise<Trial | undefined>,
): Promise<(Trial & Pick<Descent, "damping">) | undefined> {
  for (let { damping } = from, factor = INCREASE; damping < MOST_DAMPING; damping *= factor, factor *= 2) {
    const trial = await attempt(damping);
    if (!trial) return;
    if (trial.loss < from.loss) return { ...trial, damping: Math.max(damping / DECREASE, LEAST_DAMPING) };
  }
}
