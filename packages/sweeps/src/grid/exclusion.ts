import { isDeepStrictEqual } from "node:util";
import { InputError, unknownName } from "@swimlab/core-tensor";
import { datasetOptions } from "@swimlab/fitting";
import { at, entriesNamed, type Method, type Options, type Registry } from "@swimlab/plugin-api";

/** Whether a trial, or all trials that share some keys, are left out. */
export type Exclusion = (flat: Options) => boolean;

const matches = (value: unknown, wanted: unknown) =>
  isDeepStrictEqual(value, wanted) || (Array.isArray(wanted) && wanted.some((one) => isDeepStrictEqual(value, one)));

/** Checks a grid's `exclude`: a misspelt rule would quietly exclude nothing. */
export function readExclusion(rules: readonly Options[], datasets: readonly string[], registry: Registry): Exclusion {
  const methods = registry.all("methods");
  const own = ["dataset", "method", "seed", ...Object.keys(datasetOptions.shape)];
  const keys = [...new Set([...own, ...methods.flatMap(({ options }) => Object.keys(options.shape))])];
  const names: Record<string, readonly string[]> = {
    dataset: [...new Set([...datasets, ...registry.names("datasets")])],
    method: registry.names("methods"),
  };

  function check(key: string, wanted: unknown): void {
    if (!keys.includes(key)) throw new InputError(unknownName("key", key, keys));
    const takers = methods.filter(({ options }) => key in options.shape);
    if (Array.isArray(wanted) && takers.some(({ options }) => options.shape[key].safeParse(wanted).success)) return;
    for (const value of [wanted].flat()) {
      if (!own.includes(key)) checkOption(takers, key, value, registry);
      else if (!names[key] && typeof value !== "number") throw new InputError(`${JSON.stringify(value)} is no number`);
      else if (names[key]?.includes(String(value)) === false) {
        throw new InputError(unknownName(key, String(value), names[key]));
      }
    }
  }

  rules.forEach((rule, i) => {
    if (Object.keys(rule).length === 0) throw new InputError(`exclude[${i}]: an empty rule would exclude every trial`);
    for (const [key, wanted] of Object.entries(rule)) at(`exclude[${i}].${key}`, () => check(key, wanted));
  });
  return (flat) => rules.some((rule) => Object.entries(rule).every(([key, wanted]) => matches(flat[key], wanted)));
}

function checkOption(takers: readonly Method[], key: string, value: unknown, registry: Registry): void {
  const method = takers.find(({ options }) => options.shape[key].safeParse(value).success);
  if (!method) throw new InputError(`no method takes the value ${JSON.stringify(value)}`);
  for (const { kind, name } of entriesNamed(method, { [key]: value })) registry.get(kind, name);
}
