// Activations, beside the rational one, whose parameters each neuron can fit.
import type { Activation } from "@swimlab/plugin-api";

/** Jagtap, Kawaguchi and Karniadakis (2020), with their scale factor n = 10, which speeds up the learning of a. */
export const adaptiveTanh: Activation = {
  name: "adaptive-tanh",
  description: "tanh(10 a z), with a slope to learn",
  formula: "tanh(10 * a * z)",
  parameters: { a: 0.1 },
};

export const scaledTanh: Activation = {
  name: "scaled-tanh",
  description: "adaptive c + a tanh(b z + d)",
  formula: "c + a * tanh(b * z + d)",
  parameters: { a: 1, b: 1, c: 0, d: 0 },
};

export const sine: Activation = {
  name: "sine",
  description: "adaptive a sin(ω z + φ)",
  formula: "a * sin(omega * z + phase)",
  parameters: { a: 1, omega: Math.PI / 2, phase: 0 },
};

export const gaussian: Activation = {
  name: "gaussian",
  description: "adaptive a exp(−(s (z − c))²)",
  formula: "a * exp(-(s * (z - c))^2)",
  parameters: { a: 1, s: 1, c: 0 },
};

/** The safe Padé unit of Molina, Schramowski and Kersting (2020), of degrees 5 and 4. It starts as our fit to ReLU on [−3, 3]. */
export const pau: Activation = {
  name: "pau",
  description: "the original Padé activation unit P(z) / (1 + |Q(z)|), of degrees 5 and 4",
  formula:
    "(a0 + z * (a1 + z * (a2 + z * (a3 + z * (a4 + z * a5))))) / (1 + abs(z * (b1 + z * (b2 + z * (b3 + z * b4)))))",
  parameters: {
    a0: 0.0339,
    a1: 0.5,
    a2: 1.668,
    a3: 1.9847,
    a4: 0.9373,
    a5: 0.15,
    b1: 0,
    b2: 3.9694,
    b3: 0,
    b4: 0.3001,
  },
};
