import { dot } from "@swimlab/core-tensor";
import { lineSearch } from "./line-search.ts";
import { lossOf, type Objective, type Optimiser } from "./objective.ts";

/** How many past steps shape the next. Each costs two vectors, which is little beside a pass over the data. */
const MEMORY = 30;

/** A past step s, the change y that it made to the gradient, and s · y. */
interface Secant {
  readonly s: Float64Array;
  readonly y: Float64Array;
  readonly curvature: number;
}

/** a += factor · b */
function addScaled(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  for (let i = 0; i < a.length; i++) a[i] += factor * b[i];
  return a;
}

const scaled = (factor: number, a: Float64Array) => addScaled(new Float64Array(a.length), factor, a);

/** −H · gradient by the two-loop recursion (Nocedal and Wright, algorithm 7.4). `secants` has the newest first. */
function descent(gradient: Float64Array, secants: readonly Secant[]): Float64Array {
  const q = scaled(-1, gradient);
  const alphas = secants.map(({ s, y, curvature }) => {
    const alpha = dot(s, q) / curvature;
    addScaled(q, -alpha, y);
    return alpha;
  });
  const [newest] = secants;
  const r = scaled(newest ? newest.curvature / dot(newest.y, newest.y) : 1 / Math.max(1, Math.sqrt(dot(q, q))), q);
  return secants.reduceRight((r, { s, y, curvature }, i) => addScaled(r, alphas[i] - dot(y, r) / curvature, s), r);
}

/** Limited-MEMORY BFGS on all points. It ends when not even steepest descent lowers the loss. */
export function lbfgs(objective: Objective, parameters: Float64Array): Optimiser {
  const secants: Secant[] = [];
  const evaluate = (point: Float64Array) => {
    const gradient = new Float64Array(point.length);
    const errors = objective.gradient(point, gradient);
    return { point, gradient, errors, loss: lossOf(errors) };
  };
  let known: ReturnType<typeof evaluate> | undefined;

  return function step(): Float64Array | undefined {
    known ??= evaluate(parameters);
    const here = known;
    if (!Number.isFinite(here.loss)) return here.errors;
    const direction = descent(here.gradient, secants);
    const along = (state: typeof here, length: number) => ({ ...state, length, slope: dot(state.gradient, direction) });
    const start = along(here, 0);
    const probe = (length: number) => along(evaluate(addScaled(parameters.slice(), length, direction)), length);
    const next = start.slope < 0 ? lineSearch(probe, start, 1) : start;
    if (next === start) return secants.splice(0).length > 0 ? step() : undefined;

    const [s, y] = [scaled(next.length, direction), addScaled(next.gradient.slice(), -1, here.gradient)];
    const curvature = dot(s, y);
    if (curvature > 0 && secants.unshift({ s, y, curvature }) > MEMORY) secants.pop();
    parameters.set(next.point);
    known = next;
    return here.errors;
  };
}
