export type * from "./loaded-dataset.ts";
export { type FileContents, type WriteOptions, writeAtomically } from "./write/atomic.ts";
export { csvCell } from "./write/csv-cell.ts";
export { writeDataset } from "./write/dataset.ts";
export { writeTable } from "./write/table.ts";
