// What is new about a point that a user will ask for: a value between a grid's lines, another run, another node.

import { DisjointSets, type Labels, labelRows, membersOf, range, tabulate } from "@swimlab/core-tensor";
import type { Dataset } from "../dataset.ts";
import { type InputRows, inputsOf, parameterColumns } from "../input-rows.ts";
import { type Curves, curvesOf } from "./curves.ts";
import { type Levels, levelsOf, repeatedLevels } from "./levels.ts";
import { starOf } from "./star.ts";

/** Inputs that vary together. Rows that agree in them have one label, and form a unit that is held out whole. */
export interface Factor extends Labels, Partial<Pick<Curves, "inner" | "gap">> {
  /**
   * `values` of one input are a grid's lines or planes, `combinations` of several are runs or a mesh's nodes, and
   * `snapshots` are either in the parameters. `points` do not repeat, except as duplicates. `curves` are the lines of
   * a grid that does not follow the axes, and stand beside the factor of its nodes.
   */
  readonly kind: "points" | "values" | "combinations" | "snapshots" | "curves" | "groups";
  readonly inputs: readonly number[];
  /** Where the units lie along a line, ascending. A label is then a rank. */
  readonly positions?: Float64Array;
  /** Every unit comes with every combination of the other inputs, as on a full grid. */
  readonly crossed?: boolean;
}

export interface Structure {
  /** All that the inputs show. Each input that varies is in one of them. */
  readonly found: readonly Factor[];
  /** Whether some point comes more than once. */
  readonly duplicates: boolean;
  /** Those that can be held out, the one with the fewest units first. */
  readonly factors: readonly Factor[];
  /** Those between whose units nothing is held out. An error holds at their own values only. */
  readonly unchecked: readonly Factor[];
  /** Inputs that the user will want to interpolate in, and that nothing can check: no error can be stated. */
  readonly obstacle?: Pick<Factor, "inputs" | "count"> & { readonly oneAtATime?: boolean };
}

/** Inputs vary together if they have at most this many times as many combinations as either has values. */
const TOGETHER = 1.25;
/** Where one input mispredicts another in this share of the rows, counting their combinations can be spared. */
const UNRELATED = 0.9;
/** Scattered values that were rounded repeat by chance. A plane holds at least √rows over this many rows. */
const THINNEST_PLANE = 4;
/** More rows than this are no study of one input at a time. */
const LARGEST_STAR = 2000;
const TIME = /^(t|time)$/i;
/** Coordinates, and the names that columns get when they have none. */
const AXIS = /^([xyz]_?\d*|c\d+)$/i;

/** Labels rows by their labels in all of the parts. */
function jointly(parts: readonly Labels[], rows: number): Labels {
  if (parts.length > 0 && parts.slice(1).every((part) => determines(parts[0], part)))
    return { labels: parts[0].labels, count: parts[0].count };
  const combinations = parts.reduce((product, { count }) => product * count, 1);
  if (combinations > 2 * rows) return labelRows(tabulate(rows, parts.length, (i, k) => parts[k].labels[i]));
  // On a grid, a table of all the combinations is several times faster than hashing them.
  const [known, labels] = [new Int32Array(combinations).fill(-1), new Int32Array(rows)];
  for (const { labels: own, count } of parts) for (let i = 0; i < rows; i++) labels[i] = labels[i] * count + own[i];
  let count = 0;
  for (let i = 0; i < rows; i++) {
    if (known[labels[i]] < 0) known[labels[i]] = count++;
    labels[i] = known[labels[i]];
  }
  return { labels, count };
}

/** Labels rows by their units in all factors but one: those with one label differ only in that one. */
export const linesAlong = (factor: Factor, all: readonly Factor[]): Labels =>
  jointly(
    all.filter((other) => other.labels !== factor.labels),
    factor.labels.length,
  );

/** Whether rows with one label in `a` have one in `b`, but for a share of them. */
function determines(a: Labels, b: Labels, exceptions = 0): boolean {
  const met = new Int32Array(a.count).fill(-1);
  let allowed = exceptions * a.labels.length;
  for (let i = 0; i < a.labels.length && allowed >= 0; i++) {
    if (met[a.labels[i]] < 0) met[a.labels[i]] = b.labels[i];
    else if (met[a.labels[i]] !== b.labels[i]) allowed--;
  }
  return allowed >= 0;
}

