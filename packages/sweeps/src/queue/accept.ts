import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Accept, Engagement, Json, Registry } from "@swimlab/plugin-api";
import { registryOf, resolveBackend } from "@swimlab/project";
import { CORE, codeOf } from "../code.ts";
import { describeCapacity } from "../describe.ts";
import { mapDatasetFiles, type PlannedTrial } from "../store/manifest.ts";
import { capacityFor } from "../workers/capacity.ts";
import { openPool } from "../workers/pool.ts";
import { TERMS_FORMAT, type Terms } from "./terms.ts";

export interface WorkerSetup {
  /** This machine's own copies. No code travels through the queue. */
  readonly plugins: readonly string[];
  readonly workers?: number;
  note(message: string): void;
}

async function checkCode({ format, needs, code }: Terms, registry: Registry): Promise<void> {
  const own = await codeOf(registry);
  if (format !== TERMS_FORMAT || own[CORE] !== code[CORE]) throw new Error("its swimlab differs from the sweep's");
  const faults = needs
    .filter((key) => own[key] !== code[key])
    .map((key) => (key in own ? `its ${key} differs from the sweep's` : `it lacks the ${key} (see --plugin)`));
  if (faults.length > 0) throw new Error(faults.join("; "));
}

/** Copies the sweep's data files into a folder, under their own names, which readers go by. */
async function fetchDatasets({ datasets }: Terms, folder: string, download: Parameters<Accept>[1]) {
  const paths = new Map<string, string>();
  const local = mapDatasetFiles(datasets, (file) => {
    const key = dirname(file);
    const path = paths.get(key) ?? join(folder, String(paths.size), basename(file));
    paths.set(key, path);
    return path;
  });
  for (const [key, path] of paths) {
    await mkdir(dirname(path));
    await download(key, path);
  }
  return local;
}

/** Accepts a sweep if this machine has its code, its backend and the memory. */
export const acceptor =
  ({ plugins, workers, note }: WorkerSetup): Accept =>
  async (offer, download): Promise<Engagement> => {
    const terms = offer.terms as unknown as Terms;
    const registry = await registryOf(plugins);
    await checkCode(terms, registry);
    await resolveBackend(registry, terms.cpuBackend);
    const devices = await (await resolveBackend(registry, terms.backend)).maxWorkers?.();
    const capacity = capacityFor({ bytes: terms.bytes, workers, devices });

    const folder = await mkdtemp(join(tmpdir(), "swimlab-worker-"));
    const discard = () => rm(folder, { recursive: true, force: true });
    const datasets = await fetchDatasets(terms, folder, download).catch(async (error) => {
      await discard();
      throw error;
    });
    const pool = openPool({ ...terms, ...capacity, plugins, datasets, onOutput: note });
    note(`working for ${terms.name}: ${describeCapacity(terms.backend, capacity)}`);
    return {
      concurrency: capacity.workers,
      async run({ payload }) {
        const record = await pool.run(payload as unknown as PlannedTrial);
        note(`${record.status}: ${record.id}  ${record.dataset}  ${record.method}`);
        return record as unknown as Json;
      },
      close: () => pool.close().then(discard),
    };
  };
