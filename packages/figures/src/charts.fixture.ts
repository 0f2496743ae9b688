import { decode } from "fast-png";
import { expect } from "vitest";
import { figureContext } from "../../reports/src/figure-context.ts";
import { product, resultsOf } from "../../reports/src/results.fixture.ts";
import plugin from "./index.ts";
import { toSvg } from "./render.ts";

/** Renders a chart, and returns the texts that a reader sees. */
export async function textsOf(spec) {
  const svg = await toSvg(spec);
  expect(svg.replace(/base64,[^"]*/g, "")).not.toMatch(/NaN|undefined|Infinity/);
  return Array.from(svg.matchAll(/<text[^>]*>([^<]*)</g), ([, text]) => text);
}

/** A figure's charts for a sweep over these grids, each with its rendered `texts`. */
export async function draw(name, grids, outcome, { options = {}, ...overrides } = {}) {
  const figure = plugin.figures.find((figure) => figure.name === name);
  const context = {
    ...figureContext(resultsOf([grids].flat().flatMap(product), outcome), undefined, "mse"),
    ...overrides,
  };
  const charts = await figure.draw(context, figure.options.parse(options));
  return Promise.all(charts.map(async (chart) => ({ ...chart, texts: await textsOf(chart.spec) })));
}

/** The image of a map, read back as a reader would: by its axes and its colour bar. */
export function imageOf({ layer: [image, bar] }, scale = bar.encoding.color.scale) {
  const [{ x: left, x2: right, y: bottom, y2: top, url }] = image.data.values;
  const { width, height, data } = decode(Buffer.from(url.split(",")[1], "base64"));
  const [forth, back] = scale.type === "log" ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = scale.domain.map(forth);
  const valueAt = (level) => (level === 0 ? Number.NaN : back(low + ((level - 1) / 254) * (high - low)));
  const at = (x, y) => {
    const [across, down] = [((x - left) / (right - left)) * (width - 1), ((top - y) / (top - bottom)) * (height - 1)];
    return valueAt(data[Math.round(down) * width + Math.round(across)]);
  };
  return { scale, at, values: Array.from(data, valueAt), domain: [left, right, bottom, top], width, height };
}

/** A dataset of one output, `u`, with a prediction. Both functions take a point's coordinates. */
export function fitOf(inputs, points, truth, prediction) {
  const values = (f) => ({ rows: points.length, cols: 1, data: Float64Array.from(points, (point) => f(...point)) });
  const x = { rows: points.length, cols: inputs.length, data: Float64Array.from(points.flat()) };
  return { dataset: { x, u: values(truth), inputs, params: [], outputs: ["u"] }, predicted: values(prediction) };
}

/** 0, 1 / n … 1. */
export const steps = (n) => Array.from({ length: n + 1 }, (_, i) => i / n);
/** A grid on [0, 2] × [0, 1]. */
export const rectangle = steps(40).flatMap((x) => steps(20).map((y) => [2 * x, y]));
