import { definePlugin } from "@swimlab/plugin-api";
import { adaptiveRelu } from "./adaptive-relu.ts";
import { cells, snapshots } from "./figures/index.ts";
import { nonAdaptive } from "./non-adaptive.ts";
import { podRbf } from "./pod-rbf.ts";

export default definePlugin({
  name: "adaptive-relu-rom",
  methods: [adaptiveRelu, ...nonAdaptive, podRbf],
  figures: [cells, snapshots],
});
