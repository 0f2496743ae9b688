import { parse } from "node:path";
import { InputError, Random } from "@swimlab/core-tensor";
import { asTable, at, defineCommand, located, z } from "@swimlab/plugin-api";
import { short } from "./check/reasons.ts";
import { solverOptions } from "./options.ts";
import { readProblem, withConstants } from "./problem/document.ts";
import { compileProblem } from "./problem/problem.ts";
import { type SolveReport, solveProblem } from "./solve.ts";

function reportText(report: SolveReport, file: string): string {
  const { errorEstimate, relativeL2, residual, tolerance, neurons, windows, solveSeconds, totalSeconds } = report;
  const lines = [
    [
      "model",
      `${neurons} neurons in ${windows} window(s), solved in ${solveSeconds.toFixed(2)} s (${totalSeconds.toFixed(2)} s with the checks)`,
    ],
    ["residual", `${short(residual)} on fresh points`],
    ["estimate", `${short(errorEstimate)} relative L2`],
    ...(relativeL2 === null ? [] : [["error", `${short(relativeL2)} relative L2`]]),
    ["tolerance", `${short(tolerance)}, ${report.converged ? "met" : "NOT met"}`],
    ["saved as", file],
  ];
  return lines.map(([label, text]) => `${label.padEnd(11)}${text}`).join("\n");
}

function constantsIn(assignments: readonly string[]): Record<string, string | number> {
  const entries = assignments.map((assignment) => {
    const [, name, text] = /^\s*([^=\s]+)\s*=(.+)$/s.exec(assignment) ?? [];
    if (!name) throw new InputError(`${assignment}: expected name=value`);
    return [name, Number.isNaN(Number(text)) ? text : Number(text)];
  });
  return Object.fromEntries(entries);
}

export const solveCommand = defineCommand({
  name: "solve",
  description: "Solve the equation in a problem file, say how well, and save the model",
  positionals: ["problem"],
  options: z.object({
    problem: z.string().describe("A JSON or YAML file"),
    out: z.string().optional().describe("The model file. Default: a new name, after the problem's"),
    set: z.array(z.string()).default([]).describe("Another value for a constant, such as nu=0.01; repeatable"),
    test: z.string().optional().describe("A data file to score against"),
    plot: z.string().optional().describe("A .png or .svg file for a picture of the solution and its error"),
    json: z.boolean().default(false).describe("Print the result as one JSON object"),
    seed: z.int().default(0).describe("Decides the neurons and the points"),
    backend: z.string().optional().describe("Such as wasm or blas. Default: auto"),
    ...solverOptions.shape,
  }),
  async run(
    { problem: source, out, set, test, plot, json, seed, backend: name, ...options },
    { registry, openCpuBackend, plotFit, watchInterruption },
  ) {
    const { modelSaver, readDataset } = await import("@swimlab/data-io");
    const written = readProblem(source);
    const document = at("--set", () => withConstants(written, constantsIn(set)));
    const { variables } = at(source, () => compileProblem(document));
    const save = await modelSaver(parse(source).name, { out, plot }, test === undefined ? [source] : [source, test]);
    const data = test === undefined ? undefined : asTable(await readDataset(test, { inputs: variables }));
    const backend = await openCpuBackend(name);

    const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
    const progress = async (fraction: number, stage: string) => void show(`${Math.floor(100 * fraction)}% ${stage}`);
    using interruption = watchInterruption();
    const { model, compared } = await solveProblem(
      document,
      options,
      // The seconds count from the start of the process.
      { backend, registry, random: new Random(seed), progress, signal: interruption.signal, began: 0 },
      data,
    )
      .catch((error) => Promise.reject(located(source, error)))
      .finally(() => show(""));
    const file = await save(model);
    const { report } = model;
    console.log(json ? JSON.stringify({ model: file, ...report }, null, 2) : reportText(report, file));
    for (const note of report.notes) console.error(`note: ${note}`);
    for (const reason of report.reasons) console.error(`not met: ${reason}`);
    if (report.interrupted) console.error(`Stopped. The best model so far is in ${file}.`);
    else if (plot !== undefined) await plotFit(plot, compared, model.evaluate(compared.x)[0]);
    return interruption.status || Number(!report.converged);
  },
});
