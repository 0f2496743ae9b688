import { tabulate } from "@swimlab/core-tensor";
import type { DatasetGenerator } from "@swimlab/plugin-api";
import { densityOfTube } from "./riemann.ts";
import { type Axis, cellCentres, pointwise, snapshotFamily } from "./snapshots.ts";

const { sin, exp, hypot, min, max, PI } = Math;

const LINE: Axis = [0, 1, 1000];
const SIDE: Axis = [-2, 2, 64];

export const multisin: DatasetGenerator = {
  name: "multisin",
  description: "Three sine waves on a line",
  size: { points: LINE[2], inputs: 1, outputs: 1 },
  generate() {
    const x = cellCentres(LINE);
    const waves = (at: number) => sin(2 * PI * at) + 0.5 * sin(6 * PI * at) + 0.25 * sin(14 * PI * at);
    return { x, u: tabulate(x.rows, 1, (i) => waves(x.data[i])), inputs: ["x"], outputs: ["u"], params: [] };
  },
};

/** The ramp's characteristics all meet at x = 0.4, t = 0.2. From there a shock runs at speed ½. */
export const burgersShock = snapshotFamily({
  name: "burgers-shock",
  description: "Inviscid Burgers: a ramp that steepens into a shock",
  axes: [LINE],
  parameter: ["t", 0, 1],
  output: "u",
  solve: pointwise(([x], t) => (t < 0.2 ? min(1, max(0, (0.4 - x) / (0.2 - t))) : Number(x < 0.3 + t / 2))),
});

const sodDensity = densityOfTube({ density: 1, pressure: 1 }, { density: 0.125, pressure: 0.1 });

export const sod = snapshotFamily({
  name: "sod",
  description: "The density in Sod's shock tube",
  axes: [LINE],
  parameter: ["t", 0.02, 0.2],
  output: "rho",
  solve: pointwise(([x], t) => sodDensity((x - 0.5) / t)),
});

/** @param shape In the coordinates and c = 2μ − 1. */
const moving = (name: string, description: string, shape: (x: number, y: number, c: number) => number) =>
  snapshotFamily({
    name,
    description,
    axes: [SIDE, SIDE],
    parameter: ["mu", 0, 1],
    output: "u",
    solve: pointwise(([x, y], mu) => shape(x, y, 2 * mu - 1)),
  });

export const movingGaussian = moving("moving-gaussian", "A narrow bump that crosses a square", (x, y, c) =>
  exp(-8 * ((x - c) ** 2 + (y - c) ** 2)),
);

export const movingDiscontinuity = moving("moving-discontinuity", "A straight jump that crosses a square", (x, y, c) =>
  Number(x + y / 2 < c),
);

export const movingCircle = moving("moving-circle", "A disc that crosses a square", (x, y, c) =>
  Number(hypot(x - c, y - c) < 0.7),
);
