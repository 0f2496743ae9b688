// The parts that figures are made of. This entry loads Vega, so import it on first use.
export * from "./axes.ts";
export * from "./colours.ts";
export * from "./field-map.ts";
export * from "./fit-chart.ts";
export * from "./mesh.ts";
export * from "./profiles.ts";
export * from "./render.ts";
export * from "./series-plot.ts";
export * from "./theme.ts";
