import { definePlugin } from "@swimlab/plugin-api";

export default definePlugin({ name: "cpu-backends" });
