/** What every format can show. All its text is plain: each format escapes it. */
export interface ReportDocument {
  readonly title: string;
  readonly lead: readonly string[];
  readonly sections: readonly Section[];
}

/** Tables that are read in the same way. */
export interface Section {
  readonly tables: readonly Table[];
  readonly notes: readonly string[];
}

export interface Table {
  readonly title: string;
  readonly header: readonly string[];
  /** How many columns, the first ones, name the row. */
  readonly stubs: number;
  readonly rows: readonly (readonly Cell[])[];
}

export interface Cell {
  readonly text: string;
  /** The number that `text` shows, to sort by. */
  readonly value?: number;
  /** Follows the number, such as `±0.3`. */
  readonly spread?: string;
  /** What went wrong, such as `3/5`. */
  readonly warning?: string;
  readonly best?: boolean;
}

export const textCell = (text: string): Cell => ({ text });
