import { InputError, unknownName } from "@swimlab/core-tensor";
import type { Options, z } from "@swimlab/plugin-api";
import { rangeSchema, readRange, type Sequence } from "./range.ts";
import type { Paired } from "./schema.ts";

/** Each step of an axis sets one option, or several that are paired. */
export type Axis = Sequence<Options>;

/** The product of some axes. */
export type Space = readonly Axis[];

export const sizeOf = (space: Space): number => space.reduce((size, { count }) => size * count, 1);

export const pointAt = (space: Space, indices: readonly number[]): Options =>
  Object.assign({}, ...space.map((axis, i) => axis.at(indices[i])));

/** The point with a given number, counting with the last axis fastest. */
export function nthPoint(space: Space, n: number): Options {
  return pointAt(
    space,
    space.map(({ count }, i) => Math.floor(n / sizeOf(space.slice(i + 1))) % count),
  );
}

export const allPoints = (space: Space): Options[] =>
  Array.from({ length: sizeOf(space) }, (_, n) => nthPoint(space, n));

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** An array is an axis, unless the option's schema takes it as one value and does not take its elements. */
export function valuesOf(value: unknown, schema: z.ZodType | undefined, path: string, sampled: boolean): Sequence {
  const accepts = (candidate: unknown) => schema?.safeParse(candidate).success ?? false;
  const single = { count: 1, at: () => value };
  if (Array.isArray(value)) {
    if (accepts(value) && (value.length === 0 || !value.every(accepts))) return single;
    if (value.length === 0) throw new InputError(`${path}: an axis needs at least one value`);
    return { count: value.length, at: (i) => value[i] };
  }
  if (!isObject(value) || accepts(value) || !Object.keys(value).some((key) => key in rangeSchema.shape)) return single;

  const range = readRange(value, path, sampled);
  const roundable = value.step === undefined && Number.isInteger(value.from) && Number.isInteger(value.to);
  return { ...range, at: (i) => (roundable && !accepts(range.at(i)) ? Math.round(range.at(i)) : range.at(i)) };
}

export interface SpaceRequest {
  readonly given: Options;
  readonly shape: Readonly<Record<string, z.ZodType>>;
  readonly paired?: Paired;
  /** Where the entry stands in the grid, such as `methods[0]`. */
  readonly path: string;
  readonly sampled?: boolean;
}

/** The axes of one entry of a grid. */
export function readSpace({ given, shape, paired = [], path, sampled = false }: SpaceRequest): Space {
  const keys = Object.keys(given).filter((key) => given[key] !== undefined);
  const groups = (paired.some(Array.isArray) ? paired : [paired]) as string[][];
  groups.flat().forEach((key, i, all) => {
    if (!keys.includes(key)) throw new InputError(`${path}.paired: ${unknownName("axis", key, keys)}`);
    if (all.indexOf(key) < i) throw new InputError(`${path}.paired: "${key}" is named twice`);
  });
  const axes = new Set(keys.map((key) => groups.find((group) => group.includes(key)) ?? [key]));
  return [...axes].map((group) => {
    const values = group.map((key) => valuesOf(given[key], shape[key], `${path}.${key}`, sampled));
    if (values.some(({ count }) => count !== values[0].count)) {
      const lengths = group.map((key, k) => `${key} has ${values[k].count}`).join(", ");
      throw new InputError(`${path}.paired: paired axes need equally many values, but ${lengths}`);
    }
    return { count: values[0].count, at: (i) => Object.fromEntries(group.map((key, k) => [key, values[k].at(i)])) };
  });
}
