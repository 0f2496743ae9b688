import type { Cell, ReportDocument, Table } from "../document.ts";
import { aligned, printable, widthOf } from "./columns.ts";

/** Emphasis, code, links, HTML, cells, and GitHub's maths, mentions, emoji and bare addresses. */
const MARKUP = /[\\`*_<>|~$&#@]|\](?=[([])|:(?=\/\/|[\w+-]+:)|(?<=www)\./gi;

const escaped = (text: string) => printable(text).replace(MARKUP, "\\$&");

/** At the start of a line, also what would open a list or define a link. */
const paragraph = (sentences: readonly string[]) =>
  escaped(sentences.join(" "))
    .trim()
    .replace(/^(\d*)([-+.)[])/, "$1\\$2");

const cellText = ({ text, spread, warning, best }: Cell) =>
  [best ? `**${escaped(text)}**` : escaped(text), spread, warning && `(${warning})`].filter(Boolean).join(" ");

function tableText({ title, header, rows }: Table): string {
  const [head, ...body] = aligned([header.map(escaped), ...rows.map((row) => row.map(cellText))]);
  const rule = head.map((text) => "-".repeat(Math.max(widthOf([text]), 1)));
  return `## ${escaped(title)}\n\n${[head, rule, ...body].map((line) => `| ${line.join(" | ")} |`).join("\n")}`;
}

/** In GitHub's flavour, padded so that it also reads well as it is. */
export function markdown({ title, lead, sections }: ReportDocument): string {
  const blocks = sections.flatMap(({ tables, notes }) => [...tables.map(tableText), paragraph(notes)]);
  return `${[`# ${escaped(title)}`, paragraph(lead), ...blocks].filter(Boolean).join("\n\n")}\n`;
}
