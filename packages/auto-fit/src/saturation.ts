// Away from its data a smooth fit can take any value. A last layer keeps it near those that the data has.
import { blocks, boundsOf, matrix, Random, range, standardise, standardScaling } from "@swimlab/core-tensor";
import type { ActivationLayer, Graph } from "@swimlab/network";
import type { Samples } from "@swimlab/plugin-api";

/** The least room beyond the data's extremes, as a share of their distance: a peak may lie between the points. */
const LEAST_ROOM = 0.25;
/** How many of the largest values the extreme-value estimate rests on. */
const EXTREMES = 10;
/** Beyond this many inputs, the room that they ask for would bound nothing. */
const MOST_DIMENSIONS = 10;
/** tanh(20) is 1 in float64, so through the first half of the room the layer changes nothing. */
const STEEPNESS = 40;
/** The rows that are read at a time, and enough for a linear trend. */
const BLOCK_ROWS = 65_536;

/** z between `low` and `high`, and those beyond them. It is smooth, so the model keeps all its derivatives. */
const FORMULA = "z + (high - z) * (1 + tanh(up * (z - high))) / 2 + (low - z) * (1 + tanh(down * (low - z))) / 2";

/**
 * Twice the distance that the true maximum is expected to lie beyond the largest of some values. In a corner of d
 * dimensions the k-th largest falls short of it in proportion to k^(1/d), so a small design in many inputs gets much
 * room, and a fine mesh little.
 */
function roomAbove(values: Float64Array, dimensions: number): { top: number; room: number } {
  const largest = new Float64Array(EXTREMES).fill(-Infinity);
  for (const value of values) if (value > largest[0]) largest.fill(value, 0, 1).sort();
  const known = largest.filter(Number.isFinite);
  const top = known[known.length - 1];
  const growth = known.length ** (1 / Math.min(dimensions, MOST_DIMENSIONS));
  return { top, room: (2 * (top - known[0])) / (growth - 1) || 0 };
}

/** Outputs × 2: about the least and the largest value that each output's linear trend takes in the inputs' box. */
function trendRanges(data: Samples): number[][] {
  const { x, u } = data.atMost(BLOCK_ROWS, new Random("trend")).read();
  const { low, high } = boundsOf(x, range(x.rows));
  const [inputs, outputs] = [x, u].map((values) => standardScaling(values, range(x.rows)));
  standardise(x, inputs);
  return Array.from(outputs.shift, (mean, k) => {
    const ends = [mean, mean];
    for (let j = 0; j < x.cols; j++) {
      let slope = 0;
      for (let i = 0; i < x.rows; i++) slope += (x.data[i * x.cols + j] * (u.data[i * u.cols + k] - mean)) / x.rows;
      const steps = [low[j], high[j]].map((end) => (slope * (end - inputs.shift[j])) / inputs.scale[j]);
      ends[0] += Math.min(...steps);
      ends[1] += Math.max(...steps);
    }
    return ends;
  });
}

/** For standardised data, to follow a network's output layer. */
function saturationFor(data: Samples): ActivationLayer {
  const { points, inputs, outputs } = data;
  const u = new Float64Array(points * outputs);
  for (const [start, count] of blocks(points, BLOCK_ROWS)) u.set(data.read(start, count).u.data, start * outputs);
  // A new run can exceed all the runs so far, however many rows each of them has.
  const samplings = [
    { labels: range(points), count: points, dimensions: inputs },
    ...data.factors
      .filter(({ kind }) => kind !== "points")
      .map(({ labels, count, ...factor }) => ({ labels, count, dimensions: factor.inputs.length || inputs })),
  ];
  const trends = trendRanges(data);
  function side(j: number, sign: number) {
    const estimates = samplings.map(({ labels, count, dimensions }) => {
      const tops = new Float64Array(count).fill(-Infinity);
      for (let i = 0; i < points; i++) tops[labels[i]] = Math.max(tops[labels[i]], sign * u[i * outputs + j]);
      return roomAbove(tops, dimensions);
    });
    const { top } = estimates[0];
    // Where inputs were varied one at a time, their effects add up in the corners beyond any value in the data.
    const trend = 2 * (sign * trends[j][sign > 0 ? 1 : 0] - top);
    return { end: sign * top, room: Math.max(trend, ...estimates.map(({ room }) => room)) };
  }

  const [low, high, down, up] = Array.from(range(4), () => matrix(1, outputs));
  for (let j = 0; j < outputs; j++) {
    const [bottom, top] = [side(j, -1), side(j, 1)];
    const [below, above] = [bottom, top].map(({ room }) => Math.max(room, LEAST_ROOM * (top.end - bottom.end)) || 1);
    [low.data[j], high.data[j]] = [bottom.end - below, top.end + above];
    [down.data[j], up.data[j]] = [STEEPNESS / below, STEEPNESS / above];
  }
  return { kind: "activation", formula: FORMULA, parameters: { low, high, down, up } };
}

/** Appends the saturating layer to graphs that were fitted to the data, or to some of it. */
export function saturator(data: Samples): (graph: Graph) => Graph {
  // Each graph is standardised by the rows that it saw, and many checkpoints share one scaling.
  const known = new Map<string, ActivationLayer>();
  return (graph) => {
    const key = `${graph.output.shift} ${graph.output.scale}`;
    if (!known.has(key)) known.set(key, saturationFor(data.scaledBy(graph)));
    return { ...graph, layers: [...graph.layers, known.get(key) as ActivationLayer] };
  };
}
