import { counted } from "@swimlab/core-tensor";
import type { Results, TableRequest } from "@swimlab/sweeps";
import { configurationsOf } from "./configurations.ts";
import type { ReportDocument } from "./document.ts";
import { failureSections } from "./tables/listings.ts";
import { sectionsOf } from "./tables/sections.ts";

export interface TableChoices {
  /** Overrides the grid's own `table` key. */
  readonly table?: TableRequest;
  /** Shows ratios to this method or setting. */
  readonly baseline?: string;
}

/** The grid's tables with the overrides applied. Tables that become the same are shown once. */
export function requestsOf({ manifest }: Results, { table = {} }: TableChoices = {}): TableRequest[] {
  const overrides = Object.fromEntries(Object.entries(table).filter(([, value]) => value !== undefined));
  const moved = [table.rows, table.columns, table.split].flat().filter((key) => key !== undefined);
  const requests = [manifest.table ?? {}].flat().map(({ rows, columns, split, ...cells }): TableRequest => {
    return { ...(moved.length === 0 && { rows, columns, split }), ...cells, ...overrides };
  });
  return [...new Map(requests.map((request) => [JSON.stringify(request), request])).values()];
}

/** `360 trials: 350 succeeded, 4 failed, 6 not run.` */
export function tally({ manifest, records }: Results): string {
  const succeeded = records.filter(({ status }) => status === "ok").length;
  const counts = { succeeded, failed: records.length - succeeded, "not run": manifest.trials.length - records.length };
  const parts = Object.entries(counts).flatMap(([word, n]) => (n > 0 ? `${n.toLocaleString("en")} ${word}` : []));
  return `${counted(manifest.trials.length, "trial")}: ${parts.join(", ")}.`;
}

/** A sweep's tables, and then its failures. */
export function sweepDocument(results: Results, choices: TableChoices = {}): ReportDocument {
  const tables = requestsOf(results, choices).flatMap((request) => sectionsOf(results, request, choices.baseline));
  return {
    title: results.manifest.name,
    lead: [tally(results)],
    sections: [...tables, ...failureSections(configurationsOf(results))],
  };
}
