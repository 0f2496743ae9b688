import { InputError } from "@swimlab/core-tensor";
import type { ModelInfo } from "./info.ts";

type Names = Pick<ModelInfo, "inputs" | "outputs">;

export interface NamedDerivative {
  /** Indices of inputs: [0, 0, 1] is ∂³/∂x²∂t. */
  readonly along: number[];
  /** The index of the one output that the name asks for, if it does. */
  readonly output?: number;
}

/** Well above the highest order that a model has, so that the message can be about the order. */
const MAX_FACTORS = 8;

/** The ways to read a text as a row of input names, with or without separators. */
function readings(text: string, inputs: readonly string[], room = MAX_FACTORS): number[][] {
  if (inputs.includes(text)) return [[inputs.indexOf(text)]];
  if (room === 1) return [];
  const separated = inputs.some((name) => text.startsWith(`${name},`));
  return inputs.flatMap((name, j) => {
    if (!text.startsWith(separated ? `${name},` : name)) return [];
    const rest = text.slice(name.length).replace(/^[,_ ] */, "");
    return readings(rest, inputs, room - 1).map((others) => [j, ...others]);
  });
}

/** Reads `xxt` or `x,x,t`, which stand for every output, or `u_xxt`, which stands for one. */
export function parseDerivative(name: string, { inputs, outputs }: Names): NamedDerivative {
  const found: NamedDerivative[] = [
    ...readings(name, inputs).map((along) => ({ along })),
    ...outputs.flatMap((u, output) =>
      name.startsWith(`${u}_`) ? readings(name.slice(u.length + 1), inputs).map((along) => ({ along, output })) : [],
    ),
  ];
  if (found.length === 1) return found[0];
  const quoted = JSON.stringify(name);
  if (found.length > 1) {
    const spelled = found.slice(0, 3).map(({ along }) => along.map((j) => inputs[j]).join(","));
    throw new InputError(`the derivative ${quoted} is ambiguous; write ${spelled.join(" or ")}`);
  }
  const [first, last] = [inputs[0], inputs[inputs.length - 1]];
  throw new InputError(
    `cannot read the derivative ${quoted}; list the inputs (${inputs.join(", ")}) to differentiate by, ` +
      `as in ${first}, ${first},${last} or ${derivativeName(outputs[0], [first, first])}`,
  );
}

/** `u_xxt`, or `u_x1_x2` for longer names. */
export const derivativeName = (output: string, along: readonly string[]): string =>
  along.length === 0 ? output : `${output}_${along.join(along.every(({ length }) => length === 1) ? "" : "_")}`;
