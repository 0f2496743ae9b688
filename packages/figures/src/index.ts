import { definePlugin } from "@swimlab/plugin-api";
import { accuracyAgainstTime, errorCurves, timeCurves } from "./curves.ts";
import { lossCurves } from "./loss-curves.ts";
import { maps } from "./maps.ts";
import { againstParameters } from "./parameter-count.ts";
import { timeToError } from "./time-to-error.ts";

export default definePlugin({
  name: "figures",
  figures: [errorCurves, timeCurves, accuracyAgainstTime, againstParameters, timeToError, lossCurves, maps],
});
