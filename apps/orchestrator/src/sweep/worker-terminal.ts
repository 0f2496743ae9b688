import { validate, z } from "@swimlab/plugin-api";
import { findPlugins, loadConfiguration, registryOf, settingsShape } from "@swimlab/project";
import { acceptor, executorFor } from "@swimlab/sweeps";
import { watchInterruption } from "../interruption.ts";

/** The `worker` command, which runs until it is interrupted. Returns the exit status. */
export async function serveQueue(address: string, settings: { plugins?: string[]; workers?: number }): Promise<number> {
  const { workers = (await loadConfiguration(".")).workers } = validate(z.object(settingsShape), settings);
  const plugins = await findPlugins(settings);
  const { executor, url } = executorFor(address, await registryOf(plugins));
  const note = console.error;
  using interruption = watchInterruption();
  await executor.serve(acceptor({ plugins, workers, note }), { url, signal: interruption.signal, note });
  return interruption.status;
}
