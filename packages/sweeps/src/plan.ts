import { InputError } from "@swimlab/core-tensor";
import { type Cost, type DataSize, entriesNamed, located, type Plugin, type Registry } from "@swimlab/plugin-api";
import { dataFingerprint, dataSize, resolveBackend } from "@swimlab/project";
import { codeOf, codeUsed } from "./code.ts";
import type { GridDataset } from "./grid/datasets.ts";
import { expandGrid } from "./grid/expand.ts";
import type { GridPoint } from "./grid/points.ts";
import type { Request } from "./settings.ts";
import { MANIFEST_FORMAT, type Manifest, type PlannedTrial } from "./store/manifest.ts";

/** What any trial costs beside its fit, so that tiny ones are shared out by number. */
const OVERHEAD_FLOPS = 1e7;
/** The dataset, its noisy copy, the predictions and the held-out rows, as multiples of the dataset. */
const DATA_COPIES = 4;

export interface Job {
  readonly trial: PlannedTrial;
  readonly cost: Cost;
}

export interface Plan extends Request {
  readonly manifest: Manifest;
  /** One for each of the manifest's trials. */
  readonly jobs: readonly Job[];
}

interface DataFacts {
  readonly size: DataSize;
  readonly fingerprint: string;
}

/**
 * Checks the whole grid and gives each trial its fingerprint and cost. It writes nothing.
 * @param remote Whether other machines run the trials, so that this one need not have the backend.
 */
export async function planSweep(request: Request, remote = false): Promise<Plan> {
  const { grid, name, registry, plugins } = request;
  const points = expandGrid(grid, registry, request.origin);
  const { backend, cpuBackend } = await chooseBackends(registry, request.backend, remote);
  const datasets = new Map(points.map(({ dataset }) => [dataset.name, dataset]));
  const facts: Record<string, DataFacts> = Object.create(null);
  for (const dataset of datasets.values()) facts[dataset.name] = await examine(dataset, registry);
  const code = await codeOf(registry);
  const scorers = registry.names("metrics").map((metric) => registry.owner("metrics", metric));

  const jobs = points.map((point): Job => {
    const { id, dataset, datasetOptions, method, options, seed } = point;
    const runsOn = method.cpuOnly ? cpuBackend : backend;
    const used = [...pluginsNamedBy(point, registry), ...scorers, registry.owner("backends", runsOn)];
    const fingerprint = { data: facts[dataset.name].fingerprint, backend: runsOn, ...codeUsed(code, used) };
    const trial = { id, fingerprint, dataset: dataset.name, datasetOptions, method: method.name, options, seed };
    return { trial: trial as PlannedTrial, cost: costOf(point, facts[dataset.name].size) };
  });
  const manifest: Manifest = {
    format: MANIFEST_FORMAT,
    name,
    table: grid.table,
    figures: grid.figures,
    maximised: registry.all("metrics").flatMap((metric) => (metric.better === "higher" ? metric.name : [])),
    backend,
    cpuBackend,
    plugins,
    code,
    datasets: Object.fromEntries([...datasets.values()].map((dataset) => [dataset.name, dataset.spec])),
    trials: jobs.map(({ trial }) => trial),
  };
  return { ...request, manifest, jobs };
}

async function chooseBackends(registry: Registry, name = "auto", remote: boolean) {
  const chosen = remote && name !== "auto" ? registry.get("backends", name) : await resolveBackend(registry, name);
  const cpu = chosen.device ? await resolveBackend(registry, "auto", { cpuOnly: true }) : chosen;
  return { backend: chosen.name, cpuBackend: cpu.name };
}

async function examine({ spec, path }: GridDataset, registry: Registry): Promise<DataFacts> {
  try {
    return { size: await dataSize(spec, registry), fingerprint: await dataFingerprint(spec, registry) };
  } catch (error) {
    throw located(path, error);
  }
}

const pluginsNamedBy = ({ method, options }: GridPoint, registry: Registry): Plugin[] => [
  registry.owner("methods", method.name),
  ...entriesNamed(method, options).map(({ kind, name }) => registry.owner(kind, name)),
];

function costOf({ dataset, trainPoints, method, options }: GridPoint, size: DataSize): Cost {
  const points = trainPoints ?? size.points;
  if (points > size.points) {
    throw new InputError(`${dataset.path}.trainPoints: ${dataset.name} has only ${size.points} points, not ${points}`);
  }
  const { flops = 0, bytes = 0 } = method.cost?.({ ...size, points }, options) ?? {};
  if (!(flops >= 0 && bytes >= 0)) throw new InputError(`the method "${method.name}" gives no numbers for its cost`);
  const values = size.points * (size.inputs + size.outputs);
  return { flops: flops + OVERHEAD_FLOPS + values, bytes: bytes + 8 * DATA_COPIES * values };
}