/** Inputs that rise or fall together, such as a time and its step's number, are one line. */
function isOneLine(x: InputRows, inputs: readonly number[], first: Levels, joint: Labels): boolean {
  if (joint.count !== first.count) return false;
  const members = membersOf(first);
  return inputs.slice(1).every((j) => {
    const steps = members.subarray(1).map((i, k) => Math.sign(x.entry(i, j) - x.entry(members[k], j)));
    return steps.every((step) => step === steps[0]);
  });
}

type InputSet = Omit<Factor, "kind">;

function inputSetOf(x: InputRows, inputs: readonly number[], levels: readonly (Levels | undefined)[]): InputSet {
  const known = inputs.flatMap((j) => levels[j] ?? []);
  const joint = known.length === inputs.length ? jointly(known, x.rows) : x.labels(inputs);
  const first = levels[inputs[0]] ?? (inputs.length === 1 ? levelsOf(x.column(inputs[0])) : undefined);
  const isLine = first && (inputs.length === 1 || isOneLine(x, inputs, first, joint));
  return { ...(isLine ? first : joint), inputs };
}

/** Parts some inputs into those that repeat together, and one set of the rest. */
function inputSetsOf(x: InputRows, inputs: readonly number[], levels: readonly (Levels | undefined)[]): InputSet[] {
  const sets: number[][] = [];
  const rest: number[] = [];
  for (const j of inputs) {
    const own = levels[j];
    const matches = ([first]: number[]) => {
      const [a, b] = [own, levels[first]] as Levels[];
      return (
        a.count < TOGETHER * b.count &&
        b.count < TOGETHER * a.count &&
        determines(a, b, UNRELATED) &&
        jointly([a, b], x.rows).count < TOGETHER * Math.max(a.count, b.count)
      );
    };
    if (own) (sets.find(matches) ?? sets[sets.push([]) - 1]).push(j);
    else rest.push(j);
  }
  const byChance = ([j, other]: number[]) =>
    other === undefined && (levels[j] as Levels).count > THINNEST_PLANE * Math.sqrt(x.rows);
  rest.push(...sets.filter(byChance).flat());
  const kept = [...sets.filter((set) => !byChance(set)), ...(rest.length > 0 ? [rest.sort((a, b) => a - b)] : [])];
  const [finest, ...others] = kept.map((set) => inputSetOf(x, set, levels)).sort((a, b) => b.count - a.count);
  if (!finest) return [];

  // On an unstructured mesh some nodes share a coordinate, by symmetry or along a wall, without forming lines.
  const isLoose = (other: InputSet) =>
    other.count > THINNEST_PLANE * Math.sqrt(finest.count) &&
    jointly([finest, other], x.rows).count < THINNEST_PLANE * finest.count;
  const loose = others.filter(isLoose);
  if (loose.length === 0) return [finest, ...others];
  const together = [finest, ...loose].flatMap(({ inputs }) => inputs).sort((a, b) => a - b);
  return [inputSetOf(x, together, levels), ...others.filter((other) => !loose.includes(other))];
}

function factorsOf(dataset: Dataset): Pick<Structure, "found" | "duplicates" | "obstacle"> {
  const [x, parameters] = [inputsOf(dataset), parameterColumns(dataset)];
  const levels = Array.from(range(x.cols), (j) => repeatedLevels(x, j));
  const varying = Array.from(range(x.cols)).filter((j) => x.rows > 1 && levels[j]?.count !== 1);
  const isParameter = (j: number) => parameters.includes(j);
  const inputSets = [varying.filter((j) => !isParameter(j)), varying.filter(isParameter)].flatMap((inputs) =>
    inputSetsOf(x, inputs, levels),
  );
  const points = inputSets.length > 0 ? jointly(inputSets, x.rows).count : 1;
  const factors = inputSets.map((set): Factor => {
    const repeats = TOGETHER * set.count < points;
    const repeated = set.inputs.length > 1 ? "combinations" : "values";
    return { ...set, kind: isParameter(set.inputs[0]) ? "snapshots" : repeats ? repeated : "points" };
  });
  const found = factors.map((factor) => {
    // A crossed factor divides the points evenly, which rules most others out without labelling their lines.
    const crossed = points % factor.count === 0 && factor.count * linesAlong(factor, factors).count === points;
    return { ...factor, crossed };
  });
  // The longest arm of a star has few repeats, unless each of its points is a whole run.
  const star = starOf(levels.map((own, j) => own ?? (x.rows <= LARGEST_STAR ? levelsOf(x.column(j)) : undefined)));
  const obstacle = star && { inputs: star, count: x.labels(star).count, oneAtATime: true };
  return { found: found.sort((a, b) => a.count - b.count), duplicates: points < x.rows, obstacle };
}

