// `name` is letters, digits and hyphens, so it needs no escaping.

const strategy = (name: string) => `import { definePlugin } from "swimlab";

export default definePlugin({
  name: "${name}",
  selections: [
    {
      name: "${name}",
      description: "in proportion to the square of the slope between a pair's ends",
      // Each candidate neuron stands on a pair of points. Draw \`width\` of them, with a weight for each.
      choose: (pool, width) => pool.draw(width, (pair) => (Math.hypot(...pair.change) / pair.length) ** 2),
    },
  ],
});
`;

const activation = (name: string) => `import { definePlugin } from "swimlab";

export default definePlugin({
  name: "${name}",
  activations: [
    {
      name: "${name}",
      description: "a sigmoid-weighted line with an adaptive bend",
      // In z and the parameters. Kernels, derivatives and the ONNX graph all come from this formula.
      formula: "z * sigmoid(beta * z)",
      parameters: { beta: 2 },
    },
  ],
});
`;

/** Each kind is named as the option that chooses it. */
export const pluginTemplates = {
  selection: { source: strategy, rival: "variance" },
  activation: { source: activation, rival: "rational" },
};

export type Scaffolded = keyof typeof pluginTemplates;

/** Plain JavaScript for Node's own runner, so that it needs nothing installed. @param library What to import. */
export const testTemplate = (name: string, library: string): string => `import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkPlugin, loadRegistry, openBackend } from ${JSON.stringify(library)};

test("${name} keeps the plugin contract", async () => {
  const registry = await loadRegistry({ plugins: [fileURLToPath(new URL("${name}.ts", import.meta.url))] });
  const plugin = registry.plugins.find(({ name }) => name === "${name}");
  await checkPlugin(plugin, { registry, backend: await openBackend(registry) });
});
`;

export const gridTemplate = (name: string, kind: Scaffolded): string => `{
  "name": "${name}",
  "plugins": ["./${name}.ts"],
  "seeds": [0, 1, 2],
  "datasets": ["burgers"],
  "methods": [{ "method": "a-swim", "width": [100, 200], "${kind}": ["${pluginTemplates[kind].rival}", "${name}"] }]
}
`;
