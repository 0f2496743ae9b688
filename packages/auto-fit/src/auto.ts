import { defineMethod, z } from "@swimlab/plugin-api";
import { type Contender, contendersFor } from "./contenders.ts";
import { Contest, type Entrant, type Hooks, OutOfTime } from "./contest.ts";

/** A relative error at which rounding ends the contest. */
const EXACT = 1e-9;
/** A few points set aside can flatter a contender, so it must beat an estimate from all the points by this factor. */
const CLEARLY = 0.5;
/** The share of a time budget that is kept for fitting the winner to all the data. */
const FINAL_SHARE = 0.3;

const options = z.object({
  target: z
    .number()
    .positive()
    .optional()
    .describe("take the smallest model with this error, relative to the outputs' deviation"),
  seconds: z.number().positive().optional().describe("about the longest time for one fit"),
  neurons: z.int().min(1).optional().describe("the most neurons"),
});

const beats = (entrant: Entrant, best: Entrant) =>
  entrant.error < (best.complete && !entrant.complete ? CLEARLY : 1) * best.error;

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
    let best: Entrant | undefined;
    let tried = 0;

    const hooksFor = (contender: Contender, mayRunOut: boolean): Hooks => ({
      async progress(fraction, stage) {
        await context.progress((tried + fraction) / (contenders.length + 1), `${contender.method}: ${stage}`);
        if (mayRunOut && left(1 - FINAL_SHARE) < 0) throw new OutOfTime();
      },
      checkpoint(fitted) {
        if (!best || (!data.groups && (fitted.validationError ?? Infinity) < best.error)) context.checkpoint?.(fitted);
      },
    });
    for (const contender of contenders) {
      if (best && (best.error <= target ** 2 || left(1 - FINAL_SHARE) < 0)) break;
      // Those with a final fit stop by themselves when their time is up.
      const allowed = left(1 - FINAL_SHARE) / (data.groups ? 2 : 1);
      const entrant = await contest
        .enter(contender, allowed, hooksFor(contender, Boolean(best) && !contender.final))
        .catch((error) => {
          if (!(error instanceof OutOfTime)) throw error;
        });
      if (!entrant) break;
      tried++;
      if (best && !beats(entrant, best)) continue;
      best = entrant;
      context.checkpoint?.(best.fitted);
    }

    const winner = best as Entrant;
    const { contender, error } = winner;
    const fitted = await contest.complete(winner, left(1), hooksFor(contender, false));
    const details = {
      winner: nameOf({ ...contender, options: contender.final ?? contender.options }),
      ...fitted.details,
      contenders: tried,
      validation: Math.sqrt(error),
      ...(options.target && { targetMet: error <= target ** 2 }),
    };
    return { ...fitted, details };
  },
});
