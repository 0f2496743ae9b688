import type { TrialRecord } from "@swimlab/plugin-api";
import type { Job } from "@swimlab/sweeps";

const BAR_WIDTH = 30;
/** Milliseconds between updates on a terminal, and in a log. */
const [REDRAW, LOG_LINE] = [100, 15_000];

export function duration(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export interface Progress extends Disposable {
  advance(record: TrialRecord): void;
  /** Prints above the bar. */
  say(text: string): void;
}

/** A bar on a terminal, or a line now and then in a log. The bar and the time left go by cost, not by count. */
export async function showProgress(
  jobs: readonly Job[],
  stream: NodeJS.WriteStream = process.stderr,
): Promise<Progress> {
  const live =
    stream.isTTY && jobs.length > 0
      ? (await import("log-update")).createLogUpdate(stream, { showCursor: true })
      : undefined;
  const flops = new Map(jobs.map(({ trial, cost }) => [trial.id, cost.flops]));
  const total = jobs.reduce((sum, { cost }) => sum + cost.flops, 0);
  const started = performance.now();
  let [ended, failed, fraction] = [0, 0, 0];

  function status(): string {
    const seconds = (performance.now() - started) / 1000;
    return [
      `${ended}/${jobs.length}`,
      ...(failed > 0 ? [`${failed} failed`] : []),
      duration(seconds),
      ...(fraction > 0 && ended < jobs.length ? [`about ${duration(seconds / fraction - seconds)} left`] : []),
    ].join(", ");
  }
  const bar = () => "█".repeat(Math.round(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, "░");
  const draw = () => (live ? live(`${bar()} ${status()}`) : stream.write(`${status()}\n`));
  const timer = setInterval(draw, live ? REDRAW : LOG_LINE).unref();

  return {
    advance({ id, status }) {
      ended++;
      if (status !== "ok") failed++;
      fraction += (flops.get(id) ?? 0) / total;
    },
    say(text) {
      live?.clear();
      stream.write(`${text}\n`);
    },
    [Symbol.dispose]() {
      clearInterval(timer);
      live?.clear();
    },
  };
}
