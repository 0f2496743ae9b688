import { basename } from "node:path";
import type { Json, Task, TrialRecord } from "@swimlab/plugin-api";
import { hashOf } from "@swimlab/project";
import { keyOf } from "../code.ts";
import type { Dispatch } from "../dispatch.ts";
import type { Job, Plan } from "../plan.ts";
import { mapDatasetFiles, type PlannedTrial } from "../store/manifest.ts";
import { recordOf } from "../workers/pool.ts";
import { executorFor } from "./executor.ts";
import { TERMS_FORMAT, type Terms } from "./terms.ts";

/** More than any machine has cores. */
const LARGEST = 1024;

function termsOf({ manifest, registry, timeout }: Plan, jobs: readonly Job[]) {
  const { name, backend, cpuBackend, code } = manifest;
  const paths: string[] = [];
  const datasets = mapDatasetFiles(manifest.datasets, (path) => {
    if (!paths.includes(path)) paths.push(path);
    return `${paths.indexOf(path)}/${basename(path)}`;
  });
  const generators = Object.values(datasets).filter((spec) => typeof spec === "string");
  const needs = new Set([
    ...jobs.flatMap(({ trial }) => Object.keys(trial.fingerprint).filter((key) => key in code)),
    ...generators.map((generator) => keyOf(registry.owner("datasets", generator))),
  ]);
  const bytes = jobs.map(({ cost }) => cost.bytes).sort((a, b) => b - a);
  const terms: Terms = {
    format: TERMS_FORMAT,
    ...{ name, backend, cpuBackend, code, datasets, timeout },
    needs: [...needs],
    bytes: bytes.slice(0, LARGEST),
  };
  return { terms, files: Object.fromEntries(paths.entries()) };
}

/** Hands the trials to the workers of a queue, and stores what they send back. */
export async function runOnQueue(address: string, plan: Plan, dispatch: Dispatch): Promise<void> {
  const { jobs, signal, deliver, note } = dispatch;
  const { executor, url } = executorFor(address, plan.registry);
  const { terms, files } = termsOf(plan, jobs);
  const trialOf = ({ payload }: Task) => payload as unknown as PlannedTrial;

  /** Rejects if the result could not be stored, so that the queue keeps it. */
  async function store(task: Task, record: TrialRecord): Promise<void> {
    await deliver(trialOf(task), record);
    signal.throwIfAborted();
  }

  await executor.submit(
    {
      id: hashOf([terms.code, terms.datasets, terms.timeout, plan.manifest.trials]),
      terms: terms as unknown as Json,
      tasks: jobs.map(({ trial }) => ({ id: `trial-${trial.id}`, payload: trial as unknown as Json })),
      files,
      onResult: (task, result) => store(task, result as unknown as TrialRecord),
      onLost: (task, error) =>
        store(
          task,
          recordOf(trialOf(task), { status: "crash", error, measures: {} }, { ...terms, threads: 0, workers: 0 }),
        ),
    },
    { url, signal, note },
  );
}
