import { groups, min } from "d3-array";
import type { Trials } from "../configurations.ts";
import { type Cell, type Table, textCell } from "../document.ts";
import { labeller, type Settings, signature, textOf } from "../variation.ts";
import type { Layout } from "./layout.ts";

/** A cell before its rivals are known. */
export interface Entry {
  readonly cell: Cell;
  /** The lowest is best. Absent for a cell that is not to be ranked. */
  readonly rank?: number;
}

/** Fills one table. It sees all the table's configurations, so that their numbers can share a style. */
export type Filler = (configurations: readonly Trials[]) => Entry[];

function withBestMarked(configurations: readonly Trials[], entries: readonly Entry[], { contest }: Layout): Cell[] {
  const cells = entries.map(({ cell }) => cell);
  for (const [, rivals] of groups(configurations.keys(), (i) => signature(configurations[i].settings, contest))) {
    const lowest = min(rivals, (i) => entries[i].rank);
    const winners = rivals.filter((i) => lowest !== undefined && entries[i].rank === lowest);
    if (winners.length < rivals.length) for (const i of winners) cells[i] = { ...cells[i], best: true };
  }
  return cells;
}

/** The rows or the columns: the settings that name each, and which one each configuration falls in. */
function linesOf(configurations: readonly Trials[], keys: readonly string[], { shown }: Layout) {
  const heads = configurations.map(
    ({ settings }): Settings => Object.fromEntries(shown(settings, keys).map((key) => [key, settings[key]])),
  );
  const lines = groups(heads.keys(), (i) => signature(heads[i], keys)).map(([, members]) => members);
  const number = ([first]: number[]) => {
    const value = heads[first][keys[0]];
    return keys.length === 1 && typeof value === "number" ? value : Number.MAX_VALUE;
  };
  lines.sort((a, b) => number(a) - number(b));
  const lineOf = new Map(lines.flatMap((members, line) => members.map((i) => [i, line])));
  return { heads: lines.map(([first]) => heads[first]), at: (i: number) => lineOf.get(i) as number };
}

export const settingCell = (value: Settings[string] | undefined): Cell =>
  typeof value === "number" ? { text: String(value), value } : textCell(textOf(value));

/** A table for each value of the layout's `split`. @param quantity What the cells show. */
export function pivot(all: readonly Trials[], layout: Layout, quantity: string, fill: Filler): Table[] {
  const everySetting = all.map(({ settings }) => settings);
  const [title, heading] = [layout.split, layout.columns].map((keys) => labeller(everySetting, keys));
  return groups(all, ({ settings }) => signature(settings, layout.split)).map(([, configurations]) => {
    const cells = withBestMarked(configurations, fill(configurations), layout);
    const [rows, columns] = [layout.rows, layout.columns].map((keys) => linesOf(configurations, keys, layout));
    const body = rows.heads.map(() => columns.heads.map(() => textCell("")));
    for (const [i, cell] of cells.entries()) body[rows.at(i)][columns.at(i)] = cell;
    const unnamed = layout.columns.length > 0 ? textOf(undefined) : quantity;
    return {
      title: [title(configurations[0].settings), quantity].filter(Boolean).join(": "),
      header: [...layout.rows, ...columns.heads.map((head) => heading(head) || unnamed)],
      stubs: layout.rows.length,
      rows: rows.heads.map((head, i) => [...layout.rows.map((key) => settingCell(head[key])), ...body[i]]),
    };
  });
}
