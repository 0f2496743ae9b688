import type { PassPlan, PassStep, PointRows } from "@swimlab/cpu-backends";
import { formula, variablesOf } from "@swimlab/formula";
import { type Link, linksOf, type Span } from "./links.ts";
import type { TrainingProblem } from "./objective.ts";
import { parameterVector } from "./parameters.ts";

const constants = (span: Span) => ({ space: "constants", ...span }) as const;
const sums = (span: Span) => ({ space: "sums", ...span }) as const;
const scratch = (start: number, count: number): PointRows => ({ space: "scratch", start, count });

/** A link with the rows that hold its values. */
interface Placed extends Link {
  readonly previous: PointRows;
  readonly z: PointRows;
  readonly h: PointRows;
  /** ∂loss/∂h, which turns into ∂loss/∂z. */
  readonly g: PointRows;
}

/** Gives each link its rows. The links' ∂loss/∂h take turns in two runs at the start. */
function place(links: readonly Link[], x: PointRows): { placed: Placed[]; scratchRows: number } {
  const sides = links.map((_, i) => links.slice(0, i + 1).filter(({ weights }) => weights).length % 2);
  const [first, second] = [0, 1].map((side) =>
    Math.max(0, ...links.filter((_, i) => sides[i] === side).map(({ width }) => width)),
  );
  let scratchRows = first + second;
  const fresh = (count: number) => {
    scratchRows += count;
    return scratch(scratchRows - count, count);
  };
  const placed: Placed[] = [];
  for (const [i, link] of links.entries()) {
    const previous = placed.at(-1)?.h ?? x;
    const z = link.weights ? fresh(link.width) : previous;
    const keepZ = !link.weights || variablesOf(...Object.values(link.pulls)).includes("z");
    placed.push({ ...link, previous, z, h: keepZ ? fresh(link.width) : z, g: scratch(sides[i] * first, link.width) });
  }
  return { placed, scratchRows };
}

const operandsOf = ({ parameters, z, h, g }: Placed) => ({
  ...Object.fromEntries(Object.entries(parameters).map(([name, span]) => [name, constants(span)])),
  z,
  h,
  g,
});

function* forward(link: Placed, x: PointRows): Generator<PassStep> {
  const { width, weights, inputWeights, previous, z, h, value } = link;
  if (weights) yield { kind: "combine", out: z, from: previous, weights: constants(weights) };
  if (inputWeights) yield { kind: "combine", out: z, from: x, weights: constants(inputWeights), add: true };
  yield { kind: "map", rows: width, operands: operandsOf(link), results: [[h, value]] };
}

function* backward(link: Placed, before: Placed | undefined, x: PointRows): Generator<PassStep> {
  const { width, weights, inputWeights, parameters, previous, g, pulls } = link;
  const results = Object.entries(pulls).map(
    ([name, pull]) => [name === "z" ? g : sums(parameters[name]), pull] as const,
  );
  yield { kind: "map", rows: width, operands: operandsOf(link), results };
  if (inputWeights) yield { kind: "dots", into: sums(inputWeights), a: x, b: g };
  if (weights) yield { kind: "dots", into: sums(weights), a: previous, b: g };
  if (weights && before)
    yield { kind: "combine", out: before.g, from: g, weights: constants(weights), transposed: true };
}

/**
 * The pass over data rows x, u. Its sums are the gradient of ½ Σ (h − u)², if that is wanted, and then each output's
 * Σ (h − u)².
 */
export function passPlan({ layers, x, u, precision }: TrainingProblem, withGradient: boolean): PassPlan {
  const inputs: PointRows = { space: "data", start: 0, count: x.cols };
  const targets: PointRows = { space: "data", start: x.cols, count: u.cols };
  const live: PointRows = { space: "data", start: x.cols + u.cols, count: 1 };
  const { placed, scratchRows } = place(linksOf(layers, x.cols), inputs);
  const { h, g, width } = placed[placed.length - 1];
  if (width !== u.cols) throw new RangeError(`the layers have ${width} output(s), but the points have ${u.cols}`);

  const parameters = parameterVector(layers).length;
  const squares = sums({ start: withGradient ? parameters : 0, count: width });
  const steps: PassStep[] = [
    ...placed.flatMap((link) => [...forward(link, inputs)]),
    {
      kind: "map",
      rows: width,
      operands: { h, u: targets, live },
      results: [
        [g, formula`live * (h - u)`],
        [squares, formula`(live * (h - u))^2`],
      ],
    },
    ...(withGradient
      ? placed
          .map((link, i) => [...backward(link, placed[i - 1], inputs)])
          .reverse()
          .flat()
      : []),
  ];
  return { precision, dataRows: live.start, scratchRows, constants: parameters, sums: squares.start + width, steps };
}
