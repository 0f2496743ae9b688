import { decode } from "fast-png";
import { expect, test } from "vitest";
import { toPng, toSvg } from "./render.ts";

test("a picture names its maker, and stays valid", async () => {
  const svg = await toSvg({ data: { values: [{}] }, mark: "point" });
  expect(svg).toMatch(/^<svg [^>]* data-software="swimlab">/);
  expect(decode(await toPng(svg), { checkCrc: true }).text).toEqual({ Software: "swimlab" });
});
