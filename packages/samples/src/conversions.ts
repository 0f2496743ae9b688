// Between the two kinds of dataset. Both ways keep the order of the rows, and whatever else a dataset carries.
import { entry, range, tabulate } from "@swimlab/core-tensor";
import type { Dataset, Snapshots, Table } from "./dataset.ts";
import { inputsOf } from "./input-rows.ts";

/** What a dataset carries beside its inputs. */
type Rest<Data> = Omit<Data, "x" | "mesh" | "parameters">;

/** The dataset with a row of inputs for each point. For snapshots that is a copy, with the mesh repeated. */
export function asTable<Data extends Dataset>(dataset: Data): Rest<Data> & Table {
  if ("x" in dataset) return dataset as Data & Table;
  const { mesh: _, parameters: __, ...rest } = dataset;
  return { ...rest, x: inputsOf(dataset).take(range(dataset.u.rows)) } as Rest<Data> & Table;
}

/** Snapshots, if the dataset is a table that lists one mesh again and again. Any other is returned as it is. */
export function compacted<Data extends Dataset>(dataset: Data): Data | (Rest<Data> & Snapshots) {
  if (!("x" in dataset) || dataset.params.length === 0) return dataset;
  const { x, ...rest } = dataset as Data & Table;
  const coordinates = x.cols - dataset.params.length;
  const agree = (a: number, b: number, from: number, to: number) => {
    for (let j = from; j < to; j++) if (entry(x, a, j) !== entry(x, b, j)) return false;
    return true;
  };
  let nodes = 1;
  while (nodes < x.rows && agree(nodes, 0, coordinates, x.cols)) nodes++;
  if (coordinates === 0 || nodes === 1 || nodes === x.rows || x.rows % nodes !== 0) return dataset;
  for (let i = nodes; i < x.rows; i++) {
    if (!agree(i, i % nodes, 0, coordinates) || !agree(i, i - (i % nodes), coordinates, x.cols)) return dataset;
  }
  const mesh = tabulate(nodes, coordinates, (i, j) => entry(x, i, j));
  const parameters = tabulate(x.rows / nodes, x.cols - coordinates, (s, j) => entry(x, s * nodes, coordinates + j));
  return { ...rest, mesh, parameters } as Rest<Data> & Snapshots;
}
