import type { CommandModule } from "yargs";
import { required, text } from "./flags.ts";

export const exportModel: CommandModule<object, { model: string; out: string }> = {
  command: "export <model>",
  describe: "Write a model as float64 ONNX, with its scaling included",
  builder: (yargs) =>
    yargs
      .positional("model", required("A model file"))
      .option("out", { ...text("The .onnx file"), demandOption: true }),
  async handler({ model: file, out }) {
    const { checkDestination, readModel, writeAtomically } = await import("@swimlab/data-io");
    const { printable } = await import("@swimlab/reports/text");
    await checkDestination(out, [file], [".onnx"]);
    const model = await readModel(file);
    await writeAtomically(out, model.toOnnx());
    const port = (name: "inputs" | "outputs") => `"${name}", points × (${printable(model[name].join(", "))})`;
    console.error(`Wrote ${out}: from ${port("inputs")}, to ${port("outputs")}.`);
  },
};
