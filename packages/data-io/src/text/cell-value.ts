export type DecimalMark = "." | ",";

const MISSING = /^([+-]?nan(\(\w*\))?|#?n\/?a|<na>|null|none|missing|)$/i;
const UNSIGNED = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const REAL = new RegExp(`^[+-]?${UNSIGNED}$`);
/** `1.5-2i` from COMSOL and MATLAB, `(1.5-2j)` from NumPy. */
const COMPLEX = new RegExp(String.raw`^\(?(?:([+-]?${UNSIGNED}) ?(?=[+-]))?([+-]?) ?(${UNSIGNED})[ij]\)?$`);

export const isMissing = (text: string): boolean => MISSING.test(text);

/** 1,234 and 1.234: a thousand and more in some countries, just over one in others. */
export const isAmbiguous = (text: string): boolean => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);

/** The number that a cell spells, NaN if it is missing, or nothing if it is text. */
export function realValue(cell: string, mark: DecimalMark): number | undefined {
  if (isMissing(cell)) return NaN;
  const text = plainSpelling(cell, mark);
  if (/^[+-]?(inf(inity)?|∞)$/.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  return REAL.test(text) ? Number(text) : undefined;
}

export function complexValue(cell: string): readonly [real: number, imaginary: number] | undefined {
  const match = COMPLEX.exec(cell.toLowerCase().replaceAll(",", "."));
  return match ? [Number(match[1] ?? 0), Number(match[2] + match[3])] : undefined;
}

/** Under either decimal mark. */
export const isNumber = (cell: string): boolean =>
  !isMissing(cell) && (realValue(cell, ".") ?? realValue(cell, ",") ?? complexValue(cell)) !== undefined;

function plainSpelling(cell: string, mark: DecimalMark): string {
  const text = cell
    .toLowerCase()
    .replace("−", "-")
    .replace(/d(?=[+-]?\d+$)/, "e");
  if (isAmbiguous(text) && !text.includes(mark)) return "";
  if (/^[+-]?\d{1,3}(,\d{3})+\.\d+$/.test(text)) return text.replaceAll(",", "");
  if (/^[+-]?\d{1,3}(\.\d{3})+,\d+$/.test(text)) return text.replaceAll(".", "").replace(",", ".");
  return text.replace(/,(?=\d)/, ".");
}
