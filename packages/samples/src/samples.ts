import {
  type Backend,
  type Bounds,
  labelRows,
  type Matrix,
  membersOf,
  noScaling,
  type Random,
  range,
  type Scaling,
  standardise,
  standardScaling,
  type Tensor,
  tabulate,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";
import type { DataSize, Dataset, Snapshots } from "./dataset.ts";
import { type InputRows, inputsOf } from "./input-rows.ts";
import { type Design, type Fold, holdoutOf, split, type Test } from "./split/split.ts";
import { type Factor, type Structure, structureOf } from "./split/structure.ts";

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
  /** What has been applied to the values that are read. */
  readonly scalings: Scalings;
  /** As the dataset's. */
  readonly problem?: unknown;
  readonly #dataset: Dataset & { structure?: Structure };
  readonly #x: InputRows;
  readonly #rows: Int32Array;
  #factors?: Factor[];

  /** Without its `structure`, a dataset's is found when it is first needed. */
  constructor(dataset: Dataset & { structure?: Structure }, rows = range(dataset.u.rows), scalings?: Scalings) {
    const [x, u] = [inputsOf(dataset), dataset.u];
    this.points = rows.length;
    this.inputs = x.cols;
    this.outputs = u.cols;
    this.params = dataset.params.length;
    this.scalings = scalings ?? { input: noScaling(x.cols), output: noScaling(u.cols) };
    this.problem = dataset.problem;
    this.#dataset = dataset;
    this.#x = x;
    this.#rows = rows;
  }

  /** What validation holds out whole, with a label for each of these rows. */
  get factors(): Factor[] {
    const rows = this.#rows;
    this.#factors ??= this.#structure.factors.map((factor) => ({
      ...factor,
      labels: rows.map((i) => factor.labels[i]),
    }));
    return this.#factors;
  }

  /** No lines, runs or groups tie the rows together, so one that is left out stands for a new point. */
  get independent(): boolean {
    return this.#structure.factors.every(({ kind }) => kind === "points");
  }

  /** Whether some point may come more than once. */
  get duplicates(): boolean {
    return this.#structure.duplicates;
  }

  /** The labels of the factor with the fewest units. Absent if all differ. */
  get groups(): Int32Array | undefined {
    const [coarsest] = this.#structure.factors;
    return coarsest && coarsest.count < this.#x.rows ? this.#rows.map((i) => coarsest.labels[i]) : undefined;
  }

  get #structure(): Structure {
    return this.#dataset.structure ?? structureOf(this.#dataset);
  }

  /** The same rows with mean 0 and deviation 1 in each column. */
  standardised(): Samples {
    const rows = this.#rows;
    return this.scaledBy({ input: this.#x.scaling(rows), output: standardScaling(this.#dataset.u, rows) });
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

  /** Splits for a validation, in indices of these rows. */
  folds(design: Design, random: Random): Fold[] {
    const places = new Int32Array(this.#x.rows);
    for (let k = 0; k < this.points; k++) places[this.#rows[k]] = k;
    const own = (rows: Int32Array) => rows.map((i) => places[i]);
    return split(this.#dataset, this.#structure, this.#rows, design, random).map(({ train, heldOut, tests }) => ({
      train: own(train),
      heldOut: own(heldOut),
      tests: tests.map((test) => ({ ...test, rows: own(test.rows) })),
    }));
  }

  /** One such split: about a fraction of the rows goes `aside`, in whole lines, runs or groups, if any can. */
  setAside(fraction: number, random: Random): { kept: Samples; aside?: Samples; tests: readonly Test[] } {
    const [fold] = fraction > 0 ? this.folds(holdoutOf(this.#structure, fraction), random) : [];
    if (!fold) return { kept: this, tests: [] };
    return { kept: this.subset(fold.train), aside: this.subset(fold.heldOut), tests: fold.tests };
  }

  /** A copy of a run of rows, by default of all. */
  read(start = 0, count = this.points - start): Points {
    return this.#gather(this.#rows.subarray(start, start + count));
  }

  /** A copy of the given rows. */
  take(indices: Int32Array): Points {
    return this.#gather(this.#datasetRows(indices));
  }

  /** A copy of these rows as fields on one mesh, in whatever order they came. Nothing, unless each snapshot has each node. */
  snapshots(): Pick<Snapshots, "mesh" | "parameters" | "u"> | undefined {
    const [all, rows] = [[...range(this.inputs)], this.#rows];
    const coordinates = this.inputs - this.params;
    const [nodes, snapshots] = [all.slice(0, coordinates), all.slice(coordinates)].map((columns) => {
      const { labels } = this.#x.labels(columns);
      const own = labelRows(tabulate(rows.length, 1, (k) => labels[rows[k]]));
      return { ...own, values: takeColumns(this.take(membersOf(own)).x, columns) };
    });
    if (nodes.count * snapshots.count > this.points) return undefined;
    const order = new Int32Array(nodes.count * snapshots.count).fill(-1);
    for (let k = 0; k < rows.length; k++) order[snapshots.labels[k] * nodes.count + nodes.labels[k]] = rows[k];
    if (order.includes(-1)) return undefined;
    const u = standardise(takeRows(this.#dataset.u, order), this.scalings.output);
    return { mesh: nodes.values, parameters: snapshots.values, u };
  }

  /** Writes the given rows to a backend. A device that keeps the dataset is sent only their indices. */
  async write(backend: Backend, indices: Int32Array, x: Tensor, u: Tensor): Promise<void> {
    const { device } = backend;
    if (device) {
      const rows = this.#datasetRows(indices);
      let first = 0;
      for (const [values, own] of this.#x.parts(rows)) {
        const [shift, scale] = [this.scalings.input.shift, this.scalings.input.scale].map((all) =>
          all.subarray(first, first + values.cols),
        );
        await device.takeRows(x.sliceColumns(first, values.cols), values, own, { shift, scale });
        first += values.cols;
      }
      await device.takeRows(u, this.#dataset.u, rows, this.scalings.output);
    } else {
      const points = this.take(indices);
      backend.write(x, points.x);
      backend.write(u, points.u);
    }
  }

  /** The range of each input, in the dataset's own units. */
  bounds(): Bounds {
    return this.#x.bounds(this.#rows);
  }

  #datasetRows(indices: Int32Array): Int32Array {
    const rows = this.#rows;
    return indices.map((i) => rows[i]);
  }

  #gather(rows: Int32Array): Points {
    return {
      x: standardise(this.#x.take(rows), this.scalings.input),
      u: standardise(takeRows(this.#dataset.u, rows), this.scalings.output),
    };
  }
}
