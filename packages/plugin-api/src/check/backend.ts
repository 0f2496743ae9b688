// The conformance suite of all backends. Each check compares with plain loops or a known answer.
import {
  type Backend,
  entry,
  leastSquares,
  type Matrix,
  matrix,
  type Precision,
  product,
  Random,
  type RowSource,
  range,
  row,
  Scope,
  sum,
  type Tensor,
  tabulate,
  takeRows,
  transpose,
} from "@swimlab/core-tensor";
import { evaluate, formula, parseFormula } from "@swimlab/formula";
import { ensure, ensureClose } from "./ensure.ts";

/** Between them, every operation of a formula. */
const FORMULAS = [
  "(a + b) * (a - b) / (2 + abs(b))",
  "min(a, b) + max(-a, 0.5) + floor(3 * b) + where(a < b, a, 2)",
  "exp(a) + log(2 + b) + sqrt(abs(a))",
  "sin(3 * a) + cos(3 * b) + tanh(4 * a) + atan(5 * b)",
];

/** Multiples of 1/1024 in [−1, 1), which every precision holds exactly. */
function randomMatrix(rows: number, cols: number, seed = 0): Matrix {
  const random = new Random(`${rows} ${cols} ${seed}`);
  return tabulate(rows, cols, () => (random.integer(2048) - 1024) / 1024);
}

const upperOf = (m: Matrix) => tabulate(m.rows, m.cols, (i, j) => (j < i ? 0 : entry(m, i, j)));

/** Upper triangular and well conditioned. */
function triangle(order: number): Matrix {
  const entries = randomMatrix(order, order);
  return upperOf(tabulate(order, order, (i, j) => (i === j ? 2 : 0) + entry(entries, i, j) / Math.sqrt(order)));
}

/** What a check works with. The tensors that it `put`s last as long as the scope. */
function harnessOf(backend: Backend, scope: Scope, precision = backend.precision) {
  const put = (values: Matrix) => scope.own(backend.upload(values, precision));
  const tolerance = precision === "float64" ? 1e-13 : 1e-4;
  const expect = async (tensor: Tensor, expected: Matrix, what: string) =>
    ensureClose(await backend.download(tensor), expected, tolerance, what);
  return { backend, tolerance, put, expect };
}

