/** How a spreadsheet recognises a formula. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** One CSV cell. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvCell(value: string | number | boolean | null | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]|^[\s#%]|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Undoes the apostrophe of `csvCell`. */
export const unguarded = (text: string): string =>
  text[0] === "'" && FORMULA.test(text.slice(1)) ? text.slice(1) : text;
