import { InputError, unknownName } from "@swimlab/core-tensor";
import { at, type Figure, type Registry, validate, z } from "@swimlab/plugin-api";
import type { FiguresKey, Manifest, TableRequest } from "@swimlab/sweeps";
import { settingsOf } from "./configurations.ts";
import { keysOf } from "./variation.ts";

/** What a trial measures besides the registered metrics. */
const MEASURES = [
  "mseAll",
  "neurons",
  "parameters",
  "trainRows",
  "testRows",
  "testSnapshots",
  "fitSeconds",
  "predictSeconds",
];

export const settingNames = ({ trials }: Pick<Manifest, "trials">): string[] => [
  ...keysOf(trials.map(settingsOf)),
  "seed",
];

/** @param path What to put before a key in a message, such as `"table."` or `"--"`. */
export function checkTable(request: TableRequest, path: string, settings: string[], measures: string[]): void {
  const placed = new Set<string>();
  for (const side of ["rows", "columns", "split"] as const) {
    for (const key of [request[side] ?? []].flat()) {
      if (!settings.includes(key)) throw new InputError(`${path}${side}: ${unknownName("setting", key, settings)}`);
      if (placed.has(key)) throw new InputError(`${path}${side}: "${key}" has a place in the table already`);
      placed.add(key);
    }
  }
  const unknown = [request.metric ?? []].flat().find((metric) => !measures.includes(metric));
  if (unknown !== undefined) throw new InputError(`${path}metric: ${unknownName("metric", unknown, measures)}`);
}

export interface ChosenFigure {
  readonly figure: Figure;
  /** With the defaults filled in. */
  readonly options: Record<string, unknown>;
}

/** The figures that a grid asks for, by default all. */
export function chooseFigures(entries: FiguresKey | undefined, registry: Registry): ChosenFigure[] {
  return (entries ?? registry.names("figures")).map((entry, i) => {
    const { figure: name, ...given } = typeof entry === "string" ? { figure: entry } : entry;
    const figure = at(`figures[${i}]`, () => registry.get("figures", name));
    return { figure, options: validate((figure.options ?? z.object({})).strict(), given, `figures[${i}].`) };
  });
}

/** Refuses a `table` or `figures` key that names what the sweep will not have, before any trial runs. */
export function checkReportKeys(manifest: Pick<Manifest, "trials" | "table" | "figures">, registry: Registry): void {
  const { table, figures } = manifest;
  if (!table && !figures) return;
  const [settings, measures] = [settingNames(manifest), [...registry.names("metrics"), ...MEASURES]];
  for (const [i, request] of [table ?? []].flat().entries()) {
    checkTable(request, Array.isArray(table) ? `table[${i}].` : "table.", settings, measures);
  }
  for (const [i, { figure, options }] of chooseFigures(figures ?? [], registry).entries()) {
    for (const [key, schema] of Object.entries(figure.options?.shape ?? {})) {
      const [kind, value] = [schema.meta()?.refersTo as string | undefined, options[key]];
      const known = kind === "measure" ? measures : [...settings, ...measures];
      if (kind && typeof value === "string" && !known.includes(value)) {
        throw new InputError(`figures[${i}].${key}: ${unknownName(kind, value, known)}`);
      }
    }
  }
}
