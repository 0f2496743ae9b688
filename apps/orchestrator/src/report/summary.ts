import type { TrialRecord } from "@swimlab/plugin-api";

/** The tables that end a sweep, for a terminal. */
export function summaryTables(results: { readonly records: readonly TrialRecord[] }): string {
  return results.records.map(({ dataset, method, measures }) => `${dataset} ${method} ${measures.mse}\n`).join("");
}
