import { definePlugin } from "@swimlab/plugin-api";
import { burgers, burgersPrinted } from "./burgers.ts";
import { advection, discontinuousComplicated, discontinuousTrivial, eulerBernoulli } from "./closed-form.ts";
import { kdvSine } from "./kdv.ts";
import {
  burgersShock,
  movingCircle,
  movingDiscontinuity,
  movingGaussian,
  multisin,
  sod,
} from "./moving/closed-form.ts";
import { doubleMach } from "./moving/double-mach.ts";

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
    // The examples of Torlo's slides on adaptive ReLU networks.
    multisin,
    burgersShock,
    sod,
    movingGaussian,
    movingDiscontinuity,
    movingCircle,
    doubleMach,
  ],
});
