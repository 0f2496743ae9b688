import { column, type Matrix, matrix, row } from "@swimlab/core-tensor";
import { GHOSTS, sweepOf } from "./euler-sweep.ts";
import { soundSpeed } from "./riemann.ts";

/** The scheme is stable up to 1. The margin covers signals that speed up within a step. */
const COURANT = 0.8;

export type Gas = readonly [density: number, u: number, v: number, pressure: number];

/** An ideal gas in a rectangle of square cells, with a corner at the origin. */
export interface Flow {
  readonly cells: readonly [x: number, y: number];
  readonly spacing: number;
  initial(x: number, y: number): Gas;
  /** The state at a point outside, given that at its mirror image inside. */
  outside(x: number, y: number, t: number, mirrored: Gas): Gas;
}

/** Finite volumes with the two directions split. Returns the density at each time, with x running fastest. */
export function solveEuler(flow: Flow, times: Iterable<number>): Float64Array[] {
  const { cells, spacing } = flow;
  const state = matrix(cells[0] * cells[1], 4);
  for (let cell = 0; cell < state.rows; cell++) {
    row(state, cell).set(
      flow.initial(((cell % cells[0]) + 0.5) * spacing, (Math.floor(cell / cells[0]) + 0.5) * spacing),
    );
  }
  const sweeps = [sweepAlong(0, flow, state), sweepAlong(1, flow, state)];
  let t = 0;
  return Array.from(times, (until) => {
    while (t < until) {
      const next = Math.min(until, t + (COURANT * spacing) / fastestSignal(state));
      for (const sweep of sweeps) sweep(t, next - t);
      // Alternating the order keeps the splitting second order.
      sweeps.reverse();
      t = next;
    }
    return column(state, 0);
  });
}

function fastestSignal({ data }: Matrix): number {
  let fastest = 0;
  for (let at = 0; at < data.length; at += 4) {
    const flow = Math.max(Math.abs(data[at + 1]), Math.abs(data[at + 2]));
    fastest = Math.max(fastest, flow + soundSpeed(data[at], data[at + 3]));
  }
  return fastest;
}

/** Advances every line of cells that runs along one axis. */
function sweepAlong(axis: 0 | 1, { cells, spacing, outside }: Flow, { data }: Matrix): (t: number, dt: number) => void {
  const [length, lines] = [cells[axis], cells[1 - axis]];
  const [cellStep, lineStep] = axis === 0 ? [4, 4 * cells[0]] : [4 * cells[0], 4];
  const order = [0, 1 + axis, 2 - axis, 3];
  const { line, advance } = sweepOf(length);
  const ghosts = Array.from({ length: GHOSTS }, (_, k) => [
    [-1 - k, Math.min(k, length - 1)],
    [length + k, Math.max(length - 1 - k, 0)],
  ]).flat();

  return (t, dt) => {
    for (let j = 0; j < lines; j++) {
      for (let i = 0; i < length; i++) {
        for (let k = 0; k < 4; k++) line[4 * (GHOSTS + i) + k] = data[j * lineStep + i * cellStep + order[k]];
      }
      for (const [ghost, mirror] of ghosts) {
        const at = j * lineStep + mirror * cellStep;
        const [x, y] = (axis === 0 ? [ghost, j] : [j, ghost]).map((index) => (index + 0.5) * spacing);
        const gas = outside(x, y, t + dt / 2, [data[at], data[at + 1], data[at + 2], data[at + 3]]);
        for (let k = 0; k < 4; k++) line[4 * (GHOSTS + ghost) + k] = gas[order[k]];
      }
      advance(dt / spacing);
      for (let i = 0; i < length; i++) {
        for (let k = 0; k < 4; k++) data[j * lineStep + i * cellStep + order[k]] = line[4 * (GHOSTS + i) + k];
      }
    }
  };
}
