import { entry, type Matrix } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Dataset } from "@swimlab/plugin-api";
import { inputsOf } from "@swimlab/samples";
import { predictRows } from "./estimate/score.ts";
import type { Round } from "./rounds.ts";
import { splitAt, testedRows } from "./split.ts";

/**
 * Each held-out row as a fit that never saw it predicts it, and the rest from the first fit. Where two lines of a grid
 * cross, two fits never saw the row, and the worse is taken: the other would draw stripes across a poor line.
 */
export function drawnValues(dataset: Dataset, rounds: readonly Round[], backend: CpuBackend): Matrix {
  const [x, u] = [inputsOf(dataset), dataset.u];
  const drawn = predictRows(rounds[0].fitted.graph, backend, x);
  const isHeldOut = new Uint8Array(x.rows);
  // A single round may have been tested on another file, and is drawn as it is.
  for (const { fitted, train } of rounds.length > 1 ? rounds : []) {
    const [{ rows }] = splitAt(train, x.rows).tests;
    const values = predictRows(fitted.graph, backend, x, rows);
    for (const [k, i] of rows.entries()) {
      for (let j = 0; j < u.cols; j++) {
        const [value, truth] = [entry(values, k, j), entry(u, i, j)];
        const isWorse = Math.abs(value - truth) > Math.abs(entry(drawn, i, j) - truth);
        if (isWorse || !isHeldOut[i]) drawn.data[i * u.cols + j] = value;
      }
      isHeldOut[i] = 1;
    }
  }
  return drawn;
}

/** What a picture of the fit shows. */
export function pictureOf(dataset: Dataset, rounds: readonly Round[], backend: CpuBackend) {
  const tests = rounds.flatMap((round) => round.tests);
  const heldOutRows = [...testedRows(tests, dataset.u.rows)];
  return { dataset, predicted: drawnValues(dataset, rounds, backend), heldOutRows };
}
