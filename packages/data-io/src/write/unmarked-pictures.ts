// The first release put no marker in its pictures. They are known by their renderer's form and their theme's colours.
import { Readable } from "node:stream";
import { createInflate } from "node:zlib";
import { inflated, withReader } from "../formats/bytes.ts";

/** Of titles and of axes, which every chart has. They stay as that release had them, whatever the theme becomes. */
const COLOURS = ["1f2933", "616e7c"];

/** Vega's root element. */
export const isUnmarkedSvg = (head: string): boolean =>
  /^<svg [^>]*class="marks"/.test(head) && COLOURS.every((colour) => head.includes(`"#${colour}"`));

/** Resvg's form: 8-bit RGBA without interlacing, and no chunk between the header and the pixels. */
const PNG_OPENING = /^\x89PNG.{8}IHDR\0\0.{2}\0\0.{2}[\b].\0\0\0.{8}IDAT/s;
/** Where the width and the compressed pixels start in such a file. */
const [WIDTH_AT, PIXELS_AT] = [16, 41];
const PIXEL_BYTES = 4;
/** The filter that stores each byte as its difference from the pixel to its left. Resvg gives it to every row. */
const SUB_FILTER = 1;

export async function isUnmarkedPng(head: string): Promise<boolean> {
  if (!PNG_OPENING.test(head)) return false;
  const bytes = Buffer.from(head, "latin1");
  const rowBytes = 1 + PIXEL_BYTES * bytes.readUInt32BE(WIDTH_AT);
  const unseen = new Set(COLOURS.map((colour) => Number.parseInt(`${colour}ff`, 16)));
  const pixels = inflated(Readable.from([bytes.subarray(PIXELS_AT)]), createInflate());
  // Where the rows run out before the colours are seen, `take` throws.
  return withReader(pixels, async (reader) => {
    while (unseen.size > 0) {
      const row = await reader.take(rowBytes);
      if (row[0] !== SUB_FILTER) return false;
      for (let at = 1 + PIXEL_BYTES; at < rowBytes; at++) row[at] += row[at - PIXEL_BYTES];
      for (let at = 1; at < rowBytes; at += PIXEL_BYTES) unseen.delete(row.readUInt32BE(at));
    }
    return true;
  }).catch(() => false);
}
