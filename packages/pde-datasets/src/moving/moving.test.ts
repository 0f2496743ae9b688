import { column, range, row, sum } from "@swimlab/core-tensor";
import { asTable } from "@swimlab/plugin-api";
import { describe, expect, it } from "vitest";
import { burgersShock, movingCircle, movingDiscontinuity, movingGaussian, multisin, sod } from "./closed-form.ts";
import { doubleMach } from "./double-mach.ts";
import { solveEuler } from "./euler.ts";
import { densityOfTube } from "./riemann.ts";

const snapshot = ({ u }, k) => u.data.subarray((k * u.rows) / 15, ((k + 1) * u.rows) / 15);
const mean = (values) => sum(values) / values.length;
const exactSod = densityOfTube({ density: 1, pressure: 1 }, { density: 0.125, pressure: 0.1 });

describe("snapshot families", () => {
  it.each([burgersShock, sod, movingGaussian, movingDiscontinuity, movingCircle])(
    "$name trains on 8 evenly spaced snapshots, ends included",
    (generator) => {
      const { x, u, params, inputs, trainRows } = asTable(generator.generate());
      expect({ points: x.rows, inputs: x.cols, outputs: u.cols }).toEqual(generator.size);
      expect(params).toEqual(inputs.slice(-1));
      const parameter = column(x, x.cols - 1);
      const all = [...new Set(parameter)];
      expect(all).toHaveLength(15);
      expect([...new Set(Array.from(trainRows, (i) => parameter[i]))]).toEqual(all.filter((_, k) => k % 2 === 0));
    },
  );

  it("gives multisin the energy of its three waves", () => {
    expect(mean(multisin.generate().u.data.map((u) => u * u))).toBeCloseTo((1 + 0.25 + 0.0625) / 2, 12);
  });

  it("lets Burgers' mass grow by the inflow, before and after the shock forms", () => {
    const data = asTable(burgersShock.generate());
    for (const k of range(15)) expect(Math.abs(mean(snapshot(data, k)) - (0.3 + k / 28))).toBeLessThan(5.1e-4);
  });

  it("gives the moving shapes their integrals", () => {
    const integral = (generator, k) => 16 * mean(snapshot(asTable(generator.generate()), k));
    expect(integral(movingGaussian, 7)).toBeCloseTo(Math.PI / 8, 10);
    expect(integral(movingCircle, 3)).toBeCloseTo(Math.PI * 0.49, 1);
    expect(integral(movingDiscontinuity, 14)).toBeCloseTo(12, 10);
  });
});

describe("the exact shock tube", () => {
  it("has the plateaus and wave speeds that Sod's problem is known for", () => {
    const sides = (speed) => [exactSod(speed - 1e-4), exactSod(speed + 1e-4)];
    expect(sides(0.92745)).toEqual([expect.closeTo(0.42632, 5), expect.closeTo(0.26557, 5)]);
    expect(sides(1.75216)).toEqual([expect.closeTo(0.26557, 5), 0.125]);
    expect(exactSod(-1.1833)).toBe(1);
  });

  it("keeps its mass", () => {
    const data = asTable(sod.generate());
    for (const k of range(15)) expect(mean(snapshot(data, k))).toBeCloseTo(0.5625, 3);
  });
});

describe("the Euler solver", () => {
  function tubeError(cells, axis) {
    const [density] = solveEuler(
      {
        cells: axis === 0 ? [cells, 1] : [1, cells],
        spacing: 1 / cells,
        initial: (...at) => (at[axis] < 0.5 ? [1, 0, 0, 1] : [0.125, 0, 0, 0.1]),
        outside: (_x, _y, _t, mirrored) => mirrored,
      },
      [0.2],
    );
    expect(mean(density)).toBeCloseTo(0.5625, 10);
    return mean(density.map((value, i) => Math.abs(value - exactSod(((i + 0.5) / cells - 0.5) / 0.2))));
  }

  it.each([0, 1])("converges to the exact Sod solution along axis %i", (axis) => {
    const [coarse, fine] = [tubeError(100, axis), tubeError(400, axis)];
    expect(fine).toBeLessThan(1.5e-3);
    expect(coarse / fine).toBeGreaterThan(2.8);
  });

  it("is second order on a smooth wave that runs diagonally", () => {
    const wave = (x, y, t) => [1 + 0.2 * Math.tanh(4 * (x + y - 2 * t - 0.8)), 1, 1, 1];
    const [coarse, fine] = [24, 48].map((n) => {
      const flow = { cells: [n, n], spacing: 1 / n, initial: (x, y) => wave(x, y, 0), outside: wave };
      const exact = (i) => wave(((i % n) + 0.5) / n, (Math.floor(i / n) + 0.5) / n, 0.1)[0];
      // The outer cells see boundary values that are first order in time.
      const inner = range(n * n).filter((i) => [i % n, Math.floor(i / n)].every((k) => k >= n / 3 && k < (2 * n) / 3));
      const [density] = solveEuler(flow, [0.1]);
      return mean(Array.from(inner, (i) => Math.abs(density[i] - exact(i))));
    });
    expect(coarse / fine).toBeGreaterThan(3.4);
  });
});

describe("double-mach", () => {
  const data = asTable(doubleMach.generate());

  it("keeps the incident shock within a cell of its exact position, and the states on both sides", () => {
    for (const k of range(15)) {
      const line = snapshot(data, k).subarray(50 * 240, 51 * 240);
      const [, y, t] = row(data.x, k * 14400 + 50 * 240);
      const last = line.findLastIndex((density) => density > 4.7);
      const front = (last + 0.5 + (line[last] - 4.7) / (line[last] - line[last + 1])) / 60;
      expect(Math.abs(front - (1 / 6 + (y + 20 * t) / Math.sqrt(3)))).toBeLessThan(1 / 60);
      expect([line[0], line[239]]).toEqual([expect.closeTo(8, 6), expect.closeTo(1.4, 12)]);
    }
  });

  it("drives a Mach stem along the wall, ahead of the incident shock", () => {
    const wall = snapshot(data, 14).subarray(0, 240);
    expect((wall.findLastIndex((density) => density > 4.7) + 1) / 60).toBeCloseTo(2.78, 1);
    expect(Math.max(...wall)).toBeGreaterThan(18);
    expect(data.u.data.every((density) => density > 1.39)).toBe(true);
  });
});
