// A thin layer of low conductivity, where the derivatives in space have small coefficients, blocks the flux across it.
// A residual there is small, yet changes the solution on both sides, so it is weighed by the layer's own stiffness.
import { sum } from "@swimlab/core-tensor";
import { type Residual, typical } from "./residuals.ts";

const inSpace = ({ smooth, drifting }: Residual) => smooth - drifting;

/**
 * A zone's residuals, with the stiffness lowered in such a layer: as far as its coefficients are, but at most until
 * the layer counts as much as the whole domain.
 * @param spread Over the whole domain. @param volume What the zone's weights are shares of.
 */
export function withBarriers(zone: readonly Residual[], spread: readonly Residual[], volume: number): Residual[] {
  const usual = typical(spread.map(inSpace));
  const weakest = zone.reduce((least, each) => Math.min(least, inSpace(each)), usual);
  const isWeak = (each: Residual) => inSpace(each) < usual && inSpace(each) <= Math.sqrt(weakest * usual);
  const weakShare = (all: readonly Residual[]) => sum(all.filter(isWeak).map(({ node }) => node.weight));
  const share = weakShare(zone) / volume + weakShare(spread);
  const stiffness = typical(spread.map(({ smooth }) => smooth));
  return zone.map((each) =>
    isWeak(each)
      ? { ...each, smooth: Math.min(each.smooth, stiffness * Math.max(inSpace(each) / usual, share)) }
      : each,
  );
}
