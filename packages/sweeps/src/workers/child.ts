import { type ChildProcess, fork } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { entryFiles } from "@swimlab/project/installation";
import type { Outcome, Reply, Request } from "./protocol.ts";

/** How many of a process's last lines go into the record of its crash. */
const TAIL_LINES = 20;
const HAS_GROUPS = process.platform !== "win32";

/** A trial process, from outside. It answers one request at a time, in time or not at all. */
export class Child {
  readonly #process: ChildProcess;
  readonly #closed: Promise<void>;
  #tail: string[] = [];
  #settle?: (outcome: Outcome) => void;
  alive = true;

  /** @param onOutput Gets each line that the process prints. */
  constructor(onOutput: (line: string) => void) {
    // In a process group of its own: Ctrl-C reaches only the sweep, and one kill ends whatever a plugin started.
    const child = fork(entryFiles.trialProcess, [String(process.pid)], {
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      detached: HAS_GROUPS,
      execArgv: [],
    });
    for (const input of [child.stdout, child.stderr] as Readable[]) {
      createInterface({ input }).on("line", (line) => {
        this.#tail = [...this.#tail.slice(1 - TAIL_LINES), line];
        onOutput(line);
      });
    }
    child.on("message", (reply: Partial<Reply> | null) => reply?.outcome && this.#settle?.(reply.outcome));
    child.on("error", (error) => this.#tail.push(error.message));
    child.on("exit", () => {
      this.#kill();
      // A program that a plugin detached from the group would hold the pipes open.
      setTimeout(() => child.stdio.map((pipe) => pipe?.destroy()), 1000).unref();
    });
    this.#closed = new Promise((resolve) =>
      child.on("close", (status, signal) => {
        const cause = signal === "SIGKILL" ? "SIGKILL, as when memory runs out" : (signal ?? `status ${status}`);
        const error = [`the process ended with ${cause}`, ...this.#tail].join("\n");
        this.#settle?.({ status: "crash", error, measures: {}, corrupted: true });
        resolve();
      }),
    );
    this.#process = child;
  }

  ask(request: Request, seconds: number): Promise<Outcome> {
    this.#tail = [];
    return new Promise((resolve) => {
      const error = `no result after ${seconds} s`;
      const late: Outcome = { status: "timeout", error, measures: {}, details: { timeout: seconds }, corrupted: true };
      // After a pause, such as Ctrl-Z, a reply that is already waiting gets its turn first.
      const timer = setTimeout(() => setImmediate(resolve, late), 1000 * seconds);
      this.#settle = (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      };
      this.#process.send(request, () => {});
    });
  }

  /** Resolves once the process is gone, with its memory and its device. */
  end(): Promise<void> {
    this.#kill();
    return this.#closed;
  }

  #kill(): void {
    const { pid } = this.#process;
    try {
      if (this.alive && pid) process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
    this.alive = false;
  }
}
