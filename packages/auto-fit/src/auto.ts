import { defineMethod, type Fitted, z } from "@swimlab/plugin-api";
import { type Contender, contendersFor } from "./contenders.ts";
import { contestOn, type Scored, type Turn } from "./contest.ts";
import { saturator } from "./saturation.ts";

/** A relative error at which rounding ends the contest. */
const EXACT = 1e-9;
/** The share of a time budget that the contest gets. The rest is for fitting the winner to all the data. */
const CONTEST_SHARE = 0.7;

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
  // About what `patches` takes, which is most of the work.
  cost: ({ points, inputs, outputs }) => ({
    flops: 2e7 * Math.min(points, 3e4) + 3e5 * points,
    bytes: 3e8 + 8 * points * (inputs + outputs + 30),
  }),

  async fit(data, options, context) {
    const { target = EXACT, seconds = Infinity } = options;
    const began = performance.now();
    const left = (share: number) => share * seconds - (performance.now() - began) / 1000;
    const contenders = contendersFor(data, options);
    const { score, beats, refit } = contestOn(data, context);
    const saturate = saturator(data);
    const finished = (fitted: Fitted): Fitted => ({ ...fitted, graph: saturate(fitted.graph), target: options.target });
    const overtime = new AbortController();
    let best: Scored | undefined;
    let tried = 0;

    /** @param cancellable Whether the fit is cancelled when its share of the time is up. */
    const turnOf = ({ method }: Contender, share: number, cancellable = false): Turn => ({
      seconds: left(share),
      async progress(fraction, stage) {
        await context.progress((tried + fraction) / (contenders.length + 1), `${method}: ${stage}`);
        if (!cancellable) return;
        if (left(share) < 0) overtime.abort();
        overtime.signal.throwIfAborted();
      },
      checkpoint(fitted) {
        if (!best || (data.independent && (fitted.validationError ?? Infinity) < best.error))
          context.checkpoint?.(finished(fitted));
      },
    });

    try {
      for (const contender of contenders) {
        if (best && (best.heldOut <= target ** 2 || left(CONTEST_SHARE) < 0)) break;
        // The first must give a model, and those that take a time limit stop by themselves.
        const cancellable = Boolean(best) && !contender.final && !contender.validates;
        const scored = await score(contender, turnOf(contender, CONTEST_SHARE, cancellable));
        tried++;
        const comparison = { ...turnOf(contender, CONTEST_SHARE, true), seconds: Infinity, checkpoint: undefined };
        if (best && scored.heldOut > target ** 2 && !(await beats(scored, best, comparison))) continue;
        best = scored;
        context.checkpoint?.(finished(best.fitted));
      }
    } catch (error) {
      if (!overtime.signal.aborted || error !== overtime.signal.reason) throw error;
    }

    const { contender } = best as Scored;
    const fitted = await refit(best as Scored, turnOf(contender, 1));
    const winner = nameOf({ ...contender, options: contender.final ?? contender.options });
    return finished({ ...fitted, details: { winner, ...fitted.details, contenders: tried } });
  },
});
