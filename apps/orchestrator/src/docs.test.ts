import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installationRoot } from "../../../packages/project/src/installation.ts";
import { run, scratchFolder, swimlabIn } from "./fit/commands.fixture.ts";

const scratch = scratchFolder();
const blocksOf = (page) => [
  ...readFileSync(join(installationRoot, "docs", page), "utf8").matchAll(/^```(\w+) (run|file=(\S+))\n(.*?)^```/gms),
];
const pages = readdirSync(join(installationRoot, "docs")).filter(
  (page) => page.endsWith(".md") && blocksOf(page).length > 0,
);

test.each(pages)("the examples in %s run", async (page) => {
  const folder = join(scratch, page);
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(installationRoot, join(folder, "node_modules/swimlab"), "junction");
  for (const [, language, , file = "example.mjs", text] of blocksOf(page)) {
    writeFileSync(join(folder, file), text);
    if (language === "js") expect(await run(process.execPath, [file], folder)).toMatchObject({ status: 0 });
    for (const line of language === "sh" ? text.trim().split("\n") : []) {
      const { status, stderr } = await swimlabIn(folder)(...line.split(" ").slice(2));
      expect(status, `${line}\n${stderr}`).toBe(0);
    }
  }
});

const experiments = join(installationRoot, "experiments");
const shipped = (ending) => readdirSync(experiments, { recursive: true }).filter((name) => name.endsWith(ending));

test.each(shipped(".json"))("the grid %s is valid", async (name) => {
  expect(await swimlabIn(scratch)("sweep", join(experiments, name), "--dry-run")).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test.each(shipped(".yaml").filter((name) => !/100d/.test(name)))("%s is solved to its tolerance", async (name) => {
  const { status, stdout } = await swimlabIn(scratch)("solve", join(experiments, name), "--json");
  const { relativeL2, tolerance } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(relativeL2).toBeLessThan(2 * tolerance);
});
