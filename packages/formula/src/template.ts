import type { Expr } from "./expression.ts";
import { parseFormula } from "./parse.ts";

/** By call site, so it holds no more than the source code does. */
const parsed = new WeakMap<TemplateStringsArray, Expr>();

/** A formula in source code, parsed once: `` backend.map({ a, b }, [out, formula`a * exp(b)`]) ``. */
export function formula(text: TemplateStringsArray): Expr {
  if (!parsed.has(text)) parsed.set(text, parseFormula(text[0]));
  return parsed.get(text) as Expr;
}
