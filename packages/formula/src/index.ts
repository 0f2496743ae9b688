export * from "./derivative.ts";
export * from "./errors.ts";
export * from "./expression.ts";
export * from "./interval.ts";
export * from "./parse.ts";
export * from "./template.ts";
