import { InputError } from "@swimlab/core-tensor";
import { type Command, type CommandContext, type Registry, validate } from "@swimlab/plugin-api";
import { loadRegistry, openBackend, openCpuBackend } from "@swimlab/project";
import type { CommandModule, Options } from "yargs";
import { pluginFlag } from "../commands/flags.ts";
import { watchInterruption } from "../interruption.ts";
import { type OptionInfo, optionList } from "./option-list.ts";

const flagName = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const FLAG_TYPES: Record<string, Options["type"]> = {
  boolean: "boolean",
  string: "string",
  number: "number",
  integer: "number",
};

/** Only for parsing and help. The schema itself validates, and fills in the defaults. */
function flagOf({ schema, required }: OptionInfo): Options {
  const array = schema.type === "array";
  const type = FLAG_TYPES[String(array ? (schema.items as typeof schema | undefined)?.type : schema.type)];
  const describe = [schema.description, schema.enum?.join(", ")].filter(Boolean).join(": ");
  const defaultDescription = schema.default === undefined ? undefined : JSON.stringify(schema.default);
  return { type, array, describe, defaultDescription, demandOption: required };
}

function moduleOf(command: Command, registry: Registry): CommandModule {
  const { name, description = "", positionals = [] } = command;
  const options = optionList(command.options);
  const words = positionals.map((key) => {
    const option = options.find(({ name }) => name === key);
    if (!option) throw new InputError(`the command "${name}" has no option for its positional "${key}"`);
    const word = flagName(key) + (option.schema.type === "array" ? ".." : "");
    return option.required ? `<${word}>` : `[${word}]`;
  });
  return {
    command: [name, ...words].join(" "),
    describe: description,
    builder(yargs) {
      for (const option of options) {
        const { array, ...flag } = flagOf(option);
        if (positionals.includes(option.name)) yargs.positional(flagName(option.name), flag as object);
        else yargs.option(flagName(option.name), array ? { ...flag, array, nargs: 1 } : flag);
      }
      return yargs.option("plugin", pluginFlag);
    },
    async handler(flags) {
      const given = Object.fromEntries(options.map(({ name }) => [name, flags[name]]));
      const context: CommandContext = {
        registry,
        watchInterruption,
        openBackend: (backend) => openBackend(registry, backend),
        openCpuBackend: (backend) => openCpuBackend(registry, backend),
        plotFit: async (file, dataset, predicted) =>
          (await import("@swimlab/library/fit")).plotFit(file, { dataset, predicted }),
      };
      process.exitCode = await command.run(validate(command.options, given), context);
    },
  };
}

/** The commands that plugins bring. One may not take the name of a built-in command. */
export async function pluginCommands(plugins: string[], builtIn: readonly string[]): Promise<CommandModule[]> {
  const registry = await loadRegistry({ plugins });
  const clash = registry.names("commands").find((name) => builtIn.includes(name));
  if (clash) {
    throw new InputError(`plugin "${registry.owner("commands", clash).name}": the command "${clash}" is built in`);
  }
  return registry.all("commands").map((command) => moduleOf(command, registry));
}
