import { createHash } from "node:crypto";

const sortKeys = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** 64 bits of SHA-256 in hexadecimal, whatever the order of the value's keys. */
export const hashOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value, sortKeys)).digest("hex").slice(0, 16);
