import { InputError } from "@swimlab/core-tensor";
import type { ReadRequest } from "../stored-array.ts";
import { complexValue, isMissing, realValue } from "./cell-value.ts";
import { COMMENT, cellEnd, cellText, NEWLINE, QUOTE, SPACE, skipPadding } from "./cells.ts";
import { parseDecimal } from "./decimal.ts";
import type { Dialect } from "./dialect.ts";
import { lineKind, wholeLines } from "./lines.ts";

/** The rows of a text file, below its header. */
export interface Body extends Dialect {
  readonly file: string;
  /** A row of empty cells counts, if data follows it. */
  readonly keepsEmptyRows: boolean;
  readonly complexColumns: ReadonlySet<number>;
}

/** Values in a chunk: few enough to stay in the cache until they are used. */
const CHUNK_VALUES = 1 << 15;

async function* bodyLines({ file, firstLine }: Body): AsyncGenerator<Buffer> {
  let skipped = 0;
  for await (const bytes of wholeLines(file)) {
    let at = 0;
    for (; skipped < firstLine && at < bytes.length; skipped++) at = bytes.indexOf(NEWLINE, at) + 1;
    yield bytes.subarray(at);
  }
}

const isRow = (kind: ReturnType<typeof lineKind>, body: Body) =>
  kind === "row" || (kind === "empty" && body.keepsEmptyRows);

/** Counts the rows, up to `limit`, and gives the number of the last one's line. `look` sees each run of lines. */
export async function countRows(body: Body, limit: number, look?: (lines: Buffer) => void) {
  let [seen, rows, line] = [0, 0, body.firstLine];
  for await (const bytes of bodyLines(body)) {
    look?.(bytes);
    for (let at = 0; at < bytes.length; at = bytes.indexOf(NEWLINE, at) + 1) {
      const kind = lineKind(bytes, at);
      line++;
      if (isRow(kind, body)) seen++;
      if (kind === "row") rows = seen;
      if (seen === limit) return { rows: seen, line };
    }
  }
  return { rows, line };
}

/** `rows` rows of `width` values, a few at a time. */
export async function* readRows(body: Body, rows: number, request: ReadRequest): AsyncGenerator<Float64Array> {
  const parser = new RowParser(body, request);
  for await (const bytes of bodyLines(body)) {
    for (let at = 0; at < bytes.length && parser.row < rows; ) {
      const first = parser.row;
      at = parser.parse(bytes, at, rows);
      yield parser.values.subarray(0, (parser.row - first) * body.width);
    }
  }
  if (parser.row < rows) throw new InputError(`${body.file} changed while it was being read`);
}

class RowParser {
  readonly values: Float64Array;
  row = 0;
  private line: number;
  private readonly wanted: Uint8Array;

  constructor(
    private readonly body: Body,
    private readonly request: ReadRequest,
  ) {
    this.values = new Float64Array(body.width * Math.ceil(CHUNK_VALUES / body.width));
    this.wanted = Uint8Array.from({ length: body.width }, (_, j) => Number(request.columns?.has(j) ?? true));
    this.line = body.firstLine;
  }

  /** Fills `values` from the line at `at` on, and returns where the next line starts. */
  parse(bytes: Buffer, at: number, rows: number): number {
    const { body, values } = this;
    for (let index = 0; index < values.length && at < bytes.length && this.row < rows; ) {
      this.line++;
      const kind = lineKind(bytes, at);
      if (kind === "empty") values.fill(NaN, index, index + body.width);
      at = 1 + (kind === "row" ? this.parseRow(bytes, at, index) : bytes.indexOf(NEWLINE, at));
      if (!isRow(kind, body)) continue;
      index += body.width;
      this.row++;
    }
    return at;
  }

  /** Returns where the line ends. */
  private parseRow(bytes: Buffer, lineStart: number, index: number): number {
    const { values, wanted } = this;
    const { separator, width } = this.body;
    const mark = this.body.mark.charCodeAt(0);
    let at = lineStart;
    for (let column = 0; column < width; column++) {
      const start = skipPadding(bytes, at, separator);
      if (separator === SPACE && bytes[start] === NEWLINE) return this.endShortRow(start, index, column);
      const quoted = bytes[start] === QUOTE;
      at = -1;
      if (wanted[column] && (quoted || mark !== separator)) {
        at = parseDecimal(bytes, quoted ? start + 1 : start, mark, values, index + column);
        if (quoted && at >= 0) at = bytes[at] === QUOTE ? at + 1 : -1;
        if (at >= 0 && separator !== SPACE) at = skipPadding(bytes, at, separator);
      }
      if (at < 0 || !(separator === SPACE ? bytes[at] <= SPACE : bytes[at] === separator || bytes[at] === NEWLINE)) {
        at = cellEnd(bytes, start, separator);
        if (wanted[column])
          values[index + column] = at === start ? NaN : this.cellValue(cellText(bytes, start, at), column);
      } else if (this.request.imaginary) {
        values[index + column] = 0;
      }
      if (bytes[at] === NEWLINE) return column + 1 === width ? at : this.endShortRow(at, index, column + 1);
      at++;
    }
    return this.endLongRow(bytes, at);
  }

  private cellValue(text: string, column: number): number {
    const { imaginary, onText } = this.request;
    if (isMissing(text)) return NaN;
    const real = realValue(text, this.body.mark);
    if (real !== undefined) return imaginary ? 0 : real;
    const parts = this.body.complexColumns.has(column) ? complexValue(text) : undefined;
    return parts ? parts[imaginary ? 1 : 0] : onText(text, this.row * this.body.width + column);
  }

  /** Only the empty cell after a trailing separator may be left off. */
  private endShortRow(at: number, index: number, cells: number): number {
    const { width, sample } = this.body;
    if (cells < width - 1 || sample.some((row) => row[cells]))
      throw this.fault(`has ${cells} of the table's ${width} columns`);
    this.values[index + cells] = NaN;
    return at;
  }

  /** Only separators or a comment may follow the last cell. */
  private endLongRow(bytes: Buffer, at: number): number {
    const start = skipPadding(bytes, at, SPACE);
    if (bytes[start] === NEWLINE) return start;
    const end = bytes.indexOf(NEWLINE, start);
    const rest = bytes.toString("utf8", start, end);
    if (/[^\s,;"]/.test(rest) && !COMMENT.test(rest))
      throw this.fault(`has more than the table's ${this.body.width} columns`);
    return end;
  }

  private fault(problem: string): InputError {
    return new InputError(`${this.body.file}, row ${this.line} ${problem}`);
  }
}
