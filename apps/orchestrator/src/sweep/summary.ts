import { sweepDocument, type Terminal, terminalText } from "@swimlab/reports";
import type { Results } from "@swimlab/sweeps";

/** A file or a pipe takes lines of any length, without colour. */
function standardOutput(): Terminal {
  const { stdout } = process;
  return stdout.isTTY
    ? { width: stdout.columns || 80, colour: stdout.hasColors() }
    : { width: Infinity, colour: false };
}

/** The tables that end a sweep, for a terminal. */
export const summaryTables = (results: Results, terminal = standardOutput()): string =>
  terminalText(sweepDocument(results).sections, terminal);
