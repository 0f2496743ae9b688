import { InputError } from "@swimlab/core-tensor";
import { runTrial, type TrialResult } from "@swimlab/fitting";
import type { Registry } from "@swimlab/plugin-api";
import { dataFingerprint, environmentOf, loadDataset, openBackend } from "@swimlab/project";
import type { LoadedDataset } from "@swimlab/samples";
import type { Manifest, PlannedTrial } from "./manifest.ts";

/**
 * Loads a stored trial's dataset and fits its model again, in this process. It refuses data that has changed;
 * whether the code still gives the same model shows in `measures`.
 */
export async function refit(
  manifest: Manifest,
  trial: PlannedTrial,
  registry: Registry,
): Promise<TrialResult & { readonly dataset: LoadedDataset }> {
  const spec = manifest.datasets[trial.dataset];
  if ((await dataFingerprint(spec, registry)) !== trial.fingerprint.data) {
    throw new InputError(`the dataset "${trial.dataset}" has changed since the sweep; run the sweep again`);
  }
  const dataset = await loadDataset(spec, environmentOf(registry, await openBackend(registry, manifest.cpuBackend)));
  const backend = await openBackend(registry, trial.fingerprint.backend);
  return { ...(await runTrial({ ...trial, dataset }, environmentOf(registry, backend))), dataset };
}
