import type { CommandModule, InferredOptionTypes } from "yargs";
import { nameList, number, pluginFlag, repeatable, roleFlags, sourceArgument, text, toggle } from "./flags.ts";

const flags = {
  ...roleFlags,
  group: nameList("Rows that agree in these columns are held out together"),
  method: text("How to fit; the list command shows the methods and their options"),
  set: repeatable("An option of the method, such as width=400; repeatable"),
  holdout: number(
    "The fraction to hold out. Default: a tenth, or cross-validation for little data. 0 fits once, untested",
  ),
  test: repeatable("A file to score on, instead of holding data out; repeat it for several"),
  seed: number("Decides the split and the fit. Default: 0"),
  backend: text("Such as wasm or blas. Default: auto, the fastest present"),
  out: text("The model file. Default: a new name, after the data's"),
  plot: text("A .png or .svg file for a picture of truth, prediction and error"),
  json: toggle("Print the result as one JSON object"),
  plugin: pluginFlag,
} as const;

export const fit: CommandModule<object, InferredOptionTypes<typeof flags> & { data: string[] }> = {
  command: "fit <data..>",
  describe: "Fit a model to data, say how good it is, and save it",
  builder: (yargs) => yargs.positional("data", sourceArgument).options(flags),
  async handler(args) {
    const { fitInTerminal } = await import("../fit/terminal.ts");
    process.exitCode = await fitInTerminal(args);
  },
};
