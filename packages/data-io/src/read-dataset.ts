import { allFinite, InputError, type Matrix, numbering, stackRows, sum, takeColumns } from "@swimlab/core-tensor";
import { asTable, compacted, dropIncomplete, type Table } from "@swimlab/samples";
import { openFile } from "./formats/open-file.ts";
import { arrange } from "./layout/arrange.ts";
import { type Arrangement, type Column, isSameColumn, realParts } from "./layout/arrangement.ts";
import { indexAt, placeOf } from "./layout/location.ts";
import { readColumns } from "./layout/read-columns.ts";
import { checkLimit, checkRoom } from "./limits.ts";
import type { FileDataset, Roles } from "./loaded-dataset.ts";
import { type Contents, isNumeric, sizeOf } from "./stored-array.ts";

/** An imaginary part this far below the real one is what a solver's FFT leaves of a real field. */
const ROUNDING = 1e-7;

/** Files with the same names are runs of one table, and are joined. Others each hold some arrays of one dataset. */
export async function readDataset(files: string | readonly string[], roles: Roles = {}): Promise<FileDataset> {
  const opened: Contents[] = [];
  for (const file of [files].flat()) opened.push(await openFile(file));
  const parts = opened.every((contents) => namesIn(contents) === namesIn(opened[0]))
    ? opened.map((contents) => [contents])
    : [opened];
  const arrangements = parts.map((part) => arrange(part, roles));
  const what = opened.map(({ file }) => file).join(", ");
  checkRoom(what, sum(arrangements.map(valuesIn)));

  const labelling = { text: numbering<string>(), key: numbering<string | number>() };
  const datasets: FileDataset[] = [];
  for (const [k, part] of parts.entries()) datasets.push(await readArranged(part, arrangements[k], labelling));
  const dataset = datasets.length === 1 ? datasets[0] : joined(datasets, what);
  if (dataset.u.rows === 0) throw new InputError(`${what}: no row has a value for ${dataset.outputs.join(" and ")}`);
  return withoutRounding(compacted(dataset), arrangements[0]);
}

const valuesIn = ({ dimensions, inputs, params, outputs }: Arrangement) =>
  sizeOf(dimensions) * [...inputs, ...params, ...outputs].flatMap(realParts).length;

/** The same for files that differ only in their rows. Without a header, their own names must differ only in digits. */
const namesIn = ({ arrays }: Contents) =>
  arrays
    .flatMap(({ name, columns, anonymous }) => {
      if (!columns) return name;
      return anonymous && columns.length > 1
        ? name.replace(/\d+/g, "")
        : anonymous
          ? name
          : columns.map((column) => column.name);
    })
    .map((name) => name.toLowerCase())
    .sort()
    .join();

interface Labelling {
  text(text: string): number;
  key(key: string | number): number;
}

async function readArranged(files: Contents[], arrangement: Arrangement, labelling: Labelling): Promise<FileDataset> {
  const { layout, dimensions } = arrangement;
  const [inputs, params, outputs] = [arrangement.inputs, arrangement.params, arrangement.outputs].map((columns) =>
    columns.flatMap(realParts),
  );
  const columns = [...inputs, ...params, ...outputs];
  checkLimit(files[0].file, columns.length, "columns");
  const names = (of: readonly Column[]) => of.map(({ name }) => name);
  const twice = columns.find((column, j) =>
    columns
      .slice(0, j)
      .some(
        (other) => other.name === column.name || (isSameColumn(other, column) && other.imaginary === column.imaginary),
      ),
  );
  if (twice) throw new InputError(`${twice.array.file}: "${twice.name}" stands twice among the inputs and outputs`);

  const groups = await readGroups(arrangement, labelling);
  const trainRows = files.length === 1 ? files[0].trainRows : undefined;
  const roles = { inputs: names([...inputs, ...params]), params: names(params), outputs: names(outputs) };
  const values = await readValues(dimensions, inputs, params, outputs);
  const read = { ...values, ...roles, groups, trainRows };
  const isWhole = "mesh" in values && Object.values(values).every(allFinite);
  const kept = isWhole ? read : await keepCompleteRows(asTable(read), columns, dimensions);
  return {
    ...kept,
    layout,
    rowsRead: read.u.rows,
    rowsDropped: read.u.rows - kept.u.rows,
    notes: [...[...files, arrangement].flatMap(({ notes = [] }) => notes), ...unusedNote(files, arrangement)],
  };
}

