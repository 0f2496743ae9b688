import { expect, it } from "vitest";
import { range, sum } from "./matrix.ts";
import { Random } from "./random.ts";

it("gives a stream that does not depend on earlier draws", () => {
  const used = new Random(3);
  used.uniform();
  expect(used.stream("split").words(4)).toEqual(new Random(3).stream("split").words(4));
  expect(used.stream("pool").words(4)).not.toEqual(used.stream("split").words(4));
});

it("draws normal numbers with the right moments", () => {
  const random = new Random(0);
  const values = Float64Array.from({ length: 50_000 }, () => random.normal());
  const moment = (order) => sum(values.map((value) => value ** order)) / values.length;
  expect(moment(1)).toBeCloseTo(0, 1.5);
  expect(moment(2)).toBeCloseTo(1, 1.5);
  expect(moment(4)).toBeCloseTo(3, 0.7);
});

it("samples without replacement", () => expect(new Random(0).sample(50).sort()).toEqual(range(50)));

it("draws in proportion to the weights, and those of weight 0 last", () => {
  const random = new Random(0);
  const firsts = [0, 0, 0, 0];
  for (let i = 0; i < 5000; i++) {
    const order = random.weighted([1e-300, 0, 3e-300, 6e-300], 4);
    firsts[order[0]] += 1 / 5000;
    expect(order[3]).toBe(1);
  }
  for (const [i, share] of [0.1, 0, 0.3, 0.6].entries()) expect(firsts[i]).toBeCloseTo(share, 1.4);
});
