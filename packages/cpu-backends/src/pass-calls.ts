import type { Precision } from "@swimlab/core-tensor";
import { BYTES } from "@swimlab/core-tensor/regions";
import { variablesOf } from "@swimlab/formula";
import type { Engine } from "./engine.ts";
import { mapKernel } from "./map.ts";
import type { Entries, PassStep, PointRows } from "./pass-plan.ts";
import { compileCombine, compileDots } from "./wasm/block-kernels.ts";
import type { Argument, Call } from "./wasm/pass-kernel.ts";

type Place = PointRows | Entries;

const alongPoints = ({ space }: Place) => space === "data" || space === "scratch";

/**
 * The kernel that performs a step on one block, with its arguments.
 * @param pitch Bytes from one row of a block to the next.
 */
export function callOf(step: PassStep, engine: Engine, precision: Precision, pitch: number): Call {
  const { shared } = engine.heap;
  const bytes = BYTES[precision];
  const stride = (place: Place) => (alongPoints(place) ? pitch : bytes);
  const at = (place: Place): Argument => ({ space: place.space, offset: place.start * stride(place) });

  switch (step.kind) {
    case "map": {
      const names = variablesOf(...step.results.map(([, formula]) => formula));
      const places = [...names.map((name) => step.operands[name]), ...step.results.map(([into]) => into)];
      const kernel = mapKernel(engine, {
        precision,
        operands: names.map((name, i) => ({ name, access: alongPoints(places[i]) ? "entries" : "column" })),
        results: step.results.map(([into, formula]) => ({ formula, store: alongPoints(into) ? "set" : "sum" })),
      });
      const cursors = places.flatMap((place) => [at(place), place.count > 1 ? stride(place) : 0]);
      return { kernel, args: [step.rows, "points", ...cursors] };
    }
    case "combine": {
      const { out, from, weights, transposed, add = false } = step;
      const steps = transposed ? [from.count * bytes, bytes] : [bytes, out.count * bytes];
      const key = `combine ${[precision, pitch, add]}`;
      const kernel = engine.kernel(key, () => compileCombine(precision, pitch, add, shared));
      return { kernel, args: ["points", at(out), out.count, at(from), from.count, at(weights), ...steps] };
    }
    case "dots": {
      const { into, a, b } = step;
      const kernel = engine.kernel(`dots ${[precision, pitch]}`, () => compileDots(precision, pitch, shared));
      return { kernel, args: ["points", at(into), at(a), a.count, at(b), b.count] };
    }
  }
}
