import type { Backend, Random } from "@swimlab/core-tensor";
import type { Graph } from "@swimlab/network";
import type { z } from "zod";
import type { DataSize } from "./dataset.ts";
import type { Entry } from "./entry.ts";
import type { Registry } from "./registry.ts";
import type { Samples } from "./samples.ts";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface FitContext {
  readonly backend: Backend;
  readonly registry: Registry;
  /** The seed's stream for the method. Take a `stream` of it for each purpose. */
  readonly random: Random;
  /**
   * Reports how far the fit is, from 0 to 1, and lets the event loop run. It rejects if the fit was cancelled,
   * so await it between steps.
   */
  progress(fraction: number, stage: string): Promise<void>;
}

export interface Fitted {
  readonly graph: Graph;
  /** What the fit chose or found, such as its ridge. */
  readonly details?: Readonly<Record<string, string | number | boolean>>;
  /** Material for figures, such as a loss curve. */
  readonly artifacts?: Readonly<Record<string, Json>>;
}

export interface Cost {
  /** Floating-point operations, roughly: trials are ordered and sharded by it. */
  readonly flops: number;
  /** Peak memory beyond the data. */
  readonly bytes: number;
}

export interface Method<Schema extends z.ZodObject = z.ZodObject> extends Entry {
  /** A fit that names no method takes the one of highest rank. */
  readonly rank?: number;
  /** One schema for validation, defaults, help and the JSON Schema. Use `nameOf` for an option that names an entry. */
  readonly options: Schema;
  cost?(size: DataSize, options: z.output<Schema>): Cost;
  fit(data: Samples, options: z.output<Schema>, context: FitContext): Promise<Fitted>;
}

/** Infers the type of the options that `fit` receives from their schema. */
export const defineMethod = <Schema extends z.ZodObject>(method: Method<Schema>): Method => method;
