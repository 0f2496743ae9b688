import { constants } from "node:os";

export interface Interruption extends Disposable {
  readonly signal: AbortSignal;
  /** The exit status that shells expect after the signal that came: 130 for Ctrl-C. */
  readonly status: number;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Turns Ctrl-C and its kin into an abort signal, so that a command can store what it has before it ends. */
export function watchInterruption(): Interruption {
  const controller = new AbortController();
  const interruption = { signal: controller.signal, status: 0, [Symbol.dispose]: stopWatching };
  // One Ctrl-C can arrive twice, from the terminal and passed on by pnpm, so a second one changes nothing.
  function interrupt(name: NodeJS.Signals): void {
    interruption.status ||= 128 + constants.signals[name];
    controller.abort();
  }
  function stopWatching(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  return interruption;
}
