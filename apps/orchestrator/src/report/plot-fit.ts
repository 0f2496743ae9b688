import { extname } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { saveOutput } from "@swimlab/data-io";
import type { Fit } from "@swimlab/figures/charts";

/** Refuses a name that `plotFit` would, so that a command can do so before it fits. */
export function checkPlotFile(file: string): void {
  if (!/^\.(png|svg)$/i.test(extname(file))) throw new InputError(`${file}: a plot is saved as .png or .svg`);
}

/** Draws truth, prediction and error of each output for one or two inputs, and parity plots otherwise. */
export async function plotFit(file: string, fit: Fit): Promise<void> {
  checkPlotFile(file);
  const { fitChart, toPng, toSvg } = await import("@swimlab/figures/charts");
  const svg = await toSvg(fitChart(fit));
  await saveOutput(file, "picture", /png$/i.test(file) ? await toPng(svg) : svg);
}
