// Points and lengths, as messages write them.
import type { Problem } from "./problem.ts";

/** A message names at most so many coordinates. */
const NAMED = 4;

export const rounded = (value: number, digits = 4): number => Number(value.toPrecision(digits));

/** Such as `x = 0.5, y = 0`, to a thousandth of the domain. @param axes Default: all that the point has. */
export function placeName(
  { variables, low, high }: Problem,
  point: ArrayLike<number>,
  axes: readonly number[] = Array.from(point, (_, j) => j),
): string {
  const named = axes.slice(0, NAMED).map((j) => {
    const unit = 10 ** Math.floor(Math.log10((high[j] - low[j]) / 1000));
    return `${variables[j]} = ${rounded(Math.round(point[j] / unit) * unit, 12)}`;
  });
  return [...named, ...(axes.length > NAMED ? ["…"] : [])].join(", ");
}
