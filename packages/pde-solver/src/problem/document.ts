// A problem file, as it is written.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError, unknownName } from "@swimlab/core-tensor";
import { validate, z } from "@swimlab/plugin-api";

const amount = z.union([z.number(), z.string()]);
const texts = z.union([z.string(), z.array(z.string())]);

export const problemSchema = z.strictObject({
  name: z.string().optional(),
  description: z.string().optional(),
  unknown: z.string().default("u").describe("The name of the solution"),
  domain: z
    .record(z.string(), z.tuple([amount, amount]))
    .describe("[low, high] for each variable; t is time, and x1..x10 is ten"),
  shape: z.enum(["box", "ball"]).default("box").describe("A ball touches the sides of the domain"),
  region: texts.optional().describe("Inequalities that cut a part out of the domain"),
  constants: z
    .record(z.string(), amount)
    .default({})
    .describe("Numbers, or formulas in the variables and earlier constants"),
  equation: z.string(),
  initial: texts.optional(),
  boundary: z.union([texts, z.record(z.string(), texts)]).optional(),
  exact: amount.optional().describe("To score and check against"),
  reference: z.string().optional().describe("A dataset to score against, where no formula is known"),
  tolerance: z.number().positive().max(1).default(1e-6).describe("The relative L2 error to reach"),
});

export type ProblemDocument = z.input<typeof problemSchema>;

/** Reads JSON or YAML. */
export function readProblem(file: string): ProblemDocument {
  const { load } = createRequire(import.meta.url)("js-yaml") as typeof import("js-yaml");
  let document: unknown;
  try {
    document = load(readFileSync(file, "utf8"));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot read ${file}: ${code === "ENOENT" ? "no such file" : message}`);
  }
  if (document === undefined || document === null) throw new InputError(`${file} is empty`);
  return validate(problemSchema, document, `${file}: `);
}

/** With other values for some constants. A reference solves the problem as it was, and is dropped. */
export function withConstants(document: ProblemDocument, values: Readonly<Record<string, unknown>>): ProblemDocument {
  const { constants = {} } = document;
  const changed = Object.keys(values).filter((name) => values[name] !== constants[name]);
  for (const name of changed) {
    if (!Object.hasOwn(constants, name)) throw new InputError(unknownName("constant", name, Object.keys(constants)));
  }
  if (changed.length === 0) return document;
  return validate(problemSchema, { ...document, reference: undefined, constants: { ...constants, ...values } });
}
