import { InputError } from "@swimlab/core-tensor";
import type { Activation } from "@swimlab/plugin-api";

/** Far above any degree in use. It keeps a mistyped one from compiling a huge kernel. */
const MAX_DEGREE = 12;

/** Eq. 16, close to ReLU on [−1, 1], in the form of eq. 12. */
const RELU_LIKE = { a: [0.0218, 0.5, 1.5957, 1.1915], b: [0, Math.sqrt(2.383), 0] };

function polynomial(letter: "a" | "b", degree: number) {
  if (!Number.isInteger(degree) || degree < 0 || degree > MAX_DEGREE) {
    throw new InputError(`rational(p, q) takes two whole degrees from 0 to ${MAX_DEGREE}, not ${degree}`);
  }
  const names = Array.from({ length: degree + 1 }, (_, i) => `${letter}${i}`);
  return {
    text: names.reduceRight((inner, name) => `${name} + z * ${inner.includes(" ") ? `(${inner})` : inner}`),
    start: names.map((name, i) => [name, RELU_LIKE[letter][i] ?? 0]),
  };
}

/** Eq. 12: P(z) / (1 + Q(z)²), which has no poles. It starts as eq. 16, cut off or padded with zeros. */
function withDegrees(numerator: number, denominator: number) {
  const [p, q] = [polynomial("a", numerator), polynomial("b", denominator)];
  return { formula: `(${p.text}) / (1 + (${q.text})^2)`, parameters: Object.fromEntries([...p.start, ...q.start]) };
}

export const rational: Activation = {
  name: "rational",
  description: "adaptive P(z) / (1 + Q(z)²) of degrees 3 and 2; rational(p, q) has other degrees",
  ...withDegrees(3, 2),
  withArguments: withDegrees,
};
