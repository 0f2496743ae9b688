import { linspace } from "@swimlab/core-tensor";
import { cpuBeside } from "@swimlab/cpu-backends";
import { derivative, evaluate, parseFormula } from "@swimlab/formula";
import { asTable, checkDataset } from "@swimlab/samples";
import type { Method } from "../method.ts";
import { kindNamedBy } from "../options.ts";
import { type Contributions, type Kind, kinds, type Plugin } from "../plugin.ts";
import { Registry } from "../registry.ts";
import { backendChecks } from "./backend.ts";
import { ensure } from "./ensure.ts";
import { type CheckContext, checkFit, same } from "./method.ts";

/** Larger datasets and those that are marked expensive are not generated. */
const MAX_GENERATED_POINTS = 200_000;

/** Fits with the first method that has an option for an entry of this kind, if there is one. */
async function checkInUse(kind: Kind, name: string, context: CheckContext): Promise<void> {
  const keyIn = ({ options }: Method) =>
    Object.keys(options.shape).find((key) => kindNamedBy(options.shape[key]) === kind);
  const methods = context.registry.all("methods").filter(keyIn);
  const method = methods.find((candidate) => "selection" in candidate.options.shape) ?? methods[0];
  if (method) await checkFit(method, { [keyIn(method) as string]: name }, context);
}

const ensureFunctions = <T>(entry: T, ...keys: (keyof T & string)[]) => {
  for (const key of keys) ensure(typeof entry[key] === "function", `has no function "${key}"`);
};

const checks: { [K in Kind]: (entry: Contributions[K], context: CheckContext) => void | Promise<void> } = {
  async activations({ name, formula, parameters = {}, interval: [low, high] = [-1, 1] }, context) {
    ensure(low < high, `has the empty interval [${low}, ${high}]`);
    const f = parseFormula(formula, ["z", ...Object.keys(parameters)]);
    const slopes = ["z", ...Object.keys(parameters)].map((variable) => derivative(f, variable));
    // Points far from a neuron's pair land far outside its interval.
    for (const z of linspace(-30, 30, 200)) {
      const values = [f, ...slopes].map((expression) => evaluate(expression, { ...parameters, z }));
      ensure(values.every(Number.isFinite), `or a derivative of it is not finite at z = ${z.toPrecision(3)}`);
    }
    await checkInUse("activations", name, context);
  },

  async selections(strategy, context) {
    ensureFunctions(strategy, "choose");
    await checkInUse("selections", strategy.name, context);
  },

  async methods(method, context) {
    ensureFunctions(method, "fit");
    ensure(method.options?.safeParse({}).success, "needs a default for each of its options");
    const cost = method.cost?.({ points: 1000, inputs: 2, outputs: 1 }, method.options.parse({}));
    ensure(!cost || (cost.flops > 0 && cost.bytes > 0), "has a cost that is not positive");
    if (!method.needsProblem) await checkFit(method, {}, context);
  },

  async datasets(generator, context) {
    ensureFunctions(generator, "generate");
    const { points, inputs, outputs } = generator.size;
    if (generator.expensive || points > MAX_GENERATED_POINTS) return;
    const generate = async () =>
      asTable(checkDataset(await generator.generate({ backend: cpuBeside(context.backend) }), "it"));
    const [{ x, u }, again] = [await generate(), await generate()];
    ensure(x.rows === points && x.cols === inputs && u.cols === outputs, "does not have the size it states");
    ensure(same(x, again.x) && same(u, again.u), "differs from one call to the next");
  },

  metrics(metric) {
    const truth = linspace(1, 2, 20);
    const [near, far] = [0.01, 0.5].map((error) =>
      metric.score(
        truth.map((value, i) => value + (i % 2 ? error : -error / 2)),
        truth,
      ),
    );
    ensure(Number.isFinite(near) && Number.isFinite(far), "gives a score that is not finite");
    ensure(metric.better === "higher" ? near >= far : near <= far, "prefers the worse prediction; set `better`");
  },

  async backends(provider) {
    ensureFunctions(provider, "probe", "open");
    if (!(await provider.probe()).available) return;
    const backend = await provider.open({ threads: 1 });
    ensure(["float64", "float32"].includes(backend.precision), 'must declare its precision, "float64" or "float32"');
    ensure(!provider.device === !backend.device, "and its provider disagree on whether it is a device");
    for (const check of Object.values(backendChecks)) await check(backend);
  },

  figures(figure) {
    ensureFunctions(figure, "draw");
    ensure(figure.options?.safeParse({}).success ?? true, "needs a default for each of its options");
  },

  executors: (executor) => ensureFunctions(executor, "submit", "serve"),

  commands(command) {
    ensureFunctions(command, "run");
    for (const name of command.positionals ?? []) ensure(name in command.options.shape, `has no option "${name}"`);
  },
};

/**
 * Holds each of a plugin's entries to its contract. Rejects with an error that names the entry and its fault.
 * @param context The registry of the other plugins, which may hold this one too.
 */
export async function checkPlugin(plugin: Plugin, { registry, backend }: CheckContext): Promise<void> {
  ensure(typeof plugin?.name === "string", "a plugin needs a name: export default definePlugin({ name, … })");
  const others = registry.plugins.filter(({ name }) => name !== plugin.name);
  const context = { registry: new Registry([...others, plugin]), backend };
  const checkAll = async <K extends Kind>(kind: K) => {
    for (const entry of (plugin[kind] ?? []) as readonly Contributions[K][]) {
      try {
        await checks[kind](entry, context);
      } catch (cause) {
        const fault = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`plugin "${plugin.name}", ${kinds[kind]} "${entry.name}": ${fault}`, { cause });
      }
    }
  };
  for (const kind of Object.keys(kinds) as Kind[]) await checkAll(kind);
}
