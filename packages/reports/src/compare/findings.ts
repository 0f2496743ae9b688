import { counted } from "@swimlab/core-tensor";
import { type ReportDocument, type Section, textCell } from "../document.ts";
import { intervalText, ratioText, styleFor } from "../numbers.ts";
import { reasonOf } from "../tables/listings.ts";
import type { Change, Criterion, Group } from "./changes.ts";

/** A job summary takes at most 1 MiB. */
const MOST_ROWS = 50;

export interface Findings {
  readonly criteria: readonly Criterion[];
  readonly changes: readonly Change[];
  /** The trials that fail now and did not before. */
  readonly broken: readonly Group[];
  readonly paired: number;
  /** How many trials of each run have no partner. */
  readonly unpaired: { readonly base: number; readonly current: number };
  /** The conditions of each run, if they differ so that times cannot be judged. */
  readonly untimed?: readonly [string, string];
}

function listing(title: string, header: string[], lines: string[][], notes: string[] = []): Section[] {
  const rows = lines.slice(0, MOST_ROWS).map((line) => line.map(textCell));
  const rest = lines.length > rows.length ? [`And ${lines.length - rows.length} more.`] : [];
  return rows.length > 0 ? [{ tables: [{ title, header, stubs: 1, rows }], notes: [...rest, ...notes] }] : [];
}

/** The largest first. */
function changeListing(title: string, changes: readonly Change[], ...notes: string[]): Section[] {
  const size = ({ ratio }: Change) => Math.abs(Math.log(ratio));
  const lines = changes
    .toSorted((a, b) => size(b) - size(a))
    .map((change) => {
      const { label, measure, base, current, seeds } = change;
      const medians = [base, current].map((value) => styleFor([base, current])(value));
      return [label, measure, ...medians, ratioText(change), intervalText(change) ?? "–", String(seeds)];
    });
  return listing(title, ["configuration", "measure", "base", "new", "new / base", "interval", "pairs"], lines, notes);
}

function leadOf({ criteria, paired, unpaired, untimed }: Findings): string[] {
  const limits = criteria.map(({ measure, tolerance }) => `${measure} (tolerance ${+(100 * tolerance).toFixed(2)}%)`);
  return [
    `Compared ${counted(paired, "pair")} of trials in ${limits.join(" and ")}.`,
    unpaired.base > 0 ? `Not in the new run, so not compared: ${counted(unpaired.base, "trial")}.` : "",
    unpaired.current > 0 ? `Not in the base, or not run yet: ${counted(unpaired.current, "trial")}.` : "",
    untimed ? `Times are not judged, since the runs had different conditions: ${untimed.join(" against ")}.` : "",
  ].filter(Boolean);
}

export function comparisonDocument(name: string, findings: Findings): ReportDocument {
  const { changes, broken } = findings;
  const judged = (verdict: Change["verdict"]) => changes.filter((change) => change.verdict === verdict);
  const failures = broken.flatMap(({ label, pairs }) =>
    pairs.map(({ current }) => [label, `${current.seed}`, current.status, reasonOf(current)]),
  );
  const count = failures.length + judged("regression").length;
  return {
    title: `${name}: ${count > 0 ? counted(count, "regression") : "no regression"}`,
    lead: leadOf(findings),
    sections: [
      ...listing("New failures", ["configuration", "seed", "status", "reason"], failures),
      ...changeListing("Regressions", judged("regression")),
      ...changeListing("Improvements", judged("improvement")),
      ...changeListing("Worse, but within seed noise", judged("unclear"), "More seeds would tell."),
    ],
  };
}
