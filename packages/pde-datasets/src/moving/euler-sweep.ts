// The Euler equations along one line of cells, by MUSCL–Hancock with van Leer's limiter and the HLLC flux.
// A state is four numbers: density, velocity along the line, velocity across it, pressure.
import { GAMMA, soundSpeed } from "./riemann.ts";

/** The cells beyond each end of a line that a step reads. */
export const GHOSTS = 2;

const energyOf = (density: number, along: number, across: number, pressure: number) =>
  pressure / (GAMMA - 1) + 0.5 * density * (along * along + across * across);

function limitedSlope(line: Float64Array, at: number): number {
  const back = line[at] - line[at - 4];
  const ahead = line[at + 4] - line[at];
  return back * ahead > 0 ? (2 * back * ahead) / (back + ahead) : 0;
}

/** The states at a cell's two faces, half a step on. */
function predictFaces(line: Float64Array, at: number, ratio: number, west: Float64Array, east: Float64Array): void {
  const density = line[at];
  const along = line[at + 1];
  for (let k = 0; k < 4; k++) east[at + k] = limitedSlope(line, at + k) / 2;
  west[at] = along * east[at] + density * east[at + 1];
  west[at + 1] = along * east[at + 1] + east[at + 3] / density;
  west[at + 2] = along * east[at + 2];
  west[at + 3] = along * east[at + 3] + GAMMA * line[at + 3] * east[at + 1];
  for (let k = at; k < at + 4; k++) {
    const centre = line[k] - ratio * west[k];
    west[k] = centre - east[k];
    east[k] += centre;
  }
  // Ahead of a strong shock the prediction can overshoot to a vacuum. First order cannot.
  if (Math.min(west[at], east[at], west[at + 3], east[at + 3]) > 0) return;
  for (let k = at; k < at + 4; k++) west[k] = east[k] = line[k];
}

/** The flux between the east face of the cell at `l` and the west face of the next, into `flux` at `l`. */
function hllc(east: Float64Array, west: Float64Array, l: number, flux: Float64Array): void {
  const r = l + 4;
  const soundLeft = soundSpeed(east[l], east[l + 3]);
  const soundRight = soundSpeed(west[r], west[r + 3]);
  const slowest = Math.min(east[l + 1] - soundLeft, west[r + 1] - soundRight);
  const fastest = Math.max(east[l + 1] + soundLeft, west[r + 1] + soundRight);
  const massLeft = east[l] * (slowest - east[l + 1]);
  const massRight = west[r] * (fastest - west[r + 1]);
  const contact =
    (west[r + 3] - east[l + 3] + massLeft * east[l + 1] - massRight * west[r + 1]) / (massLeft - massRight);

  const upwind = contact >= 0 ? east : west;
  const at = contact >= 0 ? l : r;
  const wave = contact >= 0 ? Math.min(slowest, 0) : Math.max(fastest, 0);
  const density = upwind[at];
  const along = upwind[at + 1];
  const pressure = upwind[at + 3];
  const energy = energyOf(density, along, upwind[at + 2], pressure);
  // F = F(U) + S (U* − U), where U* lies between the outer wave S and the contact.
  const mass = contact >= 0 ? massLeft : massRight;
  const star = mass / ((contact >= 0 ? slowest : fastest) - contact);
  const starEnergy = star * (energy / density + (contact - along) * (contact + pressure / mass));
  flux[l] = density * along + wave * (star - density);
  flux[l + 1] = density * along * along + pressure + wave * (star * contact - density * along);
  flux[l + 2] = flux[l] * upwind[at + 2];
  flux[l + 3] = along * (energy + pressure) + wave * (starEnergy - energy);
}

function applyFluxes(line: Float64Array, at: number, ratio: number, flux: Float64Array): void {
  const energy = energyOf(line[at], line[at + 1], line[at + 2], line[at + 3]) + ratio * (flux[at - 1] - flux[at + 3]);
  const density = line[at] + ratio * (flux[at - 4] - flux[at]);
  const along = (line[at] * line[at + 1] + ratio * (flux[at - 3] - flux[at + 1])) / density;
  const across = (line[at] * line[at + 2] + ratio * (flux[at - 2] - flux[at + 2])) / density;
  line[at] = density;
  line[at + 1] = along;
  line[at + 2] = across;
  line[at + 3] = (GAMMA - 1) * (energy - energyOf(density, along, across, 0));
}

/** A line of so many cells between its ghosts, and the step that advances it by Δt = ratio · Δx. */
export function sweepOf(cells: number): { line: Float64Array; advance(ratio: number): void } {
  const [line, west, east, flux] = Array.from({ length: 4 }, () => new Float64Array(4 * (cells + 2 * GHOSTS)));
  const [first, end] = [4 * GHOSTS, 4 * (GHOSTS + cells)];
  return {
    line,
    advance(ratio) {
      for (let at = first - 4; at <= end; at += 4) predictFaces(line, at, ratio, west, east);
      for (let at = first - 4; at < end; at += 4) hllc(east, west, at, flux);
      for (let at = first; at < end; at += 4) applyFluxes(line, at, ratio, flux);
    },
  };
}
