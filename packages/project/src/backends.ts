import { availableParallelism } from "node:os";
import { type Backend, InputError } from "@swimlab/core-tensor";
import { type CpuBackend, cpuBeside } from "@swimlab/cpu-backends";
import { openFastestCpuBackend } from "@swimlab/cpu-backends/node";
import type { Environment } from "@swimlab/fitting";
import type { BackendProvider, Lookup, Registry } from "@swimlab/plugin-api";

/** The named backend, or for `auto` the available one of highest rank. */
export async function resolveBackend(
  registry: Lookup,
  name = "auto",
  { cpuOnly = false } = {},
): Promise<BackendProvider> {
  if (name !== "auto") {
    const provider = registry.get("backends", name);
    const state = await provider.probe();
    if (state.available) return provider;
    throw new InputError(`the backend "${name}" is not available: ${state.detail}\n${state.remedy}`);
  }
  const ranked = registry.all("backends").filter(({ rank, device }) => rank !== undefined && !(cpuOnly && device));
  for (const provider of ranked.sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0))) {
    if ((await provider.probe()).available) return provider;
  }
  throw new InputError("no backend is available; the doctor command says why");
}

const opened = new Map<string, Promise<Backend>>();

/** A backend stays open for the process, with the threads of its first opening. */
export async function openBackend(registry: Lookup, name = "auto", threads = availableParallelism()): Promise<Backend> {
  const known = opened.get(name);
  if (known) return known;
  const provider = await resolveBackend(registry, name);
  const backend = opened.get(provider.name) ?? provider.open({ threads });
  opened.set(provider.name, backend);
  return backend;
}

/** What a fit runs in. A backend that is not one of the CPU's gets one beside it, with as many threads. */
export const environmentOf = (registry: Registry, backend: Backend): Environment => ({
  registry,
  backend,
  cpu: cpuBeside(backend, openFastestCpuBackend),
});

/** `wasm` or `blas`, for an `Evaluator` or `cpuEngine`: the named backend if it is one of them, and else the faster. */
export const openCpuBackend = async (registry: Lookup, name?: string): Promise<CpuBackend> =>
  cpuBeside(await openBackend(registry, name), openFastestCpuBackend);
