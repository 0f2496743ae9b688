import { max } from "d3-array";
import stringWidth from "string-width";

/** On one line, with nothing that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");

export const widthOf = (texts: readonly string[]): number => max(texts, (text) => stringWidth(text)) ?? 0;

/** Pads texts to one width. */
export function padded(texts: readonly string[], side: "left" | "right" = "left", width = widthOf(texts)): string[] {
  return texts.map((text) => {
    const gap = " ".repeat(width - stringWidth(text));
    return side === "left" ? text + gap : gap + text;
  });
}

/** Pads each column of a table to one width. */
export function aligned(rows: readonly (readonly string[])[]): string[][] {
  const columns = rows[0].map((_, j) => padded(rows.map((row) => row[j])));
  return rows.map((_, i) => columns.map((column) => column[i]));
}
