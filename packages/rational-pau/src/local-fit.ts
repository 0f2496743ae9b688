import { type Assignment, type Backend, type Matrix, matrix, Scope, type Tensor } from "@swimlab/core-tensor";
import {
  add,
  derivative,
  div,
  type Expr,
  formula,
  mul,
  parseFormula,
  square,
  sub,
  substitute,
  variable,
} from "@swimlab/formula";

export interface LocalFitOptions {
  readonly loss: "mse" | "cosine";
  /** Of Adam. */
  readonly steps: number;
  readonly rate: number;
  /** λ of eq. 14 and 15. */
  readonly penalty: number;
}

export interface LocalProblem {
  /** In `z` and the parameters. */
  readonly formula: string;
  readonly names: readonly string[];
  /** Parameters × neurons. */
  readonly start: Matrix;
  /** Where the targets lie. */
  readonly z: Float64Array;
  /** Points × neurons. */
  readonly targets: Matrix;
}

const [BETA1, BETA2] = [0.9, 0.999];
const [u, fu, ff, uu] = ["u", "fu", "ff", "uu"].map(variable);

/** ∂loss/∂f at one point. The cosine loss 1 − (f·u)² / (‖f‖² ‖u‖²) is eq. 15 with the ‖u‖² that it lacks. */
const pulls: Record<LocalFitOptions["loss"], (f: Expr) => Expr> = {
  mse: (f) => mul(2, sub(f, u)),
  cosine: (f) => {
    const along = div(fu, add(ff, 1e-30));
    return mul(div(mul(2, along), add(uu, 1e-30)), sub(mul(along, f), u));
  },
};

const gradient = formula`pull + 2 * penalty * theta`;
const mean = add(mul(BETA1, variable("mean")), mul(1 - BETA1, gradient));
const meanSquare = add(mul(BETA2, variable("meanSquare")), mul(1 - BETA2, square(gradient)));
const stepped = substitute(formula`theta - rate * m / (sqrt(v) + epsilon)`, { m: mean, v: meanSquare });

/** Fits every neuron's activation to its own few values (eq. 14 and 15), all at once. Returns parameters × neurons. */
export async function fitActivations(
  backend: Backend,
  problem: LocalProblem,
  options: LocalFitOptions,
): Promise<Matrix> {
  const { names, start, targets } = problem;
  const { loss, steps, rate, penalty } = options;
  using scope = new Scope();
  const zeros = (rows: number) => scope.own(backend.zeros(rows, start.cols));
  const adam = {
    theta: scope.own(backend.upload(start)),
    pull: zeros(names.length),
    mean: zeros(names.length),
    meanSquare: zeros(names.length),
  };

  const symbols = names.map((_, i) => `theta${i}`);
  const renamed = Object.fromEntries(names.map((name, i) => [name, variable(symbols[i])]));
  const f = substitute(parseFormula(problem.formula, ["z", ...names]), renamed);
  const operands: Record<string, Tensor> = {
    ...Object.fromEntries(symbols.map((symbol, i) => [symbol, adam.theta.sliceRows(i, 1)])),
    z: scope.own(backend.upload(matrix(targets.rows, 1, problem.z))),
    u: scope.own(backend.upload(targets)),
    ...(loss === "cosine" && { fu: zeros(1), ff: zeros(1), uu: zeros(1) }),
  };
  const products: Assignment[] = [
    [operands.fu, mul(f, u)],
    [operands.ff, square(f)],
    [operands.uu, square(u)],
  ];
  const pull = pulls[loss](f);
  const gradients = symbols.map(
    (symbol, i): Assignment => [adam.pull.sliceRows(i, 1), mul(pull, derivative(f, symbol)), "add"],
  );

  for (let step = 1; step <= steps; step++) {
    if (loss === "cosine") backend.map(operands, ...products);
    backend.map(operands, ...gradients);
    // Adam's two bias corrections, folded into the rate and the epsilon.
    const root = Math.sqrt(1 - BETA2 ** step);
    backend.map(
      { ...adam, penalty, rate: (rate * root) / (1 - BETA1 ** step), epsilon: 1e-8 * root },
      [adam.theta, stepped],
      [adam.mean, mean],
      [adam.meanSquare, meanSquare],
      [adam.pull, formula`0`],
    );
  }
  return await backend.download(adam.theta);
}
