import type { Configuration, Json } from "@swimlab/plugin-api";
import { groups } from "d3-array";
import { SAMPLING_KEYS } from "./configurations.ts";

export type Settings = Configuration["settings"];

/** Equal for two configurations that agree in these settings. */
export const signature = (settings: Settings, keys: readonly string[]): string =>
  JSON.stringify(keys.map((key) => settings[key]));

export const countValues = (all: readonly Settings[], ...keys: string[]): number =>
  new Set(all.map((settings) => signature(settings, keys))).size;

export function keysOf(all: readonly Settings[]): string[] {
  const keys = new Set<string>();
  for (const settings of all) for (const key in settings) keys.add(key);
  return [...keys];
}

export const isProblemKey = (key: string): boolean =>
  key === "dataset" || key === "seed" || SAMPLING_KEYS.includes(key);

export const textOf = (value: Json | undefined): string =>
  value === undefined ? "–" : typeof value === "string" ? value : JSON.stringify(value);

/** What tells the configurations of a sweep apart. */
export interface Variation {
  /** `dataset`, and the ways of sampling that vary. */
  readonly problem: readonly string[];
  /** For each method, its options that vary. A default that differs between methods does not count. */
  readonly options: ReadonlyMap<Json, readonly string[]>;
  /** Options left out above, each with the one that it advances together with. */
  readonly twins: ReadonlyMap<string, string>;
}

/** @param placed Settings that the reader sees anyway, which need no mention. */
export function variationOf(all: readonly Settings[], placed: readonly string[] = []): Variation {
  const twins = new Map<string, string>();
  function varyingOptions(own: readonly Settings[]): string[] {
    const kept = placed.filter((key) => !isProblemKey(key));
    const given = kept.length;
    for (const key of keysOf(own).filter((key) => !isProblemKey(key) && !placed.includes(key))) {
      const count = countValues(own, key);
      if (count === 1) continue;
      const twin = kept.find((other) => countValues(own, other) === count && countValues(own, other, key) === count);
      if (twin) twins.set(key, twin);
      else kept.push(key);
    }
    return kept.slice(given);
  }
  const sampling = SAMPLING_KEYS.filter((key) => countValues(all, key) > 1);
  return {
    problem: ["dataset", ...sampling].filter((key) => !placed.includes(key)),
    options: new Map(groups(all, ({ method }) => method).map(([method, own]) => [method, varyingOptions(own)])),
    twins,
  };
}

/** The number that the grid sweeps: the width if it can be, otherwise the one with the most values. */
export function axisOf(all: readonly Settings[]): string | undefined {
  const { problem, options } = variationOf(all);
  const values = (key: string) => new Set(all.flatMap((settings) => settings[key] ?? []));
  const numeric = [...new Set([...options.values(), problem].flat())].filter(
    (key) => values(key).size > 1 && [...values(key)].every((value) => typeof value === "number"),
  );
  return numeric.includes("width") ? "width" : numeric.sort((a, b) => values(b).size - values(a).size)[0];
}

/** Names settings, as in `swim tanh repetition=4`: a word that only one of the keys takes stands for itself. */
export function labeller(all: readonly Settings[], keys: readonly string[]) {
  const values = keys.map(
    (key) => new Set(all.map((settings) => settings[key]).filter((value) => value !== undefined)),
  );
  const owned = (value: Json) => typeof value === "string" && values.filter((set) => set.has(value)).length === 1;
  const plain = new Set(["dataset", "method", ...keys.filter((_, k) => [...values[k]].every(owned))]);
  return (settings: Settings, shown: readonly string[] = keys): string =>
    shown
      .filter((key) => settings[key] !== undefined)
      .map((key) => (plain.has(key) ? textOf(settings[key]) : `${key}=${textOf(settings[key])}`))
      .join(" ");
}

/** The names of a configuration's problem and of its method's setting, leaving out the settings `along`. */
export function namesOf(all: readonly Settings[], along: readonly string[] = []) {
  const { problem, options } = variationOf(all, along);
  const label = labeller(all, [...new Set([...problem, ...options.values()].flat())]);
  return {
    problem: (settings: Settings) => label(settings, problem),
    series: (settings: Settings) => label(settings, ["method", ...(options.get(settings.method) ?? [])]),
  };
}
