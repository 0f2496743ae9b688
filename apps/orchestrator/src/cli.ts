#!/usr/bin/env node
import { runCommandLine } from "./command-line.ts";
import { compare } from "./commands/compare.ts";
import { data } from "./commands/data.ts";
import { doctor } from "./commands/doctor.ts";
import { exportModel } from "./commands/export.ts";
import { fit } from "./commands/fit.ts";
import { inspect } from "./commands/inspect.ts";
import { list } from "./commands/list.ts";
import { merge } from "./commands/merge.ts";
import { newPlugin } from "./commands/new-plugin.ts";
import { predict } from "./commands/predict.ts";
import { report } from "./commands/report.ts";
import { sweep } from "./commands/sweep.ts";
import { worker } from "./commands/worker.ts";

// In the order of `--help`. Each declares its flags, and imports its implementation only when it runs.
const commands = [
  //
  sweep,
  report,
  compare,
  merge,
  worker,
  fit,
  predict,
  exportModel,
  inspect,
  data,
  list,
  doctor,
  newPlugin,
];

await runCommandLine(commands);
