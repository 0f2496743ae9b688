import { Random, tabulate } from "@swimlab/core-tensor";
import plugin from "@swimlab/cpu-backends/plugin";
import { formula } from "@swimlab/formula";
import { describe, expect, it, vi } from "vitest";
import { backendChecks } from "./backend.ts";

const [wasm, blas] = plugin.backends;

for (const provider of [wasm, blas]) {
  describe.skipIf(!(await provider.probe()).available)(provider.name, () => {
    describe.each([
      [1, "float64"],
      [3, "float64"],
      [3, "float32"],
    ])("on %i thread(s) in %s", (threads, precision) => {
      it.each(Object.keys(backendChecks))("%s", async (name) => {
        const backend = await provider.open({ threads });
        const before = backend.bytesInUse;
        await backendChecks[name](backend, precision);
        expect(backend.bytesInUse).toBe(before);
      });
    });

    it("gives the same bits on any number of threads", async () => {
      const random = new Random(1);
      const values = tabulate(1500, 500, () => random.normal());
      const results = [];
      for (const threads of [1, 2, 3]) {
        const backend = await provider.open({ threads });
        using a = backend.upload(values);
        using gram = backend.zeros(500, 500);
        using sums = backend.zeros(1, 500);
        backend.map({ a }, [sums, formula`tanh(a)`]);
        backend.multiply(gram, a, a, { transposeA: true, upper: true });
        await backend.cholesky(gram);
        backend.solveTriangular("X R = B", gram, sums);
        results.push((await backend.download(sums)).data);
      }
      expect(results[1]).toEqual(results[0]);
      expect(results[2]).toEqual(results[0]);
    });

    it("refuses more memory than WebAssembly has", async () => {
      const backend = await provider.open({ threads: 1 });
      expect(() => backend.empty(40_000, 40_000)).toThrow(/past the limit of 4 GiB/);
    });
  });
}

it("says how to get a BLAS where none loads", async () => {
  vi.stubEnv("SWIMLAB_BLAS", "/nowhere/libblas.so");
  expect(await blas.probe()).toMatchObject({
    available: false,
    detail: expect.stringContaining("SWIMLAB_BLAS"),
    remedy: expect.stringContaining("OpenBLAS"),
  });
  vi.unstubAllEnvs();
});
