import type { CommandModule, InferredOptionTypes } from "yargs";
import { pluginFlag, roleFlags, sourceArgument, text } from "./flags.ts";

const flags = {
  out: { ...text("The .npz or .csv file"), demandOption: true },
  ...roleFlags,
  plugin: pluginFlag,
} as const;

export const data: CommandModule<object, InferredOptionTypes<typeof flags> & { data: string[] }> = {
  command: "data <data..>",
  describe: "Write a dataset, or what fit reads from files, as a table of points",
  builder: (yargs) => yargs.positional("data", sourceArgument).options(flags),
  async handler({ data, out, inputs, params, outputs, plugin: plugins }) {
    const { checkDestination, writeDataset } = await import("@swimlab/data-io");
    const { readData } = await import("@swimlab/library/fit");
    const { describeRoles, warn } = await import("../fit/describe.ts");
    await checkDestination(out, data, [".npz", ".csv"]);
    const dataset = await readData(data, { inputs, params, outputs, plugins });
    dataset.notes?.forEach(warn);
    await writeDataset(out, dataset);
    const dropped = dataset.rowsDropped ? `, without ${dataset.rowsDropped} that lack an output` : "";
    console.error(`Wrote ${out}: ${describeRoles(dataset)}; ${dataset.x.rows} rows${dropped}.`);
  },
};
