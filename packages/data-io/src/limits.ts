import { totalmem } from "node:os";
import { InputError } from "@swimlab/core-tensor";

export const LIMITS = {
  /** Numbers held at once, and in any one array once decompressed: 4 GB as float64. */
  values: 500_000_000,
  /** Any file but the points to predict at. */
  fileBytes: 16e9,
  /** Inputs and outputs together. */
  columns: 10_000,
  /** Arrays in one file. */
  arrays: 10_000,
  /** One line of text, or one string. */
  lineBytes: 16e6,
} as const;

export const withCommas = (count: number): string => count.toLocaleString("en-US");

export const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

export function checkLimit(what: string, count: number, limit: keyof typeof LIMITS, unit: string = limit): void {
  if (count <= LIMITS[limit]) return;
  throw new InputError(`${what} has ${withCommas(count)} ${unit}; the limit is ${withCommas(LIMITS[limit])}`);
}

/** Refuses, before anything is allocated or decompressed, more numbers than the limit or the memory allows. */
export function checkRoom(what: string, values: number): void {
  checkLimit(what, values, "values");
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  if (8 * values > memory) {
    throw new InputError(`${what} needs ${gigabytes(8 * values)} of memory; there is ${gigabytes(memory)}`);
  }
}
