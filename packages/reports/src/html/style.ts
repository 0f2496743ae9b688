export const STYLE = `
:root { --ink: #1f2933; --faint: #616e7c; --rule: #e4e7eb; --accent: #0072b2; --wash: #e8f3fa; }
body { max-width: 84rem; margin: 2rem auto; padding: 0 1.5rem; color: var(--ink); background: white;
  font: 15px/1.5 system-ui, sans-serif; }
header { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: baseline; }
h1, h3 { margin: 0 auto 0 0; overflow-wrap: anywhere; }
h1 { font-size: 1.7rem; }
h2 { margin-top: 2.5rem; padding-bottom: 0.3rem; border-bottom: 1px solid var(--rule); font-size: 1.2rem; }
h3 { font-size: 1rem; }
nav a { margin-left: 1.2rem; color: var(--accent); text-decoration: none; }
.lead, .note { color: var(--faint); overflow-wrap: anywhere; }
.lead { margin: 0.3rem 0; }
.note { max-width: 60rem; margin: 0.8rem 0 2rem; font-size: 0.87rem; }
.tables { display: flex; flex-wrap: wrap; gap: 1.5rem 2.5rem; align-items: start; }
.table { max-width: 100%; max-height: 85vh; overflow: auto; }
table { border-spacing: 0; border-bottom: 1.5px solid; font-size: 0.87rem; font-variant-numeric: tabular-nums; }
caption { padding-bottom: 0.3rem; font-weight: 600; text-align: left; }
th, td { padding: 0.25rem 0.65rem; text-align: left; white-space: nowrap; font-weight: normal; }
thead th { position: sticky; top: 0; border-top: 1.5px solid; border-bottom: 1px solid; background: white; cursor: pointer; }
button { all: unset; cursor: pointer; }
button:focus-visible { outline: 2px solid var(--accent); }
thead button { font-weight: 600; }
thead button::after { content: "↕"; margin-left: 0.3em; color: #c5ccd3; font-weight: normal; }
[aria-sort=ascending] button::after { content: "↑"; color: var(--accent); }
[aria-sort=descending] button::after { content: "↓"; color: var(--accent); }
tbody tr:hover { background: #f5f7fa; }
.best { background: var(--wash); }
small { color: var(--faint); }
mark { background: none; color: #b42318; }
figure { width: fit-content; max-width: 100%; margin: 0; break-inside: avoid; }
figcaption { contain: inline-size; }
figure button { padding: 0 0.5rem; border: 1px solid var(--rule); border-radius: 4px; color: var(--accent); font-size: 0.8rem; }
.picture svg { display: block; max-width: 100%; height: auto; }
#Figures { display: flex; flex-wrap: wrap; gap: 0 2.5rem; }
#Figures > h2, #Figures > p { flex: 100%; max-width: none; }
@media print {
  nav, figure button, thead button::after { display: none; }
  .table { max-height: none; overflow: visible; }
}
`;
