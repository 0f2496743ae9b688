import { InputError, type Matrix } from "@swimlab/core-tensor";
import type { Dataset } from "./dataset.ts";
import { inputsOf } from "./input-rows.ts";

/** Holds a dataset that a plugin or a caller made to its contract. @param what Its name in a message. */
export function checkDataset<Data extends Dataset>(dataset: Data, what: string, { missingOutputs = false } = {}): Data {
  const { u, inputs, outputs, params, groups, trainRows } = dataset;
  const fault = (problem: string) => new InputError(`${what} ${problem}`);
  const check = ({ rows, cols, data }: Matrix, names: readonly string[], role: string, mayBeMissing = false) => {
    if (cols === 0) throw fault(`has no ${role}`);
    if (data.length !== rows * cols) throw fault(`has ${data.length} values for ${rows} × ${cols} ${role}`);
    if (names.length !== cols) throw fault(`has ${cols} ${role} but ${names.length} names for them`);
    for (let i = 0; i < data.length; i++) {
      if (!Number.isFinite(data[i]) && !(mayBeMissing && Number.isNaN(data[i])))
        throw fault(`has ${data[i]} for ${names[i % cols]} in row ${Math.floor(i / cols)}`);
    }
  };
  for (const key of "x" in dataset ? ["x", "u"] : ["mesh", "parameters", "u"]) {
    if (!Object(dataset)[key]?.data) throw fault(`needs a matrix as "${key}"`);
  }
  const x = inputsOf(dataset);
  if (x.rows === 0) throw fault("has no rows");
  if (x.rows !== u.rows) throw fault(`has ${x.rows} rows of inputs but ${u.rows} of outputs`);
  if ("x" in dataset) check(dataset.x, inputs, "inputs");
  else {
    check(dataset.mesh, inputs.slice(0, inputs.length - params.length), "coordinates");
    check(dataset.parameters, params, "parameters");
  }
  check(u, outputs, "outputs", missingOutputs);
  if ([...inputs, ...outputs].some((name) => typeof name !== "string" || !name)) throw fault("has a nameless column");
  const twice = [...inputs, ...outputs].find((name, i, all) => all.indexOf(name) < i);
  if (twice !== undefined) throw fault(`has two columns named ${JSON.stringify(twice)}`);
  if (params.some((name, k) => name !== inputs[inputs.length - params.length + k])) {
    throw fault(`must have its parameters (${params.join(", ")}) as its last inputs, in that order`);
  }
  if (groups && groups.length !== x.rows) throw fault(`has ${groups.length} group labels for ${x.rows} rows`);
  if (trainRows?.length === 0) throw fault("lists no training rows");
  if (trainRows?.some((i) => i < 0 || i >= x.rows)) throw fault("lists a training row that it does not have");
  return dataset;
}
