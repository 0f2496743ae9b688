import {
  type Backend,
  gridPoints,
  InputError,
  linspace,
  type Matrix,
  Random,
  row,
  tabulate,
  unknownName,
  valuesAt,
} from "@swimlab/core-tensor";
import { parseFormula } from "@swimlab/formula";
import type { DataSize, Dataset } from "@swimlab/plugin-api";
import type { FormulaSpec } from "./spec.ts";

/** As many as the paper trains on. */
const DEFAULT_POINTS = 10_000;
/** Far more than any method can use, and few enough to check at once. */
const MAX_VARIABLES = 1000;
/** Points × (inputs + outputs): 2 GB. */
const MAX_VALUES = 250_000_000;

const SYMBOL = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** Checks a spec and parses its formulas, without computing any point. */
function parseSpec({ formula, domain, points = DEFAULT_POINTS, params = [] }: FormulaSpec) {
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
  const { count, inputs, outputs } = parseSpec(spec);
  return { points: count, inputs: inputs.length, outputs: outputs.length };
}

export async function formulaDataset(spec: FormulaSpec, backend: Backend): Promise<Dataset> {
  const { inputs, outputs, params, formulas, count, grid } = parseSpec(spec);
  const ranges = inputs.map((name) => spec.domain[name]);
  const x = grid
    ? gridPoints(inputs.map((name, j) => linspace(...ranges[j], grid[name])))
    : scatteredPoints(count, ranges);
  const u = await valuesAt(backend, inputs, formulas, x);

  const bad = u.data.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) {
    const point = row(x, Math.floor(bad / u.cols));
    const where = inputs.map((name, j) => `${name} = ${point[j]}`).join(", ");
    throw new InputError(`the formula for ${outputs[bad % u.cols]} gives ${u.data[bad]} at ${where}`);
  }
  return { x, u, inputs, outputs, params };
}

function scatteredPoints(count: number, ranges: (readonly [number, number])[]): Matrix {
  const random = new Random("formula points");
  return tabulate(count, ranges.length, (_, j) => random.uniform(ranges[j][0], ranges[j][1]));
}
