export { aligned, printable } from "./formats/columns.ts";
export { styleFor } from "./numbers.ts";