/** A line needs a unit between its ends, and one that leaves most rows to train on. */
function canHoldOut({ positions, labels, count }: Factor): boolean {
  if (!positions || count !== 3) return count > (positions ? 3 : 1);
  return 4 * labels.filter((label) => label === 1).length <= 3 * labels.length;
}

/** An input that picks one of two variants, such as a flag or a number of blades, and has nothing between them. */
function isSwitch(factor: Factor, all: readonly Factor[], names: readonly string[]): boolean {
  const isNamed = (pattern: RegExp) => factor.inputs.some((j) => pattern.test(names[j]));
  if (factor.kind === "snapshots" || isNamed(TIME)) return false;
  if (factor.inputs.length === 1 && String(factor.positions) === "0,1" && !isNamed(AXIS)) return true;
  const follows = (other: Factor) => other !== factor && other.kind !== "points" && determines(other, factor);
  // Where the other inputs repeat at both values, those are two snapshots.
  const paired = TOGETHER * linesAlong(factor, all).count < jointly(all, factor.labels.length).count;
  return !paired && (factor.positions?.every(Number.isInteger) || all.some(follows));
}

/** The finest labelling that keeps together whatever `a` or `b` does. */
function merge(a: Labels, b: Int32Array): Labels {
  const sets = new DisjointSets(a.count);
  const met = new Map<number, number>();
  b.forEach((label, i) => {
    sets.join(a.labels[i], met.get(label) ?? a.labels[i]);
    met.set(label, a.labels[i]);
  });
  const { labels, count } = sets.labels();
  return { labels: a.labels.map((label) => labels[label]), count };
}

/** The grid lines that the nodes of a mesh in a plane or in space lie on, if they do. */
function curvesIn(x: InputRows, { kind, inputs, positions, ...nodes }: Factor): Factor | [] {
  if (kind === "snapshots" || positions || inputs.length > 3) return [];
  const members = membersOf(nodes);
  const curves = curvesOf(tabulate(nodes.count, inputs.length, (k, j) => x.entry(members[k], inputs[j])));
  return curves ? { ...curves, kind: "curves", inputs, labels: nodes.labels.map((node) => curves.labels[node]) } : [];
}

/** Whole snapshots, the user's groups and the duplicates of a point, merged where they overlap. */
function declaredFactor(dataset: Dataset): Factor {
  const [x, parameters, groups] = [inputsOf(dataset), parameterColumns(dataset), dataset.groups];
  const snapshots = parameters.length > 0 ? x.labels(parameters) : undefined;
  const found: Factor =
    snapshots && snapshots.count > 1
      ? { kind: "snapshots", ...inputSetOf(x, parameters, []) }
      : { kind: "points", inputs: [], ...x.labels() };
  return groups ? { kind: "groups", inputs: [], ...merge(found, groups) } : found;
}

/** The a-SWIM paper's protocol: random points, whatever lines they share. Snapshots and groups still stay whole. */
export function declaredStructure(dataset: Dataset): Structure {
  const found = [declaredFactor(dataset)];
  const duplicates = inputsOf(dataset).labels().count < dataset.u.rows;
  return { found, duplicates, factors: found.filter(canHoldOut), unchecked: [] };
}

function findStructure(dataset: Dataset): Structure {
  const { found, duplicates, obstacle: star } = factorsOf(dataset);
  if (dataset.groups) {
    const groups = declaredFactor(dataset);
    const same = found.find((factor) => factor.count === groups.count && determines(factor, groups));
    const factor: Factor = same && canHoldOut(same) ? { ...same, kind: "groups" } : groups;
    return {
      found,
      duplicates,
      factors: [factor].filter(canHoldOut),
      unchecked: found.filter((other) => !determines(other, groups)),
    };
  }
  const curves = found.flatMap((factor) => curvesIn(inputsOf(dataset), factor));
  const factors = [...found.filter(canHoldOut), ...curves].sort((a, b) => a.count - b.count);
  const unchecked = found.filter((factor) => !canHoldOut(factor));
  const obstacle = star ?? unchecked.find((factor) => factors.length === 0 || !isSwitch(factor, found, dataset.inputs));
  return { found, duplicates, factors, unchecked, obstacle };
}

const known = new WeakMap<Dataset, Structure>();

/** From the inputs alone, in any order of the rows. The user's groups take the place of what is found. */
export function structureOf(dataset: Dataset): Structure {
  if (!known.has(dataset)) known.set(dataset, findStructure(dataset));
  return known.get(dataset) as Structure;
}
