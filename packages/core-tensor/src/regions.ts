// The parts of the CPU backends from which another backend can be built.
export * from "./regions/dense.ts";
export * from "./regions/map-plan.ts";
export * from "./regions/region.ts";
export * from "./regions/region-backend.ts";
export * from "./regions/tensor.ts";
