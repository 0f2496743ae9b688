// `pnpm bench [SUITE…]`. It is bundled with swimlab, so that it shares its modules with the built-in plugins.
import { bundle } from "../scripts/bundle.js";

await bundle({ bench: "bench/src/main.ts", "bench-job": "bench/src/job.ts" });
await import(new URL("../dist/bench.js", import.meta.url).href);
