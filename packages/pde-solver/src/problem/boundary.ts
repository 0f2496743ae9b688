import { type Expr, InputError } from "@swimlab/core-tensor";
import { at } from "@swimlab/plugin-api";
import type { ProblemDocument } from "./document.ts";
import type { Symbols } from "./symbols.ts";

/** Conditions on a part of the boundary. A point takes the first rule that holds there. */
export interface BoundaryRule {
  readonly key: string;
  /** Both faces across a variable, where a formula is 0, or where an inequality holds. Everywhere, if absent. */
  readonly where?: { readonly axis: number } | { readonly zero: Expr } | { readonly holds: Expr };
  readonly conditions: readonly Expr[];
}

const isAny = (texts: readonly string[], word: string) => texts.some((text) => text.trim().toLowerCase() === word);

export function readBoundary(written: ProblemDocument["boundary"] = {}, symbols: Symbols) {
  const entries = Object.entries(typeof written === "string" || Array.isArray(written) ? { all: written } : written);
  const space = symbols.variables.slice(0, symbols.dimension);
  const periodic: number[] = [];
  const boundary: BoundaryRule[] = [];
  for (const [key, value] of entries) {
    at(`boundary.${key}`, () => {
      const [texts, axis] = [[value].flat(), space.indexOf(key)];
      if (isAny(texts, "periodic")) {
        if (texts.length > 1 || (axis < 0 && key !== "all"))
          throw new InputError("periodic stands alone, under a variable's name or for all");
        periodic.push(...(axis < 0 ? space.keys() : [axis]));
        return;
      }
      const where = () =>
        /(?<![<>])=/.test(key) ? { zero: symbols.known(key, { equation: true }) } : { holds: symbols.known(key) };
      const conditions = texts.map((text) => symbols.equation(text, { boundary: true }));
      boundary.push({ key, where: key === "all" ? undefined : axis < 0 ? where() : { axis }, conditions });
    });
  }
  // `all` is whatever the others leave, wherever it is written.
  return { periodic, boundary: boundary.toSorted((a, b) => Number(!a.where) - Number(!b.where)) };
}
