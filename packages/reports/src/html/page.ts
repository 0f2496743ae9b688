import { createHash } from "node:crypto";
import type { Cell, ReportDocument, Section, Table } from "../document.ts";
import type { Drawing, Picture } from "../drawing.ts";
import { enhancePage } from "./script.ts";
import { STYLE } from "./style.ts";

const escaped = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

function cellHtml({ text, value, spread, warning, best }: Cell, stub: boolean): string {
  const content = [
    best ? `<strong>${escaped(text)}</strong>` : escaped(text),
    spread && `<small>${escaped(spread)}</small>`,
    warning && `<mark>(${escaped(warning)})</mark>`,
  ];
  const attributes = `${value === undefined ? "" : ` data-value="${value}"`}${best ? ' class="best"' : ""}`;
  const [open, close] = stub ? ['th scope="row"', "th"] : ["td", "td"];
  return `<${open}${attributes}>${content.filter(Boolean).join(" ")}</${close}>`;
}

const tableHtml = ({ title, header, stubs, rows }: Table) => `<div class="table"><table>
<caption>${escaped(title)}</caption>
<thead><tr>${header.map((name) => `<th scope="col"><button>${escaped(name)}</button></th>`).join("")}</tr></thead>
<tbody>${rows.map((row) => `<tr>${row.map((cell, j) => cellHtml(cell, j < stubs)).join("")}</tr>`).join("\n")}</tbody>
</table></div>`;

const sectionHtml = ({ tables, notes }: Section) =>
  `<div class="tables">${tables.map(tableHtml).join("\n")}</div>\n<p class="note">${escaped(notes.join(" "))}</p>`;

const pictureHtml = ({ name, title, caption = "", svg }: Picture) => `<figure id="${name}">
<header><h3>${escaped(title)}</h3><button data-save="svg">SVG</button><button data-save="png">PNG</button></header>
<div class="picture" role="img" aria-label="${escaped(title)}">${svg}</div>
<figcaption class="note">${escaped(caption)}</figcaption>
</figure>`;

/** One file that needs no network: its policy lets it load nothing, and run no script but its own. */
export function page({ title, lead, sections }: ReportDocument, drawing: Drawing, overview: Section): string {
  const script = `(${enhancePage})();`;
  const hash = createHash("sha256").update(script).digest("base64");
  const skipped = drawing.skipped.map((reason) => `<p class="note">Not drawn: ${escaped(reason)}</p>`);
  const parts = Object.entries({
    Tables: sections.map(sectionHtml),
    Figures: [...drawing.pictures.map(pictureHtml), ...skipped],
    Configurations: [sectionHtml(overview)],
  }).filter(([, blocks]) => blocks.length > 0);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data: blob:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${escaped(title)}</h1>
<nav>${parts.map(([name]) => `<a href="#${name}">${name}</a>`).join("")}</nav>
</header>
<p class="lead">${escaped(lead.join(" "))}</p>
${parts.map(([name, blocks]) => `<section id="${name}">\n<h2>${name}</h2>\n${blocks.join("\n")}\n</section>`).join("\n")}
<script>${script}</script>
</body>
</html>
`;
}
