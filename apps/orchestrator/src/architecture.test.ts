import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { checkPlugin } from "@swimlab/plugin-api";
import { scan } from "rolldown/experimental";
import { expect, test } from "vitest";
import { openBackend } from "../../../packages/project/src/backends.ts";
import { loadRegistry } from "../../../packages/project/src/plugins/load.ts";
import { root, workspacePackages } from "../../../scripts/workspace.js";

/** Each may import only those before it. */
const ORDER =
  `formula core-tensor cpu-backends network samples plugin-api data-io fitting figures error-metrics rational-pau swim-sampler
  selection-strategies patches tensorflow-engine bp-baselines adaptive-relu-rom auto-fit pde-datasets gpu-backend queue-executor
  pde-solver project sweeps reports library orchestrator`.split(/\s+/);

const registry = await loadRegistry();
const sourcesOf = (folder) =>
  readdirSync(join(folder, "src"), { recursive: true })
    .map((name) => join(folder, "src", name))
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .map((file) => ({ file, text: readFileSync(file, "utf8") }));

// That an import names a public entry is for the resolver to check, by the package's `exports`.
test.each(workspacePackages().map((pack) => [pack.manifest.name, pack]))(
  "%s imports only its dependencies, which are above it",
  (name, { folder, manifest }) => {
    const place = (specifier) => ORDER.indexOf(specifier.split("/")[1]);
    expect(place(name)).toBeGreaterThanOrEqual(0);
    for (const { file, text } of sourcesOf(folder)) {
      for (const [, specifier] of text.matchAll(/(?:from |import\()"((?:\.|@swimlab)[^"$]+)"/g)) {
        if (specifier.startsWith(".")) expect(resolve(dirname(file), specifier), file).toContain(folder);
        else {
          expect(manifest.dependencies, file).toHaveProperty([specifier.split("/", 2).join("/")]);
          expect(place(specifier), file).toBeLessThan(place(name));
        }
      }
    }
  },
);

test.each(["fitting", "project", "sweeps", "reports", "library", "orchestrator"])(
  "%s names no method, activation or strategy",
  (name) => {
    const names = ["methods", "activations", "selections"]
      .flatMap((kind) => registry.names(kind))
      .filter((name) => name !== "auto");
    const { folder } = workspacePackages().find(({ manifest }) => manifest.name === `@swimlab/${name}`);
    // A new plugin's trial grid compares it with built-in ones, and a page cannot look for plugins.
    for (const { file, text } of sourcesOf(folder).filter(({ file }) => !/scaffold|browser-fit/.test(file))) {
      const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
      const named = names.filter((name) => code.includes(`"${name}"`));
      expect(named, file).toEqual([]);
    }
  },
);

test("fitting, with all that it imports, uses no Node module and no reports", async () => {
  const specifiers = new Set<string>();
  const recorder = { name: "recorder", resolveId: (specifier) => void specifiers.add(specifier) };
  await scan({ input: join(root, "packages/fitting/src/index.ts"), plugins: [recorder] });
  expect(specifiers).toContain("@swimlab/formula");
  expect([...specifiers].filter((name) => isBuiltin(name) || /^@swimlab\/(reports|figures)/.test(name))).toEqual([]);
});

// Backends have the conformance suite in their own packages.
test.each(registry.plugins.filter(({ backends }) => !backends).map((plugin) => [plugin.name, plugin]))(
  "%s keeps the plugin contract",
  async (_, plugin) => {
    await expect(checkPlugin(plugin, { registry, backend: await openBackend(registry) })).resolves.toBeUndefined();
  },
);
