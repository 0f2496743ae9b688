import { availableParallelism, totalmem } from "node:os";
import { InputError } from "@swimlab/core-tensor";

/** Node itself, the plugins and the backend's scratch space. */
const PROCESS_BYTES = 100 * 2 ** 20;
/** The rest is for the system and for the sweep's own process. */
const USABLE_MEMORY = 0.85;

export interface Machine {
  readonly cores: number;
  readonly bytes: number;
}

/** Within a container's or a batch job's limits. */
export const thisMachine = (): Machine => ({
  cores: availableParallelism(),
  bytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
});

export interface Requirements {
  /** The estimated peak memory of each trial. */
  readonly bytes: readonly number[];
  /** What the user asked for. */
  readonly workers?: number;
  /** What the backend allows. */
  readonly devices?: number;
}

export interface Capacity {
  readonly workers: number;
  readonly threads: number;
  /** What holds `workers` below the number that was wanted. */
  readonly limit?: "cores" | "devices" | "memory";
}

export const gibibytes = (bytes: number): string => `${(bytes / 2 ** 30).toFixed(1)} GiB`;

/**
 * Processes beat threads, which wait for each other; threads take the cores that are left. A process keeps the
 * memory of its largest trial, so the largest trials must fit side by side.
 */
export function capacityFor({ bytes, workers: asked, devices }: Requirements, machine = thisMachine()): Capacity {
  const needs = bytes.map((need) => need + PROCESS_BYTES).sort((a, b) => b - a);
  if (needs[0] > machine.bytes) {
    throw new InputError(
      `the largest trial needs about ${gibibytes(needs[0])} of memory, and this machine has ${gibibytes(machine.bytes)}`,
    );
  }
  let [fitting, used] = [1, needs[0]];
  while (used + needs[fitting] <= USABLE_MEMORY * machine.bytes) used += needs[fitting++];

  const wanted = Math.min(asked ?? machine.cores, needs.length);
  const limits = { cores: machine.cores, devices: devices ?? wanted, memory: fitting };
  const workers = Math.max(1, Math.min(wanted, ...Object.values(limits)));
  const limit = (["cores", "devices", "memory"] as const).find((key) => workers < wanted && limits[key] === workers);
  return { workers, threads: Math.floor(machine.cores / workers), limit };
}
