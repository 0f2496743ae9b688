import { counted } from "@swimlab/core-tensor";
import { describeFile, type FileDescription, isModelFile, readModel } from "@swimlab/data-io";
import { provenanceSchema } from "@swimlab/fitting";
import { layersWithin, type Model } from "@swimlab/network";
import { printable } from "@swimlab/reports/text";
import { describeErrors, describeProvenance, describeRoles, table } from "./describe.ts";

/** What a data or model file holds, for programs and for people. */
export async function inspectFile(file: string): Promise<{ facts: object; text: string }> {
  if (!(await isModelFile(file))) {
    const facts = await describeFile(file);
    return { facts, text: dataText(facts) };
  }
  const model = await readModel(file);
  const { inputs, params, outputs, range, neurons, parameters, about } = model;
  const ranges = Object.fromEntries(inputs.map((name, j) => [name, [range.low[j], range.high[j]]]));
  const facts = { format: "model", inputs, params, outputs, range: ranges, neurons, parameters, about };
  return { facts, text: modelText(model) };
}

const short = (value?: number) => (value === undefined ? "" : String(Number(value.toPrecision(6))));

function dataText({ format, arrays, dataset, problem = "" }: FileDescription): string {
  const rows = arrays.map(({ name, shape, type, min, max, missing }) => [
    name,
    shape.join(" × ") || "scalar",
    type,
    short(min),
    short(max),
    missing ? missing.toLocaleString("en") : "",
  ]);
  const reading = dataset
    ? [
        `fit reads it as ${counted(dataset.rows, "row")} (${dataset.layout}): ${describeRoles(dataset)}`,
        ...dataset.notes,
      ]
    : problem.split("\n");
  const contents = table([["name", "shape", "type", "min", "max", "missing"], ...rows]);
  return [format, contents, reading.map(printable).join("\n")].join("\n\n");
}

function modelText(model: Model): string {
  const { inputs, range, neurons, parameters } = model;
  // Other commands, and other programs, may record other things about a model.
  const { data: fitted } = provenanceSchema.safeParse(model.about);
  const facts = [
    ["model", describeRoles(model)],
    ["size", `${counted(neurons, "neuron")}, ${counted(parameters, "parameter")}`],
    ["layers", layersText(model)],
    ...(fitted
      ? describeProvenance(fitted, model)
      : Object.entries(model.about).map(([key, value]) => [key, JSON.stringify(value)])),
  ];
  const ranges = inputs.map((name, j) => [name, short(range.low[j]), short(range.high[j])]);
  const parts = [table(facts), table([["training range", "from", "to"], ...ranges]), fitted && describeErrors(fitted)];
  return parts.filter(Boolean).join("\n\n");
}

function layersText({ graph, inputs }: Model): string {
  const widths = new Map(layersWithin(graph.layers, inputs.length));
  const steps = graph.layers.map((layer) => {
    if (layer.kind === "activation") return layer === graph.layers.at(-1) ? "an output activation" : layer.formula;
    if (layer.kind === "radial") return `${widths.get(layer)} radial neurons`;
    return layer.kind === "affine" ? widths.get(layer) : `a blend of ${layer.patches.length} patches`;
  });
  return [inputs.length, ...steps].join(" → ");
}
