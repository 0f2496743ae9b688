import type { CommandModule, InferredOptionTypes } from "yargs";
import { number, required, text, toggle } from "./flags.ts";

const flags = {
  metric: text("The error to compare. Default: the first in the grid's tables"),
  tolerance: number("An error may grow by this fraction. Default: 0.1"),
  "time-tolerance": number("The time to fit may grow by this fraction. Default: 0.25"),
  times: toggle("--no-times judges accuracy alone"),
} as const;

export const compare: CommandModule<object, InferredOptionTypes<typeof flags> & { base: string; new: string }> = {
  command: "compare <base> <new>",
  describe: "Tell regressions between two runs of a grid from seed noise; prints Markdown, exits with 1 on any",
  builder: (yargs) =>
    yargs
      .positional("base", required("The results to compare with"))
      .positional("new", required("The results to judge"))
      .options(flags),
  async handler({ base, new: current, metric, tolerance, timeTolerance, times }) {
    const { compare } = await import("@swimlab/reports");
    const { markdown, regressed } = await compare(base, current, { metric, tolerance, timeTolerance, times });
    process.stdout.write(markdown);
    process.exitCode = regressed ? 1 : 0;
  },
};
