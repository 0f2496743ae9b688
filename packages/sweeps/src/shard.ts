import { InputError } from "@swimlab/core-tensor";
import type { Job } from "./plan.ts";

/** Reads `I/N`, where I counts from 1. */
export function parseShard(text: string): { index: number; count: number } {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) {
    throw new InputError(`the shard must be I/N with I from 1 to N, such as 2/8, not ${JSON.stringify(text)}`);
  }
  return { index, count };
}

/**
 * Deals the trials out, costliest first, each to the shard with the least so far: no two shards then differ by more
 * than one trial's cost. It depends on the grid alone, not on the machine or on what is done.
 */
export function shardOf(jobs: readonly Job[], shard: string): Job[] {
  const { index, count } = parseShard(shard);
  const loads = new Float64Array(Math.min(count, jobs.length));
  const chosen = new Set<Job>();
  for (const job of jobs.toSorted((a, b) => b.cost.flops - a.cost.flops || (a.trial.id < b.trial.id ? -1 : 1))) {
    const lightest = loads.reduce((best, load, k) => (load < loads[best] ? k : best), 0);
    loads[lightest] += job.cost.flops;
    if (lightest === index - 1) chosen.add(job);
  }
  return jobs.filter((job) => chosen.has(job));
}
