import { InputError } from "@swimlab/core-tensor";
import { withCommas } from "../limits.ts";

/** What the `%` lines of a COMSOL export say about the table below them. */
export function comsolDetails(file: string, lines: readonly string[]) {
  const detail = (key: string) => {
    const pattern = new RegExp(String.raw`^%\s*${key}[:,;\s]+(\d+)`, "i");
    return lines.flatMap((line) => pattern.exec(line)?.[1] ?? []).map(Number)[0] as number | undefined;
  };
  const dimension = detail("Dimension");
  if (dimension !== undefined && lines.some((line) => /^%\s*(Grid|Coordinates)\s*$/.test(line))) {
    throw new InputError(`${file} is a sectionwise or grid export; in COMSOL, set "Data format" to "Spreadsheet"`);
  }
  return { dimension, nodes: dimension === undefined ? undefined : detail("Nodes") };
}

export function checkNodes(file: string, nodes: number | undefined, rows: number): void {
  if (nodes === undefined || rows >= nodes) return;
  throw new InputError(
    `${file} is cut short: it has ${withCommas(rows)} rows, and its "% Nodes" line says ${withCommas(nodes)}; ` +
      "if rows were removed on purpose, remove that line too",
  );
}

/** `u (m/s) @ t=0.1, Re=100` is the quantity u in the snapshot where t is 0.1 and Re is 100. */
export function parseHeading(heading: string): { quantity: string; values: Map<string, number> } {
  const [quantity, settings = ""] = heading.split("@");
  const pairs = settings.matchAll(/([\p{L}_][\p{L}\w.]*)(?:\([^)]*\))?\s*=\s*([+-]?\d*[.,]?\d+(?:e[+-]?\d+)?)/giu);
  const values = new Map([...pairs].map(([, name, value]) => [name, Number(value.replace(",", "."))]));
  return { quantity: values.size > 0 ? quantity.trim() : heading, values };
}
