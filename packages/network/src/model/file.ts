import { InputError, type Scaling } from "@swimlab/core-tensor";
import * as z from "zod/mini";
import type { Graph } from "../graph.ts";
import { checksumOf } from "./checksum.ts";
import { restoreCoverage, storeCoverage } from "./coverage.ts";
import type { ModelInfo } from "./info.ts";
import { withRadialLayers } from "./migration.ts";
import { damaged, decodeSafetensors, encodeSafetensors, readJson, type StoredTensor } from "./safetensors.ts";
import { restoreLayers, storeLayers } from "./stored-layers.ts";

const FORMAT = "swimlab";
export const MODEL_FORMAT = 3;

const plain = ({ shift, scale }: Scaling) => ({ shift: [...shift], scale: [...scale] });

/** The names and the range as JSON texts: both safetensors and ONNX hold only text as metadata. */
export const describeColumns = ({ inputs, outputs, params, range }: ModelInfo): Record<string, string> => ({
  inputs: JSON.stringify(inputs),
  outputs: JSON.stringify(outputs),
  params: JSON.stringify(params),
  range: JSON.stringify({ low: [...range.low], high: [...range.high] }),
});

export function encodeModel(graph: Graph, info: ModelInfo): Uint8Array {
  const tensors = new Map<string, StoredTensor>();
  const metadata = {
    format: FORMAT,
    version: String(MODEL_FORMAT),
    ...describeColumns(info),
    scaling: JSON.stringify({ input: plain(graph.input), output: plain(graph.output) }),
    layers: JSON.stringify(storeLayers(graph.layers, tensors)),
    coverage: JSON.stringify(storeCoverage(info.coverage ?? [], tensors)),
    about: JSON.stringify(info.about),
  };
  return encodeSafetensors({ ...metadata, checksum: checksumOf(metadata, tensors) }, tensors);
}

const names = z.array(z.string().check(z.minLength(1)));
const vector = (length: number, number: z.ZodMiniType<number> = z.number()) =>
  z.pipe(
    z.array(number).check(z.length(length)),
    z.transform((values) => Float64Array.from(values)),
  );

export function decodeModel(bytes: Uint8Array): { graph: Graph; info: ModelInfo } {
  const { metadata, readTensors } = decodeSafetensors(bytes);
  if (metadata.format !== FORMAT) throw new InputError("not a model file: these safetensors are another program's");
  const field = <T>(key: string, schema: z.ZodMiniType<T>) => readJson(metadata[key], schema, key);
  const version = field("version", z.int().check(z.positive()));
  if (version > MODEL_FORMAT) {
    throw new InputError(
      `the model file has format ${version}; this release reads up to ${MODEL_FORMAT}. Update swimlab`,
    );
  }

  const tensors = readTensors();
  // Format 1 has no checksum and no coverage. A file that has a checksum is held to it, whatever version it claims.
  const { checksum, ...checked } = metadata;
  if ((version > 1 || checksum !== undefined) && checksum !== checksumOf(checked, tensors)) {
    throw damaged("its contents do not match their checksum; copy or fit it again");
  }

  const [inputs, outputs] = ["inputs", "outputs"].map((key) => field(key, names.check(z.minLength(1))));
  const params = field("params", names);
  if (params.some((name, k) => name !== inputs[inputs.length - params.length + k])) {
    throw damaged("its parameters are not its last inputs");
  }
  const [d, m] = [inputs.length, outputs.length];
  const { input, output } = field(
    "scaling",
    z.object({
      input: z.object({ shift: vector(d), scale: vector(d, z.number().check(z.refine((scale) => scale !== 0))) }),
      output: z.object({ shift: vector(m), scale: vector(m) }),
    }),
  );
  const range = field("range", z.object({ low: vector(d), high: vector(d) }));
  const about = field("about", z.record(z.string(), z.unknown()));
  const coverage = restoreCoverage(version > 1 ? field("coverage", z.unknown()) : [], tensors, d);
  const stored = restoreLayers(field("layers", z.unknown()), tensors, d, m);
  const layers = version < 3 ? withRadialLayers(stored) : stored;
  return { graph: { input, layers, output }, info: { inputs, outputs, params, range, coverage, about } };
}
