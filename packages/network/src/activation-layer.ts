import { tabulate } from "@swimlab/core-tensor";
import type { ActivationLayer } from "./graph.ts";

/** An activation at its starting parameters: one set that all neurons share, or one for each of `sets` neurons. */
export function startingLayer(
  { formula, parameters = {} }: { readonly formula: string; readonly parameters?: Readonly<Record<string, number>> },
  sets = 1,
): ActivationLayer {
  const rows = Object.entries(parameters).map(([name, value]) => [name, tabulate(1, sets, () => value)]);
  return { kind: "activation", formula, parameters: Object.fromEntries(rows) };
}
