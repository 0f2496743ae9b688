import { definePlugin } from "@swimlab/plugin-api";
import { bp } from "./bp.ts";

export default definePlugin({ name: "bp-baselines", methods: [bp] });
