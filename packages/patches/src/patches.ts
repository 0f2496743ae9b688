import { sum } from "@swimlab/core-tensor";
import type { Patch } from "@swimlab/network";
import { type DataSize, defineMethod, type Fitted, z } from "@swimlab/plugin-api";
import { distinctPoints } from "./distinct.ts";
import { bestCover, type Node, patchOf, squaredError, startTree } from "./partition.ts";

const options = z.object({
  width: z
    .int()
    .min(1)
    .max(4000)
    .optional()
    .describe("neurons in each patch; by default 64, 176 or 256 for 1, 2 or more inputs"),
  patches: z.int().min(1).max(4096).default(256).describe("the most patches; 1 gives a single radial network"),
  neurons: z.int().min(2).optional().describe("the most neurons in all, which lowers those two"),
  target: z.number().min(0).default(1e-9).describe("splitting stops at this error, relative to the outputs' deviation"),
  seconds: z.number().positive().optional().describe("or when this time is up"),
});

type Options = z.output<typeof options>;

/** The neurons in a patch for one input, two, and more. A patch costs their cube, and more inputs need more. */
const DEFAULT_WIDTHS = [64, 176, 256];
/** The patches that a fit usually ends with, for each `width` points. Only progress and costs rest on it. */
const USUAL_PATCHES = 4;
/** A split that gains less than this share of the target's square is not worth its neurons. */
const NEGLIGIBLE = 0.1;

/** The neurons in a patch, the most patches, and how many to expect. */
function sizeFor({ inputs, points }: DataSize, { width: wanted, patches, neurons = Infinity }: Options) {
  const width = Math.min(wanted ?? DEFAULT_WIDTHS[Math.min(inputs, DEFAULT_WIDTHS.length) - 1], points, neurons);
  const most = Math.min(patches, Math.floor(neurons / width));
  return { width, most, expected: Math.min(most, Math.ceil((USUAL_PATCHES * points) / width)) };
}

export const patches = defineMethod({
  name: "patches",
  description: "an adaptive partition of small radial networks, smoothly blended",
  options,
  cpuOnly: true,
  // The kernels of all nodes, and one regression on all points.
  cost(size, options) {
    const { width, expected } = sizeFor(size, options);
    const nodes = 2 * expected;
    return {
      flops: (60 * nodes * width + 5 * size.points) * width ** 2,
      bytes: 8 * (12 * width ** 2 + 4096 * width + size.points * (size.inputs + 30)),
    };
  },

  async fit(samples, options, context) {
    const deadline = performance.now() + 1000 * (options.seconds ?? Infinity);
    const standardised = samples.standardised();
    const data = distinctPoints(standardised);
    const { width, most, expected } = sizeFor(data, options);
    let count = 1;
    const progress = () => context.progress(Math.min(1, count / expected), `${count} patches`);
    const { root, split, complete } = await startTree(data, width, context, { progress, deadline });

    const cover = () => bestCover(root, NEGLIGIBLE * options.target ** 2);
    const heldOutOf = (nodes: readonly Node[]) =>
      sum(nodes.map(({ heldOut, cell }) => heldOut * cell.inside.length)) / data.points;
    const result = (nodes: readonly Node[], parts: readonly Patch[]): Fitted => ({
      graph: {
        ...standardised.scalings,
        layers: parts.length === 1 ? parts[0].layers : [{ kind: "blend", patches: parts }],
      },
      validationError: sum(nodes.map(squaredError)) / data.points,
      details: { patches: parts.length },
    });

    // The leaf with the largest error splits first, so any budget goes where it is needed.
    for (const open = [root]; open.length > 0 && count < most && performance.now() < deadline; ) {
      const best = cover();
      if (heldOutOf(best) <= options.target ** 2) break;
      context.checkpoint?.(result(best, best.map(patchOf)));
      const halves = await split(open.sort((a, b) => squaredError(a) - squaredError(b)).pop() as Node);
      open.push(...halves);
      if (halves.length > 0) count++;
    }
    const [best, parts] = [cover(), [] as Patch[]];
    context.checkpoint?.(result(best, best.map(patchOf)));
    for (const node of best) parts.push(await complete(node));
    return result(best, parts);
  },
});
