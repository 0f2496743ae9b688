import { InputError, unknownName } from "@swimlab/core-tensor";
import type { TrialRecord } from "@swimlab/plugin-api";
import { measureOf, SAMPLING_KEYS, type Trials } from "../configurations.ts";
import { intervalText, ratioText } from "../numbers.ts";
import { logRatio, meanRatio } from "../statistics.ts";
import { axisOf, keysOf, namesOf, type Settings, signature, textOf, variationOf } from "../variation.ts";
import { emptyCell, shortfall } from "./medians.ts";
import type { Filler } from "./pivot.ts";

/** For each configuration that has one, the baseline's configuration on the same problem. */
export type Baseline = ReadonlyMap<Trials, Trials>;

/** A run of anything but spaces and commas, which may stand inside brackets: `activation=rational(5, 3)`. */
const WORD = /(?:[^\s,([]|\([^)]*\)|\[[^\]]*\])+/g;

/** The settings that a name such as `swim tanh` or `selection=variance` fixes. */
function readName(name: string, all: readonly Settings[], labels: readonly string[]): [key: string, text: string][] {
  const keys = keysOf(all).filter((key) => key !== "dataset" && key !== "seed");
  function meanings(word: string): [string, string][] {
    const matches = (key: string, text: string) => all.some((one) => key in one && textOf(one[key]) === text);
    return keys.flatMap((key): [string, string][] => {
      const text = word.startsWith(`${key}=`) ? word.slice(key.length + 1) : word;
      return matches(key, text) ? [[key, text]] : [];
    });
  }
  const words = meanings(name).length > 0 ? [name] : (name.match(WORD) ?? [name]);
  return words.map((word) => {
    const found = meanings(word);
    if (found.length === 0) throw new InputError(unknownName("baseline", name, labels));
    const meant = found.find(([key]) => key === "method") ?? (found.length === 1 ? found[0] : undefined);
    if (meant) return meant;
    throw new InputError(
      `the baseline "${word}" could be ${found.map((pair) => pair.join("=")).join(" or ")}: say which`,
    );
  });
}

/** Pairs each configuration with the one that has the named settings, and otherwise its own as far as they apply. */
export function findBaseline(name: string, configurations: readonly Trials[]): Baseline {
  const all = configurations.map(({ settings }) => settings);
  const axis = [axisOf(all) ?? []].flat();
  const { series } = namesOf(all, axis);
  const labelsOf = (some: readonly Trials[]) => [...new Set(some.map(({ settings }) => series(settings)))];
  const fixed = readName(name, all, labelsOf(configurations));
  const bases = configurations.filter(({ settings }) => fixed.every(([key, text]) => textOf(settings[key]) === text));
  if (bases.length === 0) throw new InputError(unknownName("baseline", name, labelsOf(configurations)));

  const ofBases = bases.map(({ settings }) => settings);
  const { options } = variationOf(ofBases, axis);
  const swept = axis.filter((key) => ofBases.some((settings) => key in settings));
  const keys = ["dataset", "seed", ...SAMPLING_KEYS, ...swept, ...[...options.values()].flat()]
    .concat(options.size > 1 ? ["method"] : [])
    .filter((key) => !fixed.some(([named]) => named === key));
  const baseFor = new Map(bases.map((base) => [signature(base.settings, keys), base]));
  const pairs = configurations.flatMap((trials): [Trials, Trials][] => {
    const base = baseFor.get(signature(trials.settings, keys));
    return base ? [[trials, base]] : [];
  });
  if (pairs.some(([trials, base]) => trials !== base)) return new Map(pairs);
  const choices = labelsOf(bases);
  throw new InputError(
    choices.length > 1
      ? `the baseline "${name}" is several: name one of ${choices.slice(0, 12).join(", ")}`
      : `nothing else ran on the problems of the baseline "${name}"${swept.length > 0 ? ` at its ${swept}` : ""}`,
  );
}

/** Each record with the baseline's under the same seed. */
export function pairedRecords(trials: Trials, baseline: Baseline): [TrialRecord, TrialRecord][] {
  const bySeed = new Map(baseline.get(trials)?.records.map((record) => [record.seed, record]));
  return trials.records.flatMap((record): [TrialRecord, TrialRecord][] => {
    const base = bySeed.get(record.seed);
    return base ? [[record, base]] : [];
  });
}

/** The ratio to the baseline, paired by seed, with its confidence interval. */
export const ratios =
  (metric: string, maximised: boolean, baseline: Baseline): Filler =>
  (configurations) =>
    configurations.map((trials) => {
      if (!trials.spread(metric)) return { cell: emptyCell(trials) };
      const logs = pairedRecords(trials, baseline).flatMap(
        ([record, base]) => logRatio(measureOf(record, metric), measureOf(base, metric)) ?? [],
      );
      if (logs.length === 0) return { cell: { text: baseline.has(trials) ? "n/a" : "no baseline" } };
      const [found, warning] = [meanRatio(logs), shortfall(logs.length, trials)];
      const shown =
        baseline.get(trials) === trials
          ? { text: "1", spread: "baseline" }
          : { text: ratioText(found), spread: intervalText(found) };
      return {
        cell: { ...shown, value: found.ratio, warning },
        rank: warning ? undefined : maximised ? -found.ratio : found.ratio,
      };
    });
