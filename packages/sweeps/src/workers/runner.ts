import { type Backend, isInputError } from "@swimlab/core-tensor";
import { runTrial } from "@swimlab/fitting";
import { type DatasetSpec, dataFingerprint, environmentOf, loadDataset, registryOf } from "@swimlab/project";
import type { LoadedDataset } from "@swimlab/samples";
import { codeOf, codeUsed } from "../code.ts";
import type { PlannedTrial } from "../store/manifest.ts";
import type { Outcome, ProcessSetup } from "./protocol.ts";
import { WatchedRegistry } from "./watched-registry.ts";

export const DONE: Outcome = { status: "ok", measures: {} };

export function failure(error: unknown): Outcome {
  if (isInputError(error)) return { status: "error", error: error.message, measures: {} };
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { status: "error", error: text, measures: {}, corrupted: true };
}

/** The inside of a trial process: it holds the plugins, the backends and one dataset. */
export async function startRunner({ plugins, backend, cpuBackend, threads, worker }: ProcessSetup) {
  const registry = new WatchedRegistry((await registryOf(plugins)).plugins);
  const code = await codeOf(registry);
  const backends = new Map<string, Backend>();
  for (const name of new Set([cpuBackend, backend])) {
    backends.set(name, await registry.get("backends", name).open({ threads, worker }));
  }
  const environment = (name: string) => environmentOf(registry, backends.get(name) as Backend);
  let loaded: { dataset: LoadedDataset; data: string } | undefined;

  async function load(spec: DatasetSpec): Promise<Outcome> {
    loaded = undefined;
    loaded = { dataset: await loadDataset(spec, environment(cpuBackend)), data: await dataFingerprint(spec, registry) };
    const { dataset } = loaded;
    backends
      .get(backend)
      ?.device?.keep("x" in dataset ? [dataset.x, dataset.u] : [dataset.mesh, dataset.parameters, dataset.u]);
    return DONE;
  }

  async function run(trial: PlannedTrial): Promise<Outcome> {
    if (!loaded) throw new Error("no dataset is loaded");
    const runsOn = trial.fingerprint.backend;
    registry.used.clear();
    registry.used.add(registry.owner("backends", runsOn));
    const outcome = await runTrial({ ...trial, dataset: loaded.dataset }, environment(runsOn)).then(
      ({ measures, details, artifacts }): Outcome =>
        Object.values(measures).some(Number.isNaN)
          ? { status: "nan", error: "the model predicts NaN or ±∞", measures: {}, details, artifacts }
          : { status: "ok", measures, details, artifacts },
      failure,
    );
    return { ...outcome, fingerprint: { data: loaded.data, ...codeUsed(code, registry.used) } };
  }

  return { load, run };
}
