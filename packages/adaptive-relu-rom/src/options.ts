import { z } from "@swimlab/plugin-api";
import { trainingOptions } from "./training.ts";

const share = z.number().min(0).max(1);

export const options = z.object({
  width: z.int().min(2).max(1000).default(99).describe("the most neurons in all"),
  members: z
    .int()
    .min(1)
    .max(20)
    .optional()
    .describe("networks that share the budget and are averaged: 3 for snapshots unless with adam, else 1"),
  steps: z.int().min(0).optional().describe("the most steps in all"),
  seconds: z.number().positive().optional().describe("the longest time"),
  target: z
    .number()
    .min(0)
    .default(1e-4)
    .describe("growth stops at this training error, relative to the outputs' deviation"),
  start: z.int().min(1).default(4).describe("the equispaced neurons to start from"),
  strategy: z
    .enum(["ALL", "FNP", "1D-as-2D"])
    .default("ALL")
    .describe("for parameters: train on all snapshots, first on the reference alone, or take them for coordinates"),
  reference: share.default(0.5).describe("where the reference snapshot μ* lies in each parameter's range"),
  placement: z
    .enum(["greedy", "barycentre"])
    .optional()
    .describe(
      "the best of many neurons in either layer, or the slides' one through the worst cell, which is adam's default",
    ),
  ...trainingOptions,
  window: z.int().min(1).optional().describe("the steps over which progress is judged: 5000 for adam, else 8"),
  stall: share.optional().describe("a neuron is added when a window gains less than this: 0.04 for adam, else 0.05"),
  layerAfter: z.int().min(1).optional().describe("the new neurons over which a layer is judged: 7 for adam, else 4"),
  finalStall: share.default(0.05).describe("growth ends when seven neurons after that gain less than this"),
  layerStall: share
    .optional()
    .describe("a second layer is added when they gain less than this: 0.2 for adam, else 0.7"),
});

/** Adam's is the slides'. Levenberg–Marquardt converges in a few steps, and a second layer pays early for it. */
const SCHEDULES = {
  adam: { placement: "barycentre", window: 5000, stall: 0.04, layerAfter: 7, layerStall: 0.2 },
  "levenberg-marquardt": { placement: "greedy", window: 8, stall: 0.05, layerAfter: 4, layerStall: 0.7 },
} as const;

/** The members of an ensemble by default, and the fewest neurons that are worth a network of their own. */
const [MEMBERS, LEAST_MEMBER] = [3, 12];

/** With the optimiser's own schedule wherever the user gave none. */
export function settingsOf(given: z.output<typeof options>, parametric: boolean) {
  const schedule = SCHEDULES[given.optimiser];
  const { placement = schedule.placement, window = schedule.window, stall = schedule.stall } = given;
  const { layerAfter = schedule.layerAfter, layerStall = schedule.layerStall } = given;
  const { steps = Infinity, seconds = Infinity } = given;
  const wanted = given.members ?? (parametric && given.optimiser !== "adam" ? MEMBERS : 1);
  const members = Math.max(1, Math.min(wanted, Math.floor(given.width / LEAST_MEMBER)));
  return { ...given, members, placement, window, stall, layerAfter, layerStall, steps, seconds };
}

export type Settings = ReturnType<typeof settingsOf>;
