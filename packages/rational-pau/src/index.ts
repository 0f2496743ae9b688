import { definePlugin } from "@swimlab/plugin-api";
import { relu, sigmoid, tanh } from "./fixed.ts";
import { rational } from "./rational.ts";

export * from "./local-fit.ts";

export default definePlugin({ name: "rational-pau", activations: [rational, relu, tanh, sigmoid] });
