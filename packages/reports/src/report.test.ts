import { Random } from "@swimlab/core-tensor";
import { describe, expect, test } from "vitest";
import { compare } from "./compare/compare.ts";
import { report } from "./report.ts";
import { AWKWARD_NAMES, product, resultsOf, stored } from "./results.fixture.ts";

const grid = product({ method: ["swim", "a-swim"], width: [10, 20], seed: [0, 1, 2] });
const errorOf = ({ method, width, seed }) => ((method === "swim" ? 4 : 1) * (1 + seed)) / width;
const rowOf = (text, width) =>
  text
    .split("\n")
    .find((line) => line.startsWith(`| ${width} `))
    .split("|")
    .slice(2, -1)
    .map((cell) => cell.trim());

test("a cell is the median with its spread, and the best is marked", async () => {
  const text = await report(await stored(resultsOf(grid, (point) => ({ mse: errorOf(point) }))));
  expect(rowOf(text, 10)).toEqual([
    expect.stringMatching(/^0\.800 ±0\.40/),
    expect.stringMatching(/^\*\*0\.200\*\* ±0\.10/),
  ]);
});

test("a cell with a failed seed says so and is never best", async () => {
  const failing = (point) =>
    point.method === "a-swim" && point.seed === 2 ? { status: "crash", error: "gone" } : { mse: errorOf(point) };
  const [swim, aSwim] = rowOf(await report(await stored(resultsOf(grid, failing))), 10);
  expect(aSwim).toMatch(/^[^*]*2\/3[^*]*$/);
  expect(swim).toContain("0.800");
});

test("ratios are paired by seed, so a constant factor has no uncertainty", async () => {
  const text = await report(await stored(resultsOf(grid, (point) => ({ mse: errorOf(point) }))), { baseline: "swim" });
  expect(rowOf(text, 20)[1]).toBe("**0.250** [0.250, 0.250]");
});

test("JSON has one flat record a trial", async () => {
  const records = JSON.parse(
    await report(await stored(resultsOf(grid, (point) => ({ mse: errorOf(point) }))), { format: "json" }),
  );
  expect(records).toHaveLength(12);
  expect(records[1]).toMatchObject({
    dataset: "wave",
    method: "swim",
    width: 10,
    seed: 1,
    status: "ok",
    backend: "wasm",
    mse: 0.8,
  });
});

test("tables of times say whether trials shared the machine", async () => {
  const timed = async (workers) =>
    report(await stored(resultsOf(grid, () => ({ fitSeconds: 1, workers }))), { table: { metric: "fitSeconds" } });
  expect(await timed(2)).toMatch(/shared/);
  expect(await timed(1)).not.toMatch(/shared/);
});

test.each([
  ["csv", /(^|,)=1\+1/m],
  ["latex", /\\input|[^\\]%.*\^/],
  ["md", /[^\\]<script>|\p{Cc}\[31m/u],
])("names stay text in %s", async (format, danger) => {
  const text = await report(
    await stored(resultsOf(product({ dataset: AWKWARD_NAMES, width: [1, 2] }), () => ({ mse: 1 }))),
    { format },
  );
  expect(text).toContain("1+1");
  expect(text).not.toMatch(danger);
});

describe("compare", () => {
  const seeds = product({ width: [10, 20], seed: [0, 1, 2, 3, 4] });
  function run(label, { mse = 1, fitSeconds = 1 } = {}) {
    const random = new Random(label);
    const noise = () => Math.exp(0.2 * random.normal());
    return stored(resultsOf(seeds, () => ({ mse: mse * noise(), fitSeconds: fitSeconds * noise() })));
  }
  test("takes seed noise for no regression", async () => {
    const alarms = [];
    for (let i = 0; i < 20; i++)
      if ((await compare(await run(`a${i}`), await run(`b${i}`), {})).regressed) alarms.push(i);
    expect(alarms.length).toBeLessThanOrEqual(1);
  });
  test.each([
    [{ mse: 3 }, true],
    [{ fitSeconds: 3 }, true],
    [{ mse: 0.3 }, false],
  ])("judges %j", async (change, regressed) => {
    expect(await compare(await run("a"), await run("b", change), {})).toMatchObject({ regressed });
  });
});
