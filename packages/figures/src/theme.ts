const [INK, FAINT, RULE] = ["#1f2933", "#616e7c", "#e4e7eb"];

/** The first six are Okabe and Ito's, which stay apart under colour blindness. */
export const PALETTE = "#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #56b4e9 #6a3d9a #8c564b #7f7f7f #9aa01a".split(" ");

/** Vega-Lite's configuration for every chart. */
export const theme = {
  background: "white",
  padding: 12,
  aria: false,
  font: "Helvetica, Arial, sans-serif",
  view: { stroke: null },
  range: { category: PALETTE },
  title: { color: INK, fontSize: 12, subtitleColor: FAINT, subtitleFontSize: 11, frame: "group" },
  axis: {
    domainColor: FAINT,
    tickColor: FAINT,
    gridColor: RULE,
    labelColor: FAINT,
    labelFontSize: 11,
    labelLimit: 420,
    titleColor: INK,
    titleFontSize: 11,
    titleFontWeight: "normal",
  },
  legend: { labelColor: INK, labelFontSize: 11, labelLimit: 420, titleColor: INK, titleFontWeight: "normal" },
} as const;

/** Labels for an axis or a legend that stay short at any magnitude: 0.5, 200, 1e-7. */
export const shortNumbers = {
  labelExpr:
    "format(datum.value, datum.value && (abs(datum.value) < 1e-3 || abs(datum.value) >= 1e5) ? '.3~e' : '.6~g')",
} as const;

export function extent(...lists: readonly ArrayLike<number>[]): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      if (!Number.isFinite(values[i])) continue;
      if (values[i] < low) low = values[i];
      if (values[i] > high) high = values[i];
    }
  }
  return low <= high ? [low, high] : [0, 0];
}

/** At most seven round values from low to high, for a logarithmic scale. */
export function logTicks(low: number, high: number): number[] | undefined {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const decades = Math.log10(high / low);
  if (decades < 0.7) return undefined;
  const [digits, stride] = [decades < 2.2 ? [1, 2, 5] : [1], Math.ceil(decades / 6)];
  return Array.from({ length: last - first + 1 }, (_, i) => first + i)
    .filter((power) => power % stride === 0)
    .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
}

/** A position channel for these values: logarithmic where they are positive and span a factor of five. */
export function position(field: string, title: string | null, values: readonly number[], axis: object = {}) {
  const [low, high] = extent(values);
  const ticks = low > 0 ? logTicks(low, high) : undefined;
  return {
    field,
    title,
    type: "quantitative",
    scale: { type: ticks ? "log" : "linear", zero: false, nice: false, padding: 10 },
    axis: { ...shortNumbers, values: ticks, tickCount: ticks ? undefined : 5, ...axis },
  };
}

/** How to arrange some panels so that the whole is about as wide as a page. */
export function panelGrid(count: number): { columns: number; width: number; height: number } {
  const columns = count === 4 ? 2 : Math.min(count, 3);
  const width = [480, 360, 270][columns - 1];
  return { columns, width, height: Math.min(0.75 * width, 300) };
}
