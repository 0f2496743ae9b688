// Every package's `vitest run` finds this file.
import { existsSync } from "node:fs";
import { defineConfig } from "vitest/config";

const hasPublicData = existsSync(new URL("../shared/data", import.meta.url));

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

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    // Only a hang should time out, however slow the machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: process.env.SWIMLAB_NO_SKIPS ? ["default", noSkips] : ["default"],
  },
});
