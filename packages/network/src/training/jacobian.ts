import {
  type Assignment,
  type Backend,
  type Linearisation,
  type Matrix,
  matrix,
  type Precision,
  Scope,
  type Tensor,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { Link, Span } from "./links.ts";

interface Points {
  readonly x: Matrix;
  readonly u: Matrix;
}

/**
 * The derivatives of a network's outputs in its `parameterVector`, against its residuals: a row for each output at
 * each point.
 * @param links `linksOf` the layers. Keep them between calls, and their kernels are found at once.
 */
export function linearise(
  backend: Backend,
  links: readonly Link[],
  parameters: Float64Array,
  { x, u }: Points,
  precision?: Precision,
): Linearisation {
  const constants = new Scope();
  const upload = ({ start, count }: Span, cols = count) =>
    constants.own(backend.upload(matrix(count / cols, cols, parameters.subarray(start, start + count)), precision));
  const held = links.map((link) => ({
    ...link,
    on: [link.weights, link.inputWeights].map((span) => span && upload(span, link.width)),
    own: Object.fromEntries(Object.entries(link.parameters).map(([name, span]) => [name, upload(span)])),
  }));

  function fill(rows: Int32Array, a: Tensor, b: Tensor): void {
    using scope = new Scope();
    const empty = (cols: number) => scope.own(backend.empty(rows.length, cols, precision));
    const put = (values: Matrix) => scope.own(backend.upload(values, precision));
    const points = put(takeRows(x, u.cols === 1 ? rows : rows.map((row) => Math.floor(row / u.cols))));
    const passed: { previous: Tensor; z: Tensor; h: Tensor }[] = [];
    for (const {
      on: [weights, inputWeights],
      own,
      width,
      value,
    } of held) {
      const previous = passed.at(-1)?.h ?? points;
      const [z, h] = [weights ? empty(width) : previous, empty(width)];
      if (weights) backend.multiply(z, previous, weights);
      if (inputWeights) backend.multiply(z, points, inputWeights, { beta: 1 });
      backend.map({ ...own, z }, [h, value]);
      passed.push({ previous, z, h });
    }

    let g = put(tabulate(rows.length, u.cols, (i, k) => Number(rows[i] % u.cols === k)));
    const wanted = put(takeRows(matrix(u.data.length, 1, u.data), rows));
    backend.map({ g, wanted, h: passed[passed.length - 1].h }, [b, formula`g * (wanted - h)`]);
    for (let k = held.length - 1; k >= 0; k--) {
      const [{ previous, z, h }, link] = [passed[k], held[k]];
      const place = (name: string) => a.sliceColumns(link.parameters[name].start, link.parameters[name].count);
      backend.map(
        { ...link.own, z, h, g },
        ...Object.entries(link.pulls).map(([name, pull]): Assignment => [name === "z" ? g : place(name), pull]),
      );
      if (link.weights) outerRows(backend, a.sliceColumns(link.weights.start), previous, g);
      if (link.inputWeights) outerRows(backend, a.sliceColumns(link.inputWeights.start), points, g);
      const [weights] = link.on;
      if (!weights || k === 0) continue;
      const before = empty(weights.rows);
      backend.multiply(before, g, weights, { transposeB: true });
      g = before;
    }
  }
  return {
    rows: u.data.length,
    unknowns: parameters.length,
    targets: 1,
    precision,
    fill,
    [Symbol.dispose]: () => constants[Symbol.dispose](),
  };
}

/** Writes each row's outer product of `from` and `g`, flattened. */
function outerRows(backend: Backend, into: Tensor, from: Tensor, g: Tensor): void {
  if (g.cols === 1) backend.map({ from, g }, [into.sliceColumns(0, from.cols), formula`from * g`]);
  for (let i = 0; i < from.cols && g.cols > 1; i++) {
    backend.map({ from: from.sliceColumns(i, 1), g }, [into.sliceColumns(i * g.cols, g.cols), formula`from * g`]);
  }
}
