import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { entryPoints, filesIn, importPath, root } from "./workspace.js";

/**
 * Writes the types of the root's exports, in the tree that their sources have.
 * @param {string} outDir
 */
export function emitDeclarations(outDir) {
  const sources = new Map(entryPoints().map(({ specifier, source }) => [specifier, source]));
  const project = join(outDir, "tsconfig.json");
  const settings = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: root,
      outDir,
      paths: Object.fromEntries([...sources].map(([specifier, source]) => [specifier, [source]])),
    },
    include: [],
    files: [sources.get("@swimlab/library"), sources.get("@swimlab/library/browser")],
  };
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(outDir, { recursive: true });
  writeFileSync(project, JSON.stringify(settings));
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  execFileSync(process.execPath, [join(typescript, "bin/tsc"), "-p", project], { stdio: ["ignore", 2, 2] });
  rmSync(project);

  for (const file of filesIn(outDir).filter((name) => name.endsWith(".d.ts"))) {
    const text = readFileSync(file, "utf8").replace(/(?<=")@swimlab\/[^"]+(?=")/g, (specifier) => {
      const source = sources.get(specifier);
      return source ? importPath(dirname(file), join(outDir, source.slice(root.length))) : specifier;
    });
    // `Disposable` must not depend on the user's `lib` setting.
    writeFileSync(file, `/// <reference lib="esnext.disposable" />\n${text}`);
  }
}
