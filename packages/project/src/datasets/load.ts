import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import type { Environment } from "@swimlab/fitting";
import type { DataSize, Registry } from "@swimlab/plugin-api";
import { checkDataset, compacted, type LoadedDataset } from "@swimlab/samples";
import { hashOf } from "../hash.ts";
import { codeFingerprint } from "../plugins/fingerprint.ts";
import { cached } from "./cache.ts";
import { formulaDataset, formulaSize } from "./formula.ts";
import { type DatasetSpec, type FileSpec, filesOf } from "./spec.ts";

// As text, since the order of a domain's variables matters.
const hash = (value: unknown) => hashOf(JSON.stringify(value));

export async function loadDataset(spec: DatasetSpec, environment: Environment): Promise<LoadedDataset> {
  const { registry, cpu: backend } = environment;
  if (typeof spec !== "string" && "problem" in spec)
    return (await import("@swimlab/pde-solver")).problemDataset(spec.problem, { registry, backend });
  if (typeof spec !== "string")
    return "formula" in spec ? compacted(await formulaDataset(spec, backend)) : readFiles(spec);
  const generator = registry.get("datasets", spec);
  const generate = async () => compacted(checkDataset(await generator.generate({ backend }), `the dataset "${spec}"`));
  const dataset = generator.expensive
    ? // Backends round differently, and results must not depend on which one filled the cache.
      await cached(hash([await dataFingerprint(spec, registry), backend.name]), generate)
    : await generate();
  return { ...dataset, trainPoints: generator.trainPoints, named: true };
}

/** Changes whenever the data may have: with a generator's code, a formula, or the bytes and roles of files. */
export async function dataFingerprint(spec: DatasetSpec, registry: Registry): Promise<string> {
  if (typeof spec === "string") return hash([spec, await codeFingerprint(registry.owner("datasets", spec))]);
  if ("formula" in spec) return hash([spec.formula, spec.domain, spec.points, spec.params]);
  if ("problem" in spec) {
    const { reference } = spec.problem;
    const solvers = registry.all("methods").filter(({ needsProblem }) => needsProblem);
    const code = await Promise.all(solvers.map(({ name }) => codeFingerprint(registry.owner("methods", name))));
    return hash([spec.problem, code, typeof reference === "string" && (await dataFingerprint(reference, registry))]);
  }
  const contents = [];
  // A file's name can name its array or carry its parameter; its folder does neither.
  for (const file of filesOf(spec)) contents.push([basename(file), await fileHash(file)]);
  return hash([contents, spec.inputs, spec.params, spec.outputs, spec.group]);
}

/** Also checks the spec: it reads files and parses formulas, but generates nothing. */
export async function dataSize(spec: DatasetSpec, registry: Registry): Promise<DataSize> {
  if (typeof spec === "string") return registry.get("datasets", spec).size;
  if ("formula" in spec) return formulaSize(spec);
  if ("problem" in spec) return (await import("@swimlab/pde-solver")).problemSize(spec.problem, { registry });
  const { inputs, u } = await readFiles(spec);
  return { points: u.rows, inputs: inputs.length, outputs: u.cols };
}

export async function readFiles(spec: FileSpec): Promise<LoadedDataset> {
  const { inputs, params, outputs, group } = spec;
  if (filesOf(spec).length === 0) throw new InputError(`a dataset needs "file", "files" or "formula"`);
  const { readDataset } = await import("@swimlab/data-io");
  return readDataset(filesOf(spec), { inputs, params, outputs, group });
}

async function fileHash(file: string): Promise<string> {
  const sum = createHash("sha256");
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) sum.update(chunk);
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${(error as Error).message}`);
  }
  return sum.digest("hex");
}
