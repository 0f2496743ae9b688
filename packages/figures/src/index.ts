import { definePlugin } from "@swimlab/plugin-api";
import { accuracyAgainstTime, errorCurves, timeCurves } from "./curves.ts";
import { maps } from "./maps.ts";

export default definePlugin({ name: "figures", figures: [errorCurves, timeCurves, accuracyAgainstTime, maps] });
