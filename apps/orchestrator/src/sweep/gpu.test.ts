import { expect, test } from "vitest";
import { sweep } from "../../../../packages/library/src/sweep.ts";
import { entryFiles } from "../../../../packages/project/src/installation.ts";
import { loadRegistry } from "../../../../packages/project/src/plugins/load.ts";
import { run, scratchFolder } from "../fit/commands.fixture.ts";

const { available } = await (await loadRegistry()).get("backends", "gpu").probe();
const folder = scratchFolder();

test.skipIf(!available)(
  "a sweep records the adapter and its dispatches, and which methods stayed on the CPU",
  async () => {
    const wave = { formula: "abs(x) * sin(5 * y)", domain: { x: [-1, 1], y: [0, 1] }, points: 600 };
    const grid = {
      seeds: [0, 1],
      datasets: [wave],
      methods: [{ method: ["a-swim", "swim"], width: [10, 30] }, "patches"],
    };
    const { records, failed } = await sweep(grid, { backend: "gpu", out: folder });
    expect(failed).toEqual([]);
    for (const { method, backend, details } of records) {
      expect(backend === "gpu").toBe(method !== "patches");
      if (backend !== "gpu") continue;
      expect(details).toMatchObject({
        adapter: expect.any(String),
        precision: "float32",
        solvedBy: expect.any(String),
      });
      expect(details.dispatches).toBeGreaterThan(10);
    }
  },
);

test.runIf(process.platform === "linux")("without an adapter it is an error that says what to install", async () => {
  const words = [entryFiles.cli, "fit", "advection", "--method", "swim", "--backend", "gpu"];
  const outcome = await run(process.execPath, words, folder, { VK_DRIVER_FILES: "/nowhere.json" });
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("libvulkan1") });
});
