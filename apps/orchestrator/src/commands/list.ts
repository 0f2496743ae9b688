import type { CommandModule } from "yargs";

export const list: CommandModule<object, { plugin?: string[] }> = {
  command: "list",
  describe: "List the methods, datasets and all else that can be chosen by name",
  builder: (yargs) => yargs.option("plugin", { type: "string", array: true, nargs: 1, describe: "A plugin to load" }),
  async handler({ plugin }) {
    const { loadRegistry } = await import("../plugins/load.ts");
    console.log((await loadRegistry({ plugins: plugin })).names("methods").join("\n"));
  },
};
