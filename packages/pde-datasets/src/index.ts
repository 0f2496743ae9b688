import { definePlugin } from "@swimlab/plugin-api";

export default definePlugin({ name: "pde-datasets" });
