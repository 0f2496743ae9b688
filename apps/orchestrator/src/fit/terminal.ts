import { parse } from "node:path";
import { counted } from "@swimlab/core-tensor";
import { modelSaver } from "@swimlab/data-io";
import { type FitJob, type FitReport, runFit } from "@swimlab/fitting";
import { type FitSettings, plotFit, prepareFit } from "@swimlab/library/fit";
import type { Options } from "@swimlab/plugin-api";
import { parseValue, splitAssignment } from "@swimlab/project";
import { type Interruption, watchInterruption } from "../interruption.ts";
import { describeErrors, describeProvenance, describeRoles, table, warn } from "./describe.ts";
import { whyNoError } from "./describe-validation.ts";

/** Milliseconds between updates of the progress line. */
const REDRAW = 100;

interface FitArguments extends FitSettings {
  readonly data: string[];
  readonly test?: string[];
  readonly set?: string[];
  readonly plugin?: string[];
  readonly out?: string;
  readonly json?: boolean;
}

/** The `fit` command. Returns the exit status. */
export async function fitInTerminal(args: FitArguments): Promise<number> {
  const { data, inputs, params, outputs, group, method, holdout, test, seed, backend, plot } = args;
  const options = await parseAssignments(args.set ?? []);
  const settings = { inputs, params, outputs, group, method, options, holdout, test, seed, backend, plot };
  const stem =
    parse(data[0])
      .name.replace(/[^\p{L}\p{N}_.-]+/gu, "-")
      .replace(/^[-.]+|-$/g, "") || "model";
  const save = await modelSaver(stem, args, [...data, ...(test ?? [])]);

  const job = await prepareFit(data, { ...settings, plugins: args.plugin });
  [...(job.dataset.notes ?? []), ...(job.testSet?.notes ?? [])].forEach(warn);
  using stop = stopOnceOffered();
  const { model, picture } = await runVisibly(job, { ...settings, ...stop.settings });

  const file = await save(model);
  const { report } = model;
  console.log(args.json ? JSON.stringify({ model: file, ...report }, null, 2) : reportText(report, file));
  if (args.json && report.baseline?.wins.length) warn(`the baseline, ${report.baseline.name}, is more accurate`);
  if (args.json && !report.heldOut && report.validation.scheme !== "none") warn(whyNoError(report));
  if (report.interrupted) console.error(`Stopped. The best model so far is in ${file}.`);
  else if (plot !== undefined) await plotFit(plot, picture());
  return stop.status();
}

async function parseAssignments(assignments: readonly string[]): Promise<Options> {
  const entries = assignments.map(async (assignment) => {
    const [key, text] = splitAssignment(assignment);
    return [key, await parseValue(`--set ${assignment}`, text)];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Until the method has offered a model there is nothing to save, and Ctrl-C ends the process at once. */
function stopOnceOffered() {
  const controller = new AbortController();
  let interruption: Interruption | undefined;
  function onCheckpoint(): void {
    if (interruption) return;
    interruption = watchInterruption();
    interruption.signal.addEventListener("abort", () => controller.abort());
  }
  return {
    settings: { signal: controller.signal, onCheckpoint },
    status: () => interruption?.status ?? 0,
    [Symbol.dispose]: () => interruption?.[Symbol.dispose](),
  };
}

async function runVisibly(job: FitJob, settings: FitSettings) {
  if (!process.stderr.isTTY) return runFit(job, settings);
  const show = (await import("log-update")).createLogUpdate(process.stderr, { showCursor: true });
  let shown = 0;
  function onProgress(fraction: number, stage: string): void {
    if (performance.now() - shown < REDRAW) return;
    shown = performance.now();
    show(`${Math.floor(100 * fraction)}% ${stage}`);
  }
  return runFit(job, { ...settings, onProgress }).finally(show.clear);
}

function reportText(report: FitReport, file: string): string {
  const { neurons, parameters, fitSeconds } = report;
  const size = `${counted(neurons, "neuron")}, ${counted(parameters, "parameter")}`;
  const facts = [
    ["data", describeRoles(report)],
    ...describeProvenance(report, report),
    ["model", `${size}, fitted in ${fitSeconds.toFixed(2)} s`],
    ["saved as", file],
  ];
  return `${table(facts)}\n\n${describeErrors(report)}`;
}
