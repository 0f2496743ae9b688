import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { sweep } from "../../../../packages/library/src/sweep.ts";
import { installationRoot } from "../../../../packages/project/src/installation.ts";
import { project, wave } from "../../../../packages/sweeps/src/project.fixture.ts";
import { scaffold } from "./scaffold.ts";

test.each([
  ["selection", true],
  ["activation", false],
])("a new %s is short, passes its test and runs in its grid (installed: %s)", async (kind, installed) => {
  const { cwd, path, exp, read, launch } = project();
  if (installed) {
    mkdirSync(path("node_modules"));
    symlinkSync(installationRoot, path("node_modules/swimlab"));
  }
  expect(await exp("new-plugin", "my-idea", "--kind", kind)).toMatchObject({ status: 0 });
  expect(read("my-idea.ts").split("\n").length).toBeLessThan(20);
  expect(read("my-idea.test.mjs").includes('from "swimlab"')).toBe(installed);
  // Without pnpm's NODE_PATH, as in a user's shell.
  const tested = await launch(process.execPath, ["--test", "my-idea.test.mjs"], { NODE_PATH: "" }).ended;
  expect(tested).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 1") });

  const { records } = await sweep("my-idea.grid.json", { cwd, set: [`datasets=${JSON.stringify(wave)}`, "width=10"] });
  const own = records.filter(({ options }) => options[kind] === "my-idea");
  expect(own).toHaveLength(3);
  for (const { measures } of own) expect(measures.mseAll).toBeLessThan(1e-2);
});

test.each([
  ["../up", "lower-case letters"],
  ["variance", "is taken"],
  ["mine", "mine.grid.json exists already"],
])("refuses the name %s, and writes nothing", async (name, message) => {
  const { cwd, names } = project({ "mine.grid.json": "" });
  await expect(scaffold(name, "selection", cwd)).rejects.toThrow(message);
  expect(names(".")).toEqual(["mine.grid.json"]);
});
