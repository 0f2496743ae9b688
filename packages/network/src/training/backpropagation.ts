// A network's forward and backward pass for training, as a list of steps that the gradient and the Jacobian share.
// Prediction has a forward pass of its own in `LayerStack`, which carries derivatives in the inputs. Each is slow at the
// other's work: a batch of 32 points through 3 × 20 tanh neurons takes 7 µs here and 24 there, and 1,000 points through
// 1,000 ReLUs take 760 µs here and 500 there.
import type { PassStep, PointRows } from "@swimlab/cpu-backends";
import { variablesOf } from "@swimlab/formula";
import type { Link, Span } from "./links.ts";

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

/** Gives each link its rows. Only two links' ∂loss/∂h are needed at a time, so they alternate between two buffers. */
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
    const keepZ = !link.weights || variablesOf(...Object.values(link.adjoints)).includes("z");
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
  const { width, weights, inputWeights, parameters, previous, g, adjoints } = link;
  const results = Object.entries(adjoints).map(
    ([name, adjoint]) => [name === "z" ? g : sums(parameters[name]), adjoint] as const,
  );
  yield { kind: "map", rows: width, operands: operandsOf(link), results };
  if (inputWeights) yield { kind: "dots", into: sums(inputWeights), a: x, b: g };
  if (weights) yield { kind: "dots", into: sums(weights), a: previous, b: g };
  if (weights && before)
    yield { kind: "combine", out: before.g, from: g, weights: constants(weights), transposed: true };
}

/** `forward` reads the first data rows and leaves the outputs in `h`. `backward` starts from ∂loss/∂h in `g`. */
export function backpropagation(links: readonly Link[], inputs: number) {
  const x: PointRows = { space: "data", start: 0, count: inputs };
  const { placed, scratchRows } = place(links, x);
  const { h, g } = placed[placed.length - 1];
  return {
    forward: placed.flatMap((link) => [...forward(link, x)]),
    backward: placed.toReversed().flatMap((link, i, reversed) => [...backward(link, reversed[i + 1], x)]),
    h,
    g,
    scratchRows,
  };
}
