import {
  type Backend,
  type Bounds,
  boundsOf,
  entry,
  type Matrix,
  noScaling,
  type Random,
  range,
  type Scaling,
  standardise,
  standardScaling,
  type Tensor,
  takeRows,
} from "@swimlab/core-tensor";
import type { DataSize, Dataset } from "./dataset.ts";

export interface Points {
  /** Points × inputs. */
  readonly x: Matrix;
  /** Points × outputs. */
  readonly u: Matrix;
}

export interface Scalings {
  readonly input: Scaling;
  readonly output: Scaling;
}

/**
 * Some rows of a dataset: all that a method gets to see. It copies only what is read, so that splitting and
 * standardising cost no second copy of the data.
 */
export class Samples implements DataSize {
  readonly points: number;
  readonly inputs: number;
  readonly outputs: number;
  /** How many of the inputs, the last ones, are parameters. */
  readonly params: number;
  /** A label for each row. Validation inside a fit holds out rows with one label together. Absent if all differ. */
  readonly groups?: Int32Array;
  /** What has been applied to the values that are read. */
  readonly scalings: Scalings;
  /** As the dataset's. */
  readonly problem?: unknown;
  readonly #dataset: Dataset;
  readonly #rows: Int32Array;

  constructor(dataset: Dataset, rows = range(dataset.x.rows), scalings?: Scalings) {
    const { x, u, groups } = dataset;
    this.points = rows.length;
    this.inputs = x.cols;
    this.outputs = u.cols;
    this.params = dataset.params.length;
    this.groups = groups && rows.map((i) => groups[i]);
    this.scalings = scalings ?? { input: noScaling(x.cols), output: noScaling(u.cols) };
    this.problem = dataset.problem;
    this.#dataset = dataset;
    this.#rows = rows;
  }

  /** The same rows with mean 0 and deviation 1 in each column. */
  standardised(): Samples {
    const [dataset, rows] = [this.#dataset, this.#rows];
    return this.scaledBy({ input: standardScaling(dataset.x, rows), output: standardScaling(dataset.u, rows) });
  }

  /** The same rows, as a graph with these scalings sees them. */
  scaledBy({ input, output }: Scalings): Samples {
    return new Samples(this.#dataset, this.#rows, { input, output });
  }

  subset(indices: Int32Array): Samples {
    return new Samples(this.#dataset, this.#datasetRows(indices), this.scalings);
  }

  /** A random `count` of the rows, in their order, if there are more. */
  atMost(count: number, random: Random): Samples {
    return this.points <= count ? this : this.subset(random.sample(this.points, count).sort());
  }

  /**
   * Parts the rows for a validation: about a fraction of them, in whole groups, goes `aside`, if any can.
   * Snapshots at the ends of a parameter's range stay, since a model is for values inside it.
   */
  setAside(fraction: number, random: Random): { kept: Samples; aside?: Samples } {
    const labels = this.groups ?? range(this.points);
    const members = this.groups
      ? Int32Array.from(new Map(Array.from(labels, (label, i) => [label, i])).values())
      : labels;
    const inner = this.groups && this.params > 0 ? this.#withoutEnds(members) : members;
    const count = Math.min(Math.ceil(fraction * members.length), inner.length, members.length - 1);
    if (count < 1) return { kept: this };
    const isAside = new Uint8Array(1 + labels.reduce((most, label) => Math.max(most, label), 0));
    for (const drawn of random.sample(inner.length, count)) isAside[labels[inner[drawn]]] = 1;
    const side = (wanted: number) => this.subset(range(this.points).filter((i) => isAside[labels[i]] === wanted));
    return { kept: side(0), aside: side(1) };
  }

  /** A copy of a run of rows, by default of all. */
  read(start = 0, count = this.points - start): Points {
    return this.#gather(this.#rows.subarray(start, start + count));
  }

  /** A copy of the given rows. */
  take(indices: Int32Array): Points {
    return this.#gather(this.#datasetRows(indices));
  }

  /** Writes the given rows to a backend. A device that keeps the dataset is sent only their indices. */
  async write(backend: Backend, indices: Int32Array, x: Tensor, u: Tensor): Promise<void> {
    const { accelerator } = backend;
    if (accelerator) {
      const rows = this.#datasetRows(indices);
      await accelerator.takeRows(x, this.#dataset.x, rows, this.scalings.input);
      await accelerator.takeRows(u, this.#dataset.u, rows, this.scalings.output);
    } else {
      const points = this.take(indices);
      backend.write(x, points.x);
      backend.write(u, points.u);
    }
  }

  /** The range of each input, in the dataset's own units. */
  bounds(): Bounds {
    return boundsOf(this.#dataset.x, this.#rows);
  }

  #datasetRows(indices: Int32Array): Int32Array {
    const rows = this.#rows;
    return indices.map((i) => rows[i]);
  }

  #withoutEnds(indices: Int32Array): Int32Array {
    const { x } = this.take(indices);
    const { low, high } = boundsOf(x, range(x.rows));
    const varying = range(x.cols).filter((j) => j >= x.cols - this.params && low[j] < high[j]);
    const inner = indices.filter((_, k) => varying.every((j) => low[j] < entry(x, k, j) && entry(x, k, j) < high[j]));
    return inner.length > 0 ? inner : indices;
  }

  #gather(rows: Int32Array): Points {
    return {
      x: standardise(takeRows(this.#dataset.x, rows), this.scalings.input),
      u: standardise(takeRows(this.#dataset.u, rows), this.scalings.output),
    };
  }
}
