import type { Random } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { FitContext } from "@swimlab/plugin-api";
import type { Pause } from "./budget.ts";
import type { Problem } from "./problem/problem.ts";

/** The solver works in float64 on the CPU throughout. */
export type SolveContext = Omit<FitContext, "backend" | "cpu"> & { readonly backend: CpuBackend };

/** What every step of one survey or one solve works with. */
export interface Workspace {
  readonly problem: Problem;
  readonly backend: CpuBackend;
  readonly random: Random;
  readonly pause: Pause;
}
