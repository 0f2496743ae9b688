import { burgersShock, movingCircle, movingDiscontinuity, movingGaussian, multisin, sod } from "./closed-form.ts";
import { doubleMach } from "./double-mach.ts";

/** The examples of Torlo's slides on adaptive ReLU networks. */
export const movingDatasets = [
  multisin,
  burgersShock,
  sod,
  movingGaussian,
  movingDiscontinuity,
  movingCircle,
  doubleMach,
];
