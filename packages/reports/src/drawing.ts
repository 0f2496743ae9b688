import { existsSync } from "node:fs";
import { isInputError } from "@swimlab/core-tensor";
import { toSvg } from "@swimlab/figures/charts";
import type { Chart, Registry } from "@swimlab/plugin-api";
import { registryOf } from "@swimlab/project";
import type { FiguresKey, Results } from "@swimlab/sweeps";
import { chooseFigures } from "./check.ts";
import { figureContext } from "./figure-context.ts";

export interface Picture extends Omit<Chart, "spec"> {
  /** Distinct, and safe as the name of a file. */
  readonly name: string;
  readonly svg: string;
}

export interface Drawing {
  readonly pictures: readonly Picture[];
  /** Why something was not drawn. */
  readonly skipped: readonly string[];
}

export interface DrawingOptions {
  /** Those of the tables. Figures show the first that is an error. */
  readonly metrics: readonly string[];
  readonly figure?: readonly string[];
  onMessage?(message: string): void;
}

const nameIn = (entry: FiguresKey[number]) => (typeof entry === "string" ? entry : entry.figure);

/** The figures asked for by name keep the options that the grid gave them. */
function entriesOf(inGrid: FiguresKey | undefined, asked: readonly string[] | undefined, registry: Registry) {
  const known = (inGrid ?? registry.names("figures")).filter((entry) =>
    registry.names("figures").includes(nameIn(entry)),
  );
  for (const name of asked ?? []) registry.get("figures", name);
  return (
    asked?.flatMap((name) => {
      const configured = known.filter((entry) => nameIn(entry) === name);
      return configured.length > 0 ? configured : name;
    }) ?? known
  );
}

function fileName(title: string, taken: readonly Picture[]): string {
  const base = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["figure"]).join("-").slice(0, 100);
  let name = base;
  for (let n = 2; taken.some((picture) => picture.name === name); n++) name = `${base}-${n}`;
  return name;
}

/** Results can travel without their plugins, as from a CI job: what needs a missing one is skipped. */
export async function drawFigures(results: Results, { metrics, figure, onMessage }: DrawingOptions): Promise<Drawing> {
  const { manifest } = results;
  const [pictures, skipped]: [Picture[], string[]] = [[], []];
  function skip(reason: string): void {
    skipped.push(reason);
    onMessage?.(`not drawn: ${reason}`);
  }
  const plugins = manifest.plugins.filter((file) => existsSync(file));
  for (const file of manifest.plugins) if (!plugins.includes(file)) skip(`whatever needs ${file}, which is gone`);
  const registry = await registryOf(plugins);
  const errors = [...registry.names("metrics"), "mseAll"];
  const context = figureContext(results, registry, metrics.find((name) => errors.includes(name)) ?? "mse");

  for (const chosen of chooseFigures(entriesOf(manifest.figures, figure, registry), registry)) {
    const { name } = chosen.figure;
    try {
      const charts = await chosen.figure.draw({ ...context, skip: (why) => skip(`${name}: ${why}`) }, chosen.options);
      if (charts.length === 0 && (figure ?? manifest.figures)) skip(`${name}: these results hold nothing for it`);
      for (const { spec, ...chart } of charts) {
        pictures.push({ ...chart, name: fileName(chart.title, pictures), svg: await toSvg(spec) });
      }
    } catch (error) {
      skip(`${name}: ${isInputError(error) ? error.message : error}`);
    }
  }
  return { pictures, skipped };
}
