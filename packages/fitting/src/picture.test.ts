import { matrix, noScaling } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { expect, test } from "vitest";
import { drawnValues } from "./picture.ts";

/** A fit that predicts one value everywhere. */
const roundOf = (value, train) => {
  const layers = [{ kind: "affine", weights: matrix(1, 1), bias: matrix(1, 1, [value]) }];
  return { fitted: { graph: { input: noScaling(1), layers, output: noScaling(1) } }, train: Int32Array.from(train) };
};

test("a row is drawn from the worst of the fits that never saw it", () => {
  const rounds = [roundOf(5, [2, 3]), roundOf(1, [0, 3]), roundOf(9, [0, 1, 2, 3])];
  const drawn = drawnValues({ x: matrix(4, 1), u: matrix(4, 1) }, rounds, localBackend());
  expect([...drawn.data]).toEqual([5, 5, 1, 5]);
});
