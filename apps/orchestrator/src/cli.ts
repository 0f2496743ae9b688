#!/usr/bin/env node
import { runCommandLine } from "./command-line.ts";
import { list } from "./commands/list.ts";
import { sweep } from "./commands/sweep.ts";

// In the order of `--help`. Each declares its flags, and imports its implementation only when it runs.
const commands = [
  //
  sweep,
  list,
];

await runCommandLine(commands);
