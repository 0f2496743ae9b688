// The intervals are those of Bolager et al. (2023): a pair spans the part where the function bends.
import type { Activation } from "@swimlab/plugin-api";

const LN3 = Math.log(3);

export const relu: Activation = { name: "relu", description: "max(z, 0)", formula: "max(z, 0)", interval: [0, 1] };

export const tanh: Activation = {
  name: "tanh",
  description: "the hyperbolic tangent",
  formula: "tanh(z)",
  interval: [-LN3 / 2, LN3 / 2],
};

export const sigmoid: Activation = {
  name: "sigmoid",
  description: "1 / (1 + exp(−z))",
  formula: "sigmoid(z)",
  interval: [-LN3, LN3],
};
