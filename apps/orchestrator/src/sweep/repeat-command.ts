import { program } from "@swimlab/project/installation";
import type { SweepSettings } from "@swimlab/sweeps";

/** One word for a POSIX shell, whatever it holds. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** The command that runs one trial of a sweep again, on this machine. */
export function repeatCommand(
  grid: string,
  { set, plugins, out, backend, timeout }: SweepSettings,
  id: string,
): string {
  const flags = Object.entries({ set, plugin: plugins, out, backend, timeout, trial: id }).flatMap(([flag, values]) =>
    [values ?? []].flat().map((value) => `--${flag} ${shellWord(String(value))}`),
  );
  return [program, "sweep", shellWord(grid), ...flags].join(" ");
}
