import { cpus } from "node:os";
import { relative } from "node:path";
import type { Availability, BackendProvider, Registry } from "@swimlab/plugin-api";
import { fileOf, findPlugins, loadConfiguration, registryOf, resolveBackend } from "@swimlab/project";
import { gibibytes, thisMachine } from "@swimlab/sweeps";

/** A probe that throws is one more thing to report. */
const probe = async (provider: BackendProvider): Promise<Availability> => {
  try {
    return await provider.probe();
  } catch (error) {
    return { available: false, detail: String(error), remedy: "this is a fault of the backend's plugin" };
  }
};

async function backendLines(registry: Registry): Promise<string[]> {
  const chosen = await resolveBackend(registry).catch(() => undefined);
  const lines = [chosen ? `auto takes ${chosen.name}` : "auto finds none"];
  for (const provider of registry.all("backends")) {
    const state = await probe(provider);
    lines.push(`${provider.name}: ${state.available ? "ready" : "not available"}, ${state.detail}`);
    const faster = (provider.rank ?? 0) > (chosen?.rank ?? 0);
    if (!state.available) lines.push(`  ${faster ? "it would be faster" : "to use it"}: ${state.remedy}`);
  }
  return lines;
}

/** What this installation finds around it, and how to get what it does not. */
export async function diagnose(plugins?: readonly string[]): Promise<string> {
  const files = await findPlugins({ plugins });
  const registry = await registryOf(files);
  const { cores, bytes } = thisMachine();
  const { file: configuration } = await loadConfiguration(process.cwd());
  const added = registry.plugins.filter((plugin) => files.includes(fileOf(plugin) ?? ""));
  const builtIn = registry.plugins.filter((plugin) => !added.includes(plugin));
  const sections = {
    machine: [
      `${cpus()[0]?.model ?? "unknown CPU"}, ${cores} cores, ${gibibytes(bytes)}`,
      `Node ${process.versions.node} on ${process.platform} ${process.arch}`,
    ],
    backends: await backendLines(registry),
    plugins: [
      `built in: ${builtIn.map(({ name }) => name).join(", ")}`,
      ...added.map((plugin) => `${plugin.name}: ${relative(".", fileOf(plugin) ?? "")}`),
    ],
    configuration: [configuration ?? "no swimlab.config.* here or above, up to the project's root"],
  };
  return Object.entries(sections)
    .map(([heading, lines]) => [heading, ...lines].join("\n").replaceAll("\n", "\n  "))
    .join("\n\n");
}
