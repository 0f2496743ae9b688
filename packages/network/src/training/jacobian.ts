import {
  type Assignment,
  type Backend,
  type Matrix,
  matrix,
  type Precision,
  type RowSource,
  Scope,
  type Tensor,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import type { PassStep } from "@swimlab/cpu-backends";
import { formula } from "@swimlab/formula";
import { backpropagation } from "./backpropagation.ts";
import type { Link, Span } from "./links.ts";

/**
 * The derivatives of a network's outputs in its `parameterVector`, against its residuals: a row for each output at
 * each point. These are backpropagation's steps, with each point's terms kept in its row instead of summed.
 * @param links `linksOf` the layers. Keep them between calls, and their kernels are found at once.
 */
export function linearise(
  backend: Backend,
  links: readonly Link[],
  parameters: Float64Array,
  { x, u }: { readonly x: Matrix; readonly u: Matrix },
  precision?: Precision,
): RowSource {
  const { forward, backward, h, g, scratchRows } = backpropagation(links, x.cols);

  function fill(rows: Int32Array, a: Tensor, b: Tensor): void {
    using scope = new Scope();
    const put = (values: Matrix) => scope.own(backend.upload(values, precision));
    const constants = ({ start, count }: Span, height = 1) =>
      put(matrix(height, height && count / height, parameters.subarray(start, start + count)));
    const data = put(takeRows(x, u.cols === 1 ? rows : rows.map((row) => Math.floor(row / u.cols))));
    const spaces = { data, scratch: scope.own(backend.empty(rows.length, scratchRows, precision)), sums: a };
    const at = (place: Span & { space: keyof typeof spaces | "constants" }) =>
      place.space === "constants" ? constants(place) : spaces[place.space].sliceColumns(place.start, place.count);

    function run(step: PassStep): void {
      if (step.kind === "map") {
        const operands = Object.fromEntries(Object.entries(step.operands).map(([name, place]) => [name, at(place)]));
        backend.map(operands, ...step.results.map(([into, value]): Assignment => [at(into), value]));
      } else if (step.kind === "combine") {
        const { out, from, weights, transposed, add } = step;
        const options = { transposeB: transposed, beta: add ? 1 : 0 };
        backend.multiply(at(out), at(from), constants(weights, (transposed ? out : from).count), options);
      } else outerRows(backend, at(step.into), at(step.a), at(step.b));
    }

    forward.forEach(run);
    // A row differentiates one output.
    const chosen = put(tabulate(rows.length, u.cols, (i, k) => Number(rows[i] % u.cols === k)));
    const wanted = put(takeRows(matrix(u.data.length, 1, u.data), rows));
    backend.map({ chosen, wanted, h: at(h) }, [b, formula`chosen * (wanted - h)`], [at(g), formula`chosen`]);
    backward.forEach(run);
  }
  return { rows: u.data.length, unknowns: parameters.length, targets: 1, precision, fill };
}

/** Writes each row's outer product of `from` and `g`, flattened. */
function outerRows(backend: Backend, into: Tensor, from: Tensor, g: Tensor): void {
  if (g.cols === 1) backend.map({ from, g }, [into, formula`from * g`]);
  for (let i = 0; i < from.cols && g.cols > 1; i++) {
    backend.map({ from: from.sliceColumns(i, 1), g }, [into.sliceColumns(i * g.cols, g.cols), formula`from * g`]);
  }
}
