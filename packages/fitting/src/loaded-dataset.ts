import type { Dataset } from "@swimlab/plugin-api";

/** A dataset with what is known of its origin. */
export type LoadedDataset = Dataset & Origin;

export interface Origin {
  /** How a file held it. */
  readonly layout?: "table" | "grid" | "snapshots";
  readonly rowsRead?: number;
  /** Left out for a missing output. */
  readonly rowsDropped?: number;
  /** What the reader of the files wants the user to know. */
  readonly notes?: readonly string[];
  /** How many points a trial trains on by default. */
  readonly trainPoints?: number;
  /** It comes from the registry. */
  readonly named?: boolean;
}
