// A fit, in words.

import type { Errors, Provenance } from "@swimlab/fitting";
import type { ModelInfo } from "@swimlab/network";
import { aligned, printable, styleFor } from "@swimlab/reports/text";
import { describeValidation, short, whyNoError } from "./describe-validation.ts";

type Names = Pick<ModelInfo, "inputs" | "params" | "outputs">;

/** More names than this are shortened to their first few. */
const MAX_NAMES = 24;

export const warn = (message: string): void => console.error(`note: ${printable(message)}`);

/** Columns, two spaces apart. */
export const table = (rows: readonly (readonly string[])[]): string =>
  aligned(rows.map((row) => row.map(printable)))
    .map((row) => row.join("  ").trimEnd())
    .join("\n");

export const listed = (names: readonly string[]): string =>
  names.length > MAX_NAMES ? `${names.slice(0, 3).join(", ")} … ${names.at(-1)} (${names.length})` : names.join(", ");

export function describeRoles({ inputs, params, outputs }: Names): string {
  const roles = Object.entries({ inputs: inputs.filter((name) => !params.includes(name)), params, outputs });
  return printable(roles.flatMap(([role, names]) => (names.length > 0 ? `${role} ${listed(names)}` : [])).join("; "));
}

const settings = (values: Readonly<Record<string, unknown>>) =>
  Object.entries(values)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${shown(value)}`))
    .join(" ");

const shown = (value: unknown) =>
  typeof value === "string"
    ? value
    : JSON.stringify(typeof value === "number" && !Number.isInteger(value) ? short(value) : value);

/** Rows of a label and its text. */
export function describeProvenance(about: Provenance, names: Names): string[][] {
  const { method, options, seed, backend, details, rows } = about;
  const [read, dropped, trained, tested] = [rows.read, rows.dropped, rows.trained, rows.tested].map((count) =>
    count.toLocaleString("en"),
  );
  const ending = about.interrupted ? "; interrupted" : about.outOfTime ? "; some fits were left out for time" : "";
  return [
    ["rows", `${read} read, ${dropped} dropped for a missing output, ${trained} trained on, ${tested} tested`],
    ...describeValidation(about, names.params),
    ["method", `${method}, seed ${seed}, on ${backend}${ending}`],
    ["options", settings(options)],
    ["chose", settings(details)],
  ].filter(([, text]) => text);
}

/** A row for each output, with the baseline's under it. */
export function describeErrors(about: Provenance): string {
  const { heldOut, baseline, training, validation } = about;
  // Only one who asked for no holdout is shown the training error in its place.
  if (!heldOut && validation.scheme !== "none") return printable(whyNoError(about));
  const errors = heldOut ?? training;
  const metrics = Object.keys(errors.overall);
  const figures = ({ byOutput }: Errors, output: string) =>
    metrics.map((metric) => {
      const value = byOutput[output]?.[metric];
      return typeof value !== "number" ? "–" : styleFor([value], metric === "r2")(value);
    });
  const rows = Object.keys(errors.byOutput).flatMap((output) => [
    [output, ...figures(errors, output)],
    ...(baseline ? [[`  by ${baseline.name}`, ...figures(baseline, output)]] : []),
  ]);
  const verdict = baseline?.wins.length
    ? `\n\nThe baseline wins: ${baseline.name} is more accurate than this model for ${printable(listed(baseline.wins))}.`
    : "";
  return table([[heldOut ? "held-out error" : "training error", ...metrics], ...rows]) + verdict;
}
