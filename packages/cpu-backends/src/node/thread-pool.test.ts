import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { queryObjects } from "node:v8";
import { entry, matrix, range, tabulate } from "@swimlab/core-tensor";
import { add, formula, variable } from "@swimlab/formula";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CpuBackend } from "../cpu-backend.ts";
import { Engine } from "../engine.ts";
import { MAX_KERNELS } from "../kernel.ts";
import { WasmDense } from "../wasm-dense.ts";
import { ThreadPool } from "./thread-pool.ts";
import { threads } from "./threads.fixture.ts";

vi.mock("node:worker_threads", async (original) =>
  (await import("./threads.fixture.ts")).mockWorkerThreads(await original()),
);
process.setMaxListeners(0);

/** A backend with two workers. `hooks.beforeTask` runs on the calling thread, in jobs of several tasks. */
function open(before = "() => {}", refuse = false) {
  const signals = new Int32Array(new SharedArrayBuffer(16));
  Object.assign(threads, { before, signals, started: [], refuse });
  const warnings = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const pool = new ThreadPool();
  const [workers, started] = [pool.workers(2), threads.started];
  const hooks = { beforeTask() {} };
  const run = (job, kernel, perform) =>
    workers.run(job, kernel, (task) => {
      hooks.beforeTask();
      perform(task);
    });
  onTestFinished(async () => {
    await Promise.all(started.map((worker) => worker.terminate()));
    warnings.mockRestore();
  });
  const dense = new WasmDense(pool.heap.memory, pool.scratch);
  const backend = new CpuBackend(new Engine(pool.heap, dense, { ...workers, run }));
  return { backend, signals, started, hooks, warnings };
}

/** Holds the calling thread back until a worker has signalled from inside a task. */
function awaitSignal(signals, index = 0) {
  if (Atomics.wait(signals, index, 0, 60_000) === "timed-out") throw new Error("no worker took a task");
}

const values = tabulate(800, 400, (i, j) => i - j);

/** A map of about ten tasks. In place, so that a task that is done twice shows, as does one that is left out. */
function addsCorrectly(backend, amount = 1) {
  using x = backend.upload(values);
  backend.map({ x }, [x, add(variable("x"), amount)]);
  return backend.read(x).data.every((value, i) => value === values.data[i] + amount);
}

describe("a worker that dies with a task in hand", () => {
  const dying = (how) => `({ around, signals, index }) => around((task) => {
    if (index > 0) return Atomics.wait(signals, 0, 0), task();
    Atomics.store(signals, 0, 1);
    Atomics.notify(signals, 0);
    ${how}
  })`;

  test.each([
    ["an uncaught error", "throw new RangeError('out of sorts');", /RangeError: out of sorts/],
    ["exiting", "process.exit();", /it was terminated/],
    ["running out of memory", "for (const hoard = []; ; ) hoard.push({ at: [hoard.length] });", /out of memory/],
    ["being terminated", "for (;;);", /it was terminated/],
  ])("by %s fails that job and no later one", async (cause, how, reason) => {
    const { backend, signals, started, hooks } = open(dying(how));
    const exited = new Promise((resolve) => started[0].on("exit", resolve));
    hooks.beforeTask = () => {
      awaitSignal(signals);
      if (cause === "being terminated") started[0].terminate();
    };
    const before = backend.bytesInUse;
    const failing = () => {
      using x = backend.upload(values);
      using sums = backend.zeros(1, x.cols);
      backend.map({ x }, [sums, formula`x * x`]);
    };
    expect(failing).toThrow(new RegExp(`a compute thread died.*${reason.source}`));
    expect(backend.bytesInUse).toBe(before);
    expect(addsCorrectly(backend)).toBe(true);
    await exited;
    expect(addsCorrectly(backend, 2)).toBe(true);
  });
});

test("workers that cannot be created leave the work to the calling thread, with a warning", () => {
  const { backend, warnings } = open(undefined, true);
  expect(addsCorrectly(backend)).toBe(true);
  expect(warnings).toHaveBeenCalledWith(expect.stringContaining("EAGAIN"));
});

test("workers that fail while they start do the same", async () => {
  const { backend, started, warnings } = open("() => { throw new Error('a broken installation'); }");
  expect(addsCorrectly(backend)).toBe(true);
  await Promise.all(started.map((worker) => once(worker, "error")));
  expect(addsCorrectly(backend, 2)).toBe(true);
  expect(warnings).toHaveBeenCalledWith(expect.stringContaining("a broken installation"));
});

const signalling = (then = "") => `({ around, signals }) => around((task) => {
  Atomics.add(signals, 0, 1);
  Atomics.notify(signals, 0);
  ${then};
  task();
  Atomics.add(signals, 1, 1);
})`;

