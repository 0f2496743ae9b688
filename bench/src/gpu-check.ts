// Checks the GPU backend, and times it beside the CPU. A software adapter gets only the small fits.

import { availableParallelism } from "node:os";
import { type Backend, dot, Random } from "@swimlab/core-tensor";
import { openFastestCpuBackend } from "@swimlab/cpu-backends/node";
import gpu from "@swimlab/gpu-backend";
import { Evaluator } from "@swimlab/network";
import datasets from "@swimlab/pde-datasets";
import { backendChecks, type Fitted, Registry, resolveOptions, Samples } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import { asTable } from "@swimlab/samples";
import selections from "@swimlab/selection-strategies";
import sampler from "@swimlab/swim-sampler";

const registry = new Registry([gpu, datasets, activations, selections, sampler]);
const provider = registry.get("backends", "gpu");
const state = await provider.probe();
if (!state.available) {
  console.error(`${state.detail}: ${state.remedy}`);
  process.exit(2);
}
const device = await provider.open({ threads: availableParallelism() });
const host = openFastestCpuBackend(device.threads);
for (const check of Object.values(backendChecks)) await check(device);
console.log(`\n${device.description} conforms; beside it, ${host.name} on ${host.threads} threads.\n`);
console.log(
  "| dataset | points | fit | width | MSE | on the CPU | solved in | s | on the CPU |\n|---|---|---|---|---|---|---|---|---|",
);

const software = device.description.includes("software");
const aSwim = (width: number, points = 1e4) => ({ name: "a-swim", activation: "rational", width, points });
const small = [100, 400].flatMap((width) => [aSwim(width), { name: "swim", activation: "relu", width, points: 1e4 }]);
const large = [aSwim(1600), aSwim(3200, 1e5)];

for (const source of registry.names("datasets").slice(0, 6)) {
  const data = asTable(await registry.get("datasets", source).generate({ backend: host }));
  device.device?.keep([data.x, data.u]);
  for (const { name, points, ...options } of software ? small : [...small, ...large]) {
    const rows = new Random(0).sample(data.x.rows, Math.min(points, data.x.rows));
    const method = registry.get("methods", name);
    const measure = async (backend: Backend) => {
      const began = performance.now();
      const context = { backend, cpu: host, registry, random: new Random(0), progress: async () => {} };
      const { graph, details } = (await method.fit(
        new Samples(data, rows),
        resolveOptions(method, options, registry),
        context,
      )) as Fitted;
      const seconds = ((performance.now() - began) / 1000).toFixed(2);
      using evaluator = new Evaluator(graph, host);
      const errors = evaluator.evaluate(data.x)[0].data.map((value, i) => value - data.u.data[i]);
      return { mse: (dot(errors, errors) / errors.length).toExponential(1), seconds, details };
    };
    const [ours, cpu] = [await measure(device), await measure(host)];
    console.log(
      `| ${[source, rows.length, name, options.width, ours.mse, cpu.mse, ours.details?.solvedBy, ours.seconds, cpu.seconds].join(" | ")} |`,
    );
  }
}
