import { InputError, unknownName } from "@swimlab/core-tensor";
import { type Results, readResults } from "@swimlab/sweeps";
import { groups } from "d3-array";
import { isTime, machineOf } from "../conditions.ts";
import { configurationsOf } from "../configurations.ts";
import { markdown } from "../formats/markdown.ts";
import { requestsOf } from "../sweep-document.ts";
import { measuresIn } from "../tables/listings.ts";
import { metricsOf } from "../tables/sections.ts";
import { namesOf } from "../variation.ts";
import { type Change, type Criterion, changesOf, type Group, type Pair } from "./changes.ts";
import { comparisonDocument, type Findings } from "./findings.ts";

/** The chance that seed noise alone gives any finding in a whole comparison. */
const FALSE_ALARMS = 0.05;
/** Relative errors below this are rounding. */
const ROUNDING = 1e-11;
/** Differences in time below this many seconds are the clock's and the compiler's. */
const JITTER = 0.02;
/** Factors that seed noise hardly ever gives on every seed. */
const GROSS = { error: 10, time: 3 };

export interface CompareOptions {
  /** The error to compare. Default: the first in the new grid's tables. */
  readonly metric?: string;
  /** An error may grow by this fraction. Default 0.1. */
  readonly tolerance?: number;
  /** The time to fit may grow by this fraction. Default 0.25. */
  readonly timeTolerance?: number;
  /** False judges accuracy alone. */
  readonly times?: boolean;
}

export interface Comparison {
  /** Something became less accurate or slower beyond noise, or a trial fails that did not. */
  readonly regressed: boolean;
  /** One for each configuration and measure, and one for each method as a whole. */
  readonly changes: readonly Change[];
  readonly markdown: string;
}

/** Pairs the trials of two runs of a grid by their id, and tells regressions from seed noise. */
export async function compare(
  baseFolder: string,
  newFolder: string,
  options: CompareOptions = {},
): Promise<Comparison> {
  const [base, current] = await Promise.all([baseFolder, newFolder].map(readResults));
  const { error, time } = criteriaOf(current, options);
  const configurations = pairedConfigurations(base, current);
  const pairs = configurations.flatMap((group) => group.pairs);
  if (pairs.length === 0) {
    throw new InputError(
      `${baseFolder} and ${newFolder} share no trial: pairs need the same dataset, options and seed`,
    );
  }

  const unlike = pairs.find(({ base, current }) => conditionsOf(base) !== conditionsOf(current));
  const criteria = options.times === false || unlike ? [error] : [error, time];
  const families = [configurations, wholeMethods(configurations)];
  const confidence = 1 - FALSE_ALARMS / (criteria.length * families.flat().length);
  const changes = criteria.flatMap((one) => families.flatMap((family) => changesOf(family, one, confidence)));
  const broken = configurations
    .map(({ label, pairs }) => ({ label, pairs: pairs.filter(newlyFails) }))
    .filter(({ pairs }) => pairs.length > 0);

  const findings: Findings = {
    criteria,
    changes,
    broken,
    paired: pairs.length,
    unpaired: { base: base.records.length - pairs.length, current: current.manifest.trials.length - pairs.length },
    untimed: options.times !== false && unlike ? [conditionsOf(unlike.base), conditionsOf(unlike.current)] : undefined,
  };
  const regressed = broken.length > 0 || changes.some(({ verdict }) => verdict === "regression");
  return { regressed, changes, markdown: markdown(comparisonDocument(current.manifest.name, findings)) };
}

const newlyFails = ({ base, current }: Pair) => base.status === "ok" && current.status !== "ok";

const conditionsOf = (record: Pair["base"]) => `${machineOf(record)}, ${record.workers} at once`;

function criteriaOf(results: Results, options: CompareOptions): Record<"error" | "time", Criterion> {
  const { tolerance = 0.1, timeTolerance = 0.25 } = options;
  for (const [flag, value] of Object.entries({ tolerance, "time-tolerance": timeTolerance })) {
    if (!(value >= 0)) throw new InputError(`--${flag} must be a fraction from 0 up, such as 0.1`);
  }
  const { maximised = [] } = results.manifest;
  const measures = measuresIn(results.records);
  if (options.metric !== undefined && !measures.includes(options.metric)) {
    throw new InputError(`--metric: ${unknownName("metric", options.metric, measures)}`);
  }
  // A sweep that held nothing out has only `mseAll`.
  const usable = (name: string) =>
    !isTime(name) &&
    !maximised.includes(name) &&
    results.records.some(({ measures }) => Number.isFinite(measures[name]));
  const measure = options.metric ?? [...requestsOf(results).flatMap(metricsOf), "mse"].find(usable) ?? "mseAll";
  return {
    error: {
      measure,
      maximised: maximised.includes(measure),
      tolerance,
      gross: GROSS.error,
      negligible: ({ base, current }) => [base, current].every(({ measures }) => (measures.relativeL2 ?? 1) < ROUNDING),
    },
    time: {
      measure: "fitSeconds",
      maximised: false,
      tolerance: timeTolerance,
      gross: GROSS.time,
      negligible: ({ base, current }) =>
        Math.abs((current.measures.fitSeconds ?? 0) - (base.measures.fitSeconds ?? 0)) < JITTER,
    },
  };
}

function pairedConfigurations(base: Results, current: Results): Group[] {
  const baseOf = new Map(base.records.map((record) => [record.id, record]));
  const configurations = configurationsOf(current);
  const { problem, series } = namesOf(configurations.map(({ settings }) => settings));
  return configurations
    .map(({ settings, records }) => ({
      label: `${problem(settings)}: ${series(settings)}`,
      pairs: records.flatMap((current) => {
        const base = baseOf.get(current.id);
        return base ? [{ base, current }] : [];
      }),
    }))
    .filter(({ pairs }) => pairs.length > 0);
}

/** A small loss everywhere shows only when a method's configurations are taken together. */
const wholeMethods = (configurations: readonly Group[]): Group[] =>
  groups(configurations, ({ pairs }) => pairs[0].current.method)
    .filter(([, own]) => own.length > 1)
    .map(([method, own]) => ({ label: `${method}, as a whole`, pairs: own.flatMap(({ pairs }) => pairs) }));
