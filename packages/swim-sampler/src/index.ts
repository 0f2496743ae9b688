import { definePlugin } from "@swimlab/plugin-api";
import { aSwim } from "./a-swim.ts";
import { swim } from "./swim.ts";

export { solveReadout } from "./readout.ts";
export { refinedParameters } from "./refine.ts";

export default definePlugin({ name: "swim-sampler", methods: [aSwim, swim] });
