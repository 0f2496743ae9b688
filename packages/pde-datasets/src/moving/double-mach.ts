import { type Flow, type Gas, solveEuler } from "./euler.ts";
import { snapshotFamily } from "./snapshots.ts";

const CELLS = [240, 60] as const;
/** Where the wall begins, and the shock meets it at t = 0. */
const CORNER = 1 / 6;
const AHEAD: Gas = [1.4, 0, 0, 1];
const BEHIND: Gas = [8, 8.25 * Math.cos(Math.PI / 6), -8.25 * Math.sin(Math.PI / 6), 116.5];

/** The Mach 10 shock, at 60° to the wall, as if there were no wall. */
const incident = (x: number, y: number, t: number) => (x < CORNER + (y + 20 * t) / Math.sqrt(3) ? BEHIND : AHEAD);

/** Woodward and Colella (1984). */
const reflection: Flow = {
  cells: CELLS,
  spacing: 1 / CELLS[1],
  initial: (x, y) => incident(x, y, 0),
  outside: (x, y, t, [density, u, v, pressure]) =>
    y < 0 && x >= CORNER ? [density, u, -v, pressure] : incident(x, y, t),
};

export const doubleMach = snapshotFamily({
  name: "double-mach",
  description: "The density in a double Mach reflection",
  axes: [
    [0, 4, CELLS[0]],
    [0, 1, CELLS[1]],
  ],
  parameter: ["t", 0.02, 0.2],
  output: "rho",
  expensive: true,
  solve: (_, times) => solveEuler(reflection, times),
});
