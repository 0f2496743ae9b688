// Packs the check of the GPU backend into a folder that needs nothing but Node, and runs it there.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "rolldown";
import { inRepository } from "../measure.ts";

export async function gpu(): Promise<void> {
  const folder = inRepository("bench/dist/gpu");
  rmSync(folder, { recursive: true, force: true });
  await build({
    input: {
      main: inRepository("bench/src/gpu-check.ts"),
      thread: inRepository("packages/cpu-backends/src/thread.ts"),
    },
    external: ["webgpu", "gl"],
    platform: "node",
    transform: { target: "node20.19" },
    output: { dir: folder },
  });
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ type: "module", imports: { "#thread": "./thread.js" } }),
  );

  // The native libraries with what they depend on, for this platform alone.
  const filter = (path: string) =>
    !/^(darwin|linux|win32)-/.test(basename(path)) ||
    [`${process.platform}-${process.arch}`, `${process.platform}-universal`].includes(basename(path));
  for (const linked of ["webgpu", "koffi"]) {
    const beside = dirname(realpathSync(inRepository(`node_modules/${linked}`)));
    for (const name of readdirSync(beside))
      cpSync(join(beside, name), join(folder, "node_modules", name), { recursive: true, dereference: true, filter });
  }
  console.log(`On another machine, copy ${folder} and run node main.js in it.`);
  execFileSync(process.execPath, ["main.js"], { cwd: folder, stdio: "inherit" });
}
