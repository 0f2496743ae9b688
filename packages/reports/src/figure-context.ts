import { InputError } from "@swimlab/core-tensor";
import type { FigureContext, Panel, Refitted, Registry, TrialRecord } from "@swimlab/plugin-api";
import { asTable } from "@swimlab/samples";
import { codeOf, type Manifest, type Results, refit } from "@swimlab/sweeps";
import { groups } from "d3-array";
import { configurationsOf, type Trials } from "./configurations.ts";
import { axisOf, namesOf } from "./variation.ts";

/** A refit on other threads rounds differently, which moves an error by less than this fraction. */
const ROUNDING = 0.01;

export function panelsOf(configurations: readonly Trials[], along: readonly string[]): Panel[] {
  const { problem, series } = namesOf(
    configurations.map(({ settings }) => settings),
    along,
  );
  const place = ({ settings }: Trials) => Number(settings[along[0]] ?? 0);
  return groups(configurations, ({ settings }) => problem(settings)).map(([label, own]) => ({
    label,
    series: groups(own, ({ settings }) => series(settings)).map(([label, members]) => ({
      label,
      configurations: members.toSorted((a, b) => place(a) - place(b)),
    })),
  }));
}

/** Refuses to draw another model than the one that the tables score. */
async function refitSame(manifest: Manifest, record: TrialRecord, registry: Registry): Promise<Refitted> {
  const { dataset, model, predicted, testRows, measures } = await refit(manifest, record, registry);
  const [now, then] = [measures.mseAll ?? 0, record.measures.mseAll ?? 0];
  if (!(Math.abs(now - then) <= ROUNDING * then)) {
    const code = await codeOf(registry);
    const edited = Object.keys(code).find((key) => (record.fingerprint[key] ?? code[key]) !== code[key]);
    if (edited)
      throw new InputError(`${edited} has changed since the sweep and fits another model; run the sweep again`);
  }
  return { dataset: asTable(dataset), graph: model?.graph, predicted, testRows };
}

export function figureContext(results: Results, registry: Registry, metric: string): Omit<FigureContext, "skip"> {
  const configurations = configurationsOf(results);
  return {
    records: results.records,
    metric,
    axis: axisOf(configurations.map(({ settings }) => settings)),
    panels: (...along) => panelsOf(configurations, along),
    refit: (record) => refitSame(results.manifest, record, registry),
  };
}
