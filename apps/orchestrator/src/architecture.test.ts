import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { checkPlugin } from "@swimlab/plugin-api";
import { expect, test } from "vitest";
import { openBackend } from "../../../packages/project/src/backends.ts";
import { loadRegistry } from "../../../packages/project/src/plugins/load.ts";
import { entryPoints, filesIn, workspacePackages } from "../../../scripts/workspace.js";

/** Each may import only those before it. */
const ORDER =
  `formula core-tensor cpu-backends network samples plugin-api data-io fitting figures error-metrics rational-pau swim-sampler
  selection-strategies patches tensorflow-engine bp-baselines adaptive-relu-rom auto-fit pde-datasets gpu-backend queue-executor
  pde-solver project sweeps reports library orchestrator`.split(/\s+/);

const registry = await loadRegistry();
const sourcesOf = (folder) =>
  filesIn(join(folder, "src"))
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .map((file) => ({ file, text: readFileSync(file, "utf8") }));

test.each(workspacePackages().map((pack) => [pack.manifest.name, pack]))(
  "%s imports only public entries above it",
  (name, { folder, manifest }) => {
    const place = (specifier) => ORDER.indexOf(specifier.split("/")[1]);
    const entries = entryPoints().map(({ specifier }) => specifier);
    expect(place(name)).toBeGreaterThanOrEqual(0);
    for (const { file, text } of sourcesOf(folder)) {
      for (const [, specifier] of text.matchAll(/(?:from |import\()"((?:\.|@swimlab)[^"$]+)"/g)) {
        if (specifier.startsWith(".")) expect(resolve(dirname(file), specifier), file).toContain(folder);
        else {
          expect(entries, file).toContain(specifier);
          expect(manifest.dependencies, file).toHaveProperty([specifier.split("/", 2).join("/")]);
          expect(place(specifier), file).toBeLessThan(place(name));
        }
      }
    }
  },
);

test("the orchestrator names no method, activation or strategy", () => {
  const names = ["methods", "activations", "selections"]
    .flatMap((kind) => registry.names(kind))
    .filter((name) => name !== "auto");
  // A new plugin's trial grid compares it with built-in ones.
  for (const { file, text } of sourcesOf(join(import.meta.dirname, "..")).filter(
    ({ file }) => !file.includes("scaffold"),
  )) {
    const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
    expect(
      names.filter((name) => code.includes(`"${name}"`)),
      file,
    ).toEqual([]);
  }
});

// Backends have the conformance suite in their own packages.
test.each(registry.plugins.filter(({ backends }) => !backends).map((plugin) => [plugin.name, plugin]))(
  "%s keeps the plugin contract",
  async (_, plugin) => {
    await expect(checkPlugin(plugin, { registry, backend: await openBackend(registry) })).resolves.toBeUndefined();
  },
);
