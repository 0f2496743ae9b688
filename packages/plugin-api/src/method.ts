import type { Backend, BackendProvider, Entry, Matrix, Random } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Graph } from "@swimlab/network";
import type { DataSize, Samples } from "@swimlab/samples";
import type { z } from "zod";
import type { Activation } from "./activation.ts";
import type { DatasetGenerator } from "./dataset-generator.ts";
import type { Json } from "./json.ts";
import type { Metric } from "./metric.ts";
import type { SelectionStrategy } from "./selection.ts";

/** The kinds of contribution that a fit is made of. */
export interface FitParts {
  activations: Activation;
  selections: SelectionStrategy;
  methods: Method;
  datasets: DatasetGenerator;
  metrics: Metric;
  backends: BackendProvider;
}

/** The registry, as methods and commands see it. */
export interface Lookup {
  names(kind: keyof FitParts): string[];
  all<K extends keyof FitParts>(kind: K): FitParts[K][];
  get<K extends keyof FitParts>(kind: K, name: string): FitParts[K];
}

export interface FitContext {
  readonly backend: Backend;
  /** For evaluating graphs, and for what needs float64. It is `backend`, unless that is a device or a plugin's own. */
  readonly cpu: CpuBackend;
  readonly registry: Lookup;
  /** The seed's stream for the method. Take a `stream` of it for each purpose. */
  readonly random: Random;
  /**
   * Reports how far the fit is, from 0 to 1, and lets the event loop run. It rejects if the fit was cancelled,
   * so await it between steps.
   */
  progress(fraction: number, stage: string): Promise<void>;
  /** Offers the best model so far, which is saved if the user interrupts the fit. Its arrays must not change later. */
  checkpoint?(fitted: Fitted): void;
}

export interface Findings {
  /** What the fit chose or found, such as its ridge. `exp fit` prints them. */
  readonly details?: Readonly<Record<string, string | number | boolean>>;
  /** Material for figures, such as a loss curve. */
  readonly artifacts?: Readonly<Record<string, Json>>;
}

export interface Fitted extends Findings {
  readonly graph: Graph;
  /** The method's own estimate of its mean squared error between the points, over the standardised outputs. */
  readonly validationError?: number;
  /** The error that the user asked for, relative to the outputs' deviation. Held-out rows decide `targetMet`. */
  readonly target?: number;
}

/** What a baseline returns if it is no network. Trials score it; it cannot be saved, differentiated or exported. */
export interface Predictor extends Findings {
  /** Points × inputs to points × outputs, in the dataset's own units. It is only asked at the dataset's points. */
  predict(x: Matrix): Matrix;
}

export interface Cost {
  /** Floating-point operations, roughly: trials are ordered and sharded by it. */
  readonly flops: number;
  /** Peak memory beyond the data. */
  readonly bytes: number;
}

export interface Method<Schema extends z.ZodObject = z.ZodObject, Result = Fitted | Predictor> extends Entry {
  /** A fit that names no method takes the one of highest rank. */
  readonly rank?: number;
  /** One schema for validation, defaults, help and the JSON Schema. Use `nameOf` for an option that names an entry. */
  readonly options: Schema;
  /** It has no path for a device or for float32: where such a backend is asked for, it runs on the best CPU backend, and says so. */
  readonly cpuOnly?: boolean;
  /** It solves the dataset's `problem`, and so takes no other data. */
  readonly needsProblem?: boolean;
  cost?(size: DataSize, options: z.output<Schema>): Cost;
  fit(data: Samples, options: z.output<Schema>, context: FitContext): Promise<Result>;
}

/** Infers the type of the options that `fit` receives from their schema. */
export const defineMethod = <Schema extends z.ZodObject, Result extends Fitted | Predictor>(
  method: Method<Schema, Result>,
): Method<z.ZodObject, Result> => method;
