import type { Cell, ReportDocument, Table } from "../document.ts";
import { aligned, printable } from "./columns.ts";

const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\texttt{\\char34}",
  "`": "\\textasciigrave{}",
  "±": "$\\pm$",
  "∞": "$\\infty$",
  "–": "--",
  "-": "-{}",
};

/** Brackets and stars are braced since, first in a row, they would be read as part of the line break before it. */
const escaped = (text: string) =>
  printable(text).replace(
    /[\\~^<>|"`±∞–{}$&#%_[\]*]|-(?=-)/g,
    (char) => COMMANDS[char] ?? ("[]*".includes(char) ? `{${char}}` : `\\${char}`),
  );

/** Our own numbers, such as `±1.2e-7`, in maths mode. */
const maths = (text: string) =>
  text
    .replace(/e(-?\d+)/g, "{\\times}10^{$1}")
    .replace("±", "\\pm ")
    .replace("∞", "\\infty");

function cellText({ text, value, spread, warning, best }: Cell): string {
  const number = value === undefined ? escaped(text) : `$${maths(text)}$`;
  return [
    best ? `{\\boldmath${number}}` : number,
    spread && `{\\scriptsize ${/\d/.test(spread) ? `$${maths(spread)}$` : escaped(spread)}}`,
    warning && `(${warning})`,
  ]
    .filter(Boolean)
    .join(" ");
}

function tableText({ title, header, rows }: Table, notes: readonly string[]): string {
  const lines = aligned([header.map(escaped), ...rows.map((row) => row.map(cellText))]);
  const [head, ...body] = lines.map((line) => `      ${line.join(" & ")} \\\\`);
  return [
    "\\begin{table}[htbp]",
    "  \\centering",
    `  \\caption{${escaped([`${title}.`, ...notes].join(" "))}}`,
    // Shrinks a table that is wider than the text, and leaves any other at its size.
    "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
    `    \\begin{tabular}{${"l".repeat(header.length)}}`,
    "      \\toprule",
    head,
    "      \\midrule",
    ...body,
    "      \\bottomrule",
    "    \\end{tabular}}",
    "\\end{table}",
  ].join("\n");
}

/** Floating tables to `\input` into a paper. */
export function latex({ title, lead, sections }: ReportDocument): string {
  const preface = `% ${escaped([`${title}.`, ...lead].join(" "))}\n% Needs \\usepackage{booktabs,graphicx}.`;
  const tables = sections.flatMap(({ tables, notes }) => tables.map((table) => tableText(table, notes)));
  return `${[preface, ...tables].join("\n\n")}\n`;
}
