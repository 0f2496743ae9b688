// Runs our jobs, our command and the peers, each in a process of its own, and prints tables.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { jobs } from "./jobs/index.ts";

export type Figures = Record<string, number>;

export const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "swimlab-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const SIX = [
  "kdv-sine",
  "advection",
  "euler-bernoulli",
  "burgers",
  "discontinuous-trivial",
  "discontinuous-complicated",
];

const output = (program: string, args: readonly (string | number)[]) =>
  execFileSync(program, args.map(String), {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "pipe"],
    env: process.env,
  });

export const job = <Name extends keyof typeof jobs>(name: Name, args: Parameters<(typeof jobs)[Name]>[0]): Figures =>
  JSON.parse(output(process.execPath, [inRepository("dist/bench-job.js"), name, JSON.stringify(args)]));

export function seconds(run: () => void): number {
  const began = performance.now();
  run();
  return (performance.now() - began) / 1000;
}

export const node = (...args: string[]): string => output(process.execPath, args);
export const swimlab = (...args: (string | number)[]): string =>
  output(process.execPath, [inRepository("dist/cli.js"), ...args]);

/** A command's `--json` report, with the time from its start to its end as `commandSeconds`. */
export function command(...args: (string | number)[]): Figures {
  let printed = "";
  const commandSeconds = seconds(() => {
    printed = swimlab(...args, "--out", "timed.safetensors", "--json");
  });
  return { ...JSON.parse(printed), commandSeconds };
}

const pythons = {
  scipy: process.env.SWIMLAB_PYTHON ?? "python3",
  torch: process.env.SWIMLAB_TORCH_PYTHON ?? process.env.SWIMLAB_PYTHON ?? "python3",
};
const present = new Map<string, boolean>();

/** Nothing, where Python lacks the library. */
export function python(library: keyof typeof pythons, ...args: (string | number)[]): Figures {
  if (!present.has(library)) {
    present.set(library, spawnSync(pythons[library], ["-c", `import ${library}`]).status === 0);
    if (!present.get(library)) console.error(`${pythons[library]} has no ${library}, so those peers are left out`);
  }
  return present.get(library) ? JSON.parse(output(pythons[library], args)) : {};
}

export function peer(method: string, options: Record<string, string | number> = {}): Figures {
  const flags = Object.entries(options).flatMap(([key, value]) => [`--${key}`, value]);
  return python(
    method === "mlp" ? "torch" : "scipy",
    inRepository("bench/peers.py"),
    method,
    "train.npz",
    "test.npz",
    ...flags,
  );
}

/** The median of each figure. */
export function median(count: number, measure: (seed: number) => Figures): Figures {
  const runs = Array.from({ length: count }, (_, seed) => measure(seed));
  return Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, runs.map((run) => run[key]).sort((a, b) => a - b)[count >> 1]]),
  );
}

function cell(value: string | number | undefined): string {
  if (typeof value === "string") return value;
  if (value === undefined || Number.isNaN(value)) return "–";
  if (Number.isInteger(value) || value >= 100) return Math.round(value).toLocaleString("en");
  return value < 0.01 ? value.toExponential(1) : value.toPrecision(value < 1 ? 2 : 3);
}

/** Prints a Markdown table's head, and returns what prints its rows as they come. */
export function table(title: string, ...names: string[]): (...cells: (string | number | undefined)[]) => void {
  console.log(`\n## ${title}\n\n| ${names.join(" | ")} |\n|${"---|".repeat(names.length)}`);
  return (...cells) => console.log(`| ${cells.map(cell).join(" | ")} |`);
}
