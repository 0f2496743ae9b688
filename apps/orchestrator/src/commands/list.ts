import type { CommandModule } from "yargs";
import { pluginFlag, toggle } from "./flags.ts";

export const list: CommandModule<object, { what?: string; schema?: boolean; json?: boolean; plugin?: string[] }> = {
  command: "list [what]",
  describe: "List all that can be chosen by name, or a method's options",
  builder: (yargs) =>
    yargs.positional("what", { type: "string", describe: "A kind, such as datasets, or a method" }).options({
      json: toggle("Print JSON"),
      schema: { type: "boolean", conflicts: "what", describe: "Print the JSON Schema of grids, for editors" },
      plugin: pluginFlag,
    }),
  async handler({ what, schema, json, plugin: plugins }) {
    const { loadRegistry } = await import("@swimlab/project");
    const { catalogueOf, formatCatalogue } = await import("../plugins/catalogue.ts");
    const registry = await loadRegistry({ plugins });
    if (schema) {
      const { gridJsonSchema } = await import("@swimlab/sweeps");
      return console.log(JSON.stringify(gridJsonSchema(registry), null, 2));
    }
    const catalogue = catalogueOf(registry, what);
    console.log(json ? JSON.stringify(catalogue, null, 2) : formatCatalogue(catalogue));
  },
};
