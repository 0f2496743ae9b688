import type { Manifest } from "../store/manifest.ts";

export const TERMS_FORMAT = 1;

/** What a sweep tells workers of itself. A data file's path is `KEY/NAME`, where the key downloads it. */
export interface Terms extends Pick<Manifest, "name" | "backend" | "cpuBackend" | "code" | "datasets"> {
  readonly format: typeof TERMS_FORMAT;
  /** The keys of `code` that its trials are known to depend on. */
  readonly needs: readonly string[];
  /** The estimated memory of its largest trials, descending. */
  readonly bytes: readonly number[];
  readonly timeout: number;
}
