// Makes `dist` what the installed package holds. It runs after an install here, before packing, and in npm's own
// clone for an install from git.
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { dts } from "rolldown-plugin-dts";
import { bundle, emit, INSTALLED, written } from "./bundle.js";
import { root, workspacePackages } from "./workspace.js";

// npm knows nothing of pnpm's workspace, and leaves its packages unlinked.
if (!existsSync(join(root, "packages/library/node_modules"))) {
  mkdirSync(join(root, "node_modules/@swimlab"), { recursive: true });
  for (const { folder, manifest } of workspacePackages()) {
    const link = join(root, "node_modules", manifest.name);
    if (!existsSync(link)) symlinkSync(folder, link, "junction");
  }
}

await bundle();

// The native compiler itself: Windows could not start the script `tsc` that wraps it.
const { resolve } = createRequire(import.meta.resolve("typescript"));
const tsc = join(resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`), "../lib/tsc");
await emit(
  {
    input: ["index", "browser"].map((name) => `packages/library/src/${name}.ts`),
    external: INSTALLED,
    plugins: [dts({ cwd: root, emitDtsOnly: true, tsgo: { path: tsc } })],
  },
  // `Disposable` must not depend on the user's `lib` setting.
  { postBanner: '/// <reference lib="esnext.disposable" />' },
);

for (const name of readdirSync(join(root, "dist"))) {
  if (!written.has(name)) rmSync(join(root, "dist", name), { recursive: true, force: true });
}
