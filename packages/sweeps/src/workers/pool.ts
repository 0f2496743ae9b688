import { availableParallelism, cpus } from "node:os";
import { InputError } from "@swimlab/core-tensor";
import { TRIAL_FORMAT, type TrialRecord } from "@swimlab/plugin-api";
import type { Manifest, PlannedTrial } from "../store/manifest.ts";
import { changesSince } from "../store/records.ts";
import type { Capacity } from "./capacity.ts";
import { Child } from "./child.ts";
import type { Outcome } from "./protocol.ts";

/** Starting and loading a dataset do not count against a trial's time. Each gets as long, and at least this. */
const PREPARATION_SECONDS = 120;

export interface PoolSetup
  extends Capacity,
    Pick<Manifest, "plugins" | "backend" | "cpuBackend" | "datasets" | "code"> {
  readonly timeout: number;
  onOutput(line: string): void;
}

export interface Pool {
  /**
   * Takes up to `workers` trials at once. However a trial fails, that is its record; this rejects only if no
   * trial can be trusted to run, or after `close`.
   */
  run(trial: PlannedTrial): Promise<TrialRecord>;
  close(): Promise<void>;
}

interface Slot {
  readonly worker: number;
  child?: Child;
  dataset?: string;
}

/** Long-lived processes, started on demand and replaced when a trial corrupts one. */
export function openPool(setup: PoolSetup): Pool {
  const { plugins, backend, cpuBackend, workers, threads, timeout } = setup;
  const patience = Math.max(timeout, PREPARATION_SECONDS);
  const slots: Slot[] = Array.from({ length: workers }, (_, worker) => ({ worker }));
  const free = slots.toReversed();
  const closing = new AbortController();

  async function start(slot: Slot): Promise<Child> {
    await slot.child?.end();
    closing.signal.throwIfAborted();
    const child = new Child(setup.onOutput);
    Object.assign(slot, { child, dataset: undefined });
    const { worker } = slot;
    const { error } = await child.ask(
      { type: "start", setup: { plugins, backend, cpuBackend, threads, worker } },
      patience,
    );
    if (error !== undefined) throw new InputError(`cannot start a process for the trials: ${error}`);
    return child;
  }

  async function attempt(slot: Slot, trial: PlannedTrial): Promise<Outcome> {
    const child = slot.child?.alive ? slot.child : await start(slot);
    if (slot.dataset !== trial.dataset) {
      const loading = await child.ask({ type: "load", spec: setup.datasets[trial.dataset] }, patience);
      slot.dataset = loading.status === "ok" ? trial.dataset : undefined;
      if (loading.status !== "ok") return { ...loading, error: `cannot load the dataset: ${loading.error}` };
    }
    return child.ask({ type: "run", trial }, timeout);
  }

  return {
    async run(trial) {
      const slot = free.pop() as Slot;
      try {
        const outcome = await attempt(slot, trial);
        if (outcome.status === "crash") closing.signal.throwIfAborted();
        if (outcome.corrupted) await slot.child?.end();
        return recordOf(trial, outcome, setup);
      } finally {
        free.push(slot);
      }
    },
    async close() {
      closing.abort();
      await Promise.all(slots.map(({ child }) => child?.end()));
    },
  };
}

let machine: TrialRecord["machine"] | undefined;

export function recordOf(
  trial: PlannedTrial,
  { corrupted: _, ...outcome }: Outcome,
  { code, threads, workers }: Pick<PoolSetup, "code" | "threads" | "workers">,
): TrialRecord {
  const fingerprint = { ...trial.fingerprint, ...outcome.fingerprint };
  const changes = changesSince(fingerprint, trial.fingerprint, code);
  if (changes.length > 0) throw new InputError(`${changes.join(", ")} changed after the sweep began; start it again`);
  machine ??= {
    cpu: cpus()[0]?.model ?? "unknown",
    cores: availableParallelism(),
    platform: `${process.platform} ${process.arch}`,
    node: process.versions.node,
  };
  const { backend } = trial.fingerprint;
  return { format: TRIAL_FORMAT, ...trial, ...outcome, fingerprint, backend, threads, workers, machine };
}
