import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chromiumPath, openPage } from "../../../library/src/browser.fixture.ts";
import { sweep } from "../../../library/src/sweep.ts";
import { report } from "../report.ts";
import { AWKWARD_NAMES, scratch } from "../results.fixture.ts";

const dataset = { name: AWKWARD_NAMES[0], formula: "sin(3 * x) * y", domain: { x: [0, 1], y: [0, 1] }, points: 300 };
const { folder } = await sweep(
  { seeds: [0, 1], datasets: [dataset], methods: [{ method: ["swim", "a-swim"], width: [3, 20, 9] }] },
  { out: join(scratch, "page") },
);

test.skipIf(!chromiumPath)("the page works offline, sorts its tables, and runs no one's name", async () => {
  const { page, faults } = await openPage({ "index.html": await report(folder, { format: "html" }) });
  const table = page.locator("table").first();
  const widths = () => table.locator("tbody tr > :first-child").allInnerTexts();
  await table.locator("thead th").nth(1).click();
  expect(await widths()).toEqual(["20", "9", "3"]);
  await table.locator("thead th").nth(1).click();
  expect(await widths()).toEqual(["3", "9", "20"]);
  expect(await page.locator("figure").count()).toBeGreaterThan(4);
  expect(await page.title()).not.toBe("run");
  expect(faults).toEqual([]);
});

test("figures save as SVG and PNG", async () => {
  const figures = join(scratch, "figures");
  await report(folder, { figures, figure: ["error", "maps"] });
  const starts = readdirSync(figures).map((name) => readFileSync(join(figures, name), "latin1").slice(1, 4));
  expect(starts).toEqual(["PNG", "svg", "PNG", "svg"]);
});
