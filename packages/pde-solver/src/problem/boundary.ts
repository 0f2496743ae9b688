import { InputError } from "@swimlab/core-tensor";
import { type Expr, evaluate, variablesOf } from "@swimlab/formula";
import { at } from "@swimlab/plugin-api";
import type { ProblemDocument } from "./document.ts";
import type { Symbols } from "./symbols.ts";

/** Conditions on a part of the boundary. A point takes the first rule that holds there. */
export interface BoundaryRule {
  readonly key: string;
  /** Both faces across a variable, where a formula is 0, or where an inequality holds. Everywhere, if absent. */
  readonly where?: { readonly axis: number } | { readonly zero: Expr } | { readonly holds: Expr };
  readonly conditions: readonly Expr[];
  /** The conditions as they were written. */
  readonly texts: readonly string[];
}

const isAny = (texts: readonly string[], word: string) => texts.some((text) => text.trim().toLowerCase() === word);

/** Whether a rule has all of the face where a variable has some value. */
function coversFace({ where }: BoundaryRule, axis: number, name: string, value: number): boolean {
  if (!where || "axis" in where) return where?.axis === axis;
  const formula = "zero" in where ? where.zero : where.holds;
  return String(variablesOf(formula)) === name && (evaluate(formula, { [name]: value }) === 0) === "zero" in where;
}

/** @param ends The low and the high end of each variable. */
export function readBoundary(
  written: ProblemDocument["boundary"] = {},
  symbols: Symbols,
  ends: readonly Float64Array[],
) {
  const entries = Object.entries(typeof written === "string" || Array.isArray(written) ? { all: written } : written);
  const space = symbols.variables.slice(0, symbols.dimension);
  const periodicKeys: string[] = [];
  const boundary: BoundaryRule[] = [];
  for (const [key, value] of entries) {
    at(`boundary.${key}`, () => {
      const [texts, axis] = [[value].flat(), space.indexOf(key)];
      if (isAny(texts, "periodic")) {
        if (texts.length > 1 || (axis < 0 && key !== "all"))
          throw new InputError("periodic stands alone, under a variable's name or for all");
        periodicKeys.push(key);
        return;
      }
      const where = () => {
        const equation = /(?<![<>])=/.test(key);
        const formula = symbols.known(key, { equation });
        if (variablesOf(formula).includes("t"))
          throw new InputError("a part of the boundary cannot depend on t; use where(…) in its condition");
        return equation ? { zero: formula } : { holds: formula };
      };
      const conditions = texts.map((text) => symbols.equation(text, { boundary: true }));
      boundary.push({ key, where: key === "all" ? undefined : axis < 0 ? where() : { axis }, conditions, texts });
    });
  }
  // `all` is whatever the others leave, wherever it is written.
  const taken = (axis: number) =>
    ends.every((end) => boundary.some((rule) => coversFace(rule, axis, space[axis], end[axis])));
  const periodic = [...space.keys()].filter(
    (axis) => periodicKeys.includes(space[axis]) || (periodicKeys.includes("all") && !taken(axis)),
  );
  if (periodicKeys.length > 0 && periodic.length === 0)
    throw new InputError("boundary.all: no pair of faces is left to be periodic");
  return { periodic, boundary: boundary.toSorted((a, b) => Number(!a.where) - Number(!b.where)) };
}
