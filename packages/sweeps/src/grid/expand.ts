import { InputError, Random } from "@swimlab/core-tensor";
import type { Registry } from "@swimlab/plugin-api";
import { datasetReader, samplingSpace } from "./datasets.ts";
import { readExclusion } from "./exclusion.ts";
import { type Block, type GridPoint, pointsOf, readBlocks, readSeeds, trialsPerSetting } from "./points.ts";
import { drawInTurn } from "./sample.ts";
import { type Grid, TRIAL_LIMIT } from "./schema.ts";
import { allPoints, pointAt, sizeOf } from "./space.ts";

/**
 * The distinct trials of a grid, in its own order.
 * @param folder Where the grid's paths start.
 */
export function expandGrid(grid: Grid, registry: Registry, folder: string): GridPoint[] {
  const { main, included } = readGrid(grid, registry, folder);
  const exhaustive = grid.sample ? included : [...main, ...included];
  refuseTooMany(exhaustive.reduce((sum, block) => sum + sizeOf(block.space) * trialsPerSetting(block), 0));
  const listed = exhaustive.flatMap((block) =>
    allPoints(block.space).flatMap((given) => pointsOf(block, given, registry)),
  );
  const points = grid.sample ? samplePoints(main, listed, grid.sample, registry) : listed;
  if (points.length === 0) throw new InputError("exclude: no trial is left");
  const datasets = [...new Set([...main, ...included].flatMap((block) => block.datasets.map(({ name }) => name)))];
  return distinct(points).sort((a, b) => datasets.indexOf(a.dataset.name) - datasets.indexOf(b.dataset.name));
}

function readGrid(grid: Grid, registry: Registry, folder: string): { main: Block[]; included: Block[] } {
  const readDataset = datasetReader(registry, folder);
  const datasets = grid.datasets.flatMap((entry, i) => readDataset(entry, `datasets[${i}]`));
  const seeds = readSeeds(grid.seeds ?? [0], "seeds");
  const names = datasets.map(({ name }) => name);
  const scope = { datasets, seeds, excluded: readExclusion(grid.exclude ?? [], names, registry) };
  const main = grid.methods.flatMap((entry, i) => readBlocks(entry, `methods[${i}]`, scope, registry, !!grid.sample));

  const included = (grid.include ?? []).flatMap(({ dataset, seed, trainPoints, noise, holdout, ...entry }, i) => {
    const path = `include[${i}]`;
    const sampling = samplingSpace({ trainPoints, noise, holdout }, path);
    const chosen = [dataset ?? []].flat().flatMap((one) => {
      const inGrid = datasets.filter(({ name }) => name === one);
      return inGrid.length > 0 ? inGrid : readDataset(one, `${path}.dataset`);
    });
    const own = {
      datasets: (dataset ? chosen : datasets).map((one) => ({ ...one, space: [...one.space, ...sampling] })),
      seeds: seed === undefined ? seeds : readSeeds(seed, `${path}.seed`),
      excluded: () => false,
    };
    return readBlocks(entry, path, own, registry);
  });
  return { main, included };
}

function refuseTooMany(count: number): void {
  if (count <= TRIAL_LIMIT) return;
  const [trials, limit] = [count, TRIAL_LIMIT].map((n) => n.toLocaleString("en"));
  throw new InputError(`the grid has ${trials} trials, and the limit is ${limit}: split it, or give it a "sample"`);
}

function distinct(points: readonly GridPoint[]): GridPoint[] {
  const seen = new Set<string>();
  return points.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** Draws whole settings, so that they meet the same datasets and seeds, until the next would exceed the budget. */
function samplePoints(
  blocks: readonly Block[],
  included: readonly GridPoint[],
  { trials, seed = 0 }: NonNullable<Grid["sample"]>,
  registry: Registry,
): GridPoint[] {
  const needed = trialsPerSetting(blocks[0]) + included.length;
  if (needed > trials) {
    throw new InputError(`sample.trials: one setting on every dataset and seed already takes ${needed} trials`);
  }
  for (const block of blocks) checkAxes(block, registry);
  const chosen = new Map(included.map((point) => [point.id, point]));
  for (const [block, given] of drawInTurn(blocks, new Random(seed).stream("sample"))) {
    const fresh = pointsOf(block, given, registry).filter(({ id }) => !chosen.has(id));
    if (chosen.size + fresh.length > trials) break;
    for (const point of fresh) chosen.set(point.id, point);
  }
  return [...chosen.values()];
}

/** Nobody lists more values than this by hand. */
const LONG_AXIS = 1000;

/** A wrong value is an error whether or not it is drawn. A long axis is a range, whose ends stand for it. */
function checkAxes(block: Block, registry: Registry): void {
  block.space.forEach(({ count }, axis) => {
    for (const index of count > LONG_AXIS ? [0, count - 1] : Array(count).keys()) {
      const indices = block.space.map((_, other) => (other === axis ? index : 0));
      pointsOf({ ...block, datasets: [] }, pointAt(block.space, indices), registry);
    }
  });
}