test("workers that are terminated between jobs are not missed", async () => {
  const { backend, signals, started, hooks } = open(signalling());
  hooks.beforeTask = () => awaitSignal(signals);
  expect(addsCorrectly(backend)).toBe(true);
  await Promise.all(started.map((worker) => worker.terminate()));
  expect(addsCorrectly(backend, 2)).toBe(true);
});

test("a task that outlasts many checks for life is waited for, and its worker goes on working", () => {
  const { backend, signals, hooks } = open(signalling("Atomics.wait(signals, 3, 0, 700)"));
  hooks.beforeTask = () => awaitSignal(signals);
  for (const amount of [1, 2]) {
    Atomics.store(signals, 0, 0);
    expect(addsCorrectly(backend, amount)).toBe(true);
  }
});

test("an error of the calling thread is thrown as it is, once the workers have stopped writing", () => {
  const { backend, signals, hooks } = open(signalling("Atomics.wait(signals, 3, 0, 200)"));
  hooks.beforeTask = () => {
    awaitSignal(signals);
    throw new SyntaxError("the caller's own");
  };
  expect(() => addsCorrectly(backend)).toThrow(SyntaxError);
  expect(Atomics.load(signals, 1)).toBe(Atomics.load(signals, 0));
});

test("the process ends although a worker died while it loaded a library", () => {
  const program = `
    import { createJiti } from "jiti";
    const { openCpuBackend } = await createJiti(${JSON.stringify(import.meta.url)}).import("../node.ts");
    try { openCpuBackend(2, { path: "./no-such-library.so" }); } catch {}
    process.on("warning", ({ message }) => { console.log(message); process.exit(7); });
    setInterval(() => {}, 1000);`;
  const { status, stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program], { timeout: 60_000 });
  expect({ status, stdout: String(stdout) }).toEqual({ status: 7, stdout: expect.stringContaining("thread fewer") });
});

test("kernels stay bounded on every thread, and evicted ones and live passes stay right", async () => {
  // The first worker counts the instances that it has made and, on request, those that its thread still holds.
  const { backend, signals, hooks } = open(`({ signals, index }) => {
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...args) {
      if (index === 0 && Atomics.exchange(signals, 1, 0)) {
        Atomics.store(signals, 2, require("node:v8").queryObjects(Instance, { format: "count" }));
        Atomics.notify(signals, 2);
      }
      if (index === 0) Atomics.add(signals, 0, 1);
      Atomics.notify(signals, 0);
      return new Instance(...args);
    };
  }`);
  const before = queryObjects(WebAssembly.Instance, { format: "count" });
  const points = tabulate(100_000, 1, (i) => i % 7);
  const row = (space, start) => ({ space, start, count: 1 });
  const step = {
    kind: "map",
    rows: 1,
    operands: { x: row("data", 0), real: row("data", 1), scale: row("constants", 0) },
    results: [[row("sums", 0), formula`scale * real * x`]],
  };
  const plan = { precision: "float64", dataRows: 1, scratchRows: 1, constants: 1, sums: 1, steps: [step] };
  using pass = backend.blockPass(plan, points.rows);
  pass.load([points], range(points.rows));
  const total = points.data.reduce((a, b) => a + b);
  hooks.beforeTask = () => awaitSignal(signals);
  expect(pass.run(Float64Array.of(2))[0]).toBe(2 * total);

  const count = 1.25 * MAX_KERNELS;
  using x = backend.upload(matrix(400, 200));
  for (let k = 1; k <= count; k++) backend.map({ x }, [x, add(variable("x"), k)]);
  expect(new Set(backend.read(x).data)).toEqual(new Set([(count * (count + 1)) / 2]));

  await vi.waitUntil(() => Atomics.load(signals, 0) >= count, { timeout: 60_000 });
  Atomics.store(signals, 1, 1);
  hooks.beforeTask = () => awaitSignal(signals, 2);
  expect(pass.run(Float64Array.of(3))[0]).toBe(3 * total);
  backend.map({ x }, [x, add(variable("x"), 1)]);
  expect(entry(backend.read(x), 399, 199)).toBe((count * (count + 1)) / 2 + 1);
  // The pass holds itself and its callee beyond the cache.
  const held = [queryObjects(WebAssembly.Instance, { format: "count" }) - before, Atomics.load(signals, 2)];
  for (const instances of held) expect(instances).toBeLessThanOrEqual(MAX_KERNELS + 2);
  expect(held[1]).toBeGreaterThan(MAX_KERNELS / 2);
});
