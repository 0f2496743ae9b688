import { checkPlotFile, saveOutput } from "@swimlab/data-io";
import type { Fit } from "@swimlab/figures/charts";
import { asTable, type Dataset } from "@swimlab/plugin-api";

/** Draws truth, prediction and error of each output for one or two inputs, and parity plots otherwise. */
export async function plotFit(
  file: string,
  { dataset, ...fit }: Omit<Fit, "dataset"> & { dataset: Dataset },
): Promise<void> {
  await checkPlotFile(file);
  const { fitChart, toPng, toSvg } = await import("@swimlab/figures/charts");
  const svg = await toSvg(fitChart({ ...fit, dataset: asTable(dataset) }));
  await saveOutput(file, "picture", /png$/i.test(file) ? await toPng(svg) : svg);
}
