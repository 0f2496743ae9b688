// What a solution is scored against.

import { InputError, type Matrix, valuesAt } from "@swimlab/core-tensor";
import { asTable, located, type Table } from "@swimlab/plugin-api";
import type { SolveContext } from "./context.ts";
import type { Problem } from "./problem/problem.ts";

export interface Truth extends Pick<Table, "x" | "u"> {
  /** As a message calls it. */
  readonly name: string;
}

/** Those that there are of the test data, the exact solution at `x` and the reference, in that order. */
export async function truthsOf(
  { exact, reference, variables }: Problem,
  x: Matrix,
  { backend, registry }: Pick<SolveContext, "backend" | "registry">,
  test?: Table,
): Promise<Truth[]> {
  async function fromData(name: string, path: string, read: () => Table | Promise<Table>): Promise<Truth> {
    try {
      const { x, u, inputs, outputs } = await read();
      if (x.cols === variables.length && u.cols === 1) return { name, x, u };
      throw new InputError(`it has ${inputs} and ${outputs}, not ${variables} and one output`);
    } catch (error) {
      throw located(path, error);
    }
  }
  const truths = test ? [await fromData("the test data", "the test data", () => test)] : [];
  if (exact) {
    const u = await valuesAt(backend, variables, [exact], x);
    if (!u.data.every(Number.isFinite)) throw new InputError("exact: it is not finite everywhere in the domain");
    truths.push({ name: "the formula in exact", x, u });
  }
  if (reference !== undefined) {
    const generate = async () => asTable(await registry.get("datasets", reference).generate({ backend }));
    truths.push(await fromData("the reference", "reference", generate));
  }
  return truths;
}
