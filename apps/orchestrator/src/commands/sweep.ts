import type { SweepOptions } from "@swimlab/sweeps";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { number, pluginFlag, repeatable, required, text, toggle, workersFlag } from "./flags.ts";

const flags = {
  out: text("The results folder. Default: results/NAME, after the grid's name"),
  set: repeatable("Change the grid, such as width=100,400 or seeds=0; repeatable"),
  workers: workersFlag,
  backend: text("Such as wasm or blas. Default: auto, the fastest present"),
  timeout: number("Seconds that one trial may take. Default: 3600"),
  shard: text("I/N: run the Ith of N parts of equal cost, counting from 1"),
  queue: text("Leave the trials to the workers of a queue, such as redis://host:6379"),
  "dry-run": toggle("List what would run and what is done"),
  "retry-failed": toggle("Run the trials again that failed before"),
  trial: text("Run only the trial with this id, even if it has a result"),
  plugin: pluginFlag,
} as const;

export const sweep: CommandModule<object, InferredOptionTypes<typeof flags> & { grid: string }> = {
  command: "sweep <grid>",
  describe: "Run a grid of trials, or what is left of it, and print its tables",
  builder: (yargs) => yargs.positional("grid", required("A JSON, YAML or TypeScript file")).options(flags),
  async handler({ grid, dryRun, plugin: plugins, shard, ...options }) {
    const { sweepInTerminal } = await import("../sweep/terminal.ts");
    process.exitCode = await sweepInTerminal(
      grid,
      { ...options, plugins, shard: shard as SweepOptions["shard"] },
      dryRun,
    );
  },
};
