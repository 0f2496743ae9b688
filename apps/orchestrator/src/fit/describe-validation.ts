// What a fit held out, in words.
import { counted } from "@swimlab/core-tensor";
import type { Provenance, Validation } from "@swimlab/fitting";

type Factor = NonNullable<Validation["factors"]>[number];

/** More names than this in a tuple are shortened, and more factors than that are not compared one by one. */
const [MAX_NAMES, MAX_COMPARED] = [6, 4];

function tuple(items: readonly unknown[]): string {
  const shown = items.length > MAX_NAMES ? [items[0], "…", items.at(-1)] : items;
  return items.length > 1 ? `(${shown.join(", ")})` : items.join();
}

/** To six digits. */
export const short = (value: number) => Number(value.toPrecision(6));

const valuesOf = ({ inputs, total }: Pick<Factor, "inputs" | "total">) =>
  `${counted(total, inputs.length > 1 ? "combination" : "value")} of ${tuple(inputs)}`;

/** "4 of 11 values of t" */
function shareOf({ unit, inputs, heldOut, total }: Omit<Factor, "relativeL2" | "limits">, isAlone: boolean): string {
  const share = (text: string) => `${heldOut.toLocaleString("en")} of ${text}`;
  if (unit === "curves") return share(`${counted(total, "grid line")} in ${tuple(inputs)}`);
  const isNamed = inputs.length > 0 && !(isAlone && (unit === "rows" || unit === "points"));
  if (isNamed) return share(valuesOf({ inputs, total }));
  return share(counted(total, unit === "points" ? "distinct point" : unit.slice(0, -1)));
}

function heldOutText({ validation, rows, heldOut: errors }: Provenance, params: readonly string[]): string {
  const { scheme, folds, unit = "rows", heldOut = 0, total = 0, snapshots } = validation;
  if (!errors) return "nothing, so the error on new data is unknown";
  if (scheme === "test" || scheme === "prescribed") {
    const repeated = rows.repeated > 0 ? `, without ${counted(rows.repeated, "training point")} among them` : "";
    return `${scheme === "test" ? "the test data's rows" : "the rows that the dataset keeps for testing"}${repeated}`;
  }
  const { factors = [{ unit, heldOut, total, inputs: [] }] } = validation;
  const shares = factors.map((factor) => shareOf(factor, factors.length === 1)).join(", ");
  const turns = folds > 1 ? `, in ${folds} folds` : "";
  const points = snapshots?.map((at) => tuple(at.map(short)));
  const where = points ? `; snapshots at ${tuple(params)} = ${points.join(", ")}` : "";
  const isRefit = rows.trained === rows.read - rows.dropped;
  return `${shares}${turns}${where}${isRefit ? "; the model is a refit on all rows" : ""}`;
}

const nameOf = ({ unit, inputs }: Factor) => `${unit === "curves" ? "grid lines in " : ""}${tuple(inputs)}`;

/** For each output, the inputs whose spacing limits it, and its error between the values of each. */
function limitsText(factors: readonly Factor[]): string[] {
  const outputs = Object.keys(factors[0].relativeL2);
  return factors
    .filter(({ limits }) => limits.length > 0)
    .map((limiting) => {
      const { limits } = limiting;
      const [output] = limits;
      const errorOf = ({ relativeL2 }: Factor) => relativeL2[output] ?? 0;
      const errors = factors
        .toSorted((a, b) => errorOf(b) - errorOf(a))
        .slice(0, MAX_COMPARED)
        .map((factor) => `${errorOf(factor).toExponential(1)} at new ${nameOf(factor)}`);
      const [which, whose] = outputs.length > 1 ? [`, for ${tuple(limits)}`, ` of ${output}`] : ["", ""];
      return `the spacing of ${nameOf(limiting)}${which}: relativeL2${whose} is ${errors.join(", ")}`;
    });
}

/** Rows of a label and its text. */
export function describeValidation(about: Provenance, params: readonly string[]): string[][] {
  const { factors = [], unchecked = [], gaps = [], byVolume = [], disagreeing = [], jumping = [] } = about.validation;
  const between = unchecked.map(valuesOf).join(", or the ");
  return [
    ["held out", heldOutText(about, params)],
    ...(factors.length > 1 ? limitsText(factors).map((text) => ["limited by", text]) : []),
    [
      "weighted",
      byVolume.length > 0 ? `by volume for ${tuple(byVolume)}, whose error lies where the mesh is coarse` : "",
    ],
    [
      "raised",
      disagreeing.length > 0
        ? `for ${tuple(disagreeing)}: the figures below are the distance between the saved model and a tested fit at random points, which exceeds the held-out error`
        : "",
    ],
    [
      "raised",
      jumping.length > 0
        ? `for ${tuple(jumping)}: the figures below are the error of not knowing where between two nodes a jump lies, which exceeds the held-out error`
        : "",
    ],
    ["unchecked", about.heldOut && between ? `between the ${between}: the error holds at those only` : ""],
    ...gaps.map(({ input, from, to }) => [
      "unchecked",
      `between ${input} = ${short(from)} and ${short(to)}: the gap is far wider than any that was tested`,
    ]),
  ];
}

/** For a fit that was meant to hold rows out. */
export function whyNoError({ validation: { scheme, unchecked = [] } }: Provenance): string {
  if (scheme !== "impossible") return "No error can be stated: the fit ended before every input had been checked.";
  if (unchecked[0]?.oneAtATime) {
    return `No error can be stated: ${tuple(unchecked[0].inputs)} were varied one at a time, so nothing can check the model where two of them change together. Add such runs, or score on some with --test.`;
  }
  const cause =
    unchecked.length > 0
      ? `nothing can check the model between the ${valuesOf(unchecked[0])}`
      : "the data is a single point";
  const others =
    unchecked.length > 0
      ? " If it is never to be asked between them, --group with the other inputs holds those out."
      : "";
  return `No error can be stated: ${cause}. Add data in between, or score on some with --test.${others}`;
}
