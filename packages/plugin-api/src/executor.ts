import type { Entry } from "@swimlab/core-tensor";
import type { Json } from "./json.ts";

/** Work that an executor carries without looking inside. */
export interface Task {
  /** Letters, digits and hyphens. Tasks with one id have one result, so doing a task twice is harmless. */
  readonly id: string;
  readonly payload: Json;
}

/** A sweep, as its workers see it before they take any of its tasks. */
export interface Offer {
  /** Letters, digits and hyphens: the same when the same sweep is started again. */
  readonly id: string;
  /** What a worker needs in order to accept or refuse. */
  readonly terms: Json;
}

export interface Submission extends Offer {
  /** In the order in which to start them. */
  readonly tasks: readonly Task[];
  /** Files that workers may ask for: a local path for each key. */
  readonly files: Readonly<Record<string, string>>;
  /** Called once for each task. The executor keeps the result until this has resolved. */
  onResult(task: Task, result: Json): Promise<void>;
  /** Called instead for a task that the executor gave up on, such as one that took down several workers. */
  onLost(task: Task, reason: string): Promise<void>;
}

/** A worker's side of an offer that it accepted. */
export interface Engagement {
  /** How many tasks to hand it at once. */
  readonly concurrency: number;
  /** If this rejects, the worker cannot go on: the task goes back for others. */
  run(task: Task): Promise<Json>;
  close(): Promise<void>;
}

/** Rejects, with the reason, to refuse. `download` copies one of the submission's files to a local path. */
export type Accept = (offer: Offer, download: (key: string, path: string) => Promise<void>) => Promise<Engagement>;

export interface ExecutorContext {
  /** May hold a password, which must reach no message. */
  readonly url: URL;
  /** Ends the call early, leaving unfinished tasks to others. */
  readonly signal: AbortSignal;
  /** Tells the user what is happening, such as that a worker refuses the sweep. */
  note(message: string): void;
}

/** Carries trials to other machines. Its name is the scheme of the URLs that `--queue` hands it. */
export interface Executor extends Entry {
  /** Resolves when every task has ended. */
  submit(submission: Submission, context: ExecutorContext): Promise<void>;
  /** Works for one sweep after another. */
  serve(accept: Accept, context: ExecutorContext): Promise<void>;
}
