// How a model was made and how good it is. Its file keeps this as `about`.
import { z } from "@swimlab/plugin-api";

/** By metric. Null where a figure is undefined, or too large for a number. */
const scores = z.record(z.string(), z.number().nullable());

const errors = z.object({
  /** Combined over the outputs: the mean of each figure, and the largest `maxError`. */
  overall: scores,
  byOutput: z.record(z.string(), scores),
});

const baseline = errors.extend({
  name: z.string(),
  /** The outputs for which it is more accurate than the model. */
  wins: z.array(z.string()),
});

const validation = z.object({
  scheme: z.enum(["none", "holdout", "cross-validation", "prescribed", "test"]),
  /** How many fits were scored. */
  folds: z.int(),
  /** What was held out whole, how many of them, and of how many. Absent for a split that came with the data. */
  unit: z.enum(["rows", "points", "snapshots", "groups"]).optional(),
  heldOut: z.int().optional(),
  total: z.int().optional(),
  /** The parameters of the held-out snapshots, if those are few. */
  snapshots: z.array(z.array(z.number())).optional(),
});

export const provenanceSchema = z.object({
  method: z.string(),
  /** With the defaults filled in. */
  options: z.record(z.string(), z.unknown()),
  seed: z.int(),
  backend: z.string(),
  /** What the method chose or found. */
  details: z.record(z.string(), z.unknown()),
  /** True if the fit was stopped, and the model is the best that it had. */
  interrupted: z.boolean(),
  /** `trained` counts the rows that the model saw; `repeated`, the test rows left out for being training points. */
  rows: z.object({ read: z.int(), dropped: z.int(), trained: z.int(), tested: z.int(), repeated: z.int() }),
  validation,
  /** On rows that the scored fits never saw. Null if none were held out. */
  heldOut: errors.nullable(),
  baseline: baseline.nullable(),
  /** The model on its own training rows: no estimate of its error elsewhere. */
  training: errors,
});

export type Errors = z.output<typeof errors>;
export type BaselineErrors = z.output<typeof baseline>;
export type Validation = z.output<typeof validation>;
export type Provenance = z.output<typeof provenanceSchema>;
