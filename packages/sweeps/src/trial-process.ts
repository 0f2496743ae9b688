// The entry point of the child processes that run a sweep's trials.
import { Worker } from "node:worker_threads";
import type { Outcome, Reply, Request } from "./workers/protocol.ts";
import { DONE, failure, startRunner } from "./workers/runner.ts";

// A thread of its own notices that the sweep is gone even while a trial is stuck in a loop. It ends the whole
// process group, with whatever a plugin started. On Windows, children end with their parent anyway.
const WATCHDOG = `
  const { workerData: parent } = require("node:worker_threads");
  setInterval(() => process.ppid === parent || process.kill(-process.pid, "SIGKILL"), 100);
`;
if (process.platform !== "win32") {
  new Worker(WATCHDOG, { eval: true, workerData: Number(process.argv[2]) });
}

// A batch system signals every process of a job. The sweep then ends this one, and records no crash.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

let runner: Awaited<ReturnType<typeof startRunner>>;

async function answer(request: Request): Promise<Outcome> {
  if (request.type === "run") return runner.run(request.trial);
  if (request.type === "load") return runner.load(request.spec);
  runner = await startRunner(request.setup);
  return DONE;
}

const reply = (outcome: Outcome) => void process.send?.({ outcome } satisfies Reply, () => {});

process.on("message", (request: Request) =>
  answer(request)
    .then(reply)
    .catch((error) => reply(failure(error))),
);
