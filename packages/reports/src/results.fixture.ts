import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { hashOf } from "../../project/src/hash.ts";
import { writeManifest } from "../../sweeps/src/store/manifest.ts";
import { trialsFolder } from "../../sweeps/src/store/records.ts";

const machine = { cpu: "Test CPU", cores: 2, platform: "linux", node: "20" };

/** Every combination of the lists; any other value is a constant. */
export const product = (axes) =>
  Object.entries(axes).reduce(
    (points, [key, values]) => points.flatMap((point) => [values].flat().map((value) => ({ ...point, [key]: value }))),
    [{}],
  );

/**
 * The results of a sweep that never ran.
 * @param points The settings of each trial.
 * @param outcome From a point to its measures, to fields of its record such as `status`, or to null for "not run".
 */
export function resultsOf(points, outcome, manifest = {}) {
  const trials = points.map(({ dataset = "wave", method = "swim", seed = 0, noise, ...options }) => {
    const trial = { dataset, datasetOptions: noise === undefined ? {} : { noise }, method, options, seed };
    return { id: hashOf(trial), fingerprint: {}, ...trial };
  });
  const records = trials.flatMap((trial, i) => {
    const result = outcome(points[i]);
    if (!result) return [];
    const { status = "ok", error, artifacts, workers = 1, backend = "wasm", ...measures } = result;
    return [{ format: 1, ...trial, status, error, measures, artifacts, backend, threads: 1, workers, machine }];
  });
  const rest = { backend: "wasm", cpuBackend: "wasm", plugins: [], code: {}, datasets: {} };
  return { manifest: { format: 1, name: "test", ...rest, trials, ...manifest }, records };
}

export const scratch = mkdtempSync(join(tmpdir(), "swimlab-report-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Stores results as a sweep would, and returns their folder. */
export async function stored({ manifest, records }) {
  const folder = mkdtempSync(join(scratch, "results-"));
  mkdirSync(trialsFolder(folder));
  await writeManifest(folder, manifest);
  for (const record of records) {
    writeFileSync(
      join(trialsFolder(folder), `${record.id}-${hashOf(record.fingerprint)}.json`),
      JSON.stringify(record),
    );
  }
  return folder;
}

export const AWKWARD_NAMES = [
  `</table><script>document.title="run"</script><img src=x onerror="document.title='run'">`,
  "=1+1",
  `a|b "c" 'd' *e* _f_ [g](h) \`i\` &amp; $j$ #1`,
  "\\input{x} 50% ^~ {",
  "two\nlines \u001b[31m",
  "流体 é",
];
