import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { theme } from "./theme.ts";

interface SceneItem {
  items?: SceneItem[];
  url?: string;
  image?: { url: string; src: string };
}

/** Each picture names its maker, so that a later run knows that it may replace it. */
const SOFTWARE = "swimlab";
/** A PNG's signature and header chunk, which must come first. */
const PNG_HEADER_BYTES = 33;

// Without a canvas Vega guesses 0.8 em a character, which leaves wide gaps. Its types omit this hook.
const { textMetrics } = vega as unknown as { textMetrics: { width(item: object, text: unknown): number } };
textMetrics.width = ({ fontSize = 11 }: { fontSize?: number }, text) => 0.6 * fontSize * String(text ?? "").length;

/** Without a canvas Vega cannot load images, and an SVG needs only their data URLs. */
function inlineImages(item: SceneItem): void {
  if (item.url) item.image = { url: item.url, src: item.url };
  item.items?.forEach(inlineImages);
}

/** @param spec Vega-Lite. */
export async function toSvg(spec: object): Promise<string> {
  const logger = vega.logger(vega.Error);
  const compiled = compile(spec as TopLevelSpec, { config: theme as object, logger }).spec;
  const view = await new vega.View(vega.parse(compiled), { renderer: "none", logger }).runAsync();
  inlineImages((view.scenegraph() as unknown as { root: SceneItem }).root);
  const svg = (await view.toSVG()).replace(">", ` data-software="${SOFTWARE}">`);
  // XML has no way to write most control characters, which a user's names may hold.
  return svg.replace(/\p{Cc}/gu, " ");
}

/** At twice the SVG's size. It brings its own font, since a server may have none. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ["", "-Bold"].map((weight) => resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${weight}.ttf`));
  const font = { fontFiles, defaultFontFamily: "DejaVu Sans", sansSerifFamily: "DejaVu Sans" };
  const png = (await renderAsync(svg, { font, fitTo: { mode: "zoom", value: 2 } })).asPng();
  const marker = pngChunk("tEXt", `Software\0${SOFTWARE}`);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), marker, png.subarray(PNG_HEADER_BYTES)]);
}

/** The data's length, the type, the data, and a checksum of the last two. */
function pngChunk(type: string, data: string): Buffer {
  const chunk = Buffer.from(`\0\0\0\0${type}${data}\0\0\0\0`, "latin1");
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
