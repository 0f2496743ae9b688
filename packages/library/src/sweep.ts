import { checkReportKeys } from "@swimlab/reports";
import {
  execute,
  type Grid,
  type Plan,
  planSweep,
  readRequest,
  type SweepOptions,
  type SweepResults,
  survey,
} from "@swimlab/sweeps";

/** Checks the whole grid, its tables and figures too, before any trial runs. */
export async function checkedPlan(grid: string | Grid, options: SweepOptions): Promise<Plan> {
  const plan = await planSweep(await readRequest(grid, options), options.queue !== undefined);
  checkReportKeys(plan.manifest, plan.registry);
  return plan;
}

/**
 * Runs the trials of a grid that have no current result in the results folder. It prints nothing, and a trial
 * that fails is a record, not an error.
 * @param grid The grid, or the path of its JSON, YAML or TypeScript file.
 * @example
 * const { records } = await sweep({ datasets: ["burgers"], methods: [{ method: "swim", width: [100, 400] }] });
 */
export async function sweep(grid: string | Grid, options: SweepOptions = {}): Promise<SweepResults> {
  const plan = await checkedPlan(grid, options);
  return execute(plan, survey(plan, options), options);
}
