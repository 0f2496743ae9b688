// One run tests the whole workspace. A run in a package's folder finds this file too, and tests that package.
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vitest/config";
import { builtInPlugins, root } from "./scripts/workspace.js";

const hasPublicData = existsSync(join(root, "../shared/data"));

/** `.ci/run` sets this: all tests run, with all the optional parts. */
const isComplete = Boolean(process.env.SWIMLAB_NO_SKIPS);

/** The least percentages of lines and of branches in the numerical packages: a little under what they reach. */
const LEAST_COVERAGE = {
  "adaptive-relu-rom": [97, 90],
  "auto-fit": [97, 90],
  "bp-baselines": [94, 91],
  "core-tensor": [97, 95],
  "cpu-backends": [91, 89],
  "error-metrics": [97, 90],
  fitting: [88, 78],
  formula: [96, 95],
  "gpu-backend": [94, 81],
  network: [97, 94],
  patches: [97, 92],
  "pde-datasets": [96, 93],
  "pde-solver": [97, 92],
  "rational-pau": [97, 90],
  samples: [97, 91],
  "selection-strategies": [97, 86],
  "swim-sampler": [97, 92],
  "tensorflow-engine": [93, 82],
};

const thresholds = Object.fromEntries(
  Object.entries(LEAST_COVERAGE).map(([name, [lines, branches]]) => [`packages/${name}/**`, { lines, branches }]),
);

/** Fails the run on a skipped test. Only the suites on public data may skip, and only where that is absent. */
const noSkips = {
  onTestRunEnd(modules) {
    for (const test of modules.flatMap(({ children }) => [...children.allTests("skipped")])) {
      if (!hasPublicData && /public data/i.test(test.fullName)) continue;
      console.error(`skipped: ${test.module.relativeModuleId} > ${test.fullName}`);
      process.exitCode = 1;
    }
  },
};

/** Prints the coverage of each package, where vitest's own table has a row for each file. */
const coverageByPackage = {
  onCoverage(coverage) {
    const totals = {};
    for (const file of coverage.files()) {
      const name = relative(root, file).split(sep)[1];
      const summary = coverage.fileCoverageFor(file).toSummary();
      totals[name] = totals[name]?.merge(summary) ?? summary;
    }
    const percentages = ({ lines, branches }) => ({ "% lines": lines.pct, "% branches": branches.pct });
    console.table(Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, percentages(total)])));
  },
};

const sources = new Map(builtInPlugins().map(({ entry, source }) => [join(root, "dist", `${entry}.js`), source]));

/** Built-in plugins come from their source, as imported packages do, so that a test counts for all that it reaches. */
const fromSource = {
  name: "from-source",
  enforce: "pre",
  async resolveId(id, importer) {
    return id.includes("/dist/") ? sources.get((await this.resolve(id, importer))?.id) : undefined;
  },
};

export default defineConfig({
  plugins: [fromSource],
  test: {
    include: ["**/*.test.ts"],
    // The command, threads and trial processes run from the build.
    globalSetup: join(root, "scripts/build.js"),
    // The default leaves a core idle, which on two cores is half.
    maxWorkers: "100%",
    // Only a hang should time out, however slow the machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: ["default", coverageByPackage, ...(isComplete ? [noSkips] : [])],
    coverage: {
      include: ["**/src/**/*.ts"],
      exclude: ["bench/**", "dist/**", "**/*.fixture.*"],
      reporter: ["html"],
      reportOnFailure: true,
      thresholds: isComplete ? thresholds : undefined,
    },
  },
});
