import { InputError } from "@swimlab/core-tensor";
import { fileBytes } from "../formats/bytes.ts";
import { LIMITS, withCommas } from "../limits.ts";
import { COMMA, COMMENT, NEWLINE, QUOTE, RETURN, SEMICOLON, SPACE, TAB } from "./cells.ts";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");
/** A quote that is not closed within this many bytes is an ordinary character. */
const QUOTED_BYTES = 1 << 16;

/** A file in runs of whole lines. Each line ends in NEWLINE, and a quoted cell holds none. */
export async function* wholeLines(file: string): AsyncGenerator<Buffer> {
  let rest: Buffer | undefined;
  for await (const chunk of fileBytes(file)) {
    const start = !rest && chunk.subarray(0, 3).equals(BYTE_ORDER_MARK) ? 3 : 0;
    const bytes = rest?.length ? Buffer.concat([rest, chunk]) : chunk.subarray(start);
    const end = normaliseLineEnds(bytes, false);
    rest = bytes.subarray(end);
    if (rest.length > LIMITS.lineBytes) {
      throw new InputError(`${file} has a line longer than the limit of ${withCommas(LIMITS.lineBytes)} bytes`);
    }
    if (end > 0) yield bytes.subarray(0, end);
  }
  if (!rest?.length) return;
  const last = Buffer.concat([rest, Buffer.of(NEWLINE)]);
  yield last.subarray(0, normaliseLineEnds(last, true));
}

/** Works in place, and returns where the last whole line ends. */
function normaliseLineEnds(bytes: Buffer, final: boolean): number {
  for (let at = bytes.indexOf(RETURN); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(RETURN, at + 1)) {
    if (bytes[at + 1] !== NEWLINE) bytes[at] = NEWLINE;
  }
  for (let open = bytes.indexOf(QUOTE); open >= 0 && open < bytes.length; open++) {
    if (bytes[open] !== QUOTE || (open > 0 && !isBoundary(bytes[open - 1]))) continue;
    const close = closingQuote(bytes, open);
    if (close >= bytes.length - 1 && !final) return bytes.lastIndexOf(NEWLINE, open) + 1;
    if (bytes[close] !== QUOTE || !isBoundary(bytes[close + 1])) continue;
    for (; open < close; open++) if (bytes[open] === NEWLINE || bytes[open] === RETURN) bytes[open] = SPACE;
  }
  return bytes.lastIndexOf(NEWLINE) + 1;
}

const isBoundary = (byte: number) =>
  byte === COMMA || byte === NEWLINE || byte === SEMICOLON || byte === TAB || byte === RETURN;

function closingQuote(bytes: Buffer, open: number): number {
  const end = Math.min(bytes.length, open + QUOTED_BYTES);
  let at = open + 1;
  while (at < end && (bytes[at] !== QUOTE || bytes[at + 1] === QUOTE)) at += bytes[at] === QUOTE ? 2 : 1;
  return at;
}

/** "empty" is a row of cells with nothing in them; "skipped" is a blank line or a comment. */
export function lineKind(bytes: Buffer, start: number): "row" | "empty" | "skipped" {
  let cells = false;
  let at = start;
  for (; bytes[at] <= SPACE || bytes[at] === QUOTE || isBoundary(bytes[at]); at++) {
    if (bytes[at] === NEWLINE) return cells ? "empty" : "skipped";
    cells ||= bytes[at] !== SPACE && bytes[at] !== RETURN;
  }
  const numeric = bytes[at] >= 43 && bytes[at] <= 57 && bytes[at] !== 47;
  return !numeric && !cells && COMMENT.test(bytes.toString("latin1", at, at + 12)) ? "skipped" : "row";
}
