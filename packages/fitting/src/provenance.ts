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

const unit = z.enum(["rows", "points", "values", "combinations", "snapshots", "curves", "groups"]);

/** Inputs that vary together, and whose units were held out whole. */
const factor = z.object({
  unit,
  inputs: z.array(z.string()),
  heldOut: z.int(),
  total: z.int(),
  /** By output, on those units. */
  relativeL2: scores,
  /** The outputs whose error is largest there, and is the one that is reported. */
  limits: z.array(z.string()),
});

const validation = z.object({
  /** `impossible` where the data leaves nothing to check a prediction by, as with two saved times. */
  scheme: z.enum(["none", "impossible", "holdout", "cross-validation", "prescribed", "test"]),
  /** How many fits were scored. */
  folds: z.int(),
  /** Those of the factor that limits the most outputs. Absent for a split that came with the data. */
  unit: unit.optional(),
  heldOut: z.int().optional(),
  total: z.int().optional(),
  /** The parameters of the held-out snapshots, if those are few. */
  snapshots: z.array(z.array(z.number())).optional(),
  factors: z.array(factor).optional(),
  /** Inputs between whose values nothing was checked. */
  unchecked: z
    .array(factor.pick({ inputs: true, total: true }).extend({ oneAtATime: z.boolean().optional() }))
    .optional(),
  /** Gaps between an input's values that are far wider than any that was tested. */
  gaps: z.array(z.object({ input: z.string(), from: z.number(), to: z.number() })).optional(),
  /** The outputs whose errors are weighted by volume, since the mesh is graded and they are larger so. */
  byVolume: z.array(z.string()).optional(),
  /** The outputs whose errors are the saved model's distance from the tested fits, since that is larger. */
  disagreeing: z.array(z.string()).optional(),
  /** The outputs whose errors are what their jumps between nodes leave open, since that is larger. */
  jumping: z.array(z.string()).optional(),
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
  /** True if `seconds` left no time for some of the fits. */
  outOfTime: z.boolean().optional(),
  /** `trained` counts the rows that the model saw; `repeated`, the test rows left out for being training points. */
  rows: z.object({ read: z.int(), dropped: z.int(), trained: z.int(), tested: z.int(), repeated: z.int() }),
  validation,
  /** On rows that the scored fits never saw. Null if none were held out. */
  heldOut: errors.nullable(),
  baseline: baseline.nullable(),
  /** The model on its own training rows, or a sample of them: no estimate of its error elsewhere. */
  training: errors,
});

export type Errors = z.output<typeof errors>;
export type BaselineErrors = z.output<typeof baseline>;
export type Validation = z.output<typeof validation>;
export type Provenance = z.output<typeof provenanceSchema>;
