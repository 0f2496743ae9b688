// The points of a prediction: the rows of a file, at each combination of the values given by --at.
import { InputError, type Matrix, matrix, unknownName } from "@swimlab/core-tensor";
import { readPoints } from "@swimlab/data-io";
import type { Model } from "@swimlab/network";
import { copyColumn } from "./columns.ts";

/** A mesh of up to this many values is kept between the values of --at. A larger one is read again. */
const KEPT_VALUES = 1 << 22;

/** Values by the index of their input. */
export type Settings = ReadonlyMap<number, readonly number[]>;

/** Reads `mu=3.25,4`, or `mu=1,2,t=0.5`. */
export function parseAt(assignments: readonly string[], { inputs }: Model): Settings {
  const settings = new Map<number, number[]>();
  for (const assignment of assignments.flatMap((text) => text.split(/(?<==[^=]*),(?=[^,]*=)/))) {
    const fault = (problem: string) => new InputError(`--at ${assignment}: ${problem}`);
    const [, name, list] = /^\s*(.*?)\s*=([^=]*)$/s.exec(assignment) ?? [];
    if (!name) throw fault(`expected a name and values, such as ${inputs.at(-1)}=0.5,1`);
    if (!inputs.includes(name)) throw fault(unknownName("input", name, inputs));
    const values = list.split(",").map((text) => {
      if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
      throw fault(`${JSON.stringify(text)} is not a number`);
    });
    settings.set(inputs.indexOf(name), [...(settings.get(inputs.indexOf(name)) ?? []), ...values]);
  }
  return settings;
}

export interface Mesh {
  /** For each of its columns, the index of the input. */
  readonly inputs: readonly number[];
  readonly blocks: AsyncIterable<Matrix> | Iterable<Matrix>;
  readonly notes: readonly string[];
}

/** The inputs that --at leaves open. A parameter that had one value in training need not be in the file. */
export async function readMesh(model: Model, at: Settings, file?: string, aliases?: readonly string[]): Promise<Mesh> {
  const { inputs, params, range } = model;
  const open = [...inputs.keys()].filter((j) => !at.has(j));
  const needed = open.filter((j) => !params.includes(inputs[j]) || range.low[j] < range.high[j]);
  const namesOf = (indices: number[]) => indices.map((j) => inputs[j]);
  if (file === undefined) {
    if (needed.length === 0) return { inputs: [], blocks: [matrix(1, 0)], notes: [] };
    throw new InputError(`give a file of points with ${namesOf(needed).join(", ")}, or their values with --at`);
  }
  if (open.length === 0) throw new InputError(`--at gives every input, which leaves none to take from ${file}`);

  if (aliases) {
    const points = await readPoints(file, aliases);
    const taken = [open, needed].find(({ length }) => length === points.names.length);
    if (taken) return { ...points, inputs: taken };
    throw new InputError(
      `--inputs gives ${points.names.length} column(s), but the model needs ${namesOf(needed).join(", ")}`,
    );
  }
  const points = await readPoints(file, namesOf(open), namesOf(open.filter((j) => !needed.includes(j))));
  return { ...points, inputs: points.names.map((name) => inputs.indexOf(name)) };
}

/** Blocks of points × inputs: the whole mesh at one setting after another, the first --at changing slowest. */
export async function* pointsOf(model: Model, mesh: Mesh, at: Settings): AsyncGenerator<Matrix> {
  const repeated = [...at.values()].some(({ length }) => length > 1);
  let { blocks } = mesh;
  for (const template of combinations(model.range.low, [...at])) {
    const kept: Matrix[] = [];
    let room = repeated ? KEPT_VALUES : -1;
    for await (const block of blocks) {
      room -= block.data.length;
      if (room >= 0) kept.push(matrix(block.rows, block.cols, block.data.slice()));
      const x = matrix(block.rows, template.length);
      if (block.cols < x.cols) for (let i = 0; i < x.rows; i++) x.data.set(template, i * x.cols);
      for (const [column, input] of mesh.inputs.entries()) copyColumn(block, column, x, input);
      yield x;
    }
    if (room >= 0) blocks = kept;
  }
}

function* combinations(point: Float64Array, settings: [number, readonly number[]][]): Generator<Float64Array> {
  if (settings.length === 0) return yield point;
  const [[input, values], ...rest] = settings;
  for (const value of values) yield* combinations(point.with(input, value), rest);
}
