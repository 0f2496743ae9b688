import {
  dot,
  Evaluator,
  type FitSettings,
  fit,
  formula,
  loadRegistry,
  openBackend,
  openCpuBackend,
  readData,
  tabulate,
} from "@swimlab/library";
import { split, synthetic } from "./data.ts";

const since = (began: number) => (performance.now() - began) / 1000;

function errorsOf(values: Float64Array, truth: Float64Array) {
  const errors = values.map((value, i) => value - truth[i]);
  return { mse: dot(errors, errors) / errors.length, relativeL2: Math.sqrt(dot(errors, errors) / dot(truth, truth)) };
}

/** The best of several runs, for what is too short to time once. */
function fastest(run: () => void, runs = 5): number {
  const times = Array.from({ length: runs }, () => {
    const began = performance.now();
    run();
    return since(began);
  });
  return Math.min(...times);
}

export const jobs = {
  split,

  /** As `peers.py` does it: one fit of train.npz with no estimate of its error, and one prediction of test.npz. */
  async fit(settings: FitSettings) {
    const [train, test] = [await readData("train.npz"), await readData("test.npz")];
    const model = await fit(train, { ...settings, holdout: 0 });
    using evaluator = new Evaluator(model.graph, await openCpuBackend(await loadRegistry(), settings.backend));
    const began = performance.now();
    const [{ data }] = evaluator.evaluate(test.x);
    const predictSeconds = since(began);
    const { fitSeconds, neurons } = model.report;
    return { ...errorsOf(data, test.u.data), fitSeconds, predictSeconds, neurons };
  },

  async read({ file }: { file: string }) {
    await readData("multisin");
    const began = performance.now();
    await readData(file);
    return { seconds: since(began) };
  },

  async onePoint({ method }: { method: string }) {
    const model = await fit(synthetic(2000, 2), {
      method,
      options: method === "auto" ? {} : { width: 400 },
      holdout: 0,
    });
    const many = () => {
      for (let i = 0; i < 1e4; i++) model.predict([i / 1e4, 0.5]);
    };
    return { microseconds: 100 * fastest(many) };
  },

  /** Floating-point operations a second, on all cores. */
  async kernels({ backend: name }: { backend: string }) {
    const backend = await openBackend(await loadRegistry(), name);
    const [rows, width] = [4096, 1600];
    using a = backend.upload(tabulate(rows, width, (i, j) => Math.sin(i * j + i)));
    using b = backend.empty(rows, width);
    using square = backend.zeros(width, width);
    const rate = (flops: number, run: () => void) => flops / fastest(run) / 1e9;
    const product = rate(2 * rows * width ** 2, () => backend.multiply(b, a, square));
    const gram = () => backend.multiply(square, a, a, { transposeA: true, upper: true });
    const gramRate = rate(rows * width ** 2, gram);
    using copy = backend.empty(width, width);
    const cholesky = rate(width ** 3 / 3, () => {
      backend.map({ square }, [copy, formula`square`]);
      backend.cholesky(copy);
    });
    const features = rate(13 * rows * width, () =>
      backend.map({ z: a }, [
        b,
        formula`(0.1 + z * (0.5 + z * (1.6 + z * 1.2))) / (1 + (0.1 + z * (1.5 + z * 0.1))^2)`,
      ]),
    );
    return { product, gram: gramRate, cholesky, features };
  },
};
