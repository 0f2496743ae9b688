// The parts of a formula that are searched one by one, so that a faint feature shows beside a strong one.
import { add, type Expr, mul, substitute, variablesOf } from "@swimlab/formula";
import { Roughness } from "./roughness.ts";

/** The formula with unremarkable numbers, all different, in place of the unknown, its derivatives and the normal. */
export function withoutUnknown(formula: Expr, variables: readonly string[]): Expr {
  const others = variablesOf(formula).filter((name) => !variables.includes(name));
  return substitute(formula, Object.fromEntries(others.map((name, k) => [name, 1 / Math.sqrt(k + Math.E)])));
}

/** The terms of a sum, without their signs and constant factors. */
export function termsOf(formula: Expr): Expr[] {
  const terms = new Set<Expr>();
  const seen = new Set<Expr>();
  const visit = (node: Expr): void => {
    if (node.op === "const" || seen.has(node)) return;
    seen.add(node);
    const scaled =
      (node.op === "mul" && node.args.some(({ op }) => op === "const")) ||
      (node.op === "div" && node.args[1].op === "const");
    if (node.op !== "var" && (scaled || ["add", "sub", "neg"].includes(node.op))) node.args.forEach(visit);
    else terms.add(node);
  };
  visit(formula);
  return [...terms];
}

/** The terms that may hide something. Those with the same rough parts, as a derivative has many of, count as one. */
export function roughTerms(formulas: readonly Expr[], variables: readonly string[]): Roughness[] {
  const numbers = new Map<string, number>();
  const numberOf = (key: string) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const groups = new Map<string, Expr[]>();
  for (const term of formulas.flatMap((formula) => termsOf(withoutUnknown(formula, variables)))) {
    const { bounds, causes } = new Roughness(term, variables);
    const ids: number[] = [];
    for (const step of bounds.steps)
      ids.push(numberOf(JSON.stringify({ ...step, args: step.args.map((arg) => ids[arg]) })));
    const key = String(ids.filter((_, i) => causes[i]).sort((a, b) => a - b));
    if (key) groups.set(key, [...(groups.get(key) ?? []), term]);
  }
  // Unlike factors keep equal terms from cancelling.
  return [...groups.values()].map(
    (terms) => new Roughness(add(...terms.map((term, k) => mul(1 + k / Math.PI, term))), variables),
  );
}
