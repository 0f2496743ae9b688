import { InputError, type Matrix, matrix } from "@swimlab/core-tensor";
import { type ReadRequest, type StoredArray, sizeOf } from "../stored-array.ts";
import type { Column } from "./arrangement.ts";
import { TextFault, textError } from "./location.ts";

/** Where a column's values go. */
export interface Target {
  readonly column: Column;
  readonly into: Matrix;
  readonly place: number;
}

export const refuseText: ReadRequest["onText"] = (text, position) => {
  throw new TextFault(text, position);
};

/** The targets that one pass over an array serves: those of its real part, or of its imaginary one. */
export function passesOver(targets: readonly Target[]): Target[][] {
  const passes = new Map<StoredArray, [real: Target[], imaginary: Target[]]>();
  for (const target of targets) {
    const { array, imaginary } = target.column;
    if (!passes.has(array)) passes.set(array, [[], []]);
    passes.get(array)?.[imaginary ? 1 : 0].push(target);
  }
  return [...passes.values()].flat().filter(({ length }) => length > 0);
}

/** The values of one pass, in the order stored. */
export async function* chunksOf(pass: readonly Target[], onText = refuseText): AsyncGenerator<Float64Array> {
  const columns = pass.map(({ column }) => column);
  const [{ array, imaginary, name, kind }] = columns;
  if (kind === "unreadable")
    throw new InputError(`${array.file}, column "${name}" holds ${array.type} values, not numbers`);
  try {
    yield* array.read({ imaginary, columns: new Set(columns.map(({ component }) => component)), onText });
  } catch (error) {
    throw error instanceof TextFault ? await textError(error, columns) : error;
  }
}

/** One matrix for each list of columns. Each array streams straight to its places, so no second copy exists. */
export async function readColumns(
  dimensions: readonly number[],
  lists: readonly (readonly Column[])[],
  onText = refuseText,
): Promise<Matrix[]> {
  const matrices = lists.map(({ length }) => matrix(sizeOf(dimensions), length));
  const targets = lists.flatMap((list, k) => list.map((column, place) => ({ column, into: matrices[k], place })));
  const strides = dimensions.map((_, d) => sizeOf(dimensions.slice(d + 1)));
  for (const pass of passesOver(targets)) {
    const scatter = new Scatter(pass, strides);
    for await (const chunk of chunksOf(pass, onText)) scatter.take(chunk);
  }
  for (const target of targets) {
    const copied = scatteredTwin(target, targets);
    if (copied) copyColumn(copied, target);
    else repeat(target, dimensions, strides);
  }
  return matrices;
}

/** A column that is asked for twice is read once. */
const scatteredTwin = (target: Target, targets: readonly Target[]) => {
  const { array, component, imaginary = false } = target.column;
  const first = targets.find(
    ({ column }) =>
      column.array === array && column.component === component && (column.imaginary ?? false) === imaginary,
  );
  return first === target ? undefined : first;
};

function copyColumn(from: Target, { into, place }: Target): void {
  for (let i = 0; i < into.rows; i++)
    into.data[i * into.cols + place] = from.into.data[i * from.into.cols + from.place];
}

/** Follows an array's stored order like an odometer, keeping the row and the component that it is at. */
class Scatter {
  readonly #lengths: Int32Array;
  readonly #rowSteps: Int32Array;
  readonly #componentSteps: Int32Array;
  readonly #index: Int32Array;
  readonly #targets: (Target | undefined)[] = [];
  #row = 0;
  #component = 0;

  constructor(pass: readonly Target[], strides: readonly number[]) {
    const { array, along } = pass[0].column;
    const axes = [...array.shape.keys()].filter((axis) => array.shape[axis] > 1);
    if (!array.columnMajor) axes.reverse();
    this.#lengths = Int32Array.from(axes, (axis) => array.shape[axis]);
    this.#rowSteps = Int32Array.from(axes, (axis) => strides[along[axis] ?? -1] ?? 0);
    this.#componentSteps = Int32Array.from(axes, (axis) => Number(along[axis] === undefined));
    this.#index = new Int32Array(axes.length);
    for (const target of pass) this.#targets[target.column.component] ??= target;
  }

  take(values: Float64Array): void {
    const [lengths, rowSteps, componentSteps, index] = [
      this.#lengths,
      this.#rowSteps,
      this.#componentSteps,
      this.#index,
    ];
    const targets = this.#targets;
    let row = this.#row;
    let component = this.#component;
    for (let k = 0; k < values.length; k++) {
      const target = targets[component];
      if (target !== undefined) target.into.data[row * target.into.cols + target.place] = values[k];
      for (let axis = 0; axis < index.length; axis++) {
        const step = ++index[axis] < lengths[axis] ? 1 : 1 - lengths[axis];
        row += step * rowSteps[axis];
        component += step * componentSteps[axis];
        if (step === 1) break;
        index[axis] = 0;
      }
    }
    this.#row = row;
    this.#component = component;
  }
}

/** Fills the rows along the dimensions that a column's array lacks. */
function repeat({ column, into, place }: Target, dimensions: readonly number[], strides: readonly number[]): void {
  const { rows, cols, data } = into;
  for (const [d, length] of dimensions.entries()) {
    if (column.along.includes(d)) continue;
    const stride = strides[d];
    for (let start = 0; start < rows; start += length * stride) {
      const end = (start + length * stride) * cols;
      for (let at = (start + stride) * cols + place; at < end; at += cols) data[at] = data[at - stride * cols];
    }
  }
}
