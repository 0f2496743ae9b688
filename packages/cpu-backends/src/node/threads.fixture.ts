// Real worker threads, which run some code of the test's before the pool's own.
import { pathToFileURL } from "node:url";

/** `before` is a function's text. It gets `around`, to wrap each task of a kernel, and `signals`, shared with the test. */
export const threads = { before: "() => {}", signals: undefined, started: [], refuse: false };

export function mockWorkerThreads(original) {
  class Worker extends original.Worker {
    constructor(script, options) {
      if (threads.refuse) throw new Error("EAGAIN");
      const code = `
        const { workerData } = require("node:worker_threads");
        const around = (wrapper) => {
          WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
            construct(Instance, args) {
              const instance = new Instance(...args);
              return { exports: { run: (...values) => wrapper(() => instance.exports.run(...values)) } };
            },
          });
        };
        (${threads.before})({ around, signals: workerData.signals, index: workerData.index });
        import(${JSON.stringify(pathToFileURL(script))});`;
      const workerData = { ...options.workerData, signals: threads.signals };
      super(code, { ...options, workerData, eval: true, resourceLimits: { maxOldGenerationSizeMb: 32 } });
      threads.started.push(this);
    }
  }
  return { ...original, Worker };
}
