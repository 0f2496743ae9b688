export { checkReportKeys } from "./check.ts";
export { compare } from "./compare/compare.ts";
export { type Terminal, terminalText } from "./formats/terminal.ts";
export { type ReportOptions, report } from "./report.ts";
export { sweepDocument } from "./sweep-document.ts";
