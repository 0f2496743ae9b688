import { expect, test } from "vitest";
import { sweep } from "../../../library/src/sweep.ts";
import { numbersOf, project, wave } from "../project.fixture.ts";
import { mergeResults } from "./merge.ts";

const grid = { name: "grid", seeds: [0, 1], datasets: [wave], methods: [{ method: "swim", width: [4, 8, 16] }] };

test("merged shards equal the whole, and missing trials are named", async () => {
  const { cwd, exp, records } = project();
  const whole = await sweep(grid, { cwd });
  await sweep(grid, { cwd, shard: "1/2", out: "a" });
  const second = await sweep(grid, { cwd, shard: "2/2", out: "b" });

  const partial = await exp("merge", "a", "--out", "all");
  expect(partial.status).toBe(1);
  expect(partial.stderr.match(/(?<=missing: )\w+/g)).toEqual(second.records.map(({ id }) => id));
  expect(partial.stderr).toMatch(/missing: \w+ {2}wave {2}swim {2}width=16 {2}seed=\d/);

  expect(await exp("merge", "a", "b", "--out", "all")).toMatchObject({ status: 0 });
  expect(numbersOf(await records("all"))).toEqual(numbersOf(whole.records));
  expect(await sweep(grid, { cwd, out: "all" })).toMatchObject({ ran: 0 });
});

test("refuses other grids, other code and folders without a sweep, and writes nothing", async () => {
  const metric = (factor) => `export default { name: "mine", metrics: [{ name: "m", score: () => ${factor} }] };`;
  const { cwd, path, write, names } = project({ "mine.js": metric(1) });
  // A shard beyond the number of trials is empty: it writes only the plan.
  const plan = (out, set) => sweep(grid, { cwd, out, set, shard: "99/99", plugins: ["mine.js"] });
  await plan("a");
  await plan("wider", ["seeds=0,1,2"]);
  write("mine.js", metric(2));
  await plan("edited");

  const merging = (other) => expect(mergeResults([path("a"), path(other)], path("all"))).rejects;
  await merging("wider").toThrow('different grids: "grid" of 6 trials and "grid" of 9 trials, with 6 in common');
  await merging("edited").toThrow("they differ in plugin mine");
  await merging("absent").toThrow("holds no sweep");
  expect(names("all")).toEqual([]);
});
