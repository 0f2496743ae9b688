import { definePlugin } from "@swimlab/plugin-api";
import { patches } from "./patches.ts";

export default definePlugin({ name: "patches", methods: [patches] });
