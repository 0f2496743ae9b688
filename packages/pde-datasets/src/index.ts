import { definePlugin } from "@swimlab/plugin-api";
import { burgers, burgersPrinted } from "./burgers.ts";
import { advection, discontinuousComplicated, discontinuousTrivial, eulerBernoulli } from "./closed-form.ts";
import { kdvSine } from "./kdv.ts";
import { movingDatasets } from "./moving/index.ts";

export default definePlugin({
  name: "pde-datasets",
  datasets: [
    kdvSine,
    advection,
    eulerBernoulli,
    burgers,
    discontinuousTrivial,
    discontinuousComplicated,
    burgersPrinted,
    ...movingDatasets,
  ],
});
