// A table with a column for each snapshot, as COMSOL writes it: `x, u @ t=0, u @ t=0.1, …`.
import { InputError } from "@swimlab/core-tensor";
import { type Contents, heldArray, type StoredArray } from "../stored-array.ts";
import { parseHeading } from "../text/comsol.ts";
import { type Column, columnsOf } from "./arrangement.ts";
import { withoutUnit } from "./conventions.ts";
import { readColumns } from "./read-columns.ts";

/** The columns of snapshots × nodes. */
export interface Unpivoted {
  readonly dimensions: readonly [snapshots: number, nodes: number];
  readonly coordinates: readonly Column[];
  readonly params: readonly Column[];
  readonly fields: readonly Column[];
}

/** Nothing, unless the file is one table whose headings carry the values of parameters. */
export function unpivot({ file, arrays: [table, other] }: Contents): Unpivoted | undefined {
  if (!table?.columns || other) return undefined;
  const [nodes] = table.shape;
  const headed = columnsOf(table, [0]).map((column) => ({ column, ...parseHeading(column.name) }));
  const varying = headed.filter(({ values }) => values.size > 0);
  if (varying.length === 0) return undefined;

  const names = [...varying[0].values.keys()];
  const keyOf = ({ values }: (typeof varying)[0]) => names.map((name) => values.get(name)).join();
  const snapshots = [...new Map(varying.map((heading) => [keyOf(heading), heading.values]))];
  const fields = [...new Set(varying.map(({ quantity }) => quantity))].flatMap((quantity) => {
    const own = varying.filter((heading) => heading.quantity === quantity);
    const bySnapshot = new Map(own.map((heading) => [keyOf(heading), heading.column]));
    const complete = own.every(({ values }) => values.size === names.length && names.every((name) => values.has(name)));
    if (!complete || own.length !== snapshots.length || bySnapshot.size !== own.length) {
      throw new InputError(`${file}: "${quantity}" needs exactly one column for each value of ${names.join(", ")}`);
    }
    const sources = snapshots.map(([key]) => bySnapshot.get(key) as Column);
    return columnsOf(fieldOf(withoutUnit(quantity), sources, nodes), [1, 0]);
  });
  return {
    dimensions: [snapshots.length, nodes],
    coordinates: headed
      .filter(({ values }) => values.size === 0)
      .map(({ column }) => ({ ...column, name: withoutUnit(column.name), along: [1] })),
    params: names.flatMap((name) => {
      const values = Float64Array.from(snapshots, ([, values]) => values.get(name) as number);
      return columnsOf(heldArray(file, name, [values.length], values), [0]);
    }),
    fields,
  };
}

/** Nodes × snapshots. */
function fieldOf(name: string, sources: readonly Column[], nodes: number): StoredArray {
  const { file, lineOf } = sources[0].array;
  const kind = sources.some((column) => column.kind === "complex") ? "complex" : "real";
  async function* read({ imaginary }: { imaginary?: boolean }) {
    const parts = sources.map((column) => ({ ...column, imaginary }));
    yield (await readColumns([nodes], [parts]))[0].data;
  }
  return { file, name, shape: [nodes, sources.length], type: "float64", kind, read, lineOf };
}
