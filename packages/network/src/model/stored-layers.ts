// A graph's layers as a JSON outline and tensors named by their path, such as `layers.0.patches.3.layers.1.bias`.
import { isInputError, type Matrix, matrix } from "@swimlab/core-tensor";
import { parseFormula } from "@swimlab/formula";
import * as z from "zod/mini";
import type { Layer, Patch } from "../graph.ts";
import { matricesOf, outputWidth } from "../size.ts";
import { conforming, damaged, type StoredTensor } from "./safetensors.ts";

/** Far beyond any fitted model. They keep a damaged file from exhausting the stack. */
const MAX_LAYERS = 1000;
const MAX_NESTING = 32;

const FACES = ["low", "high", "lowMargin", "highMargin"] as const;

const outlineSchema = z
  .array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("affine") }),
      z.object({
        kind: z.enum(["activation", "radial"]),
        formula: z.string(),
        parameters: z.array(z.string()),
        input: z.optional(z.int()),
      }),
      z.object({ kind: z.literal("blend"), patches: z.array(z.unknown()).check(z.minLength(1)) }),
    ]),
  )
  .check(z.maxLength(MAX_LAYERS));

type Outline = z.output<typeof outlineSchema>;

/** Puts the layers' numbers into `tensors`, and returns the rest. */
export function storeLayers(layers: readonly Layer[], tensors: Map<string, StoredTensor>, path = "layers"): Outline {
  return layers.map((layer, i) => {
    const put = (name: string, { rows, cols, data }: Matrix) =>
      tensors.set(`${path}.${i}.${name}`, { shape: [rows, cols], data });
    if (layer.kind === "blend") {
      const patches = layer.patches.map((patch, p) => {
        for (const face of FACES) put(`patches.${p}.${face}`, matrix(1, patch[face].length, patch[face]));
        return storeLayers(patch.layers, tensors, `${path}.${i}.patches.${p}.layers`);
      });
      return { kind: layer.kind, patches };
    }
    for (const [name, values] of matricesOf(layer)) put(name, values);
    if (layer.kind === "affine") return { kind: layer.kind };
    const input = layer.kind === "activation" ? layer.input : undefined;
    return { kind: layer.kind, formula: layer.formula, parameters: Object.keys(layer.parameters), input };
  });
}

/** Rebuilds layers from untrusted parts. Every tensor must be used, and fit the shapes around it. */
export function restoreLayers(outline: unknown, tensors: Map<string, StoredTensor>, inputs: number, outputs: number) {
  const unused = new Map(tensors);
  const formulas = new Set<string>();

  /** @param rows Any number above 0, if not given. */
  function take(name: string, rows?: number, widths?: number[], allowed = Number.isFinite): Matrix {
    const tensor = unused.get(name);
    if (!tensor) throw damaged(`${name} is missing`);
    unused.delete(name);
    const { shape, data } = tensor;
    if (shape.length !== 2 || shape[0] !== (rows ?? (shape[0] || 1)) || (widths && !widths.includes(shape[1]))) {
      throw damaged(`${name} is ${shape.join(" × ")}, not ${rows ?? "some"} × ${widths?.[0] ?? "any"}`);
    }
    if (!data.every((value) => allowed(value))) throw damaged(`${name} holds a value that it may not, such as NaN`);
    return matrix(shape[0], shape[1], data);
  }

  function checkFormula(formula: string, parameters: string[], path: string): void {
    const key = JSON.stringify([formula, parameters]);
    if (formulas.has(key)) return;
    formulas.add(key);
    if (parameters.includes("z")) throw damaged(`${path} has a parameter named z`);
    try {
      parseFormula(formula, ["z", ...parameters]);
    } catch (error) {
      throw isInputError(error) ? damaged(`${path}: ${error.message}`) : error;
    }
  }

  function patch(outline: unknown, path: string, nesting: number): Patch {
    const face = (name: string) => take(`${path}.${name}`, 1, [inputs], (value) => !Number.isNaN(value)).data;
    const margin = (name: string) => take(`${path}.${name}`, 1, [inputs], (value) => Number(value) >= 0).data;
    const [low, high, lowMargin, highMargin] = [face("low"), face("high"), margin("lowMargin"), margin("highMargin")];
    return { low, high, lowMargin, highMargin, layers: chain(outline, `${path}.layers`, nesting + 1) };
  }

  function chain(outline: unknown, path: string, nesting: number): Layer[] {
    if (nesting > MAX_NESTING) throw damaged(`its patches are nested more than ${MAX_NESTING} deep`);
    let width = inputs;
    return conforming(outline, outlineSchema, path).map((layer, i): Layer => {
      const at = `${path}.${i}`;
      if (layer.kind === "affine") {
        const weights = take(`${at}.weights`, width);
        width = weights.cols;
        const affine = { kind: layer.kind, weights, bias: take(`${at}.bias`, 1, [width]) };
        if (!unused.has(`${at}.inputWeights`)) return affine;
        return { ...affine, inputWeights: take(`${at}.inputWeights`, inputs, [width]) };
      }
      if (layer.kind === "blend") {
        const patches = layer.patches.map((part, p) => patch(part, `${at}.patches.${p}`, nesting));
        const widths = patches.map(({ layers }) => outputWidth(layers, inputs));
        [width] = widths;
        if (widths.some((other) => other !== width)) throw damaged(`the patches of ${at} differ in width`);
        return { kind: layer.kind, patches };
      }
      const { kind, formula, input } = layer;
      if (input !== undefined && !(kind === "activation" && input >= 0 && input < inputs))
        throw damaged(`${at} reads an input that it lacks`);
      checkFormula(formula, input === undefined ? layer.parameters : [...layer.parameters, "x"], at);
      const takeParameters = () =>
        Object.fromEntries(layer.parameters.map((name) => [name, take(`${at}.parameters.${name}`, 1, [width, 1])]));
      if (kind === "activation") return { kind, formula, parameters: takeParameters(), input };
      const [centres, metric] = [take(`${at}.centres`, undefined, [width]), take(`${at}.metric`, width, [width])];
      width = centres.rows;
      return { kind, centres, metric, formula, parameters: takeParameters() };
    });
  }

  const layers = chain(outline, "layers", 0);
  const width = outputWidth(layers, inputs);
  if (width !== outputs) throw damaged(`its layers give ${width} values for ${outputs} outputs`);
  for (const name of unused.keys()) throw damaged(`no layer uses ${name}`);
  return layers;
}
