import type { CommandModule, InferredOptionTypes } from "yargs";
import { nameList, required, text } from "./flags.ts";

const flags = {
  format: {
    ...text("Default: by the ending of --out, or else md"),
    choices: ["md", "csv", "json", "latex", "html"],
  },
  out: text("The file to write. Default: standard output"),
  baseline: text('Show ratios to this method or setting, such as "swim tanh" or selection=variance'),
  metric: nameList("What the cells show, such as mse,fitSeconds. Default: as the grid says"),
  rows: nameList("The settings that go down, such as width"),
  columns: nameList("The settings that go across, such as method"),
  split: nameList("The settings that get a table for each value. Default: dataset"),
  spread: { ...text("How to show the seeds' spread"), choices: ["half-range", "range", "quartiles", "none"] },
  figures: text("A folder to save every figure in, as SVG and PNG"),
  figure: nameList("Draw only these figures, such as error,maps"),
} as const;

export const report: CommandModule<object, InferredOptionTypes<typeof flags> & { dir: string }> = {
  command: "report <dir>",
  describe: "Write a sweep's tables, records or figures",
  builder: (yargs) => yargs.positional("dir", required("A sweep's results")).options(flags),
  async handler({ dir, format, out, baseline, metric, rows, columns, split, spread, figures, figure }) {
    const { report } = await import("@swimlab/reports");
    const table = { metric, rows, columns, split, spread };
    const written = await report(dir, { format, out, baseline, table, figures, figure, onMessage: console.error });
    if (out === undefined) process.stdout.write(written);
  },
};
