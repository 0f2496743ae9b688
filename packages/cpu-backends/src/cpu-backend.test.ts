import { entry, matrix, product, Random, range, Scope, tabulate, transpose } from "@swimlab/core-tensor";
import { evaluate, formula } from "@swimlab/formula";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { cpuBeside, localBackend } from "./cpu-backend.ts";
import { openCpuBackend, openFastestCpuBackend } from "./node.ts";

const backend = openCpuBackend(2);
const random = new Random(0);
/** Small whole numbers, so that sums and products are exact in any order. */
const integers = (rows, cols) => tabulate(rows, cols, () => random.integer(9) - 4);
const same = (a, b) => a.rows === b.rows && a.cols === b.cols && a.data.every((value, i) => value === b.data[i]);
const precisions = fc.constantFrom("float64", "float32");

test("a map of any shape, with any operand repeated and any result summed, is exact on whole numbers", () => {
  const size = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 60, max: 330 }));
  const extents = fc.tuple(fc.boolean(), fc.boolean());
  const value = formula`a * b + 2 * whole`;
  const property = fc.property(size, size, extents, extents, fc.boolean(), precisions, (rows, cols, ...rest) => {
    const [operand, result, adds, precision] = rest;
    const shaped = ([down, across]) => integers(down ? rows : 1, across ? cols : 1);
    const index = (m, i, j) => (m.rows === rows ? i : 0) * m.cols + (m.cols === cols ? j : 0);
    const [a, whole, old] = [operand, [true, true], result].map(shaped);
    const expected = matrix(old.rows, old.cols, adds ? old.data.slice() : undefined);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++)
        expected.data[index(old, i, j)] += a.data[index(a, i, j)] * 3 + 2 * entry(whole, i, j);
    }
    using scope = new Scope();
    const [onA, onWhole, into] = [a, whole, old].map((values) => scope.own(backend.upload(values, precision)));
    backend.map({ a: onA, b: 3, whole: onWhole }, [into, value, adds ? "add" : undefined]);
    return same(backend.read(into), expected);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a Gram matrix is exact across the edges of tiles and blocks", () => {
  for (const [rows, cols] of [
    [1, 900],
    [129, 97],
    [260, 425],
    [0, 3],
  ]) {
    const values = integers(rows, cols);
    using a = backend.upload(values);
    using gram = backend.zeros(cols, cols);
    backend.multiply(gram, a, a, { transposeA: true, upper: true });
    const upper = (m) => tabulate(cols, cols, (i, j) => (j < i ? 0 : entry(m, i, j)));
    expect(same(upper(backend.read(gram)), upper(product(transpose(values), values))), `${rows} × ${cols}`).toBe(true);
  }
});

test("a pass sums a layer's products over any number of points, and nothing of the padding", () => {
  const width = fc.integer({ min: 1, max: 9 });
  const property = fc.property(
    fc.integer({ min: 1, max: 3000 }),
    width,
    width,
    precisions,
    (points, n, m, precision) => {
      const [x, weights] = [integers(points, n), integers(n, m)];
      const rows = (space, start, count) => ({ space, start, count });
      const [inputs, hidden] = [rows("data", 0, n), rows("scratch", 0, m)];
      const steps = [
        { kind: "combine", out: hidden, from: inputs, weights: rows("constants", 0, n * m) },
        {
          kind: "map",
          rows: m,
          operands: { hidden, real: rows("data", n, 1) },
          results: [[hidden, formula`hidden * real`]],
        },
        { kind: "dots", into: rows("sums", 0, n * m), a: inputs, b: hidden },
      ];
      using pass = backend.blockPass(
        { precision, dataRows: n, scratchRows: m, constants: n * m, sums: n * m, steps },
        points,
      );
      pass.load([x], range(points));
      return same(matrix(n, m, pass.run(weights.data)), product(transpose(x), product(x, weights)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a pass that does not fit in memory leaves nothing allocated", () => {
  const before = backend.bytesInUse;
  const plan = { precision: "float64", dataRows: 1, scratchRows: 1, constants: 2 ** 30, sums: 1, steps: [{}] };
  expect(() => backend.blockPass(plan, 100)).toThrow("past the limit of 4 GiB");
  expect(backend.bytesInUse).toBe(before);
});

test("formulas that differ only in the sign of a zero get different kernels", () => {
  using x = backend.upload(matrix(1, 1, [1]));
  using y = backend.empty(1, 1);
  for (const quotient of [formula`x / 0`, formula`x / -0`]) {
    backend.map({ x }, [y, quotient]);
    expect(backend.read(y).data[0]).toBe(evaluate(quotient, { x: 1 }));
  }
});

test("operands that do not fit together are refused, with their shapes", () => {
  using a = backend.zeros(2, 3);
  using b = backend.zeros(3, 2);
  using single = backend.zeros(2, 3, "float32");
  expect(() => backend.map({ b }, [a, formula`b`])).toThrow("3 × 2 does not broadcast to 2 × 3");
  expect(() => backend.map({ single }, [a, formula`single`])).toThrow("one precision");
  expect(() => backend.map({}, [a, formula`missing`])).toThrow('"missing", which is no operand');
  expect(() => backend.multiply(a, a, b)).toThrow("multiply: shapes 2 × 3, 2 × 3, 3 × 2 disagree");
  expect(() => backend.write(a, matrix(3, 2))).toThrow("write: shapes");
  expect(() => a.sliceRows(1, 2)).toThrow("2 from 1 is outside 2");
});

test("without a BLAS the fastest backend is wasm, and a foreign backend gets one with as many threads", () => {
  vi.stubEnv("SWIMLAB_BLAS", "/nowhere/libblas.so");
  expect(cpuBeside({ threads: 2 }, openFastestCpuBackend)).toMatchObject({ name: "wasm", threads: 2 });
  vi.unstubAllEnvs();
  expect(cpuBeside(localBackend(), openFastestCpuBackend)).toBe(localBackend());
});
