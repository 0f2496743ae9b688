/** Numbers outside this range are written with an exponent. */
const [SMALL, LARGE] = [1e-3, 1e6];
/** Ticks are round, so these many digits show only where a range is narrow. */
const DIGITS = 12;
/** A factor of five. Over fewer decades, a logarithmic scale would have too few round ticks. */
const MIN_DECADES = 0.7;
/** A setting with more values than this gets round ticks, since a label for each would not fit. */
const MAX_TICKS = 10;

/** Vega expressions for a tick's label. */
const exponential = (digits: number) => `datum.value ? replace(format(datum.value, '.${digits - 1}~e'), '+', '') : '0'`;
const decimal = (digits: number) => `format(datum.value, '.${digits}~r')`;

/** Ticks of Vega's choice, with labels that stay short at any magnitude: 0.5, 200, 1e-7. */
const ROUND_TICKS = {
  labelExpr: `inrange(abs(datum.value), [${SMALL}, ${LARGE}]) ? ${decimal(DIGITS)} : (${exponential(DIGITS)})`,
  tickCount: 5,
};

/** Ticks at these values, all written in one notation. */
export function labelledAt(values: readonly number[], digits = DIGITS): object {
  const extreme = values.some((value) => value !== 0 && (Math.abs(value) < SMALL || Math.abs(value) > LARGE));
  return { values, labelExpr: (extreme ? exponential : decimal)(digits) };
}

/** Of the finite values; [0, 0] without any. */
export function extent(values: ArrayLike<number>): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return low <= high ? [low, high] : [0, 0];
}

/** How far a value lies from `start` to `end`, from 0 to 1. */
export const fractionOf = (value: number, start: number, end: number): number => (value - start) / (end - start || 1);

/** At most seven round values from low to high, for a logarithmic scale. */
export function logTicks(low: number, high: number): number[] | undefined {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const decades = Math.log10(high / low);
  if (decades < MIN_DECADES) return undefined;
  const [digits, stride] = [decades < 2.2 ? [1, 2, 5] : decades < 3 ? [1, 3] : [1], Math.ceil(decades / 6)];
  return Array.from({ length: last - first + 1 }, (_, i) => first + i)
    .filter((power) => power % stride === 0)
    .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
}

/** A Vega-Lite position channel, by default linear and as long as its data. */
export const channel = (field: string, title: string | null, scale: object, axis: object = {}) => ({
  field,
  title,
  type: "quantitative",
  scale: { type: "linear", zero: false, nice: false, ...scale },
  axis: { ...("values" in axis ? {} : ROUND_TICKS), ...axis },
});

const padded = (log: boolean) => ({ type: log ? "log" : "linear", padding: 10 });

/** A channel for these values: logarithmic where they are positive and span enough decades. */
export function position(field: string, title: string | null, values: readonly number[]) {
  const [low, high] = extent(values);
  const ticks = low > 0 ? logTicks(low, high) : undefined;
  return channel(field, title, padded(Boolean(ticks)), ticks && labelledAt(ticks));
}

/** For a swept setting: a tick at each of its ascending values, on a logarithmic scale if the first step is short. */
export function positionAt(field: string, title: string | null, values: readonly number[]) {
  if (values.length > MAX_TICKS) return position(field, title, values);
  const [low, second, high] = [values[0], values[1], values[values.length - 1]];
  const log = low > 0 && values.length > 2 && second - low < (0.8 * (high - low)) / (values.length - 1);
  const ticks = labelledAt(values, values.every(Number.isInteger) ? DIGITS : 3);
  return channel(field, title, padded(log), { ...ticks, labelOverlap: "greedy" });
}
