import { writeDataset } from "@swimlab/data-io";
import { Random, range, readData, type Table, tabulate, takeRows } from "@swimlab/library";

/** A smooth field with a ridge, on which nothing was tuned. */
export function synthetic(points: number, inputs: number, seed = 0): Table {
  const random = new Random(seed);
  const x = tabulate(points, inputs, () => random.uniform(-1, 1));
  const u = tabulate(points, 1, (i) => {
    let [along, square] = [0, 0];
    for (let j = 0; j < inputs; j++) {
      along += x.data[i * inputs + j] / (1 + j);
      square += (x.data[i * inputs + j] - 0.2) ** 2 / (1 + j * j);
    }
    return Math.atan(6 * along) + Math.cos(5 * square);
  });
  return { x, u, inputs: Array.from(range(inputs), (j) => `x${j + 1}`), outputs: ["u"], params: [] };
}

export interface Split {
  readonly source: string | string[] | { readonly points: number; readonly inputs: number };
  readonly seed?: number;
  /** Trains on each so-many-th snapshot of this many nodes. */
  readonly every?: readonly [snapshots: number, nodes: number];
  readonly train?: string;
}

/** Writes the training data and test.npz: the rows that a dataset prescribes, or 10,000 points and the whole grid. */
export async function split({ source, seed = 0, every, train = "train.npz" }: Split) {
  if (typeof source === "object" && "points" in source) {
    await writeDataset(train, synthetic(source.points, source.inputs));
    await writeDataset("test.npz", synthetic(10_000, source.inputs, 1));
    return {};
  }
  const began = performance.now();
  const data = await readData(source);
  const seconds = (performance.now() - began) / 1000;
  const all = range(data.x.rows);
  const given = every ? all.filter((i) => Math.floor(i / every[1]) % every[0] === 0) : data.trainRows;
  const rows = given ?? new Random(seed).sample(all.length, Math.min(10_000, all.length)).sort();
  const trained = new Set(given);
  const part = (some: Int32Array) => ({
    ...data,
    x: takeRows(data.x, some),
    u: takeRows(data.u, some),
    trainRows: undefined,
  });
  await writeDataset(train, part(rows));
  await writeDataset("test.npz", part(all.filter((i) => !trained.has(i))));
  return { seconds, points: all.length };
}
