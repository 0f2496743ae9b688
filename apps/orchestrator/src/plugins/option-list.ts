import { z } from "@swimlab/plugin-api";

export interface OptionInfo {
  readonly name: string;
  readonly required: boolean;
  readonly schema: z.core.JSONSchema.JSONSchema;
}

/** What an options schema says of each option, as JSON Schema. */
export function optionList(options: z.ZodObject): OptionInfo[] {
  const { properties = {}, required = [] } = z.toJSONSchema(options, { io: "input", unrepresentable: "any" });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    schema: typeof schema === "object" ? schema : {},
  }));
}
