import type { Random } from "@swimlab/core-tensor";
import type { Options } from "@swimlab/plugin-api";
import { TRIAL_LIMIT } from "./schema.ts";
import { nthPoint, pointAt, type Space, sizeOf } from "./space.ts";

/** A small space is shuffled, so that it can be used up. A large one is drawn from, axis by axis. */
function* draws(space: Space, random: Random): Generator<Options> {
  const size = sizeOf(space);
  if (size <= 10 * TRIAL_LIMIT) {
    for (const n of random.sample(size)) yield nthPoint(space, n);
    return;
  }
  for (let n = 0; n < 2 * TRIAL_LIMIT; n++) {
    yield pointAt(
      space,
      space.map(({ count }) => random.integer(count)),
    );
  }
}

/** Random points from each entry in turn. The order does not depend on the budget, so a larger one only adds trials. */
export function* drawInTurn<Entry extends { readonly space: Space }>(
  entries: readonly Entry[],
  random: Random,
): Generator<[Entry, Options]> {
  const sources = new Map(entries.map((entry, i) => [entry, draws(entry.space, random.stream(i))]));
  while (sources.size > 0) {
    for (const [entry, source] of sources) {
      const { done, value } = source.next();
      if (done) sources.delete(entry);
      else yield [entry, value];
    }
  }
}
