import { complexValue, type DecimalMark, isAmbiguous, isMissing, isNumber } from "./cell-value.ts";
import { BAR, COMMA, COMMENT, SEMICOLON, SPACE, splitCells, TAB } from "./cells.ts";

export interface Dialect {
  readonly separator: number;
  readonly mark: DecimalMark;
  /** Cells in a row. */
  readonly width: number;
  /** The index of the first line of data. */
  readonly firstLine: number;
  /** The first rows. */
  readonly sample: readonly (readonly string[])[];
}

/** In order of preference: "0,5;1,5" and "0,5 1,5" hold as many numbers between commas. */
const SEPARATORS = [TAB, SEMICOLON, BAR, SPACE, COMMA];
/** Enough to tell the separator, however wide the table. */
const TRIAL_CHARACTERS = 4000;

export const hasData = (line: string): boolean => /[^\s,;"]/.test(line) && !COMMENT.test(line);

export const isText = (cell: string): boolean => !isMissing(cell) && !isNumber(cell);

/** How the first lines of a file are laid out, or nothing if they hold no numbers. */
export function dialectOf(lines: readonly string[]): Dialect | undefined {
  const separator = separatorOf(lines.filter(hasData));
  const rows = lines.map((line) => (hasData(line) ? splitCells(line, separator) : []));
  const numbered = rows.filter((cells) => cells.some(isNumber));
  if (numbered.length === 0) return undefined;

  // Data starts below the last line of words above the first regular row, so a faulty row is never taken for a title.
  const width = commonest(numbered.map(({ length }) => length));
  const textColumns = commonest(numbered.filter(({ length }) => length === width).map(textPattern));
  const regular = rows.findIndex(
    (cells) => cells.length === width && cells.some(isNumber) && textPattern(cells) === textColumns,
  );
  const heading = rows.slice(0, regular).findLastIndex((cells) => cells.some(isText) && !cells.some(isNumber));
  const isDetail = (cells: string[]) => cells.length !== width && (heading < 0 || cells.some(isText));
  let firstLine = heading + 1;
  while (firstLine < regular && isDetail(rows[firstLine]) && !isBareRow(lines[firstLine])) firstLine++;
  while (firstLine < regular && rows[firstLine].length === 0 && !isBareRow(lines[firstLine])) firstLine++;
  if (heading < 0 && isNumbering(rows[firstLine], rows[firstLine + 1])) firstLine++;

  const sample = rows.slice(firstLine).filter(({ length }) => length > 0);
  return { separator, mark: markOf(sample.flat(), separator), width, firstLine, sample };
}

const isBareRow = (line: string) => /[,;"]/.test(line) && !/[^\s,;"]/.test(line);

const textPattern = (cells: readonly string[]) => cells.map((cell) => (isText(cell) ? "a" : "0")).join("");

/** The separator that finds most numbers in rows of one width. */
function separatorOf(lines: readonly string[]): number {
  const trial: string[] = [];
  for (let i = lines.length - 1, size = 0; i >= 0 && (size < TRIAL_CHARACTERS || trial.length < 3); i--) {
    trial.push(lines[i]);
    size += lines[i].length;
  }
  const scores = SEPARATORS.map((separator) => {
    const rows = trial.map((line) => splitCells(line, separator)).filter((cells) => cells.some(isNumber));
    const width = commonest(rows.map(({ length }) => length));
    return rows.flatMap((cells) => (cells.length === width ? cells : [])).filter(isNumber).length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

function markOf(cells: readonly string[], separator: number): DecimalMark {
  const marked = (mark: DecimalMark) => cells.filter((cell) => cell.includes(mark) && isNumber(cell));
  const certain = (mark: DecimalMark) =>
    marked(mark).some((cell) => !isAmbiguous(cell) && (complexValue(cell) || /([.,])[^.,]*$/.exec(cell)?.[1] === mark));
  if (certain(".")) return ".";
  return certain(",") || (separator === SEMICOLON && marked(".").length === 0) ? "," : ".";
}

/** The header that pandas gives to unnamed columns: 0, 1, 2 … above fractions. */
function isNumbering(cells: readonly string[], next: readonly string[] = []): boolean {
  const skip = cells[0] === "" ? 1 : 0;
  const counts = cells.length >= 3 && cells.slice(skip).every((cell, i) => cell === String(i));
  return counts && (skip === 1 ? next[0] === "0" : next.length > 0 && next.every((cell) => /[.,e]/.test(cell)));
}

/** Ties go to the later one, since a title comes before the data. */
function commonest<Value>(values: readonly Value[]): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return values.findLast((value) => counts.get(value) === most) as Value;
}
