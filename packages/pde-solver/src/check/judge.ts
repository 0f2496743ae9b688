// The verdict on a model: its estimated error, and every reason why that misses the tolerance.

import { argmax, type Matrix, type Random, range, row, sliceRows, takeRows } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { Evaluator, type Graph, graphValues } from "@swimlab/network";
import { relativeL2, rms } from "../assess.ts";
import { rounded } from "../problem/places.ts";
import { isLinearProblem, type Problem } from "../problem/problem.ts";
import { holdsValue } from "../problem/symbols.ts";
import { pointsOf, probesUntil } from "../survey/probes.ts";
import type { Survey } from "../survey/survey.ts";
import type { Truth } from "../truth.ts";
import { jumpOnModel } from "./crossings.ts";
import { type CheckPlan, examine } from "./examine.ts";
import {
  causesOf,
  disagreement,
  FREE_MODE,
  freeConstant,
  hasFreeConstant,
  instability,
  misfit,
  short,
  switchingAt,
} from "./reasons.ts";

/** What holds for every model of one problem. */
export interface Criteria {
  readonly problem: Problem;
  readonly survey: Survey;
  readonly tolerance: number;
  readonly truths: readonly Truth[];
  readonly backend: CpuBackend;
}

export interface Candidate extends CheckPlan {
  readonly graph: Graph;
  /** A second solve, if there was time for one. */
  readonly other?: Graph;
  /** Whether either solve settled for less to save time, which explains a gap between them. */
  readonly hurried: boolean;
  /** Evenly spread over the time that the model covers. */
  readonly x: Matrix;
}

export interface Judgement {
  /** Of the relative L2 error. */
  readonly estimate: number;
  /** The root mean square of the model, which the relative figures are shares of. */
  readonly size: number;
  /** The part of the estimate that the residuals account for. */
  readonly defect: number;
  /** Against the first truth, at its points that the model covers. */
  readonly error: number | null;
  readonly residual: number;
  readonly relativeResidual: number;
  /** None if the tolerance is met. */
  readonly reasons: readonly string[];
  /** By how many times the tolerance is missed, if a lower aim might meet it. */
  readonly excess?: number;
}

/** The estimate where nothing bounds the error: all of the answer may be wrong. */
const UNKNOWN = 1;
/** If the checks pass and a truth is missed by up to this many tolerances, a lower goal may meet it. */
const NEAR_MISS = 10;
/** A solution that is not unique is not refined, so only a defect above this is reported beside that. */
const GROSS = 1e-3;
/** Growth by more than e to this power is named as a cause: it is over a thousandfold. */
const UNSTABLE = 7;
/** Points from which jumps in the unknown are searched. */
const SEARCHED = 4000;

