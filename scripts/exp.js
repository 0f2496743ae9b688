// `pnpm exp`: the `swimlab` command, on the checkout's current source.
import "./build.js";

// pnpm runs scripts from the root; paths on the command line are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli.js", import.meta.url).href);
