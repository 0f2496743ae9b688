// `pnpm bench [SUITE…]`
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleStale } from "../scripts/bundle.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

await bundleStale();
await build({
  entryPoints: ["src/main.ts", "src/job.ts"].map(here),
  outdir: here("dist"),
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20.19",
});
await import(new URL("dist/main.js", import.meta.url).href);
