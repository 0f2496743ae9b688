import { definePlugin } from "@swimlab/plugin-api";
import { auto } from "./auto.ts";

export default definePlugin({ name: "auto-fit", methods: [auto] });
