/** The last fit gives the model, and gets this many times the time of one that only estimates its error. */
const LAST = 2;
/** A fit that takes this many times its allowance cannot go faster. */
const AT_ITS_FASTEST = 1.25;
/** Past the budget by this share and these seconds, a fit is stopped. Scoring and saving still have to follow. */
const GRACE = { share: 0.1, seconds: 0.5 };
/** What a first fit is allowed when reading has used up the budget: a model needs one. */
const LEAST_SECONDS = 1e-3;

/** Shares one time limit among the fits of a command. */
export class Budget {
  readonly #seconds: number;
  readonly #elapsed: () => number;
  #latest?: { readonly began: number; readonly allowed: number };
  /** The least that a fit is known to take. */
  #fastest = 0;

  /** @param elapsed The seconds that have gone since the command began. */
  constructor(seconds: number, elapsed: () => number) {
    this.#seconds = seconds;
    this.#elapsed = elapsed;
  }

  /** The seconds for the next of the `fits` that are left, or 0 if it must be skipped. */
  next(fits: number): number {
    const began = this.#elapsed();
    const left = this.#seconds - began;
    const latest = this.#latest;
    if (latest && latest.allowed > 0 && began - latest.began > AT_ITS_FASTEST * latest.allowed) {
      this.#fastest = began - latest.began;
    }
    const isLast = fits === 1;
    const hasRoom = isLast ? this.#fastest < left + this.#grace : (1 + LAST) * this.#fastest < left;
    const share = Math.max(LEAST_SECONDS, isLast ? left : left / (fits - 1 + LAST));
    this.#latest = { began, allowed: hasRoom || !latest ? share : 0 };
    return this.#latest.allowed;
  }

  isOverrun(): boolean {
    return this.#elapsed() > this.#seconds + this.#grace;
  }

  get #grace(): number {
    return GRACE.share * this.#seconds + GRACE.seconds;
  }
}
