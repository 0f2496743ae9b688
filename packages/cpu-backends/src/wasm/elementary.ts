// The elementary functions in vector arithmetic, each within a few units of the last place. Each series has terms
// enough for that, and each clamp lies where the function has reached its limit in floating point.
import { times } from "./assembler.ts";
import type { Vector, VectorProgram } from "./vector-program.ts";

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const isDouble = (v: VectorProgram) => v.simd.bytes === 8;

/** ln 2 and π as sums whose leading parts are short, so that their whole multiples are exact (Cody and Waite). */
const LN2 = { double: [0.6931471803691238, 1.9082149292705877e-10], single: [0.693359375, -2.1219444e-4] };
const PI = {
  double: [3.141592502593994, 1.5099578831723193e-7, 1.0780605716316238e-14],
  single: [3.140625, 9.675025939941406e-4, 1.5099579909783765e-7],
};

/** x − k · (the sum of the parts) */
function reduce(v: VectorProgram, x: Vector, k: Vector, constant: typeof PI): Vector {
  return (isDouble(v) ? constant.double : constant.single).reduce((rest, part) => v.sub(rest, v.mul(k, part)), x);
}

/** Rounds by adding a number so large that no fraction is left. `bits` then ends in the integer plus `bias`. */
function round(v: VectorProgram, x: Vector, bias = 0): { whole: Vector; bits: Vector } {
  const large = 1.5 * 2 ** v.simd.mantissaBits + bias;
  const bits = v.add(x, large);
  return { whole: v.sub(bits, large), bits };
}

/** The whole number k nearest to x, and 2ᵏ. */
function powerOfTwo(v: VectorProgram, x: Vector): { whole: Vector; power: Vector } {
  const { whole, bits } = round(v, x, v.simd.exponentBias);
  return { whole, power: v.shift("shiftLeft", bits, v.simd.mantissaBits) };
}

/** The Padé approximant exp(scale · r) ≈ (even + odd) / (even − odd), for |scale · r| ≤ ln 2 / 2. */
function pade(v: VectorProgram, r: Vector, scale: number) {
  const n = isDouble(v) ? 6 : 3;
  const c = times(
    n + 1,
    (k) => (scale ** k * factorial(2 * n - k) * factorial(n)) / (factorial(2 * n) * factorial(k) * factorial(n - k)),
  );
  const square = v.mul(r, r);
  const [even, odd] = [0, 1].map((parity) => c.filter((_, k) => k % 2 === parity));
  return { even: v.polynomial(square, even), odd: v.mul(r, v.polynomial(square, odd)) };
}

const clamp = (v: VectorProgram, x: Vector, limit: number) => v.op("max", v.op("min", x, limit), -limit);

function exp(v: VectorProgram, x: Vector): Vector {
  const clamped = clamp(v, x, isDouble(v) ? 750 : 105);
  const k = round(v, v.mul(clamped, Math.LOG2E)).whole;
  const { even, odd } = pade(v, reduce(v, clamped, k, LN2), 1);
  // 2ᵏ in two factors, so that the product overflows and underflows just where exp does.
  const half = powerOfTwo(v, v.mul(k, 0.5));
  const rest = powerOfTwo(v, v.sub(k, half.whole));
  return v.mul(v.mul(v.div(v.add(even, odd), v.sub(even, odd)), half.power), rest.power);
}

/** (e²ˣ − 1) / (e²ˣ + 1) with e²ˣ = s (E + O) / (E − O), in one division and without cancellation near 0. */
function tanh(v: VectorProgram, x: Vector): Vector {
  const t = v.mul(clamp(v, x, 20), 2 * Math.LOG2E);
  const { whole, power } = powerOfTwo(v, t);
  const { even, odd } = pade(v, v.sub(t, whole), Math.LN2);
  const [less, more] = [v.sub(power, 1), v.add(power, 1)];
  return v.div(v.add(v.mul(less, even), v.mul(more, odd)), v.add(v.mul(more, even), v.mul(less, odd)));
}

/** s + s³/3 + s⁵/5 … (atanh), or with alternating signs (atan), for |s| ≤ 0.2. */
function oddSeries(v: VectorProgram, s: Vector, sign: number): Vector {
  const coefficients = times(isDouble(v) ? 11 : 5, (k) => sign ** k / (2 * k + 1));
  return v.mul(s, v.polynomial(v.mul(s, s), coefficients));
}

function log(v: VectorProgram, x: Vector): Vector {
  const { mantissaBits, exponentBias } = v.simd;
  // Very small and very large numbers move inwards first: subnormal ones have no exponent to read.
  const step = v.where(v.op("isLess", x, 1), 60, -60);
  const moved = v.mul(x, powerOfTwo(v, step).power);
  const field = v.op("or", v.shift("shiftRight", v.mul(moved, Math.SQRT2), mantissaBits), 2 ** mantissaBits);
  const k = v.sub(field, 2 ** mantissaBits + exponentBias);
  const m = v.mul(moved, powerOfTwo(v, v.op("neg", k)).power);
  const fraction = v.mul(oddSeries(v, v.div(v.sub(m, 1), v.add(m, 1)), 1), 2);
  const value = v.add(v.mul(v.sub(k, step), Math.LN2), fraction);
  const ordinary = v.op("and", v.op("isLess", 0, x), v.op("isLess", x, Infinity));
  return v.where(ordinary, value, v.where(v.op("isEqual", x, 0), -Infinity, v.op("sqrt", x)));
}

/** sin(x + turn · π), as ±sin r with |r| ≤ π/2. Exact reduction holds up to about 1e9 (float32: 1e4). */
function sine(v: VectorProgram, x: Vector, turn: number): Vector {
  const turns = v.mul(x, 1 / Math.PI);
  const { whole, bits } = round(v, turn ? v.add(turns, turn) : turns);
  const r = reduce(v, x, turn ? v.sub(whole, turn) : whole, PI);
  const taylor = times(isDouble(v) ? 11 : 6, (k) => (-1) ** k / factorial(2 * k + 1));
  const signOfParity = v.shift("shiftLeft", bits, 8 * v.simd.bytes - 1);
  return v.op("xor", v.mul(r, v.polynomial(v.mul(r, r), taylor)), signOfParity);
}

/** Halves the angle three times by atan x = 2 atan(x / (1 + √(1 + x²))). */
function atan(v: VectorProgram, x: Vector): Vector {
  let s = clamp(v, x, 1e18);
  for (let i = 0; i < 3; i++) s = v.div(s, v.add(v.op("sqrt", v.add(v.mul(s, s), 1)), 1));
  return v.mul(oddSeries(v, s, -1), 8);
}

export const elementary = {
  exp,
  tanh,
  log,
  atan,
  sin: (v: VectorProgram, x: Vector) => sine(v, x, 0),
  cos: (v: VectorProgram, x: Vector) => sine(v, x, 0.5),
};
