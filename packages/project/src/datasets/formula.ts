import {
  type Backend,
  blocks,
  InputError,
  linspace,
  type Matrix,
  matrix,
  Random,
  row,
  sliceRows,
  tabulate,
  transpose,
  unknownName,
} from "@swimlab/core-tensor";
import { type Expr, parseFormula } from "@swimlab/formula";
import type { DataSize, Dataset } from "@swimlab/plugin-api";
import type { FormulaSpec } from "./spec.ts";

const DEFAULT_POINTS = 10_000;
const MAX_VARIABLES = 1000;
/** Points × (inputs + outputs): 2 GB. */
const MAX_VALUES = 250_000_000;
const BLOCK_VALUES = 1 << 20;

const SYMBOL = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** Checks a spec and parses its formulas, without computing any point. */
function understand({ formula, domain, points = DEFAULT_POINTS, params = [] }: FormulaSpec) {
  const variables = Object.keys(domain);
  if (variables.length === 0 || variables.length > MAX_VARIABLES) {
    throw new InputError(`a formula's domain needs 1 to ${MAX_VARIABLES} variables, not ${variables.length}`);
  }
  for (const [name, [low, high]] of Object.entries(domain)) {
    if (!SYMBOL.test(name))
      throw new InputError(`${JSON.stringify(name)} cannot stand in a formula: use a name like x1`);
    if (low > high) throw new InputError(`the domain of ${name} must be [low, high], not [${low}, ${high}]`);
  }
  const grid = typeof points === "number" ? undefined : points;
  for (const name of [...params, ...Object.keys(grid ?? {})]) {
    if (!variables.includes(name)) throw new InputError(unknownName("variable", name, variables));
  }
  const missing = grid && variables.find((name) => !Object.hasOwn(grid, name));
  if (missing) throw new InputError(`"points" gives no count for ${missing}`);

  const texts = typeof formula === "string" ? { u: formula } : formula;
  const outputs = Object.keys(texts);
  if (outputs.length === 0) throw new InputError(`"formula" names no output`);
  const clash = outputs.find((name) => variables.includes(name));
  if (clash) throw new InputError(`${clash} is a variable; name the output otherwise: "formula": { "f": … }`);

  const count = typeof points === "number" ? points : Object.values(points).reduce((a, b) => a * b);
  const values = count * (variables.length + outputs.length);
  if (values > MAX_VALUES) {
    throw new InputError(`a formula dataset may hold ${MAX_VALUES} values (points × columns), not ${values}`);
  }
  const parameters = variables.filter((name) => params.includes(name));
  const inputs = [...variables.filter((name) => !params.includes(name)), ...parameters];
  const formulas = Object.values(texts).map((text) => parseFormula(text, inputs));
  return { inputs, outputs, params: parameters, formulas, count, grid };
}

export function formulaSize(spec: FormulaSpec): DataSize {
  const { count, inputs, outputs } = understand(spec);
  return { points: count, inputs: inputs.length, outputs: outputs.length };
}

export async function formulaDataset(spec: FormulaSpec, backend: Backend): Promise<Dataset> {
  const { inputs, outputs, params, formulas, count, grid } = understand(spec);
  const ranges = inputs.map((name) => spec.domain[name]);
  const x = grid
    ? gridPoints(
        count,
        inputs.map((name, j) => linspace(...ranges[j], grid[name])),
      )
    : scatteredPoints(count, ranges);
  const u = await evaluateAt(x, inputs, formulas, backend);

  const bad = u.data.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) {
    const point = row(x, Math.floor(bad / u.cols));
    const where = inputs.map((name, j) => `${name} = ${point[j]}`).join(", ");
    throw new InputError(`the formula for ${outputs[bad % u.cols]} gives ${u.data[bad]} at ${where}`);
  }
  return { x, u, inputs, outputs, params };
}

/** The first axis runs fastest, so that each snapshot is one run of rows. */
function gridPoints(count: number, axes: Float64Array[]): Matrix {
  const strides = axes.map((_, j) => axes.slice(0, j).reduce((stride, { length }) => stride * length, 1));
  return tabulate(count, axes.length, (i, j) => axes[j][Math.floor(i / strides[j]) % axes[j].length]);
}

function scatteredPoints(count: number, ranges: (readonly [number, number])[]): Matrix {
  const random = new Random("formula points");
  return tabulate(count, ranges.length, (_, j) => random.uniform(ranges[j][0], ranges[j][1]));
}

async function evaluateAt(x: Matrix, inputs: string[], formulas: Expr[], backend: Backend): Promise<Matrix> {
  const u = matrix(x.rows, formulas.length);
  for (const [start, count] of blocks(x.rows, Math.ceil(BLOCK_VALUES / (x.cols + u.cols)))) {
    // One variable a row, so that the kernel runs along contiguous memory.
    using points = backend.upload(transpose(sliceRows(x, start, count)));
    using results = backend.empty(u.cols, count);
    backend.map(
      Object.fromEntries(inputs.map((name, j) => [name, points.sliceRows(j, 1)])),
      ...formulas.map((formula, k) => [results.sliceRows(k, 1), formula] as const),
    );
    u.data.set(transpose(await backend.download(results)).data, start * u.cols);
  }
  return u;
}
