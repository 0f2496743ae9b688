import yargs, { type CommandModule } from "yargs";
import { hideBin } from "yargs/helpers";
import { program } from "./installation.ts";

/** Prints why a command failed, and sets the exit status: 2 for bad input, otherwise 1. */
function reportFailure(error: unknown): void {
  const badInput = error instanceof Error && error.name === "InputError";
  console.error(badInput ? `error: ${error.message}` : error);
  process.exitCode = badInput ? 2 : 1;
}

// biome-ignore lint/suspicious/noExplicitAny: each command has its own arguments
export async function runCommandLine(commands: CommandModule<object, any>[]): Promise<void> {
  // A reader such as `head` may close the pipe early. The work still ends properly, unheard.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error) => error.code === "EPIPE" || reportFailure(error));
  }
  try {
    await yargs(hideBin(process.argv))
      .scriptName(program)
      .command(commands)
      .demandCommand(1, "name a command")
      .recommendCommands()
      .strict()
      .wrap(Math.min(120, process.stdout.columns ?? 120))
      .fail((message, error) => {
        throw error ?? Object.assign(new Error(`${message}\nSee ${program} --help.`), { name: "InputError" });
      })
      .parseAsync();
  } catch (error) {
    reportFailure(error);
  }
}
