// `pnpm tensorflow [PREFIX]`: gets the native part of the TensorFlow engine. Alone it downloads libtensorflow, as the
// package's own installer does. With a folder that has its `lib` and `include`, it builds against that one.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { root } from "./workspace.js";

/** @type {(from: string, specifier: string) => string} */
const find = (from, specifier) => createRequire(join(from, "package.json")).resolve(specifier);

const cwd = dirname(find(root, "@tensorflow/tfjs-node-gpu/package.json"));
const [prefix] = process.argv.slice(2);

if (prefix) {
  rmSync(join(cwd, "deps"), { recursive: true, force: true });
  mkdirSync(join(cwd, "deps"));
  for (const part of ["lib", "include"])
    symlinkSync(resolve(process.env.INIT_CWD ?? ".", prefix, part), join(cwd, "deps", part));
  const builder = find(cwd, "@mapbox/node-pre-gyp/bin/node-pre-gyp");
  execFileSync(process.execPath, [builder, "rebuild", "--build-from-source"], { cwd, stdio: "inherit" });
} else {
  execFileSync("npm", ["run", "install"], { cwd, stdio: "inherit", shell: true });
}