export async function judge(criteria: Criteria, candidate: Candidate, random: Random): Promise<Judgement> {
  const { problem, survey, tolerance, truths, backend } = criteria;
  const { dimension, low, high } = problem;
  const { graph, other, x, spans, amplification } = candidate;
  using evaluator = new Evaluator(graph, backend);
  const examined = { problem, evaluator, backend };
  const [{ data: values }] = evaluator.evaluate(x);
  const size = rms(values) || 1;
  const free = hasFreeConstant(problem, survey);
  const open = free || amplification === Infinity;
  const plan = { ...candidate, amplification: open ? 1 : amplification };
  const { findings, growth, residual, weightedResidual } = await examine(examined, survey, plan, random);
  const [defect, worstCase] = (["likely", "worstCase"] as const).map(
    (key) => Math.max(...findings.map((finding) => finding[key])) / size,
  );
  const apart = other && distanceOf(criteria, candidate, values, other);
  const jump = await jumpOnModel(examined, sliceRows(x, 0, Math.min(x.rows, SEARCHED)), random);

  const differs = apart !== undefined && !(apart.distance <= tolerance);
  const reasons = jump ? [switchingAt(problem, jump)] : open ? [free ? freeConstant(problem) : FREE_MODE] : [];
  if (!jump && !(defect <= (open ? Math.max(tolerance, GROSS) : tolerance))) {
    const missed = findings.filter(({ likely }) => !(likely <= tolerance * size));
    const causes = causesOf(problem, survey, findings, missed);
    reasons.push(...causes, misfit(problem, missed, size, causes.length > 0));
  } else if (differs && reasons.length === 0) {
    const suspect = findings.filter(({ worstCase }) => worstCase > tolerance * size);
    const causes = causesOf(problem, survey, findings, suspect);
    reasons.push(...causes, disagreement(problem, apart.distance, apart.worst, causes.length > 0 || candidate.hurried));
  }
  if (!jump && reasons.length > 0 && growth > UNSTABLE) reasons.unshift(instability(problem));
  // Only a solve that passed every check has shown that its residual cancels.
  const checked = reasons.length === 0 && apart;
  let estimate = Math.max(apart?.distance ?? 0, checked ? defect : worstCase, open || jump ? UNKNOWN : 0);
  // Where errors can grow in time, as in a reaction or in chaos, only a second solve shows how far.
  const mayGrow = problem.timeOrder > 0 && (holdsValue(problem.equation) || !isLinearProblem(problem));
  let excess = open || jump || checked ? undefined : Math.max(defect, apart?.distance ?? 0) / tolerance;

  const end = spans.at(-1)?.end ?? Infinity;
  const errors = truths.map(({ x, u }) => {
    const rows = range(x.rows).filter((i) => !(end < high[dimension] && row(x, i)[dimension] > end));
    return rows.length > 0
      ? relativeL2(graphValues(graph, takeRows(x, rows), backend).data, takeRows(u, rows).data)
      : null;
  });
  const missed = errors.findIndex((error) => error !== null && !(error <= tolerance));
  if (checked && missed >= 0) {
    const error = errors[missed] as number;
    reasons.push(
      `the model differs from ${truths[missed].name} by ${short(error)}, although its own checks put its error at ${short(estimate)}: either ${truths[missed].name} is not that accurate or solves another problem, or the checks have missed something`,
    );
    if (error < NEAR_MISS * tolerance) excess = error / tolerance;
    estimate = Math.max(estimate, error);
  }
  const partial = end < high[dimension];
  const unbounded = !survey.complete || (mayGrow && !apart);
  if (partial) {
    const there = unbounded ? "" : `, with an estimated error of ${short(estimate)} there`;
    reasons.unshift(
      `the model covers only t = ${rounded(low[dimension])} to ${rounded(end)} of ${rounded(high[dimension])}${there}`,
    );
  }
  if (partial || unbounded) estimate = Math.max(estimate, UNKNOWN);
  const relativeResidual = weightedResidual / size;
  return { estimate, size, defect, error: errors[0] ?? null, residual, relativeResidual, reasons, excess };
}

/** The relative L2 distance from another solve, all over and at the features, and where it is largest. */
function distanceOf({ survey, backend }: Criteria, { graph, x, spans }: Candidate, values: Float64Array, other: Graph) {
  const others = graphValues(other, x, backend).data;
  const gaps = values.map((value, i) => Math.abs(value - others[i]));
  const end = spans.at(-1)?.end;
  const atFeatures = survey.equation.map((zone) => {
    const probes = probesUntil(zone, end);
    const [a, b] = [graph, other].map((each) => graphValues(each, pointsOf(probes, x.cols), backend).data);
    return Math.sqrt(probes.reduce((total, { weight }, i) => total + weight * (a[i] - b[i]) ** 2, 0));
  });
  // By the smaller of the two, or a solve that has blown up would be 100% from anything.
  const size = Math.min(rms(values), rms(others)) || 1;
  return { distance: Math.max(rms(gaps), ...atFeatures) / size, worst: row(x, argmax(gaps)) };
}
