export type { BlockPass } from "./block-pass.ts";
export { type CpuBackend, cpuBeside, localBackend, requireCpu } from "./cpu-backend.ts";
export type * from "./pass-plan.ts";
