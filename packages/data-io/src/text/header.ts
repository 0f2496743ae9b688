import { unguarded } from "../write/csv-cell.ts";
import { isNumber } from "./cell-value.ts";
import { COMMA, COMMENT, SEMICOLON, SPACE, splitCells } from "./cells.ts";
import { type Dialect, hasData } from "./dialect.ts";

export interface Header {
  /** The index of its line. */
  readonly line: number;
  readonly names: readonly string[];
}

const UNIT = /^([([].*[)\]]|[-–%1]?|[kmcµunMG]?(m|s|g|Pa|N|J|W|V|A|Hz|mol)|K|°.*|deg|rad|bar|sec|units?|.*[/^²³].*)$/;

/** The last line above the data that has a name for each column and is not a row of units. It may be a comment. */
export function headerOf(lines: readonly string[], dialect: Dialect): Header | undefined {
  const headers = lines.slice(0, dialect.firstLine).flatMap((text, line) => {
    const names = namesIn(text, dialect);
    return names ? [{ line, names }] : [];
  });
  const written = headers.filter(({ line }) => hasData(lines[line]));
  const candidates = written.length > 0 ? written : headers.filter(({ line }) => endsComments(lines, line, dialect));
  const [last, above] = candidates.toReversed();
  const units = above?.line === last?.line - 1 && above.names.every(Boolean) && last.names.every(isUnit);
  return units ? above : last;
}

const isUnit = (cell: string) => UNIT.test(cell);

/** A comment further up is prose that happens to have as many words as there are columns. */
const endsComments = (lines: readonly string[], line: number, { firstLine }: Dialect) =>
  lines.slice(line + 1, firstLine).filter((text) => /\p{L}/u.test(text)).length <= 1;

function namesIn(line: string, { separator, width, sample }: Dialect): string[] | undefined {
  const text = line.replace(COMMENT, "").replace(/^\s*variables\s*=/i, "");
  if (!/[\p{L}\d]/u.test(text) || /^\s*(```|sep=)/.test(line)) return undefined;
  const cells = splitCells(text, separator);
  const splits = [splitCells(text, COMMA), splitCells(text, SEMICOLON), text.trim().split(/\s{2,}|\t/)];
  const words = splitCells(text, SPACE);
  const attempts =
    separator === SPACE ? [...splits, cells] : [cells, ...splits, ...(COMMENT.test(line) ? [words] : [])];
  const filled = width - Number(sample.every((row) => row.at(-1) === ""));
  const names = attempts
    .flatMap((attempt) => [attempt, rejoined(attempt)])
    .find(({ length }, i, all) => length >= filled && all[i].slice(width).every((name) => name === ""));
  if (!names || (COMMENT.test(line) && (names.some(isNumber) || /:$/.test(names[0])))) return undefined;
  // A title that a spreadsheet has padded with separators.
  if (width > 2 && names.filter(Boolean).length === 1) return undefined;
  return Array.from({ length: width }, (_, i) => unguarded(names[i] ?? ""));
}

/** Puts together what a split has torn apart, as in `u (m/s) @ t=0, Re=100`. */
function rejoined(cells: readonly string[]): string[] {
  const names: string[] = [];
  for (const cell of cells) {
    const last = names.at(-1) ?? "";
    const continues = /^[([@]/.test(cell) || last.endsWith("@") || (last.includes("@") && /^[^@]*=[^@]*$/.test(cell));
    if (last && continues) names[names.length - 1] += ` ${cell}`;
    else names.push(cell);
  }
  return names;
}
