import { definePlugin } from "@swimlab/plugin-api";
import { adaptiveTanh, gaussian, pau, scaledTanh, sine } from "./adaptive.ts";
import { relu, sigmoid, tanh } from "./fixed.ts";
import { rational } from "./rational.ts";

export * from "./local-fit.ts";

export default definePlugin({
  name: "rational-pau",
  activations: [rational, relu, tanh, sigmoid, adaptiveTanh, scaledTanh, sine, gaussian, pau],
});
