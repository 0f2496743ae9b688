import type { Backend, Entry, Matrix } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Dataset } from "@swimlab/samples";
import type { z } from "zod";
import type { Lookup } from "./method.ts";

export interface CommandContext {
  readonly registry: Lookup;
  /** The named backend, by default `auto`, with a thread for each core. */
  openBackend(name?: string): Promise<Backend>;
  /** The same if it is `wasm` or `blas`, and otherwise the faster of those two. */
  openCpuBackend(name?: string): Promise<CpuBackend>;
  /** Draws a dataset's values, the predictions at its points and their errors, in a .png or .svg file. */
  plotFit(file: string, dataset: Dataset, predicted: Matrix): Promise<void>;
  /**
   * Until it is disposed of, Ctrl-C aborts `signal` and does not end the process, so that the command can store what
   * it has. `status` is then the exit status to return, such as 130, and before that 0.
   */
  watchInterruption(): Disposable & { readonly signal: AbortSignal; readonly status: number };
}

/** A word on the command line, such as `solve` in `swimlab solve`. */
export interface Command<Schema extends z.ZodObject = z.ZodObject> extends Entry {
  /** One schema for the flags, their validation and their help. `maxSteps` is the flag `--max-steps`. */
  readonly options: Schema;
  /** The options that are given by position instead, in order. */
  readonly positionals?: readonly string[];
  /** Returns the exit status: 0 for done, 1 if some work failed. For bad input, throw an `InputError`. */
  run(options: z.output<Schema>, context: CommandContext): number | Promise<number>;
}

/** Infers the type of the options that `run` receives from their schema. */
export const defineCommand = <Schema extends z.ZodObject>(command: Command<Schema>): Command => command;
