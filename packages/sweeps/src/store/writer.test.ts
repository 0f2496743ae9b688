import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { expect, test, vi } from "vitest";
import { sweep } from "../../../library/src/sweep.ts";
import { project, wave } from "../project.fixture.ts";
import { openWriter } from "./writer.ts";

/** A disk with room for so many more results, unless the reserve is given up. */
const disk = vi.hoisted(() => ({ room: Number.POSITIVE_INFINITY, offered: new Set() }));

vi.mock("@swimlab/data-io", async (original) => {
  const real = await original();
  async function writeAtomically(file, text) {
    if (file.includes("trials")) disk.offered.add(file);
    const reserved = existsSync(join(dirname(file), "..", ".reserve"));
    if (reserved && disk.room-- <= 0) throw new InputError("the disk is full");
    return real.writeAtomically(file, text);
  }
  return { ...real, writeAtomically };
});

const grid = (seeds) => ({ name: "grid", seeds, datasets: [wave], methods: [{ method: "swim", width: 4 }] });

test("a full disk stops the sweep, and every finished trial is kept", async () => {
  const { cwd, stored, names } = project();
  const many = grid({ from: 1, to: 100, step: 1 });
  disk.room = 3;
  await expect(sweep(many, { cwd })).rejects.toThrow("the disk is full");
  const kept = stored().length;
  expect(kept).toBe(disk.offered.size);
  expect(kept).toBeGreaterThan(3);
  expect(kept).toBeLessThan(100);

  disk.room = Number.POSITIVE_INFINITY;
  expect(await sweep(many, { cwd })).toMatchObject({ ran: 100 - kept, failed: [] });
  expect(names("results/grid")).toEqual(["sweep.json", "trials"]);
});

test("a failure does not replace a success", async () => {
  const { cwd, records } = project();
  const done = await sweep(grid([0]), { cwd });
  const writer = await openWriter(done.folder, done.manifest, () => {});
  await writer.save(done.manifest.trials[0], { ...done.records[0], status: "timeout", measures: {} });
  expect(await records()).toEqual(done.records);
});
