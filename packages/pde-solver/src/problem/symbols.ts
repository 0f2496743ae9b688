// The names that a problem's formulas may use. The unknown's derivatives become variables such as `u:0,0,1`.

import { InputError, isInputError } from "@swimlab/core-tensor";
import { add, constant, type Expr, mul, parseFormula, substitute, variable, variablesOf } from "@swimlab/formula";
import { chainRule, type Derivative, jetName, parseDerivative, parseJet } from "@swimlab/network";

/** The unknown's name in compiled formulas, whatever the user calls it. */
const UNKNOWN = "u";

/** A derivative of the unknown, as a formula. `[]` is its value. */
export const unknownBy = (by: Derivative): Expr => variable(jetName(UNKNOWN, by));

/** The unknown's derivatives in a formula, each with the name of its variable. */
export const jetsIn = (formula: Expr): { name: string; by: Derivative }[] =>
  variablesOf(formula).flatMap((name) => {
    const jet = parseJet(name);
    return jet ? { name, by: jet.by } : [];
  });

export const jetNamesIn = (formula: Expr): string[] => jetsIn(formula).map(({ name }) => name);

/** A component of the outward normal. */
export const normalName = (axis: number): string => `n ${axis}`;

/** Whether a formula holds the unknown itself, so that adding a constant to it makes a difference. */
export const holdsValue = (formula: Expr): boolean => jetsIn(formula).some(({ by }) => by.length === 0);

/** Whether it holds none of the unknown's derivatives. */
export const isValueCondition = (formula: Expr): boolean => jetsIn(formula).every(({ by }) => by.length === 0);

/** A formula that `diff` or `laplacian` was applied to. */
export interface Differentiation {
  readonly formula: Expr;
  readonly axis: number;
}

const namesIn = (text: string): string[] => text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];

export class Symbols {
  /** Space first, and then `t` if there is time. */
  readonly variables: readonly string[];
  readonly dimension: number;
  readonly #unknown: string;
  /** `x` for x1..x10. */
  readonly #families: ReadonlyMap<string, readonly string[]>;
  readonly #constants: Record<string, Expr> = {};
  /** By a formula's text, and by a constant's name. */
  readonly #differentiations = new Map<string, Differentiation[]>();

  constructor(unknown: string, variables: readonly string[], families: ReadonlyMap<string, readonly string[]>) {
    this.variables = variables;
    this.dimension = variables.filter((name) => name !== "t").length;
    this.#unknown = unknown;
    this.#families = families;
  }

  define(name: string, value: number | string): void {
    if (name === this.#unknown || this.variables.includes(name))
      throw new InputError("a variable has this name already");
    Object.defineProperty(this.#constants, name, { value: this.known(value), enumerable: true });
    this.#differentiations.set(name, this.differentiationsIn(String(value)));
  }

  /** Of a text that has been read, with those of the constants that it uses. */
  differentiationsIn(text: string): Differentiation[] {
    return [...new Set([text, ...namesIn(text)].flatMap((key) => this.#differentiations.get(key) ?? []))];
  }

  /** A formula without the unknown. */
  known(value: number | string, { equation = false } = {}): Expr {
    return typeof value === "number" ? constant(value) : this.#parse(value, {}, equation);
  }

  /** left − right. On the boundary it may use `u_n`. */
  equation(text: string, { boundary = false } = {}): Expr {
    const jets: Record<string, Expr> = { [this.#unknown]: unknownBy([]) };
    for (const name of namesIn(text)) {
      if (!name.startsWith(`${this.#unknown}_`)) continue;
      try {
        jets[name] = unknownBy(parseDerivative(name, { inputs: this.variables, outputs: [this.#unknown] }).along);
      } catch (error) {
        // The parser names it, with its position.
        if (!isInputError(error)) throw error;
      }
    }
    if (boundary)
      jets[`${this.#unknown}_n`] ??= this.#overSpace((axis) => mul(variable(normalName(axis)), unknownBy([axis])));
    const residual = this.#parse(text, jets, true);
    if (jetsIn(residual).length === 0)
      throw new InputError(`${JSON.stringify(text)} says nothing about ${this.#unknown}`);
    return residual;
  }

  #parse(text: string, jets: Record<string, Expr>, equation: boolean): Expr {
    const bindings = { ...this.#constants, ...jets };
    const bound = (formula: Expr) => substitute(formula, bindings);
    const differentiations: Differentiation[] = [];
    const along = (formula: Expr, axis: number) => {
      differentiations.push({ formula, axis });
      return chainRule(formula, [axis], this.variables);
    };
    const functions = {
      diff: (formula: Expr, by: Expr) => {
        const axis = by.op === "var" ? this.variables.indexOf(by.name) : -1;
        if (axis < 0) throw new InputError(`in ${JSON.stringify(text)}: diff needs a variable as its second argument`);
        return along(bound(formula), axis);
      },
      laplacian: (formula: Expr) => this.#overSpace((axis) => along(along(bound(formula), axis), axis)),
      sum: (formula: Expr) => {
        const [family, members = []] = [...this.#families].find(([name]) => variablesOf(formula).includes(name)) ?? [];
        return family ? add(...members.map((member) => substitute(formula, { [family]: variable(member) }))) : formula;
      },
    };
    const names = [...this.variables, ...this.#families.keys(), ...Object.keys(bindings)];
    const formula = bound(parseFormula(text, names, { functions, equation }));
    const stray = variablesOf(formula).find((name) => this.#families.has(name));
    if (stray)
      throw new InputError(`in ${JSON.stringify(text)}: ${stray} stands for several variables, and only inside sum(…)`);
    if (differentiations.length > 0) this.#differentiations.set(text, differentiations);
    return formula;
  }

  #overSpace(term: (axis: number) => Expr): Expr {
    return add(...Array.from({ length: this.dimension }, (_, axis) => term(axis)));
  }
}
