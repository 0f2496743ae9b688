import { builtIn, program, projectPackages } from "@swimlab/project/installation";
import yargs, { type CommandModule } from "yargs";
import { hideBin, Parser } from "yargs/helpers";

// biome-ignore lint/suspicious/noExplicitAny: each command has its own arguments
type AnyCommand = CommandModule<object, any>;

/** A mistyped command line is quoted back, and may hold a queue's password. */
const withoutCredentials = (text: string) => text.replace(/:\/\/\S*@/g, "://***@");

const usageError = (message: string) =>
  Object.assign(new Error(`${withoutCredentials(message)}\nSee ${program} --help.`), { name: "InputError" });

/** Prints why a command failed, and sets the exit status: 2 for bad input, otherwise 1. */
function reportFailure(error: unknown): void {
  const badInput = error instanceof Error && error.name === "InputError";
  console.error(badInput ? `error: ${withoutCredentials(error.message)}` : error);
  process.exitCode = badInput ? 2 : 1;
}

/** Plugins load only for a word that is no built-in command. For `--help`, their packages describe their commands. */
async function addedCommands(words: string[], own: readonly AnyCommand[]): Promise<AnyCommand[]> {
  const names = own.map(({ command }) => String(command).split(" ")[0]);
  const { _: positionals, plugin = [] } = Parser(words, { string: ["plugin"], boolean: ["help", "version"] });
  if (names.includes(String(positionals[0]))) return [];
  if (positionals.length > 0) return (await import("./plugins/commands.ts")).pluginCommands([plugin].flat(), names);
  const described = [...builtIn().plugins, ...projectPackages(process.cwd()).map(({ swimlab }) => swimlab)];
  return Object.entries<string>(Object.assign({}, ...described.map((plugin) => plugin?.commands))).map(
    ([command, describe]) => ({
      command,
      describe,
      handler() {},
    }),
  );
}

/** yargs makes a list of any flag that is given twice. */
function refuseRepeats(flags: Record<string, unknown>, declared: object): true {
  const { array, key } = declared as { array: string[]; key: Record<string, boolean> };
  const repeated = Object.keys(key).find((name) => Array.isArray(flags[name]) && !array.includes(name));
  if (repeated) throw usageError(`--${repeated} is given more than once`);
  return true;
}

export async function runCommandLine(commands: AnyCommand[]): Promise<void> {
  // A reader such as `head` may close the pipe early. The work still ends properly, unheard.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error) => error.code === "EPIPE" || reportFailure(error));
  }
  const words = hideBin(process.argv);
  try {
    await yargs(words)
      .scriptName(program)
      .command([...commands, ...(await addedCommands(words, commands))])
      .demandCommand(1, "name a command")
      .recommendCommands()
      .strict()
      .check(refuseRepeats)
      .wrap(Math.min(120, process.stdout.columns ?? 120))
      .fail((message, error) => {
        throw error && error.name !== "YError" ? error : usageError(message);
      })
      .parseAsync();
  } catch (error) {
    const { withInstallAdvice } = await import("@swimlab/project");
    reportFailure(withInstallAdvice(error));
  }
}