/** Where the parameters span the leading dimensions and the coordinates the others, the mesh is read once. */
async function readValues(dimensions: readonly number[], inputs: Column[], params: Column[], outputs: Column[]) {
  const spanned = (columns: Column[]) => columns.flatMap(({ along }) => along.filter((d) => d !== undefined));
  const leading = 1 + Math.max(-1, ...spanned(params));
  if (leading === 0 || inputs.length === 0 || spanned(inputs).some((d) => d < leading)) {
    const [x, u] = await readColumns(dimensions, [[...inputs, ...params], outputs]);
    return { x, u };
  }
  const [mesh] = await readColumns(
    dimensions.map((length, d) => (d < leading ? 1 : length)),
    [inputs],
  );
  const [parameters] = await readColumns(dimensions.slice(0, leading), [params]);
  const [u] = await readColumns(dimensions, [outputs]);
  return { mesh, parameters, u };
}

/** @param columns The inputs, then the outputs. */
async function keepCompleteRows(table: Table, columns: readonly Column[], dimensions: readonly number[]) {
  const { kept, fault } = dropIncomplete(table);
  if (!fault) return kept;
  const index = indexAt(dimensions, fault.row);
  const inArray = columns[fault.col].along.map((d) => index[d ?? -1] ?? 0);
  const problem = Number.isNaN(fault.value) ? "an input is missing" : "the value is infinite";
  throw new InputError(`${await placeOf(columns[fault.col], inArray)}: ${problem}`);
}

async function readGroups({ dimensions, group }: Arrangement, { text, key }: Labelling) {
  if (group.length === 0) return undefined;
  // Each distinct text becomes a huge negative number, which no numeric label can equal.
  const [{ rows, cols, data }] = await readColumns(dimensions, [group], (label) => -1e290 * (1 + text(label)));
  const labelOf = (i: number) => key(cols === 1 ? data[i] : data.subarray(i * cols, (i + 1) * cols).join());
  return new Int32Array(rows).map((_, i) => labelOf(i));
}

function unusedNote(files: readonly Contents[], { layout, inputs, params, outputs, group }: Arrangement): string[] {
  const used = [...inputs, ...params, ...outputs, ...group];
  const unused = files
    .flatMap(({ arrays }) => arrays)
    .flatMap((array) => {
      const taken = new Set(used.filter((column) => column.array === array).map(({ component }) => component));
      if (!array.columns) return taken.size > 0 || !isNumeric(array) ? [] : array.name;
      return layout === "snapshots"
        ? []
        : array.columns.filter(({ name }, j) => name && !taken.has(j)).map(({ name }) => name);
    });
  return unused.length > 0 ? [`not used: ${unused.slice(0, 20).join(", ")}${unused.length > 20 ? " …" : ""}`] : [];
}

function joined(datasets: readonly FileDataset[], what: string): FileDataset {
  const tables = datasets.map(asTable);
  const [first] = tables;
  const aligned = (values: "x" | "u", names: "inputs" | "outputs"): Matrix[] =>
    tables.map((dataset) => {
      const own = dataset[names].map((name) => name.toLowerCase());
      const order = first[names].map((name, j) =>
        own[j] === name.toLowerCase() ? j : own.indexOf(name.toLowerCase()),
      );
      if (order.length === own.length && !order.includes(-1)) return takeColumns(dataset[values], order);
      throw new InputError(`${what} have different ${names}: ${first[names]} and ${dataset[names]}`);
    });
  return {
    ...first,
    x: stackRows(aligned("x", "inputs")),
    u: stackRows(aligned("u", "outputs")),
    groups: first.groups && Int32Array.from(datasets.flatMap(({ groups = [] }) => [...groups])),
    trainRows: undefined,
    rowsRead: sum(datasets.map(({ rowsRead }) => rowsRead)),
    rowsDropped: sum(datasets.map(({ rowsDropped }) => rowsDropped)),
    notes: [...new Set(datasets.flatMap(({ notes }) => notes))],
  };
}

/** Makes one output of a complex field that is real but for rounding. */
function withoutRounding(dataset: FileDataset, arrangement: Arrangement): FileDataset {
  const { u, outputs } = dataset;
  const peak = (j: number) => takeColumns(u, [j]).data.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const real = arrangement.outputs.filter(({ kind, name }) => {
    const j = outputs.indexOf(`${name}_re`);
    return kind === "complex" && peak(j + 1) <= ROUNDING * peak(j);
  });
  if (real.length === 0) return dataset;
  const kept = [...outputs.keys()].filter((j) => !real.some(({ name }) => outputs[j] === `${name}_im`));
  return {
    ...dataset,
    u: takeColumns(u, kept),
    outputs: kept.map((j) => real.find(({ name }) => outputs[j] === `${name}_re`)?.name ?? outputs[j]),
    notes: [
      ...dataset.notes,
      ...real.map(({ name }) => `${name} is real but for rounding; --outputs ${name}_re,${name}_im fits both parts`),
    ],
  };
}
