import { InputError, unknownName } from "@swimlab/core-tensor";
import { z } from "zod";
import type { FitParts, Lookup, Method } from "./method.ts";
import { at, validate } from "./validate.ts";

type Kind = keyof FitParts;

export type Options = Readonly<Record<string, unknown>>;

/** The schema of an option that names an entry of the registry. In JSON Schema it shows as `"names": kind`. */
export const nameOf = (kind: Kind) => z.string().meta({ names: kind });

/** The kind of entry that an option names, if it does. */
export function kindNamedBy(schema: z.ZodType): Kind | undefined {
  const kind = schema.meta()?.names as Kind | undefined;
  return kind ?? ("innerType" in schema.def ? kindNamedBy(schema.def.innerType as z.ZodType) : undefined);
}

/** The registry entries that a method's options name. */
export function entriesNamed(method: Method, options: Options): { key: string; kind: Kind; name: string }[] {
  return Object.entries(method.options.shape).flatMap(([key, schema]) => {
    const [kind, name] = [kindNamedBy(schema), options[key]];
    return kind && typeof name === "string" ? [{ key, kind, name }] : [];
  });
}

/**
 * Checks a method's options and fills in the defaults.
 * @param path What to put before an option's name in a message, such as `"methods[0]."`.
 */
export function resolveOptions(method: Method, given: Options, registry: Lookup, path = ""): Options {
  const keys = Object.keys(method.options.shape);
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray !== undefined)
    throw new InputError(`${path}${stray}: ${unknownName(`option of ${method.name}`, stray, keys)}`);

  const options = validate(method.options, given, path);
  for (const { key, kind, name } of entriesNamed(method, options)) at(path + key, () => registry.get(kind, name));
  return options;
}
