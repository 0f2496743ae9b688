import { type Assignment, type Backend, type Matrix, matrix, Scope, type Tensor } from "@swimlab/core-tensor";
import {
  add,
  derivative,
  div,
  type Expr,
  mul,
  parseFormula,
  square,
  sub,
  substitute,
  variable,
} from "@swimlab/formula";
import { adamOnTensors } from "@swimlab/network";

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

/** Added to a squared norm, so that values of 0 have a slope of 0. It is still a normal number in float32. */
const TINY = 1e-30;
/** The target at a point, and the sums f·u, f·f and u·u over a neuron's points. */
const [u, fu, ff, uu] = ["u", "fu", "ff", "uu"].map(variable);

/** ∂loss/∂f at one point. The cosine loss 1 − (f·u)² / (‖f‖² ‖u‖²) is eq. 15 with the ‖u‖² that it lacks. */
const LOSS_SLOPES: Record<LocalFitOptions["loss"], (f: Expr) => Expr> = {
  mse: (f) => mul(2, sub(f, u)),
  cosine: (f) => {
    const along = div(fu, add(ff, TINY));
    return mul(div(mul(2, along), add(uu, TINY)), sub(mul(along, f), u));
  },
};

/** Fits every neuron's activation to its own few values (eq. 14 and 15), all at once. Returns parameters × neurons. */
export async function fitActivations(
  backend: Backend,
  problem: LocalProblem,
  options: LocalFitOptions,
): Promise<Matrix> {
  const { names, start, targets } = problem;
  const { loss, steps } = options;
  using scope = new Scope();
  const perNeuron = () => scope.own(backend.zeros(1, start.cols));
  const theta = scope.own(backend.upload(start));
  const adam = adamOnTensors(backend, theta, options, scope);

  const symbols = names.map((_, i) => `theta${i}`);
  const renamed = Object.fromEntries(names.map((name, i) => [name, variable(symbols[i])]));
  const f = substitute(parseFormula(problem.formula, ["z", ...names]), renamed);
  const operands: Record<string, Tensor> = {
    ...Object.fromEntries(symbols.map((symbol, i) => [symbol, theta.sliceRows(i, 1)])),
    z: scope.own(backend.upload(matrix(targets.rows, 1, problem.z))),
    u: scope.own(backend.upload(targets)),
    ...(loss === "cosine" && { fu: perNeuron(), ff: perNeuron(), uu: perNeuron() }),
  };
  const products: Assignment[] = [
    [operands.fu, mul(f, u)],
    [operands.ff, square(f)],
    [operands.uu, square(u)],
  ];
  const slope = LOSS_SLOPES[loss](f);
  const gradients = symbols.map(
    (symbol, i): Assignment => [adam.gradient.sliceRows(i, 1), mul(slope, derivative(f, symbol)), "add"],
  );

  for (let step = 0; step < steps; step++) {
    if (loss === "cosine") backend.map(operands, ...products);
    backend.map(operands, ...gradients);
    adam.step();
  }
  return await backend.download(theta);
}
