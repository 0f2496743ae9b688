import { describe, expect, test } from "vitest";
import { project } from "../../../sweeps/src/project.fixture.ts";
import { codeFingerprint } from "./fingerprint.ts";
import { loadRegistry } from "./load.ts";

const activation = (plugin, name = plugin) =>
  `export default { name: "${plugin}", activations: [{ name: "${name}", formula: "z" }] };`;

const dependency = (swimlab, code) => ({
  "package.json": { dependencies: { extra: "1" } },
  "node_modules/extra/package.json": { name: "extra", version: "1.0.0", type: "module", swimlab },
  "node_modules/extra/main.js": code,
});

test("finds plugins among the dependencies, in the configuration above, and as given", async () => {
  const { path } = project({
    ...dependency({ plugin: "./main.js" }, activation("installed")),
    "swimlab.config.yaml": "plugins: [./configured.ts]",
    "configured.ts": activation("configured"),
    "study/given.mjs": activation("given"),
  });
  const registry = await loadRegistry({ cwd: path("study"), plugins: ["given.mjs"] });
  expect(registry.names("activations").slice(-3)).toEqual(["installed", "configured", "given"]);
});

test.each([
  [activation("mine", "tanh"), 'plugins "rational-pau" and "mine" both define the activation "tanh"'],
  ["export const x = 1;", "mine.ts is no plugin"],
  ["export default {", /cannot load .*mine.ts/],
])("refuses %s", async (code, message) => {
  const { cwd } = project({ "mine.ts": code });
  await expect(loadRegistry({ cwd, plugins: ["mine.ts"] })).rejects.toThrow(message);
});

describe("a plugin's fingerprint", () => {
  const files = {
    ...dependency(undefined, ""),
    "main.ts": `import { createRequire } from "node:module";
      import "./a.js";
      import "extra/main.js";
      const require: NodeRequire = createRequire(import.meta.url);
      export const direct = () => createRequire(import.meta.url)("./direct.cjs");
      export const later = () => [require("./settings.json"), import("absent"), import("./absent.ts"), import("./broken.ts")];
      export const urls = [new URL(".", import.meta.url), new URL("absent.csv", import.meta.url)];
      export const named = [new URL("table.csv", import.meta.url), new URL("./worker.js", import.meta.url)];
      export default { name: "mine" };`,
    "a.ts": 'export const b = () => [import("./lib"), import("./main.ts")];',
    "broken.ts": "export {",
    "lib/index.ts": "",
    "settings.json": "1",
    "table.csv": "1",
    "worker.js": 'import "./work.js";',
    "work.js": "",
    "direct.cjs": "",
    "other.ts": activation("other"),
  };
  async function hashWith(changes) {
    const { cwd } = project({ ...files, ...changes });
    return codeFingerprint((await loadRegistry({ cwd, plugins: ["other.ts", "main.ts"] })).plugins.at(-1));
  }

  test("is the same in another folder and beside another plugin", async () => {
    expect(await hashWith({ "other.ts": activation("another") })).toBe(await hashWith({}));
  });

  test.each([
    "main.ts",
    "lib/index.ts",
    "broken.ts",
    "settings.json",
    "table.csv",
    "worker.js",
    "work.js",
    "direct.cjs",
  ])("changes with %s", async (name) =>
    expect(await hashWith({ [name]: `${files[name]}\n` })).not.toBe(await hashWith({})),
  );

  test("changes with the version of a dependency", async () => {
    const newer = { ...files["node_modules/extra/package.json"], version: "1.0.1" };
    expect(await hashWith({ "node_modules/extra/package.json": newer })).not.toBe(await hashWith({}));
  });
});

const greeter = `import { defineCommand, z } from "swimlab";
console.error("loaded");
export default { name: "greeter", commands: [defineCommand({
  name: "greet",
  positionals: ["who"],
  options: z.object({
    who: z.string(),
    maxSteps: z.int().min(1).default(3).describe("How far to go"),
    tag: z.array(z.string()).default([]),
    loud: z.boolean().default(false),
  }),
  run(options) { console.log(JSON.stringify(options)); return options.loud ? 1 : 0; },
})] };`;

test("a plugin's command gets its flags, help and validation from its schema", async () => {
  const { exp } = project(dependency({ plugin: "./main.js", commands: { "greet <who>": "Says hello" } }, greeter));
  const [help, own, plain, full, bad] = await Promise.all([
    exp("--help"),
    exp("greet", "--help"),
    exp("greet", "007"),
    exp("greet", "--tag", "a", "--tag", "b", "you", "--max-steps", "5", "--loud"),
    exp("greet", "you", "--max-steps", "0"),
  ]);
  expect(help).toMatchObject({ stdout: expect.stringMatching(/greet <who> +Says hello/), stderr: "" });
  expect(own.stdout).toMatch(/--max-steps +How far to go .*default: 3/);
  expect([plain.status, JSON.parse(plain.stdout)]).toEqual([0, { who: "007", maxSteps: 3, tag: [], loud: false }]);
  expect([full.status, JSON.parse(full.stdout)]).toEqual([1, { who: "you", maxSteps: 5, tag: ["a", "b"], loud: true }]);
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringContaining("error: maxSteps: ") });
});
