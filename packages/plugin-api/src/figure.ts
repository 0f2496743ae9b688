import type { Entry, Matrix } from "@swimlab/core-tensor";
import type { Graph } from "@swimlab/network";
import type { Table } from "@swimlab/samples";
import { z } from "zod";
import type { Json } from "./json.ts";
import type { TrialRecord } from "./trial.ts";

/**
 * `artifacts.lossCurve` of a method that trains in steps. The four lists have one entry for each recorded step; a few
 * hundred are plenty. The errors are mean squared errors in the dataset's own units.
 */
export type LossCurve = {
  readonly step: readonly number[];
  /** Since the fit began. */
  readonly seconds: readonly number[];
  readonly train: readonly number[];
  /** On rows that the steps did not train on. Empty if the method set none aside. */
  readonly validation: readonly number[];
  /** Events to point out, such as a new neuron. */
  readonly marks?: readonly { readonly step: number; readonly label: string }[];
};

/** One picture of a report. */
export interface Chart {
  /** Also names its SVG and PNG files. */
  readonly title: string;
  readonly caption?: string;
  /** Vega-Lite, with its data inline. `@swimlab/figures/charts` has ready-made parts, such as maps of a field. */
  readonly spec: object;
}

/** One measure over the seeds that succeeded. */
export interface Spread {
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly quartiles: readonly [number, number];
}

/** The trials that differ only in their seed. */
export interface Configuration {
  /** `dataset`, `method` and every option. */
  readonly settings: Readonly<Record<string, Json>>;
  /** Failures included. */
  readonly records: readonly TrialRecord[];
  /** Undefined if no seed has a value. */
  spread(measure: string): Spread | undefined;
}

/** What one line of a plot joins. Its label, such as `swim tanh`, is the same in every panel. */
export interface Series {
  readonly label: string;
  readonly configurations: readonly Configuration[];
}

/** One dataset, sampled in one way. */
export interface Panel {
  readonly label: string;
  readonly series: readonly Series[];
}

export interface Refitted {
  readonly dataset: Table;
  /** Absent where the method is no network. */
  readonly graph?: Graph;
  /** At every point of the dataset. */
  readonly predicted: Matrix;
  /** The rows that were held out. */
  readonly testRows: Int32Array;
}

export interface FigureContext {
  /** In the grid's order, with their artifacts, failures included. */
  readonly records: readonly TrialRecord[];
  /** The error that the report's tables show. */
  readonly metric: string;
  /** The numeric setting that the grid sweeps, such as `width`. */
  readonly axis?: string;
  /** The trials by dataset and series. @param along The settings that may vary within a series. */
  panels(...along: string[]): Panel[];
  /** Fits a trial's model again, at the trial's cost. Throws an `InputError` if its data or code has changed. */
  refit(record: TrialRecord): Promise<Refitted>;
  /** Tells the reader of the report why something was not drawn. */
  skip(reason: string): void;
}

export interface Figure<Schema extends z.ZodObject = z.ZodObject> extends Entry {
  /** What an entry of a grid's `figures` may set. All need defaults: without that key, every figure is drawn. */
  readonly options?: Schema;
  /** Returns no charts where the results hold nothing for this figure. */
  draw(context: FigureContext, options: z.output<Schema>): Chart[] | Promise<Chart[]>;
}

/** The schema of a figure's option that names a measure, or either that or a setting. A sweep checks it first. */
export const quantity = (kind: "measure" | "setting or measure", description: string) =>
  z.string().optional().meta({ description, refersTo: kind });

/** Infers the type of the options that `draw` receives from their schema. */
export const defineFigure = <Schema extends z.ZodObject>(figure: Figure<Schema>): Figure => figure;
