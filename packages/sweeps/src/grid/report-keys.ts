import { z } from "@swimlab/plugin-api";

const names = (description: string) =>
  z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe(description);

const oneTable = z.strictObject({
  metric: names("What the cells show, such as mse, mseAll or fitSeconds. A list gives a table for each."),
  rows: names("What goes down: dataset, method, seed or options. Default: width."),
  columns: names("What goes across. Default: whatever else varies."),
  split: names("What gets a table of its own for each value. Default: dataset."),
  spread: z
    .enum(["half-range", "range", "quartiles", "none"])
    .optional()
    .describe("How to show the seeds' spread beside their median. Default: half-range."),
});

/** A grid's `table` key. */
export const tableSchema = z
  .union([oneTable, z.array(oneTable).min(1)])
  .describe("The tables that a sweep and its reports show. Default: held-out mse by what varies.");

const figureName = z.string().meta({ names: "figures" });

/** A grid's `figures` key. Beside `figure`, an entry holds that figure's own options. */
export const figuresSchema = z
  .array(z.union([figureName, z.looseObject({ figure: figureName })]))
  .describe("The figures of the HTML report. Default: every figure that has something to show.");

export type TableRequest = z.output<typeof oneTable>;
export type TableKey = z.output<typeof tableSchema>;
export type FiguresKey = z.output<typeof figuresSchema>;
