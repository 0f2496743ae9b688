import { styleText } from "node:util";
import { counted } from "@swimlab/core-tensor";
import type { Cell, Section, Table } from "../document.ts";
import { padded, printable, widthOf } from "./columns.ts";

const GAP = "   ";
/** A sweep of many sampled settings would otherwise scroll its own summary away. */
const MOST_ROWS = 60;

export interface Terminal {
  /** In characters. A wider table continues below. */
  readonly width: number;
  readonly colour: boolean;
}

type Paint = (style: "bold" | "dim" | "red", text: string) => string;

/** A column's lines from its heading down, all of one width. */
function columnOf(heading: string, cells: readonly Cell[], stub: boolean, paint: Paint): string[] {
  const numbers = cells.some(({ value }) => value !== undefined);
  const texts = padded(
    cells.map(({ text }) => printable(text)),
    numbers && !cells.some(({ text }) => /\de-/.test(text)) ? "right" : "left",
  );
  const lines = cells.map(({ spread, warning, best }, i) =>
    [
      stub ? "" : best ? "*" : " ",
      best ? paint("bold", texts[i]) : texts[i],
      spread ? ` ${paint("dim", spread)}` : "",
      warning ? ` ${paint("red", `(${warning})`)}` : "",
    ].join(""),
  );
  const head = `${stub ? "" : " "}${printable(heading)}`;
  return padded([head, paint("dim", "─".repeat(widthOf([head, ...lines]))), ...lines]);
}

function tableText({ title, header, stubs, rows: all }: Table, width: number, paint: Paint): string {
  const rows = all.filter((row, i) => i < MOST_ROWS || row.some(({ best }) => best));
  const columns = header.map((heading, j) => {
    const cells = rows.map((row) => row[j]);
    return columnOf(heading, cells, j < stubs, paint);
  });
  const joined = (block: string[][], line: number) => block.map((column) => column[line]).join(GAP);
  const blocks = [columns.slice(0, stubs + 1)];
  for (const column of columns.slice(stubs + 1)) {
    const last = blocks[blocks.length - 1];
    if (widthOf([joined([...last, column], 0)]) <= width) last.push(column);
    else blocks.push([...columns.slice(0, stubs), column]);
  }
  const body = blocks.map((block) => block[0].map((_, line) => joined(block, line).trimEnd()).join("\n"));
  const rest = all.length > rows.length ? `\n… and ${counted(all.length - rows.length, "more row")} in the report` : "";
  return `${paint("bold", printable(title))}\n${body.join("\n\n")}${rest}`;
}

export function terminalText(sections: readonly Section[], { width, colour }: Terminal): string {
  const paint: Paint = (style, text) => (colour ? styleText(style, text, { validateStream: false }) : text);
  const blocks = sections.flatMap(({ tables, notes }) => [
    ...tables.map((table) => tableText(table, width, paint)),
    notes.map((note) => paint("dim", printable(note))).join("\n"),
  ]);
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
