import fc from "fast-check";
import { expect, test } from "vitest";
import { parseShard, shardOf } from "./shard.ts";

test("shards part the grid evenly, whatever its order", () => {
  const costs = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 60, size: "max" });
  fc.assert(
    fc.property(costs, fc.integer({ min: 1, max: 9 }), (flops, count) => {
      const jobs = flops.map((value, i) => ({ trial: { id: `t${i}` }, cost: { flops: value } }));
      const shards = Array.from({ length: count }, (_, i) => shardOf(jobs, `${i + 1}/${count}`));
      expect(shards.flat()).toHaveLength(jobs.length);
      expect(new Set(shards.flat()).size).toBe(jobs.length);
      const loads = shards.map((shard) => shard.reduce((sum, { cost }) => sum + cost.flops, 0));
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(...flops));
      expect(shardOf(jobs.toReversed(), `1/${count}`)).toEqual(shards[0].toReversed());
    }),
    { seed: 1 },
  );
});

test.each(["0/2", "3/2", "1", "1/0", "a/b", "1.5/2"])("refuses the shard %s", (text) => {
  expect(() => parseShard(text)).toThrow("I from 1 to N");
});
