import { type DatasetOptions, datasetOptions } from "@swimlab/fitting";
import { at, type Method, type Options, type Registry, resolveOptions, validate } from "@swimlab/plugin-api";
import { hashOf } from "@swimlab/project";
import type { GridDataset } from "./datasets.ts";
import type { Exclusion } from "./exclusion.ts";
import type { Sequence } from "./range.ts";
import { type MethodEntry, seedSchema } from "./schema.ts";
import { allPoints, readSpace, type Space, sizeOf, valuesOf } from "./space.ts";

/** One trial of a grid, before anything is known of its data or code. */
export interface GridPoint {
  readonly id: string;
  readonly dataset: GridDataset;
  readonly datasetOptions: DatasetOptions;
  /** As given, or else as the dataset prescribes. */
  readonly trainPoints?: number;
  readonly method: Method;
  /** With the defaults filled in. */
  readonly options: Options;
  readonly seed: number;
}

/** One method's settings, each to be run on some datasets under some seeds. */
export interface Block {
  readonly method: Method;
  readonly space: Space;
  readonly path: string;
  readonly datasets: readonly GridDataset[];
  readonly seeds: Sequence<number>;
  readonly excluded: Exclusion;
}

export type Scope = Pick<Block, "datasets" | "seeds" | "excluded">;

export function readSeeds(given: unknown, path: string): Sequence<number> {
  const { count, at } = valuesOf(given, seedSchema, path, false);
  return { count, at: (i) => validate(seedSchema, at(i), `${path}.`) };
}

export function readBlocks(
  entry: string | MethodEntry,
  path: string,
  scope: Scope,
  registry: Registry,
  sampled = false,
): Block[] {
  const { method: names, paired, ...given }: MethodEntry = typeof entry === "string" ? { method: entry } : entry;
  return [names].flat().map((name) => {
    const method = at(typeof entry === "string" ? path : `${path}.method`, () => registry.get("methods", name));
    return { ...scope, method, path, space: readSpace({ given, shape: method.options.shape, paired, path, sampled }) };
  });
}

/** How many trials each setting of a block makes, before exclusions. */
export const trialsPerSetting = ({ datasets, seeds }: Scope): number =>
  seeds.count * datasets.reduce((sum, { space }) => sum + sizeOf(space), 0);

/** With the defaults filled in, so that spelling one out names the same trial. */
function samplingOf({ spec }: GridDataset, given: DatasetOptions, registry: Registry): DatasetOptions {
  const prescribed = typeof spec === "string" && given.holdout === undefined && registry.get("datasets", spec);
  return { trainPoints: prescribed ? prescribed.trainPoints : undefined, noise: 0, ...given };
}

/** The trials of one setting of a block's method. */
export function pointsOf(block: Block, given: Options, registry: Registry): GridPoint[] {
  const { method, path, datasets, seeds, excluded } = block;
  // An excluded setting may well be one that the method would refuse.
  if (excluded({ ...given, method: method.name })) return [];
  const options = resolveOptions(method, given, registry, `${path}.`);
  return datasets.flatMap((dataset) =>
    allPoints(dataset.space).flatMap((point) => {
      const chosen = validate(datasetOptions, point, `${dataset.path}.`);
      const sampling = samplingOf(dataset, chosen, registry);
      return Array.from({ length: seeds.count }, (_, i) => seeds.at(i))
        .filter((seed) => !excluded({ ...options, ...sampling, dataset: dataset.name, method: method.name, seed }))
        .map((seed) => {
          const id = hashOf([dataset.identity, sampling, method.name, options, seed]);
          return { id, dataset, datasetOptions: chosen, trainPoints: sampling.trainPoints, method, options, seed };
        });
    }),
  );
}
