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

/** How to arrange some panels so that the whole is about as wide as a page. */
export function panelGrid(count: number): { columns: number; width: number; height: number } {
  const columns = count === 4 ? 2 : Math.min(count, 3);
  const width = [480, 360, 270][columns - 1];
  return { columns, width, height: Math.min(0.75 * width, 300) };
}
