import { InputError } from "@swimlab/core-tensor";
import { checkLimit } from "../limits.ts";
import type { Contents, Kind, StoredArray } from "../stored-array.ts";
import { complexValue, isNumber } from "./cell-value.ts";
import { BAR, COMMA, NEWLINE, SEMICOLON, SPACE, splitCells, TAB } from "./cells.ts";
import { checkNodes, comsolDetails } from "./comsol.ts";
import { type Dialect, dialectOf, hasData, isText } from "./dialect.ts";
import { headerOf } from "./header.ts";
import { wholeLines } from "./lines.ts";
import { type Body, countRows, readRows } from "./rows.ts";

const SEPARATOR_NAMES = { [TAB]: "tab", [SEMICOLON]: "semicolon", [BAR]: "bar", [SPACE]: "space", [COMMA]: "comma" };

/** Delimited text as one array of rows × columns. */
export async function openText(file: string, name: string, keepsEmptyRows: boolean): Promise<Contents> {
  const lines = await firstLines(file);
  const { dimension, nodes } = comsolDetails(file, lines);
  const dialect = dialectOf(lines);
  if (!dialect)
    throw new InputError(`${file} has no rows of numbers${lines.length < HEAD_LINES ? "" : " near its top"}`);
  const header = headerOf(lines, dialect);
  if (!header) checkHeading(file, lines, dialect);

  const complexColumns = new Set<number>();
  const body: Body = { ...dialect, file, keepsEmptyRows, complexColumns };
  const findComplex = (cells: readonly string[]) => {
    for (const [j, cell] of cells.entries()) if (complexValue(cell)) complexColumns.add(j);
  };
  dialect.sample.forEach(findComplex);
  const { rows } = await countRows(body, Infinity, (bytes) =>
    findComplex(splitCells(complexLine(bytes), body.separator)),
  );
  checkNodes(file, nodes, rows);

  const kindOf = (j: number): Kind => {
    const cells = dialect.sample.map((row) => row[j] ?? "");
    return complexColumns.has(j) ? "complex" : cells.some(isText) && !cells.some(isNumber) ? "text" : "real";
  };
  const columns = Array.from({ length: dialect.width }, (_, j) => ({ name: header?.names[j] ?? "", kind: kindOf(j) }));
  const array: StoredArray = {
    file,
    name,
    shape: [rows, dialect.width],
    type: "float64",
    kind: columns.every(({ kind }) => kind === "complex") ? "complex" : "real",
    columns: columns.map((column, j) => ({ ...column, name: columnName(column.name, j, dialect, Boolean(header)) })),
    anonymous: !header,
    read: (request) => readRows(body, rows, request),
    lineOf: async (row) => (await countRows(body, row + 1)).line,
  };
  const format = `${dimension ? "COMSOL export, " : ""}${SEPARATOR_NAMES[dialect.separator]}-separated text`;
  const skipped = lines.slice(0, dialect.firstLine).filter(hasData).length;
  const notes = header || skipped === 0 ? [] : [`${file}: the numbers start at row ${dialect.firstLine + 1}`];
  return { file, format, arrays: [array], tabular: true, dimension, notes };
}

/** A column without a name is left out if it is empty, and is an index if it leads named ones, as pandas writes it. */
function columnName(name: string, j: number, { sample }: Dialect, hasHeader: boolean): string {
  if (name && !/^\d+$/.test(name)) return name;
  if (name) return `c${name}`;
  if (hasHeader && j === 0) return sample.some((row) => row[0]) ? "index" : "";
  const padding = (hasHeader || j === 0 || j === sample[0].length - 1) && sample.every((row) => !row[j]);
  return padding && (hasHeader || sample.every((row) => row[j] === "")) ? "" : `c${j + 1}`;
}

const HEAD_LINES = 1000;

/** Enough lines to reach past any title into the data: fewer where they are long. */
async function firstLines(file: string): Promise<string[]> {
  const lines: string[] = [];
  let [rows, rowBytes] = [0, 0];
  for await (const bytes of wholeLines(file)) {
    for (let at = 0, end = 0; at < bytes.length; at = end + 1) {
      end = bytes.indexOf(NEWLINE, at);
      const line = bytes.toString("utf8", at, end);
      checkLimit(`${file}: row ${lines.length + 1}`, end - at, "lineBytes", "bytes");
      lines.push(line);
      if (/^[\s",;]*[-+.\d]/.test(line)) [rows, rowBytes] = [rows + 1, rowBytes + line.length];
      if (lines.length >= HEAD_LINES || rows >= 100 || (rows >= 4 && rowBytes > 1e5)) return lines;
    }
  }
  return lines;
}

/** Names that do not fit the rows are a fault, where a title is not. */
function checkHeading(file: string, lines: readonly string[], { firstLine, separator, width }: Dialect): void {
  const line = lines[firstLine - 1] ?? "";
  const names = hasData(line) && separator !== SPACE ? splitCells(line, separator).filter(Boolean) : [];
  if (width < 2 || names.length < 2 || names.some(isNumber)) return;
  throw new InputError(
    `${file}, row ${firstLine} has ${names.length} names, but the rows below it have ${width} columns` +
      (separator === COMMA && width > names.length ? "; decimal commas need semicolons between the columns" : ""),
  );
}

/** A line that may hold a complex number, or "". A column's first rows may all be real. */
function complexLine(bytes: Buffer): string {
  if (!bytes.includes(105) && !bytes.includes(106)) return "";
  const at = bytes.toString("latin1").search(/\d[ij]\b/);
  return at < 0 ? "" : bytes.toString("utf8", bytes.lastIndexOf(NEWLINE, at) + 1, bytes.indexOf(NEWLINE, at));
}
