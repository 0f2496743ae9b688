export type * from "./backend.ts";
export * from "./errors.ts";
export * from "./formula/derivative.ts";
export * from "./formula/expression.ts";
export * from "./formula/parse.ts";
export * from "./matrix.ts";
export * from "./random.ts";
export type * from "./row-source.ts";
export * from "./scaling.ts";
