export * from "./describe-file.ts";
export type * from "./loaded-dataset.ts";
export { readDataset } from "./read-dataset.ts";
export { type Points, readPoints } from "./read-points.ts";
export { type FileContents, type WriteOptions, writeAtomically } from "./write/atomic.ts";
export { csvCell } from "./write/csv-cell.ts";
export { writeDataset } from "./write/dataset.ts";
export { writeTable } from "./write/table.ts";
