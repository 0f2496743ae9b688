import type { CommandModule, InferredOptionTypes } from "yargs";
import { nameList, repeatable, required, text } from "./flags.ts";

const flags = {
  inputs: nameList("The file's names for the model's inputs, in order. Default: the model's own"),
  at: repeatable("Values of an input for all points, such as mu=3.25,4; repeat it for other inputs"),
  derivative: repeatable("Add a derivative, such as u_xx, or xt for that of every output; repeatable"),
  out: text("A .csv or .npy file. Default: CSV on standard output"),
} as const;

export const predict: CommandModule<object, InferredOptionTypes<typeof flags> & { model: string; points?: string }> = {
  command: "predict <model> [points]",
  describe: "Evaluate a model and its derivatives at the points in a file",
  builder: (yargs) =>
    yargs
      .positional("model", required("A model file"))
      .positional("points", { type: "string", describe: "A data file; not needed if --at gives every input" })
      .options(flags),
  async handler(args) {
    const { predictInTerminal } = await import("../predict/terminal.ts");
    await predictInTerminal(args);
  },
};
