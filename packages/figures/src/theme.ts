export const INK = "#1f2933";
const [FAINT, RULE] = ["#616e7c", "#e4e7eb"];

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
  legend: {
    layout: { bottom: { direction: "vertical" } },
    labelColor: INK,
    labelFontSize: 11,
    labelLimit: 420,
    titleColor: INK,
    titleFontWeight: "normal",
  },
} as const;

/** Vega expressions for a tick's label. Ticks are round, so the spare digits show only where a range is narrow. */
const exponential = (digits: number) => `datum.value ? replace(format(datum.value, '.${digits - 1}~e'), '+', '') : '0'`;
const decimal = (digits: number) => `format(datum.value, '.${digits}~r')`;
const [SMALL, LARGE] = [1e-3, 1e6];

/** Labels for an axis or a legend that stay short at any magnitude: 0.5, 200, 1e-7. */
export const shortNumbers = {
  labelExpr: `inrange(abs(datum.value), [${SMALL}, ${LARGE}]) ? ${decimal(12)} : (${exponential(12)})`,
} as const;

/** Ticks at these values, all written in one notation. */
export function labelledAt(values: readonly number[], digits = 12): object {
  const extreme = values.some((value) => value !== 0 && (Math.abs(value) < SMALL || Math.abs(value) > LARGE));
  return { values, labelExpr: (extreme ? exponential : decimal)(digits) };
}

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
  const [digits, stride] = [decades < 2.2 ? [1, 2, 5] : decades < 3 ? [1, 3] : [1], Math.ceil(decades / 6)];
  return Array.from({ length: last - first + 1 }, (_, i) => first + i)
    .filter((power) => power % stride === 0)
    .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
}

/** A position channel for these values: logarithmic where they are positive and span a factor of five. */
export function position(field: string, title: string | null, values: readonly number[]) {
  const [low, high] = extent(values);
  const ticks = low > 0 ? logTicks(low, high) : undefined;
  return channel(field, title, Boolean(ticks), ticks ? labelledAt(ticks) : { ...shortNumbers, tickCount: 5 });
}

/** For a swept setting: a tick at each of its ascending values, on the scale that spaces them more evenly. */
export function positionAt(field: string, title: string | null, values: readonly number[]) {
  const [low, second, high] = [values[0], values[1], values[values.length - 1]];
  if (values.length > 10) return position(field, title, values);
  const log = low > 0 && values.length > 2 && second - low < (0.8 * (high - low)) / (values.length - 1);
  return channel(field, title, log, {
    ...labelledAt(values, values.every(Number.isInteger) ? 12 : 3),
    labelOverlap: "greedy",
  });
}

const channel = (field: string, title: string | null, log: boolean, axis: object) => ({
  field,
  title,
  type: "quantitative",
  scale: { type: log ? "log" : "linear", zero: false, nice: false, padding: 10 },
  axis,
});

/** How to arrange some panels so that the whole is about as wide as a page. */
export function panelGrid(count: number): { columns: number; width: number; height: number } {
  const columns = count === 4 ? 2 : Math.min(count, 3);
  const width = [480, 360, 270][columns - 1];
  return { columns, width, height: Math.min(0.75 * width, 300) };
}
