// What backends are built from whose tensors are regions of an address space.
export * from "./regions/dense.ts";
export * from "./regions/first-fit.ts";
export * from "./regions/lru-cache.ts";
export * from "./regions/map-plan.ts";
export * from "./regions/region.ts";
export * from "./regions/region-backend.ts";
export * from "./regions/tensor.ts";
