import { counted, type Matrix, matrix } from "@swimlab/core-tensor";
import { predictionBackend } from "@swimlab/cpu-backends/node";
import { checkDestination, readModel, writeTable } from "@swimlab/data-io";
import { printable } from "@swimlab/reports/text";
import { listed, warn } from "../fit/describe.ts";
import { columnsOf } from "./columns.ts";
import { parseAt, pointsOf, readMesh } from "./points.ts";

interface PredictArguments {
  readonly model: string;
  readonly points?: string;
  readonly inputs?: string[];
  readonly at?: string[];
  readonly derivative?: string[];
  readonly out?: string;
}

/** The `predict` command. It holds one block of rows at a time. */
export async function predictInTerminal(args: PredictArguments): Promise<void> {
  const { points: file, out } = args;
  if (out !== undefined) await checkDestination(out, file ? [args.model, file] : [args.model], [".csv", ".npy"]);
  const model = await readModel(args.model, predictionBackend);
  const columns = columnsOf(model, args.derivative ?? []);
  const at = parseAt(args.at ?? [], model);
  // Whatever the model refuses, it refuses before a row is written.
  const corner = model.range.low;
  const trials = [...at].flatMap(([input, values]) => values.flatMap((value) => [...corner.with(input, value)]));
  columns.at(matrix(trials.length / corner.length, corner.length, trials));

  const mesh = await readMesh(model, at, file, args.inputs);
  mesh.notes.forEach(warn);
  let [rows, outside, far, missing] = [0, 0, 0, 0];
  async function* results() {
    for await (const x of pointsOf(model, mesh, at)) {
      rows += x.rows;
      outside += model.countOutside(x);
      far += model.countFar(x);
      missing += countIncomplete(x);
      yield columns.at(x);
    }
  }
  await writeTable(out, columns.names, results());

  if (out !== undefined) console.error(printable(`Wrote ${out}: ${counted(rows, "row")} of ${listed(columns.names)}.`));
  const ofAll = (count: number) => `${count.toLocaleString("en")} of ${counted(rows, "point")}`;
  if (outside > 0) warn(`outside the training range, where the model extrapolates: ${ofAll(outside)}`);
  if (far > 0) warn(`far from every training point, where the held-out error does not hold: ${ofAll(far)}`);
  if (missing > 0) warn(`given NaN for a missing input: ${ofAll(missing)}`);
}

function countIncomplete({ rows, cols, data }: Matrix): number {
  let count = 0;
  for (let i = 0; i < rows; i++) {
    let j = 0;
    while (j < cols && Number.isFinite(data[i * cols + j])) j++;
    if (j < cols) count++;
  }
  return count;
}
