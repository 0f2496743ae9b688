import type { TrialRecord } from "@swimlab/plugin-api";
import { median, sum } from "d3-array";
import { measureOf } from "../configurations.ts";
import { meanRatio, type Ratio, scatterOf } from "../statistics.ts";

/** How many seeds' worth of evidence on the noise a group borrows from the others. */
const BORROWED_DOF = 4;

/** One trial in both runs. */
export interface Pair {
  readonly base: TrialRecord;
  readonly current: TrialRecord;
}

/** The trials that are judged together. */
export interface Group {
  readonly label: string;
  readonly pairs: readonly Pair[];
}

export interface Criterion {
  readonly measure: string;
  readonly maximised: boolean;
  /** A smaller change, as a fraction, is no finding however certain it is. */
  readonly tolerance: number;
  /** A factor that is a finding if every seed shows it, even where they are too few for statistics. */
  readonly gross: number;
  /** Whether a pair's difference is too small in absolute terms to mean anything. */
  negligible(pair: Pair): boolean;
}

export interface Change extends Ratio {
  readonly label: string;
  readonly measure: string;
  readonly seeds: number;
  /** The medians in each run. */
  readonly base: number;
  readonly current: number;
  /** `unclear`: worse by more than the tolerance, but seed noise could explain it. */
  readonly verdict: "regression" | "improvement" | "unclear" | "same";
}

/** An exact zero would make a ratio infinite. */
const logOf = (value: number) => Math.log(Math.max(value, 1e-300));

function samplesOf({ label, pairs }: Group, { measure, negligible }: Criterion) {
  const samples = pairs.flatMap((pair) => {
    const [base, current] = [measureOf(pair.base, measure), measureOf(pair.current, measure)];
    if (base === undefined || current === undefined) return [];
    return [{ base, current, log: negligible(pair) ? 0 : logOf(current) - logOf(base) }];
  });
  const logs = samples.map(({ log }) => log);
  return { label, samples, logs, ...scatterOf(logs) };
}

function verdictOf({ ratio, interval }: Ratio, logs: number[], criterion: Criterion): Change["verdict"] {
  const { maximised, tolerance, gross } = criterion;
  const direction = Math.sign(Math.log(ratio));
  if (Math.abs(Math.log(ratio)) <= Math.log1p(tolerance)) return "same";
  const certain =
    (interval && (interval[0] > 1 || interval[1] < 1)) || logs.every((log) => direction * log >= Math.log(gross));
  const worse = direction > 0 !== maximised;
  if (worse) return certain ? "regression" : "unclear";
  return certain ? "improvement" : "same";
}

/**
 * A paired t test on the logarithms for each group. A few seeds say little about their own scatter, so each group's
 * is moderated by the others' (as in Smyth 2004).
 * @param confidence Of each interval.
 */
export function changesOf(groups: readonly Group[], criterion: Criterion, confidence: number): Change[] {
  const measured = groups.map((group) => samplesOf(group, criterion)).filter(({ logs }) => logs.length > 0);
  // A group that did not change at all says nothing about the noise of one that did.
  const noisy = measured.filter(({ squares }) => squares > 0);
  const [allSquares, allDof] = [sum(noisy, ({ squares }) => squares), sum(noisy, ({ dof }) => dof)];
  return measured.map(({ label, samples, logs, squares, dof }) => {
    const otherDof = allDof - (squares > 0 ? dof : 0);
    const borrowed = Math.min(BORROWED_DOF, otherDof);
    const scatter = {
      squares: squares + (borrowed && (borrowed * (allSquares - squares)) / otherDof),
      dof: dof + borrowed,
    };
    const found = meanRatio(logs, confidence, scatter);
    const [base, current] = (["base", "current"] as const).map((run) => median(samples, (one) => one[run]) as number);
    const verdict = verdictOf(found, logs, criterion);
    return { label, measure: criterion.measure, seeds: logs.length, base, current, ...found, verdict };
  });
}
