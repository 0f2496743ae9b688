import { relative } from "node:path";
import { counted, isInputError } from "@swimlab/core-tensor";
import { checkedPlan } from "@swimlab/library/sweep";
import type { TrialRecord } from "@swimlab/plugin-api";
import {
  describeCapacity,
  describeChanges,
  describeSurvey,
  execute,
  isPending,
  type Plan,
  phasesOf,
  type SweepOptions,
  type SweepResults,
  survey,
  type TrialState,
  trialNamer,
} from "@swimlab/sweeps";
import { watchInterruption } from "../interruption.ts";
import { duration, showProgress } from "./progress.ts";
import { repeatCommand } from "./repeat-command.ts";
import { summaryTables } from "./summary.ts";

/** The `sweep` command: tables on standard output, all else on standard error. Returns the exit status. */
export async function sweepInTerminal(file: string, options: SweepOptions, dryRun = false): Promise<number> {
  const plan = await checkedPlan(file, options);
  const states = survey(plan, options);
  const phases = options.queue === undefined ? await phasesOf(plan, states.filter(isPending)) : [];
  const summary = describeSurvey(plan.manifest, states);
  if (dryRun) {
    const capacities = phases.map(({ backend, capacity }) => describeCapacity(backend, capacity));
    console.log([...listing(plan, states), "", summary, ...capacities].join("\n"));
    return 0;
  }
  console.error(summary);

  const started = performance.now();
  const folder = relative(".", plan.folder) || ".";
  using interruption = watchInterruption();
  let begun = false;
  const onRecord = () => {
    begun = true;
  };
  try {
    const results = await executeVisibly(file, plan, states, { ...options, signal: interruption.signal, onRecord });
    const { records, failed, ran } = results;
    // A part of the grid gets tables of that part, not ones full of gaps.
    const manifest = { ...plan.manifest, trials: states.map(({ trial }) => trial) };
    if (records.length > 0) process.stdout.write(summaryTables({ manifest, records }));
    const took = ran > 0 ? `Ran ${counted(ran, "trial")} in ${duration((performance.now() - started) / 1000)}. ` : "";
    console.error(`${took}The results are in ${folder}.`);
    if (failed.length > 0) console.error(`${counted(failed.length, "trial")} failed; --retry-failed runs them again.`);
    return failed.length > 0 ? 1 : 0;
  } catch (error) {
    if (begun && isInputError(error)) console.error(`error: ${error.message}`);
    else if (!interruption.signal.aborted) throw error;
    console.error(`Stopped. The finished trials are in ${folder}, and the same command resumes.`);
    return interruption.status || 1;
  }
}

function listing({ manifest }: Plan, states: readonly TrialState[]): string[] {
  const nameOf = trialNamer(manifest.trials);
  return states.map(({ state, trial, record, changes }) => {
    const reason = changes ? describeChanges(changes) : record?.status !== "ok" && record?.status;
    return `${state.padEnd(6)}  ${trial.id}  ${nameOf(trial)}${reason ? `  (${reason})` : ""}`;
  });
}

async function executeVisibly(
  file: string,
  plan: Plan,
  states: readonly TrialState[],
  options: SweepOptions,
): Promise<SweepResults> {
  using progress = await showProgress(states.filter(isPending));
  let nameOf: ReturnType<typeof trialNamer> | undefined;

  /** A trial that is repeated alone shows its whole stack trace. */
  function showFailure(record: TrialRecord): void {
    nameOf ??= trialNamer(plan.manifest.trials);
    const { status, error = "", id } = record;
    const cause = options.trial ? error : error.split("\n")[0];
    const lines = [`${status}: ${nameOf(record)}`, cause, `repeat: ${repeatCommand(file, options, id)}`];
    progress.say(lines.join("\n").replaceAll("\n", "\n  "));
  }

  for (const { state, record } of states) if (state === "failed" && record) showFailure(record);
  return await execute(plan, states, {
    ...options,
    onMessage: progress.say,
    onRecord(record) {
      options.onRecord?.(record);
      progress.advance(record);
      if (record.status !== "ok") showFailure(record);
    },
  });
}
