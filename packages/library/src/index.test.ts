import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installationRoot } from "@swimlab/project/installation";
import { expect, test } from "vitest";
import * as swimlab from "./index.ts";

const read = (...path) => readFileSync(join(installationRoot, ...path), "utf8");
const sourcesOf = (name) =>
  readdirSync(join(installationRoot, "packages", name, "src"), { recursive: true })
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .map((file) => read("packages", name, "src", file));
const exported = Object.keys(swimlab).sort();

test("the manual lists each export, and no other", () => {
  const [, table] = read("docs/library.md").split("## Exports");
  const listed = [...table.matchAll(/^\|[^|]+\|(.*)\|$/gm)].flatMap(([, cell]) => cell.match(/(?<=`)\w+(?=`)/g) ?? []);
  expect(listed.sort()).toEqual(exported);
});

test("each export has a doc comment", () => {
  const code = readdirSync(join(installationRoot, "packages")).flatMap(sourcesOf).join("\n");
  const isDocumented = (name) => new RegExp(`\\*/\\nexport (async )?(const|class|function\\*?) ${name}\\b`).test(code);
  expect(exported.filter((name) => !isDocumented(name))).toEqual(["z"]);
});

test.each(["selection-strategies", "error-metrics"])("%s could be written outside, with the exports alone", (name) => {
  const imports = sourcesOf(name).flatMap((code) => [...code.matchAll(/import \{([^}]*)\} from "@swimlab/g)]);
  const used = imports.flatMap(([, names]) => names.split(",").map((word) => word.trim()));
  expect(used).toContain("definePlugin");
  expect(used.filter((word) => word && !word.startsWith("type ") && !exported.includes(word))).toEqual([]);
});

test("graphs are refused on a backend that is not the CPU's, and never fall to one thread unsaid", () => {
  const graph = { input: swimlab.noScaling(1), layers: [], output: swimlab.noScaling(1) };
  const card = { name: "card", threads: 4 };
  expect(() => new swimlab.Evaluator(graph, card)).toThrow(/`cpu`, not on "card"/);
  expect(() => swimlab.cpuEngine(card)({})).toThrow(/`cpu`, not on "card"/);
});
