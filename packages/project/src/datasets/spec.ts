import { basename } from "node:path";
import { z } from "@swimlab/plugin-api";

const label = z.string().min(1).optional().describe("The dataset's name in tables");
const names = (description: string) => z.array(z.string().min(1)).optional().describe(description);
const count = z.int().min(1);

export const fileSpec = z.strictObject({
  name: label,
  file: z.string().min(1).optional().describe("A data file"),
  files: z.array(z.string().min(1)).min(1).optional().describe("Several files that make up one dataset"),
  inputs: names("The columns or arrays that hold the coordinates"),
  params: names("The columns or arrays that hold the parameters; snapshots are held out whole"),
  outputs: names("The columns or arrays to learn"),
  group: names("Rows that agree in these columns are held out together"),
});

export const formulaSpec = z.strictObject({
  name: label,
  formula: z
    .union([z.string(), z.record(z.string().min(1), z.string())])
    .describe("The output u in terms of the domain's variables, or several outputs by name"),
  domain: z.record(z.string(), z.tuple([z.number(), z.number()])).describe("[low, high] for each variable"),
  points: z
    .union([count, z.record(z.string(), count)])
    .optional()
    .describe("A number of uniformly scattered points (default 10,000), or a grid's size along each variable"),
  params: names("The variables that are parameters; snapshots are held out whole"),
});

/** It holds what the problem file said, so that it names its data by itself. */
export const problemSpec = z.strictObject({ name: label, problem: z.record(z.string(), z.unknown()) });

/** A registered name, data files, a formula or an equation. */
export const datasetSpec = z.union([z.string().min(1), fileSpec, formulaSpec, problemSpec]);

export type FileSpec = z.output<typeof fileSpec>;
export type FormulaSpec = z.output<typeof formulaSpec>;
export type DatasetSpec = z.output<typeof datasetSpec>;

export function filesOf(spec: DatasetSpec): string[] {
  if (typeof spec === "string" || "formula" in spec || "problem" in spec) return [];
  const { file, files = [] } = spec;
  return file ? [file, ...files] : files;
}

export function datasetName(spec: DatasetSpec): string {
  if (typeof spec === "string") return spec;
  if (spec.name) return spec.name;
  if ("problem" in spec) return String(spec.problem.name ?? spec.problem.equation);
  if ("formula" in spec)
    return typeof spec.formula === "string" ? spec.formula : Object.values(spec.formula).join(", ");
  const [first = "", ...others] = filesOf(spec);
  return others.length > 0 ? `${basename(first)} +${others.length}` : basename(first);
}
