import { type Kind, kinds, type Method, type Registry, z } from "@swimlab/plugin-api";
import { rangeSchema } from "./range.ts";
import { gridSchema, inclusionShape, pairedSchema } from "./schema.ts";

function entryOf({ name, description, options }: Method) {
  const axes = Object.entries(options.shape as Record<string, z.ZodType>).map(([key, schema]) => {
    const axis = z.union([schema, z.array(schema).min(1), rangeSchema]).meta({ description: schema.description });
    return [key, schema.safeParse(undefined).success ? axis.optional() : axis];
  });
  const method = z.union([
    z.literal(name),
    z.array(z.string().meta({ names: "methods" })).meta({ contains: { const: name } }),
  ]);
  return z.strictObject({ method, paired: pairedSchema, ...Object.fromEntries(axes) }).meta({ description });
}

/** The JSON Schema of grids, with the names and options that the registry's plugins bring. */
export function gridJsonSchema(registry: Registry): object {
  const entries = registry.all("methods").map(entryOf);
  const schema = gridSchema.extend({
    methods: z.array(z.union([z.string().meta({ names: "methods" }), ...entries])).min(1),
    include: z.array(z.union(entries.map((entry) => entry.extend(inclusionShape)))).optional(),
  });

  /** Spells out the names that `"names": kind` stands for. */
  function listNames(_: string, node: { names?: Kind } | null): unknown {
    const kind = node?.names;
    if (typeof kind !== "string") return node;
    const { names, ...rest } = node ?? {};
    if (!(kind in kinds)) return rest;
    const known = [...(kind === "backends" ? ["auto"] : []), ...registry.names(kind)];
    const withArguments = registry.all(kind).some((entry) => entry.withArguments)
      ? [{ pattern: "^[^()]+\\(.*\\)$" }]
      : [];
    return { ...rest, anyOf: [known.length > 0 ? { enum: known } : false, ...withArguments] };
  }
  const json = z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any", reused: "ref" });
  return JSON.parse(JSON.stringify(json, listNames));
}
