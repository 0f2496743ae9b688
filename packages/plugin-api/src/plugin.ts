import type { Command } from "./command.ts";
import type { Executor } from "./executor.ts";
import type { Figure } from "./figure.ts";
import type { FitParts } from "./method.ts";

/** The kinds of thing that a plugin can contribute. */
export interface Contributions extends FitParts {
  figures: Figure;
  executors: Executor;
  commands: Command;
}

export type Kind = keyof Contributions;

/** What to call one of each kind in a message. */
export const kinds: Readonly<Record<Kind, string>> = {
  activations: "activation",
  selections: "selection strategy",
  methods: "method",
  datasets: "dataset",
  metrics: "metric",
  backends: "backend",
  figures: "figure",
  executors: "executor",
  commands: "command",
};

export type Plugin = { readonly name: string } & { readonly [K in Kind]?: readonly Contributions[K][] };

/** Types a plugin module's default export. */
export const definePlugin = (plugin: Plugin): Plugin => plugin;
