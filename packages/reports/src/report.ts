import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { counted, InputError } from "@swimlab/core-tensor";
import { checkOutput, saveOutput } from "@swimlab/data-io";
import { filesOf } from "@swimlab/project";
import { type Results, readResults, trialsFolder } from "@swimlab/sweeps";
import { checkTable, settingNames } from "./check.ts";
import { configurationsOf } from "./configurations.ts";
import type { Drawing } from "./drawing.ts";
import { csv, flatRecords, json } from "./formats/flat-records.ts";
import { latex } from "./formats/latex.ts";
import { markdown } from "./formats/markdown.ts";
import { requestsOf, sweepDocument, type TableChoices } from "./sweep-document.ts";
import { measuresIn, overview } from "./tables/listings.ts";
import { metricsOf } from "./tables/sections.ts";

export type ReportFormat = "md" | "csv" | "json" | "latex" | "html";

export interface ReportOptions extends TableChoices {
  /** Default: by the ending of `out`, or else `md`. */
  readonly format?: ReportFormat;
  /** A file to write the report to. */
  readonly out?: string;
  /** A folder to save every figure in, as SVG and PNG. */
  readonly figures?: string;
  /** The names of the figures to draw. Default: those of the grid, or else all. */
  readonly figure?: readonly string[];
  /** Gets warnings, and what was saved where. */
  onMessage?(message: string): void;
}

const ENDINGS: Readonly<Record<string, ReportFormat>> = {
  ".csv": "csv",
  ".json": "json",
  ".tex": "latex",
  ".html": "html",
  ".htm": "html",
};

/**
 * A report of the sweep in a folder. Only figures, which HTML includes, load plugins or plotting code.
 * @example
 * await report("results/table-1", { format: "latex", baseline: "swim tanh", out: "ratios.tex" });
 */
export async function report(folder: string, options: ReportOptions = {}): Promise<string> {
  const { out, figures, format = ENDINGS[extname(out ?? "").toLowerCase()] ?? "md", onMessage } = options;
  const results = await readResults(folder);
  checkOptions(results, options);
  if (out !== undefined) await checkReportFile(out, folder, results);
  const pending = results.manifest.trials.length - results.records.length;
  if (pending > 0) onMessage?.(`warning: ${counted(pending, "trial")} of the grid did not run yet`);

  let drawing: Promise<Drawing> | undefined;
  async function draw(): Promise<Drawing> {
    const { drawFigures } = await import("./drawing.ts");
    drawing ??= drawFigures(results, { ...options, metrics: requestsOf(results, options).flatMap(metricsOf) });
    return drawing;
  }

  const text = await formatted(results, format, options, draw);
  // The figures go first: their names are known only now, and one that is refused must leave the report unwritten.
  if (figures !== undefined) {
    const [{ savePictures }, { pictures }] = await Promise.all([import("./pictures.ts"), draw()]);
    await savePictures(figures, pictures);
    onMessage?.(`Saved ${counted(pictures.length, "figure")} in ${figures}, as SVG and PNG.`);
  }
  if (out !== undefined) {
    await saveOutput(out, "report", text);
    onMessage?.(`Wrote ${out}.`);
  }
  return text;
}

async function formatted(results: Results, format: ReportFormat, choices: TableChoices, draw: () => Promise<Drawing>) {
  if (format === "json" || format === "csv") return (format === "csv" ? csv : json)(flatRecords(results, choices));
  const document = sweepDocument(results, choices);
  if (format !== "html") return (format === "latex" ? latex : markdown)(document);
  const { page } = await import("./html/page.ts");
  return page(document, await draw(), overview(configurationsOf(results), results.manifest.maximised));
}

function checkOptions({ manifest, records }: Results, { table = {} }: ReportOptions): void {
  const measures = measuresIn(records);
  // Where no trial succeeded, no metric is known to be wrong.
  checkTable(table, "--", settingNames(manifest), measures.length > 0 ? measures : metricsOf(table));
}

/** The grid, its problems and the manifest are safe since they are no reports. A grid's data may be one, as CSV. */
async function checkReportFile(out: string, folder: string, { manifest }: Results): Promise<void> {
  const real = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));
  if (real(dirname(out)) === real(trialsFolder(folder))) {
    throw new InputError(`--out: ${basename(out)} would lie among the sweep's trials; choose another folder`);
  }
  await checkOutput(out, "report", [...manifest.plugins, ...Object.values(manifest.datasets).flatMap(filesOf)]);
}
