import { noScaling, Random, standardise, sum, tabulate, takeRows } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { add, formula, variable } from "@swimlab/formula";
import { Evaluator } from "@swimlab/network";
import { backendChecks, Registry, resolveOptions, Samples } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import selections from "@swimlab/selection-strategies";
import sampler from "@swimlab/swim-sampler";
import { describe, expect, test, vi } from "vitest";
import plugin from "./index.ts";
import { MAX_PIPELINES } from "./queue.ts";

const [provider] = plugin.backends;
const backend = (await provider.probe()).available ? await provider.open({ threads: 1 }) : undefined;
const mine = { name: "mine", activations: [{ name: "bump", formula: "z / (1 + (a * z)^2)", parameters: { a: 1 } }] };
const registry = new Registry([activations, selections, sampler, mine]);

async function fit(on, f, name, options) {
  const random = new Random(0);
  const x = tabulate(2000, 2, () => 1e9 + random.uniform(-1, 1));
  const u = tabulate(2000, 1, (i) => f(x.data[2 * i] - 1e9, x.data[2 * i + 1] - 1e9));
  const method = registry.get("methods", name);
  on.device?.keep([x, u]);
  const context = { backend: on, cpu: localBackend(), registry, random, progress: async () => {} };
  const { graph, details } = await method.fit(
    new Samples({ x, u, inputs: ["x", "y"], params: [], outputs: ["u"] }),
    resolveOptions(method, options, registry),
    context,
  );
  return {
    ...details,
    mse: sum(new Evaluator(graph).evaluate(x)[0].data.map((value, i) => (value - u.data[i]) ** 2)) / u.rows,
  };
}

describe.skipIf(!backend)("on an adapter", () => {
  test.each(Object.keys(backendChecks))("%s", (name) => backendChecks[name](backend));

  test("rows of a kept matrix are those of one that is sent", async () => {
    const values = tabulate(500, 3, (i, j) => 1e6 * j + Math.sin(i + j));
    const scaling = { ...noScaling(3), shift: Float64Array.of(0, 1e6, 2e6) };
    backend.keep([values]);
    for (const rows of [Int32Array.of(499, 0, 7), new Random(0).sample(500, 300)]) {
      using into = backend.empty(rows.length, 5);
      await backend.takeRows(into.sliceColumns(2), values, rows, scaling);
      const { data } = await backend.download(into.sliceColumns(2));
      for (const [i, value] of standardise(takeRows(values, rows), scaling).data.entries())
        expect(data[i]).toBeCloseTo(value, 5);
    }
  });

  test("snapshots stay on the device as a mesh and parameters", async () => {
    const [mesh, parameters] = [tabulate(50, 2, (i, j) => Math.sin(i + j)), tabulate(6, 1, (s) => 100 + s)];
    const snapshots = { mesh, parameters, u: tabulate(300, 1, Math.cos), params: ["mu"] };
    const [samples, rows] = [new Samples(snapshots).standardised(), new Random(0).sample(300, 120)];
    backend.keep([mesh, parameters, snapshots.u]);
    using x = backend.empty(120, 3);
    using u = backend.empty(120, 1);
    await samples.write(backend, rows, x, u);
    const { data } = await backend.download(x);
    for (const [i, value] of samples.take(rows).x.data.entries()) expect(data[i]).toBeCloseTo(value, 5);
  });

  test.each([
    ["a-swim", {}],
    ["a-swim", { activation: "bump", selection: "cosine" }],
    ["a-swim", { selection: "greedy" }],
    ["swim", { activation: "relu" }],
  ])("%s %j is as accurate as in float64", async (name, options) => {
    const rough = (x, y) => Math.abs(x) + Number(y > x * x);
    const [found, expected] = [
      await fit(backend, rough, name, { width: 40, ...options }),
      await fit(localBackend(), rough, name, { width: 40, ...options }),
    ];
    expect(found.solvedBy).toBe("float32 on the device");
    expect(found.mse).toBeLessThan(1.5 * expected.mse);
  });

  test("a solve that float32 cannot carry is finished in float64", async () => {
    const found = await fit(backend, (x, y) => Math.sin(x + y), "swim", { width: 100 });
    expect(found).toMatchObject({ solvedBy: "float64 on the CPU", mse: expect.closeTo(0, 11) });
  });

  test("a kernel reaches tensors in several buffers, and one past the adapter's limit is refused", async () => {
    using first = backend.upload(tabulate(1, 3, (_, j) => j));
    using large = backend.empty(4096, 4096);
    const last = large.sliceRows(4095).sliceColumns(4093);
    backend.map({ first }, [last, formula`2 * first + 1`]);
    expect([...(await backend.download(last)).data]).toEqual([1, 3, 5]);
    expect(() => backend.empty(2 ** 20, 2 ** 20)).toThrow("choose a smaller network");
  });

  test("pipelines stay bounded, and one that was evicted is compiled again", async () => {
    const compile = vi.spyOn(backend.gpu, "createComputePipeline");
    using x = backend.zeros(1, 1);
    const increase = (k) => backend.map({ x }, [x, add(variable("x"), k)]);
    for (let k = 1; k <= MAX_PIPELINES + 1; k++) increase(k);
    compile.mockClear();
    increase(MAX_PIPELINES);
    expect(compile).toHaveBeenCalledTimes(0);
    increase(1);
    expect(compile).toHaveBeenCalledTimes(1);
    expect((await backend.download(x)).data[0]).toBe(
      ((MAX_PIPELINES + 1) * (MAX_PIPELINES + 2)) / 2 + MAX_PIPELINES + 1,
    );
  });

  test("a lost device is an error, not a result", async () => {
    using tensor = backend.zeros(2, 2);
    backend.gpu.destroy();
    backend.map({}, [tensor, formula`1`]);
    await expect(backend.download(tensor)).rejects.toThrow("the GPU was lost");
  });
});
