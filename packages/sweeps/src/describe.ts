// A sweep's state, in words.
import { counted } from "@swimlab/core-tensor";
import type { Json } from "@swimlab/plugin-api";
import type { Manifest, PlannedTrial } from "./store/manifest.ts";
import { isPending, type TrialState } from "./survey.ts";
import type { Capacity } from "./workers/capacity.ts";

export function describeCapacity(backend: string, { workers, threads, limit }: Capacity): string {
  const reason = limit ? ` (limited by the ${limit})` : "";
  return `${counted(workers, "worker")}${reason} × ${counted(threads, "thread")} on ${backend}`;
}

export const describeChanges = (changes: readonly string[]): string => `${changes.join(", ")} changed`;

/** What there is to do, why stored results no longer count, and which methods stay off the device. */
export function describeSurvey({ name, backend, trials }: Manifest, states: readonly TrialState[]): string {
  const count = (...wanted: TrialState["state"][]) => states.filter(({ state }) => wanted.includes(state)).length;
  const share = states.length < trials.length ? `${states.length.toLocaleString("en")} of ` : "";
  const parts = { done: count("done"), "failed before": count("failed"), "to run": states.filter(isPending).length };
  const listed = Object.entries(parts).flatMap(([what, n]) => (n > 0 ? `, ${n.toLocaleString("en")} ${what}` : []));

  const reasons = new Map<string, number>();
  for (const reason of states.flatMap(({ changes }) => (changes ? describeChanges(changes) : []))) {
    reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  }
  const elsewhere = trials.filter(({ fingerprint }) => fingerprint.backend !== backend);
  return [
    `${name}: ${share}${counted(trials.length, "trial")}${listed.join("")}`,
    ...[...reasons].map(([reason, n]) => `  ${counted(n, "stale result")}: ${reason}`),
    ...new Set(elsewhere.map((one) => `  ${one.method} cannot use ${backend}, and runs on ${one.fingerprint.backend}`)),
  ].join("\n");
}

const textOf = (value: Json) => (typeof value === "string" ? value : JSON.stringify(value));

/** Names a trial by the settings that vary within its method, such as `burgers  swim  width=400  seed=2`. */
export function trialNamer(trials: readonly PlannedTrial[]): (trial: PlannedTrial) => string {
  const settingsOf = ({ datasetOptions, options }: PlannedTrial) => ({ ...datasetOptions, ...options });
  const firsts = new Map<string, Record<string, Json>>();
  const varying = new Set<string>();
  for (const trial of trials) {
    const settings = settingsOf(trial);
    const first = firsts.get(trial.method) ?? settings;
    firsts.set(trial.method, first);
    for (const key of Object.keys({ ...first, ...settings })) {
      if (textOf(first[key]) !== textOf(settings[key])) varying.add(`${trial.method} ${key}`);
    }
  }
  return (trial) => {
    const shown = Object.entries(settingsOf(trial)).filter(
      ([key, value]) => value !== undefined && varying.has(`${trial.method} ${key}`),
    );
    const settings = [...shown, ["seed", trial.seed] as const].map(([key, value]) => `${key}=${textOf(value)}`);
    return [trial.dataset, trial.method, ...settings].join("  ");
  };
}
