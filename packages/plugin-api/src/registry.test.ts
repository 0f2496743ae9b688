import { expect, it } from "vitest";
import { z } from "zod";
import { nameOf, resolveOptions } from "./options.ts";
import { Registry } from "./registry.ts";

const power = { name: "power", formula: "z^2", withArguments: (n) => ({ formula: `z^${n}` }) };
const registry = new Registry([{ name: "one", activations: [power, { name: "tanh", formula: "tanh(z)" }] }]);

it("finds entries by name, with or without arguments", () => {
  expect(registry.get("activations", "power").formula).toBe("z^2");
  expect(registry.get("activations", "power(3)")).toMatchObject({ name: "power(3)", formula: "z^3" });
  expect(registry.owner("activations", "power(3)").name).toBe("one");
  expect(() => registry.get("activations", "tanh(2)")).toThrow(/takes no arguments/);
  expect(() => registry.get("activations", "Tan")).toThrow('unknown activation "Tan"; did you mean "tanh"?');
});

it("names both plugins that claim one name, and a misspelt kind", () => {
  const add = (plugin) => () => new Registry([...registry.plugins, { name: "two", ...plugin }]);
  expect(add({ activations: [power] })).toThrow('plugins "one" and "two" both define the activation "power"');
  expect(add({ selection: [] })).toThrow(/plugin "two": .*did you mean "selections"/);
});

it("fills in a method's defaults, and gives the path of a wrong option", () => {
  const options = z.object({ width: z.int().default(8), activation: nameOf("activations").default("tanh") });
  const resolve = (given) => resolveOptions({ name: "m", options }, given, registry, "methods[0].");
  expect(resolve({ width: 3 })).toEqual({ width: 3, activation: "tanh" });
  expect(() => resolve({ widht: 3 })).toThrow(/^methods\[0\]\.widht: .*did you mean "width"/);
  expect(() => resolve({ width: "3" })).toThrow(/^methods\[0\]\.width: .*\(got "3"\)/);
  expect(() => resolve({ activation: "powr" })).toThrow(/^methods\[0\]\.activation: .*did you mean "power"/);
});

it("a backend that still says accelerator is refused, not taken for a CPU", () => {
  expect(() => new Registry([{ name: "mine", backends: [{ name: "card", accelerator: true }] }])).toThrow(/"device"/);
});
