/** Beyond this power of ten, a product's low part could overflow or lose bits. */
const MAX_EXPONENT = 250;
/** Dekker's constant, 2²⁷ + 1. */
const SPLITTER = 134217729;

const [PLUS, MINUS, ZERO] = [43, 45, 48];

/** 10ᵉ = high + low to 106 bits, at index e + MAX_EXPONENT. */
const high = new Float64Array(2 * MAX_EXPONENT + 1);
const low = new Float64Array(2 * MAX_EXPONENT + 1);

function tabulatePower(exponent: number): void {
  const scale = 1n << BigInt(120 + Math.max(0, Math.ceil(-3.33 * exponent)));
  const power = 10n ** BigInt(Math.abs(exponent));
  const nearest = Number(`1e${exponent}`);
  const exact = exponent < 0 ? scale / power : scale * power;
  high[exponent + MAX_EXPONENT] = nearest;
  low[exponent + MAX_EXPONENT] = Number(exact - BigInt(nearest * Number(scale))) / Number(scale);
}

const EXACT_POWERS = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/**
 * Parses the decimal number at `at` into `values[index]`, to the same bits as `Number`, and returns where it ends.
 * Returns −1 if there is none, or in the rare case that it cannot be sure of the last bit.
 * Some byte that is no part of a number must follow.
 */
export function parseDecimal(bytes: Uint8Array, at: number, mark: number, values: Float64Array, index: number): number {
  let byte = bytes[at];
  const sign = byte === MINUS ? -1 : 1;
  if (byte === MINUS || byte === PLUS) byte = bytes[++at];

  // The digits are head · 10^tailDigits + tail, each part exact in a double.
  const first = at;
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  let markAt = -1;
  for (; ; byte = bytes[++at]) {
    const digit = byte - ZERO;
    if (digit >>> 0 > 9) {
      if (byte !== mark || markAt >= 0) break;
      markAt = at;
    } else if (head < 9e14) {
      head = head * 10 + digit;
    } else {
      tail = tail * 10 + digit;
      tailDigits++;
    }
  }
  if (at - first === (markAt < 0 ? 0 : 1) || tailDigits > 15) return -1;

  let exponent = markAt < 0 ? 0 : markAt + 1 - at;
  // E or e, and Fortran's D or d.
  if ((byte | 33) === 101) {
    byte = bytes[++at];
    const direction = byte === MINUS ? -1 : 1;
    if (byte === MINUS || byte === PLUS) byte = bytes[++at];
    const start = at;
    let written = 0;
    for (; (byte - ZERO) >>> 0 <= 9 && written < 1e4; byte = bytes[++at]) written = written * 10 + byte - ZERO;
    if (at === start || written >= 1e4) return -1;
    exponent += direction * written;
  }

  if (tailDigits === 0 && exponent >= -22 && exponent <= 22) {
    // Both operands are exact, so there is one rounding (Clinger).
    values[index] = sign * (exponent < 0 ? head / EXACT_POWERS[-exponent] : head * EXACT_POWERS[exponent]);
    return at;
  }
  if (exponent < -MAX_EXPONENT || exponent > MAX_EXPONENT) return -1;
  const power = exponent + MAX_EXPONENT;
  if (high[power] === 0) tabulatePower(exponent);

  // The same product in pairs of doubles, good to about 2⁻¹⁰⁰. It is used if an error of 2⁻⁹⁰ would round alike.
  const shifted = head * EXACT_POWERS[tailDigits];
  const digits = shifted + tail;
  const digitsLow = tail - (digits - shifted) + productError(head, EXACT_POWERS[tailDigits], shifted);
  const product = digits * high[power];
  const rest = productError(digits, high[power], product) + (digits * low[power] + digitsLow * high[power]);
  const margin = product * 2 ** -90;
  const rounded = product + (rest + margin);
  values[index] = sign * rounded;
  return rounded === product + (rest - margin) ? at : -1;
}

/** a · b − product exactly, where product is a · b rounded (Dekker). */
function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}
