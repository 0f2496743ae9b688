// Nothing says where between two nodes a jump lies. A model can meet every node, held out or not, and still be wrong there.
import { column, dot, range, standardScaling } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import { jumpsIn, structureOf } from "@swimlab/samples";
import type { Pool } from "./held-out.ts";

/** The best guess across such a gap is a ramp, whose mean squared error is a sixth of the jump's square. */
const RAMP_ERROR = Math.sqrt(1 / 6);

/** For each output, the error that its jumps leave open. Each row stands for the gap that follows it. */
export function jumpFloorOf(dataset: Dataset): Pool[] {
  const { u } = dataset;
  const heights = jumpsIn(structureOf(dataset), u);
  if (!heights) return [];
  return Array.from(standardScaling(u, range(u.rows)).scale, (deviation, k) => {
    const [truth, errors] = [column(u, k), column(heights, k).map((height) => RAMP_ERROR * height)];
    const relative = errors.map((error) => error / deviation);
    const predicted = truth.map((value, i) => value + errors[i]);
    return { predicted, truth, byVolume: false, raisedBy: "jumps", meanSquare: dot(relative, relative) / u.rows };
  });
}
