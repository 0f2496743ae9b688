import { counted } from "@swimlab/core-tensor";
import type { TrialRecord } from "@swimlab/plugin-api";
import { settingsOf, type Trials } from "../configurations.ts";
import { type Section, textCell } from "../document.ts";
import { namesOf } from "../variation.ts";
import { layoutOf } from "./layout.ts";
import { medians } from "./medians.ts";
import { settingCell } from "./pivot.ts";

/** More would bury the tables. */
const MOST_FAILURES = 20;

/** The first line of why a trial failed, cut to what a cell can show. */
export const reasonOf = ({ error = "" }: TrialRecord): string => error.split("\n")[0].slice(0, 200);

/** The trials that failed, and why. Empty if none did. */
export function failureSections(configurations: readonly Trials[]): Section[] {
  const failed = configurations.flatMap(({ records }) => records).filter(({ status }) => status !== "ok");
  if (failed.length === 0) return [];
  const { problem, series } = namesOf(configurations.map(({ settings }) => settings));
  const rows = failed.slice(0, MOST_FAILURES).map((record) => {
    const settings = settingsOf(record);
    return [problem(settings), series(settings), record.seed, record.status, reasonOf(record)].map(settingCell);
  });
  const header = ["dataset", "method", "seed", "status", "reason"];
  const tables = [{ title: counted(failed.length, "failed trial"), header, stubs: header.length, rows }];
  return [{ tables, notes: rows.length < failed.length ? [`The first ${rows.length}; CSV and JSON have all.`] : [] }];
}

export const measuresIn = (records: readonly TrialRecord[]): string[] => [
  ...new Set(records.flatMap(({ measures }) => Object.keys(measures))),
];

/** A row for each configuration and a column for each measure. */
export function overview(configurations: readonly Trials[], maximised: readonly string[] = []): Section {
  const { rows: keys, shown } = layoutOf(
    configurations.map(({ settings }) => settings),
    { rows: ["dataset", "method"], columns: [], split: [] },
  );
  const measures = measuresIn(configurations.flatMap(({ records }) => records));
  const columns = measures.map((measure) => medians(measure, maximised.includes(measure), "none")(configurations));
  const rows = configurations.map(({ settings }, i) => [
    ...keys.map((key) => (shown(settings, keys).includes(key) ? settingCell(settings[key]) : textCell(""))),
    ...columns.map((entries) => entries[i].cell),
  ]);
  const table = { title: "Every configuration", header: [...keys, ...measures], stubs: keys.length, rows };
  return { tables: [table], notes: ["Medians over the seeds."] };
}
