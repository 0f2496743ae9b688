export const [TAB, NEWLINE, RETURN, SPACE, QUOTE, COMMA, SEMICOLON, BAR] = Buffer.from('\t\n\r ",;|');

// A separator is a byte, where SPACE stands for any run of spaces and tabs. Every line ends in NEWLINE.

/** Skips the white space that pads a cell. */
export function skipPadding(bytes: Uint8Array, at: number, separator: number): number {
  for (let byte = bytes[at]; byte <= SPACE; byte = bytes[++at]) {
    if (byte === NEWLINE || (byte === TAB && separator === TAB)) break;
  }
  return at;
}

/** Where the separator or line end lies that follows the cell which starts at `at`. */
export function cellEnd(bytes: Uint8Array, at: number, separator: number): number {
  const quotable = bytes[at] === QUOTE;
  for (let quoted = false; bytes[at] !== NEWLINE; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) quoted = quotable && !quoted;
    else if (!quoted && (separator === SPACE ? byte <= SPACE : byte === separator)) break;
  }
  return at;
}

export function cellText(bytes: Buffer, start: number, end: number): string {
  const text = bytes.toString("utf8", start, end).trim();
  return text.length > 1 && text[0] === '"' && text.endsWith('"')
    ? text.slice(1, -1).replaceAll('""', '"').trim()
    : text;
}

export function splitCells(line: string, separator: number): string[] {
  const bytes = Buffer.from(`${line}\n`);
  const cells: string[] = [];
  for (let at = 0; at < bytes.length; at++) {
    const start = skipPadding(bytes, at, separator);
    if (separator === SPACE && bytes[start] === NEWLINE) break;
    at = cellEnd(bytes, start, separator);
    cells.push(cellText(bytes, start, at));
  }
  return cells;
}

/** Also the fence of a Markdown code block, but not a spreadsheet's #N/A or #DIV/0!. */
export const COMMENT = /^\s*(?!#(?:N\/A|[A-Z/0]+[!?]))(?:[#%!]+|\/\/|```)/;
