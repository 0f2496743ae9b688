import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { loadRegistry } from "../../../project/src/plugins/load.ts";
import { moody, project, wave } from "../project.fixture.ts";
import { gridJsonSchema } from "./json-schema.ts";

test("the JSON Schema knows the names and options that plugins bring", async () => {
  const { cwd } = project({ "moods.ts": moody });
  const schema = gridJsonSchema(await loadRegistry({ cwd, plugins: ["moods.ts"] }));
  const accepts = new Ajv({ strict: false }).compile(schema);
  const withMethod = (entry) => accepts({ seeds: [0], datasets: ["burgers", wave], methods: [entry] });

  expect(withMethod("moody")).toBe(true);
  expect(withMethod({ method: "moody", act: ["hang", "nan"] })).toBe(true);
  expect(withMethod({ method: ["swim", "a-swim"], width: { from: 1, to: 8, factor: 2 } })).toBe(true);
  expect(withMethod({ method: "a-swim", activation: "rational(5, 3)", interval: [0, 1] })).toBe(true);
  expect(withMethod({ method: "moody", act: "sulk" })).toBe(false);
  expect(withMethod({ method: "moody", width: 3 })).toBe(false);
  expect(withMethod({ method: "swim", selection: "varaince" })).toBe(false);
  expect(accepts({ datasets: ["burger"], methods: ["swim"] })).toBe(false);
});
