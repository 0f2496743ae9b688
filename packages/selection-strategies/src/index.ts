import { definePlugin } from "@swimlab/plugin-api";
import { coefficient } from "./coefficient.ts";
import { cosine } from "./cosine.ts";
import { gradient } from "./gradient.ts";
import { greedy } from "./greedy.ts";
import { residual } from "./residual.ts";
import { uniform } from "./uniform.ts";
import { variance } from "./variance.ts";

export default definePlugin({
  name: "selection-strategies",
  selections: [variance, cosine, coefficient, gradient, uniform, residual, greedy],
});