const checks: Record<string, (harness: ReturnType<typeof harnessOf>) => Promise<void>> = {
  async "stores values, and writes through views"({ backend, put, expect }) {
    const [values, patch] = [randomMatrix(9, 150), randomMatrix(3, 5)];
    const tensor = put(values);
    backend.write(tensor.sliceRows(2, 3).sliceColumns(7, 5), patch);
    const inside = (i: number, j: number) => i >= 2 && i < 5 && j >= 7 && j < 12;
    const patched = tabulate(9, 150, (i, j) => (inside(i, j) ? entry(patch, i - 2, j - 7) : entry(values, i, j)));
    await expect(tensor, patched, "a tensor after a write to its view");
    const diagonal = tabulate(9, 1, (i) => entry(values, i, i));
    await expect(backend.diagonal(tensor.sliceColumns(0, 9)), diagonal, "a diagonal");
    using zeros = backend.zeros(9, 150, tensor.precision);
    await expect(zeros, matrix(9, 150), "zeros");
  },

  async "refuses a disposed tensor, and a view of one"({ backend, put, expect }) {
    const values = triangle(3);
    const [live, disposed] = [put(values), put(values)];
    const view = disposed.sliceRows(0).sliceColumns(0);
    disposed[Symbol.dispose]();
    live.sliceRows(0)[Symbol.dispose]();
    const uses: Record<string, (tensor: Tensor) => unknown> = {
      write: (tensor) => backend.write(tensor, values),
      download: (tensor) => backend.download(tensor),
      "a new view": (tensor) => backend.download(backend.diagonal(tensor)),
      "a map's operand": (tensor) => backend.map({ tensor }, [live.sliceRows(0, 1), formula`tensor`]),
      "a map's result": (tensor) => backend.map({ live }, [tensor, formula`live`]),
      "a product's factor": (tensor) => backend.multiply(live, tensor, tensor),
      "a product's result": (tensor) => backend.multiply(tensor, live, live),
      cholesky: (tensor) => backend.cholesky(tensor),
      solveTriangular: (tensor) => backend.solveTriangular("R X = B", tensor, live),
    };
    for (const [what, use] of Object.entries(uses)) {
      for (const outcome of await Promise.allSettled([disposed, view].map(async (tensor) => use(tensor)))) {
        const refused = outcome.status === "rejected" && /dispos/i.test(outcome.reason);
        ensure(refused, `a disposed tensor must give an error that says so: ${what}`);
      }
    }
    await expect(live, values, "a tensor after refused operations and the disposal of its view");
  },

  async "maps every operation"({ backend, put, expect }) {
    const [a, b] = [randomMatrix(7, 23, 1), randomMatrix(7, 23, 2)];
    const into = put(a);
    for (const text of FORMULAS) {
      const parsed = parseFormula(text);
      const expected = tabulate(7, 23, (i, j) => evaluate(parsed, { a: entry(a, i, j), b: entry(b, i, j) }));
      backend.map({ a: put(a), b: put(b) }, [into, parsed]);
      await expect(into, expected, text);
    }
  },

  async "repeats rows, columns and numbers, and sums into them"({ backend, put, expect }) {
    for (const [rows, cols] of [
      [3, 2501],
      [1201, 67],
    ]) {
      const [a, across, down] = [randomMatrix(rows, cols), randomMatrix(1, cols), randomMatrix(rows, 1)];
      const values = tabulate(rows, cols, (i, j) => entry(a, i, j) * across.data[j] + 0.5 * down.data[i]);
      const rowSums = tabulate(rows, 1, (i) => sum(row(values, i)));
      const added = tabulate(1, cols, (_, j) => range(rows).reduce((total, i) => total + entry(values, i, j), 1));
      const [all, byRow, byColumn] = [put(a), put(down), put(tabulate(1, cols, () => 1))];
      const value = formula`a * across + half * down`;
      const operands = { a: all, across: put(across), down: put(down), half: 0.5 };
      backend.map(operands, [all, value], [byRow, value], [byColumn, value, "add"]);
      await expect(all, values, "a map in place");
      await expect(byRow, rowSums, "the sums along rows");
      await expect(byColumn, added, "the sums down columns");
    }
  },

  async "multiplies, transposed or not"({ backend, put, expect }) {
    for (const [rows, depth, cols] of [
      [1, 1, 1],
      [5, 131, 3],
      [451, 9, 130],
    ]) {
      const [a, b, old] = [randomMatrix(rows, depth, 1), randomMatrix(depth, cols, 2), randomMatrix(rows, cols, 3)];
      const ab = product(a, b);
      const expected = tabulate(rows, cols, (i, j) => 0.5 * entry(old, i, j) - 2 * entry(ab, i, j));
      for (const transposeA of [false, true]) {
        for (const transposeB of [false, true]) {
          const [out, left, right] = [old, transposeA ? transpose(a) : a, transposeB ? transpose(b) : b].map(put);
          backend.multiply(out, left, right, { transposeA, transposeB, alpha: -2, beta: 0.5 });
          await expect(out, expected, `a product of ${rows} × ${depth} × ${cols}`);
        }
      }
      const notNumbers = put(tabulate(rows, cols, () => Number.NaN));
      backend.multiply(notNumbers, put(a), put(b));
      await expect(notNumbers, ab, "a product that replaces NaN");
    }
  },

  async "factors a Gram matrix, and refuses an indefinite one"({ backend, put, tolerance }) {
    for (const order of [1, 7, 203]) {
      const r = triangle(order);
      const [factor, gram] = [put(r), put(r)];
      backend.multiply(gram, factor, factor, { transposeA: true, upper: true });
      ensure(await backend.cholesky(gram), "a positive definite matrix was refused");
      ensureClose(upperOf(await backend.download(gram)), r, tolerance, `the factor of order ${order}`);
      const indefinite = tabulate(order, order, (i, j) => (i !== j ? 0 : i === order - 1 ? -1 : 1));
      ensure(!(await backend.cholesky(put(indefinite))), "an indefinite matrix was factored");
    }
  },

  async "solves triangular systems"({ backend, put, expect }) {
    for (const order of [1, 7, 203]) {
      const [r, x] = [triangle(order), randomMatrix(order, 11)];
      const withJunkBelow = put(tabulate(order, order, (i, j) => (j < i ? Number.NaN : entry(r, i, j))));
      for (const [system, b, expected] of [
        ["R X = B", product(r, x), x],
        ["Rᵀ X = B", product(transpose(r), x), x],
        ["X R = B", product(transpose(x), r), transpose(x)],
      ] as const) {
        const solved = put(b);
        backend.solveTriangular(system, withJunkBelow, solved);
        await expect(solved, expected, `X of ${system} at order ${order}`);
      }
    }
  },

  async "solves least squares"({ backend, tolerance }) {
    const [a, c] = [randomMatrix(900, 40), randomMatrix(40, 2)];
    const b = product(a, c);
    const source: RowSource = {
      rows: 900,
      unknowns: 40,
      targets: 2,
      fill(rows, intoA, intoB) {
        backend.write(intoA, takeRows(a, rows));
        backend.write(intoB, takeRows(b, rows));
      },
    };
    const { coefficients } = await leastSquares(backend, source, { random: new Random(0) });
    ensureClose(coefficients, c, 100 * tolerance, "the solution");
  },
};

/** By what they check. Each rejects with the first wrong entry. `precision` is that of the tensors it uploads. */
export const backendChecks = Object.fromEntries(
  Object.entries(checks).map(([name, check]) => [
    name,
    async (backend: Backend, precision?: Precision) => {
      using scope = new Scope();
      await check(harnessOf(backend, scope, precision));
    },
  ]),
);
