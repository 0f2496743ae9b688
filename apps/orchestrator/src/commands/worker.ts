import type { CommandModule, InferredOptionTypes } from "yargs";
import { watchInterruption } from "../interruption.ts";
import { pluginFlag, text, workersFlag } from "./flags.ts";

const flags = {
  queue: { ...text("Such as redis://host:6379"), demandOption: true },
  workers: workersFlag,
  plugin: pluginFlag,
} as const;

export const worker: CommandModule<object, InferredOptionTypes<typeof flags>> = {
  command: "worker",
  describe: "Run trials for the sweeps on a queue, until interrupted",
  builder: flags,
  async handler({ queue, workers: asked, plugin }) {
    const { validate, z } = await import("@swimlab/plugin-api");
    const { findPlugins, loadConfiguration, registryOf, settingsShape } = await import("@swimlab/project");
    const { acceptor, executorFor } = await import("@swimlab/sweeps");
    const { workers = (await loadConfiguration(".")).workers } = validate(z.object(settingsShape), { workers: asked });
    const plugins = await findPlugins({ plugins: plugin });
    const { executor, url } = executorFor(queue, await registryOf(plugins));
    const note = console.error;
    using interruption = watchInterruption();
    await executor.serve(acceptor({ plugins, workers, note }), { url, signal: interruption.signal, note });
    process.exitCode = interruption.status;
  },
};
