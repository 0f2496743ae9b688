import { availableParallelism, cpus } from "node:os";
import { auto } from "./suites/auto.ts";
import { bp } from "./suites/bp.ts";
import { files } from "./suites/files.ts";
import { gpu } from "./suites/gpu.ts";
import { kernels } from "./suites/kernels.ts";
import { paper } from "./suites/paper.ts";
import { rom } from "./suites/rom.ts";
import { solve } from "./suites/solve.ts";
import { sweeps } from "./suites/sweeps.ts";
import { wide } from "./suites/wide.ts";

const usual = { paper, files, sweeps, bp, rom, auto, solve, wide, kernels };
const suites: Record<string, () => void | Promise<void>> = { ...usual, gpu };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);

if (asked.every((name) => Object.hasOwn(suites, name))) {
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
  for (const name of asked) await suites[name]();
} else {
  console.error(`The suites are ${Object.keys(suites).join(", ")}.`);
  process.exitCode = 2;
}
