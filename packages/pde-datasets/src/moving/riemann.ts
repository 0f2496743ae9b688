/** The ratio of specific heats. */
export const GAMMA = 1.4;

export interface GasAtRest {
  readonly density: number;
  readonly pressure: number;
}

/** (γ − 1) / (γ + 1) */
const RATIO = (GAMMA - 1) / (GAMMA + 1);

export const soundSpeed = (density: number, pressure: number): number => Math.sqrt((GAMMA * pressure) / density);

/**
 * The exact density in a shock tube, as a function of x / t: a fan runs into the gas on the left, and a contact and a
 * shock into the gas of lower pressure on the right.
 */
export function densityOfTube(left: GasAtRest, right: GasAtRest): (speed: number) => number {
  const sound = soundSpeed(left.density, left.pressure);
  // The velocity behind each wave, if the pressure there is p.
  const behindFan = (p: number) =>
    ((2 * sound) / (GAMMA - 1)) * (1 - (p / left.pressure) ** ((GAMMA - 1) / (2 * GAMMA)));
  const behindShock = (p: number) =>
    (p - right.pressure) * Math.sqrt((1 - RATIO) / (right.density * (p + RATIO * right.pressure)));

  // The pressure between the waves, by bisection to rounding.
  let [pressure, above] = [right.pressure, left.pressure];
  for (let halving = 0; halving < 60; halving++) {
    const middle = (pressure + above) / 2;
    if (behindFan(middle) > behindShock(middle)) pressure = middle;
    else above = middle;
  }
  const contact = behindFan(pressure);
  const compressed = (right.density * (pressure + RATIO * right.pressure)) / (RATIO * pressure + right.pressure);
  const shock = (contact * compressed) / (compressed - right.density);
  const tail = contact / (1 - RATIO) - sound;

  return (speed) => {
    if (speed >= contact) return speed < shock ? compressed : right.density;
    const inFan = Math.min(tail, Math.max(-sound, speed));
    return left.density * (1 - RATIO * (1 + inFan / sound)) ** (2 / (GAMMA - 1));
  };
}
