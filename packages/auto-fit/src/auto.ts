import { defineMethod, type Fitted, z } from "@swimlab/plugin-api";
import { type Contender, contendersFor } from "./contenders.ts";
import { Contest, type Entrant, type Hooks, OutOfTime } from "./contest.ts";
import { tamer } from "./saturation.ts";

/** A relative error at which rounding ends the contest. */
const EXACT = 1e-9;
/** The share of a time budget that is kept for fitting the winner to all the data. */
const FINAL_SHARE = 0.3;

const options = z.object({
  target: z
    .number()
    .positive()
    .optional()
    .describe("take the smallest model with this error, relative to the outputs' deviation"),
  seconds: z.number().positive().optional().describe("the time for the whole fit, its held-out error included"),
  neurons: z.int().min(1).optional().describe("the most neurons"),
});

function nameOf({ method, options }: Contender): string {
  const shown = Object.entries(options).filter(([key]) => !["target", "neurons"].includes(key));
  return shown.length > 0 ? `${method}(${shown.map(([key, value]) => `${key}=${value}`).join(", ")})` : method;
}

export const auto = defineMethod({
  name: "auto",
  description: "chooses among the other methods by validation, within a target error or a budget",
  rank: 2,
  options,
  cpuOnly: true,
  cost: ({ points, inputs, outputs }) => ({
    flops: 2e7 * Math.min(points, 3e4) + 3e5 * points,
    bytes: 3e8 + 8 * points * (inputs + outputs + 30),
  }),

  async fit(data, options, context) {
    const { target = EXACT, seconds = Infinity } = options;
    const began = performance.now();
    const left = (share: number) => share * seconds - (performance.now() - began) / 1000;
    const contenders = contendersFor(data, options);
    const contest = new Contest(data, context);
    const tame = tamer(data);
    const tamed = (fitted: Fitted): Fitted => ({ ...fitted, graph: tame(fitted.graph), target: options.target });
    let best: Entrant | undefined;
    let tried = 0;

    const hooksFor = (contender: Contender, mayRunOut: boolean): Hooks => ({
      async progress(fraction, stage) {
        await context.progress((tried + fraction) / (contenders.length + 1), `${contender.method}: ${stage}`);
        if (mayRunOut && left(1 - FINAL_SHARE) < 0) throw new OutOfTime();
      },
      checkpoint(fitted) {
        if (!best || (data.independent && (fitted.validationError ?? Infinity) < best.error))
          context.checkpoint?.(tamed(fitted));
      },
    });

    try {
      for (const contender of contenders) {
        if (best && (best.heldOut <= target ** 2 || left(1 - FINAL_SHARE) < 0)) break;
        // Those that take a time limit stop by themselves when it is up.
        const mayRunOut = Boolean(best) && !contender.final && !contender.validates;
        const entrant = await contest.enter(contender, left(1 - FINAL_SHARE), hooksFor(contender, mayRunOut));
        tried++;
        const rematch = { ...hooksFor(contender, true), checkpoint: undefined };
        if (best && entrant.heldOut > target ** 2 && !(await contest.beats(entrant, best, rematch))) continue;
        best = entrant;
        context.checkpoint?.(tamed(best.fitted));
      }
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }

    const { contender } = best as Entrant;
    const fitted = await contest.complete(best as Entrant, left(1), hooksFor(contender, false));
    const winner = nameOf({ ...contender, options: contender.final ?? contender.options });
    return tamed({ ...fitted, details: { winner, ...fitted.details, contenders: tried } });
  },
});
