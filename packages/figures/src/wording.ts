import type { FigureContext } from "@swimlab/plugin-api";

const TITLES = new Map([
  ["mse", "held-out MSE"],
  ["mseAll", "MSE on all points"],
  ["relativeL2", "relative L2 error"],
  ["maxError", "largest error"],
  ["r2", "R²"],
  ["fitSeconds", "time to fit (s)"],
  ["predictSeconds", "time to predict (s)"],
  ["trainPoints", "training points"],
]);

/** How an axis names a measure or a setting. */
export const titleOf = (key: string): string => TITLES.get(key) ?? key;

/** A chart's heading, which has no units. */
export function headingOf(up: string, across?: string): string {
  const text = (across ? `${titleOf(up)} against ${titleOf(across)}` : titleOf(up)).replaceAll(" (s)", "");
  return text[0].toUpperCase() + text.slice(1);
}

/** Adds what the reader must know about the trials: whether they shared the machine, and how many failed. */
export function captionOf(
  { records }: FigureContext,
  description: string,
  ...quantities: (string | undefined)[]
): string {
  const failed = records.filter(({ status }) => status !== "ok").length;
  const timed = quantities.some((key) => key !== undefined && /seconds$/i.test(key));
  const shared = records.some(({ workers }) => workers > 1);
  return [
    description,
    timed && (shared ? "Trials shared the machine." : "Each trial had the machine to itself."),
    failed > 0 && `Failed trials are left out: ${failed}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
