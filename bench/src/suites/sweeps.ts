import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRepository, python, SIX, scratch, seconds, swimlab, table } from "../measure.ts";

const TRIALS = 5000;

export function sweeps(): void {
  const tiny = {
    seeds: { from: 1, to: TRIALS / 2, step: 1 },
    datasets: [{ formula: "x^2", domain: { x: [0, 1] }, points: 20 }],
    methods: [{ method: "swim", width: [2, 3], ridge: 1e-6 }],
  };
  writeFileSync(join(scratch, "tiny.json"), JSON.stringify(tiny));
  const row = table(`A sweep of ${TRIALS} tiny trials`, "step", "s", "ms a trial");
  const timed = (step: string, ...words: string[]) => {
    const took = seconds(() => swimlab(...words));
    row(step, took, (1000 * took) / TRIALS);
  };
  timed("run, fits included", "sweep", "tiny.json", "--out", "tiny");
  timed("resume, with its tables", "sweep", "tiny.json", "--out", "tiny");
  for (const format of ["md", "json", "html"]) timed(`report, ${format}`, "report", "tiny", "--format", format);

  for (const name of SIX) swimlab("data", name, "--out", `${name}.npz`);
  const ours = seconds(() =>
    swimlab("sweep", inRepository("experiments/table-1.json"), "--set", "seeds=0", "--out", "table-1"),
  );
  const theirs = python("scipy", inRepository("bench/table_1.py"), 1, ...SIX.map((name) => `${name}.npz`)).seconds;
  table("Table 1's grid for one seed: 144 trials", "ours, s", "Python, s", "speed-up")(ours, theirs, theirs / ours);
}
