// Values of a model at fresh points, and their norms.

import { dot, type Matrix, stackColumns, tabulate } from "@swimlab/core-tensor";
import type { Workspace } from "./context.ts";
import { Geometry } from "./problem/geometry.ts";

/** Evenly spread over space and time. */
export async function freshPoints(workspace: Omit<Workspace, "pause">, count: number): Promise<Matrix> {
  const { problem, random } = workspace;
  const { timeOrder, dimension, low, high } = problem;
  const space = await new Geometry(workspace).interior(count);
  return timeOrder === 0
    ? space
    : stackColumns([space, tabulate(count, 1, () => random.uniform(low[dimension], high[dimension]))]);
}

/** Absolute, where the truth is all zeros. */
export function relativeL2(values: Float64Array, truth: Float64Array): number {
  const errors = values.map((value, i) => value - truth[i]);
  return Math.sqrt(dot(errors, errors) / (dot(truth, truth) || truth.length));
}

export const rms = (values: Float64Array): number => Math.sqrt(dot(values, values) / values.length);
