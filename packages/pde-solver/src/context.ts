import type { CpuBackend } from "@swimlab/cpu-backends";
import type { FitContext } from "@swimlab/plugin-api";

/** The solver works in float64 on the CPU throughout. */
export type SolveContext = Omit<FitContext, "backend" | "cpu"> & { readonly backend: CpuBackend };
