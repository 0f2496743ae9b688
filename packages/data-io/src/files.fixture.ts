import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { asTable } from "@swimlab/samples";
import { afterAll } from "vitest";
import { readDataset } from "./read-dataset.ts";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "swimlab-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function written(contents, name = "run.csv") {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** The matrices side by side, as lists. */
export const rowsOf = (...matrices) =>
  Array.from({ length: matrices[0].rows }, (_, i) =>
    matrices.flatMap(({ cols, data }) => [...data.subarray(i * cols, (i + 1) * cols)]),
  );

/** A file's dataset, with a row of inputs for each point. */
export const readTable = async (files, roles) => asTable(await readDataset(files, roles));
