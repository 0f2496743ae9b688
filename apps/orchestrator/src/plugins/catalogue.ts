import { InputError, unknownName } from "@swimlab/core-tensor";
import { type Kind, kinds, type Method, type Registry } from "@swimlab/plugin-api";
import { optionList } from "./option-list.ts";

interface Item {
  readonly name: string;
  readonly description?: string;
  /** For an entry. */
  readonly plugin?: string;
  /** For an option. */
  readonly default?: unknown;
  readonly values?: readonly unknown[];
}

/** Items by their heading. */
export type Catalogue = Record<string, Item[]>;

const entriesOf = (registry: Registry, kind: Kind): Item[] =>
  registry.all(kind).map(({ name, description }) => ({ name, description, plugin: registry.owner(kind, name).name }));

const optionsOf = ({ options }: Method, registry: Registry): Item[] =>
  optionList(options).map(({ name, schema }) => ({
    name,
    description: schema.description,
    default: schema.default,
    values: schema.names ? registry.names(schema.names as Kind) : schema.enum,
  }));

/** Every entry, those of one kind, or the options of one method. */
export function catalogueOf(registry: Registry, what?: string): Catalogue {
  const [all, methods] = [Object.keys(kinds) as Kind[], registry.names("methods")];
  const chosen = all.filter((kind) => (what ?? kind) === kind);
  if (chosen.length > 0) return Object.fromEntries(chosen.map((kind) => [kind, entriesOf(registry, kind)]));
  if (what && methods.includes(what)) return { options: optionsOf(registry.get("methods", what), registry) };
  throw new InputError(unknownName("kind or method", String(what), [...all, ...methods]));
}

function cellsOf({ name, description = "", plugin, default: initial, values }: Item): string[] {
  const shown = initial === undefined ? "" : typeof initial === "string" ? initial : JSON.stringify(initial);
  return [name, plugin ?? shown, [description, values?.join(", ")].filter(Boolean).join(": ")];
}

export function formatCatalogue(catalogue: Catalogue): string {
  const rows = Object.values(catalogue).flat().map(cellsOf);
  const widths = [0, 1].map((j) => Math.max(...rows.map((row) => row[j].length)));
  const line = (item: Item) =>
    cellsOf(item)
      .map((cell, j) => `  ${cell.padEnd(widths[j] ?? 0)}`)
      .join("")
      .trimEnd();
  const sections = Object.entries(catalogue).filter(([, items]) => items.length > 0);
  return sections.map(([heading, items]) => [heading, ...items.map(line)].join("\n")).join("\n\n") || "none";
}
