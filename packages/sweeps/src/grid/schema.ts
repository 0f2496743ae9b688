import { datasetOptions } from "@swimlab/fitting";
import { z } from "@swimlab/plugin-api";
import { fileSpec, formulaSpec, settingsShape } from "@swimlab/project";
import { rangeSchema } from "./range.ts";
import { figuresSchema, tableSchema } from "./report-keys.ts";

/** The most trials in one grid, counted before `exclude`. */
export const TRIAL_LIMIT = 100_000;

/** One value, a list of them, or a range. */
export const axisOf = <Schema extends z.ZodType>(schema: Schema) =>
  z.union([schema, z.array(schema).min(1), rangeSchema]).optional();

export const seedSchema = z.int().min(0);

export const pairedSchema = z
  .union([z.array(z.string()), z.array(z.array(z.string()))])
  .optional()
  .describe("Axes that advance together instead of multiplying; a list of lists for several such groups");

const { trainPoints, noise, holdout } = datasetOptions.shape;
const datasetAxes = { trainPoints: axisOf(trainPoints), noise: axisOf(noise), holdout: axisOf(holdout) };
const datasetName = z.string().min(1).meta({ names: "datasets" });
const methodName = z.string().meta({ names: "methods" });

const datasetEntry = z.union([
  datasetName,
  fileSpec.extend({ ...datasetAxes, paired: pairedSchema }),
  formulaSpec.extend({ ...datasetAxes, paired: pairedSchema }),
  z.strictObject({
    problem: z.string().min(1).describe("A problem file"),
    constants: z
      .record(z.string(), axisOf(z.union([z.number(), z.string()])))
      .optional()
      .describe("Other values for its constants, or axes of them"),
    name: fileSpec.shape.name,
    ...datasetAxes,
    paired: pairedSchema,
  }),
  z.strictObject({ dataset: datasetName, name: fileSpec.shape.name, ...datasetAxes, paired: pairedSchema }),
]);

/** Its other keys are the method's options, which the method's own schema checks. */
const methodEntry = z.looseObject({ method: z.union([methodName, z.array(methodName).min(1)]), paired: pairedSchema });

export const inclusionShape = {
  dataset: z.union([datasetEntry, z.array(datasetEntry).min(1)]).optional(),
  seed: axisOf(seedSchema),
  ...datasetAxes,
};

export const gridSchema = z.strictObject({
  $schema: z.string().optional(),
  name: z.string().min(1).optional().describe("Names the results folder. Default: the file's name"),
  description: z.string().optional(),
  seeds: z
    .union([z.array(seedSchema).min(1), rangeSchema])
    .optional()
    .describe("Default: [0]"),
  datasets: z.array(datasetEntry).min(1),
  methods: z.array(z.union([methodName, methodEntry])).min(1),
  exclude: z
    .array(z.record(z.string(), z.unknown()))
    .optional()
    .describe("Leaves out the trials that match all keys of a rule: dataset, method, seed or options"),
  include: z
    .array(methodEntry.extend(inclusionShape))
    .optional()
    .describe("Further trials: on all the grid's datasets and seeds, unless they name their own"),
  sample: z
    .strictObject({
      trials: z.int().min(1).max(TRIAL_LIMIT).describe("The most trials to run"),
      seed: seedSchema.optional().describe("Seeds the draw. Default: 0"),
    })
    .optional()
    .describe("Runs randomly drawn settings of the methods, each on every dataset and seed"),
  table: tableSchema.optional(),
  figures: figuresSchema.optional(),
  ...settingsShape,
});

export type Grid = z.input<typeof gridSchema>;
export type DatasetEntry = z.input<typeof datasetEntry>;
export type MethodEntry = z.input<typeof methodEntry>;
export type Paired = z.input<typeof pairedSchema>;
