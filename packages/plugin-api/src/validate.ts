import { InputError, isInputError, unknownName } from "@swimlab/core-tensor";
import { z } from "zod";

type Issue = z.core.$ZodIssue;

/** The kinds of object that may stand at `path` inside `schema`. */
function objectsAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): z.ZodObject[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => objectsAt(option, path));
  if (schema instanceof z.ZodPipe) return [...objectsAt(schema.in, path), ...objectsAt(schema.out, path)];
  if (schema instanceof z.ZodArray) return objectsAt(schema.element, path.slice(1));
  if (schema instanceof z.ZodObject) {
    return path.length === 0 ? [schema] : objectsAt(schema.shape[String(path[0])] ?? z.never(), path.slice(1));
  }
  const { def } = schema._zod;
  return "innerType" in def ? objectsAt(def.innerType as z.core.$ZodType, path) : [];
}

/** A misspelt key also makes the right one missing, so it comes first. In a union, the closest alternative speaks. */
function mostTelling(issues: readonly Issue[]): Issue {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code !== "invalid_union") return issue;
  const ofRightType = issue.errors.filter(([first]) => first.path.length > 0 || first.code !== "invalid_type");
  const strays = (list: Issue[]) => list.flatMap((each) => (each.code === "unrecognized_keys" ? each.keys : [])).length;
  const [closest = issue.errors[0]] = ofRightType.sort((a, b) => strays(a) - strays(b) || a.length - b.length);
  if (!closest) return issue;
  const inner = mostTelling(closest);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

/**
 * Parses a value, or throws an `InputError` with the path of the fault and the nearest valid key or value.
 * @param where What to put before the path, such as `"datasets[0]."`.
 */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, where = ""): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const issue = mostTelling(parsed.error.issues);
  const fault = (path: PropertyKey[], problem: string) =>
    new InputError(`${`${where}${z.core.toDotPath(path)}`.replace(/(\.|: )$/, "")}: ${problem}`.replace(/^: /, ""));
  if (issue.code === "unrecognized_keys") {
    // Of a union, zod may report only the alternative that has no fault but its keys.
    const kinds = objectsAt(schema, issue.path);
    const meant = kinds.find(({ shape }) => Object.keys(issue.input ?? {}).every((key) => key in shape));
    if (meant)
      validate(meant, issue.input, `${where}${z.core.toDotPath(issue.path)}${issue.path.length > 0 ? "." : ""}`);
    const known = [...new Set(kinds.flatMap(({ shape }) => Object.keys(shape)))];
    const key = issue.keys.find((stray) => !known.includes(stray));
    if (key === undefined) throw fault([...issue.path, issue.keys[0]], "does not go with the keys beside it");
    throw fault([...issue.path, key], unknownName("key", key, known));
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    throw fault(issue.path, unknownName("value", issue.input, issue.values.map(String)));
  }
  if (issue.input === undefined) throw fault(issue.path, issue.code === "invalid_type" ? "is missing" : issue.message);
  if (Number.isNaN(issue.input)) throw fault(issue.path, "is not a number");
  throw fault(issue.path, `${issue.message} (got ${JSON.stringify(issue.input)?.slice(0, 80)})`);
}

/** The error with a place in the grid before its message, if it is an `InputError`. */
export const located = (path: string, error: unknown): unknown =>
  isInputError(error) ? new InputError(`${path}: ${error.message}`) : error;

/** Runs a check of the value at `path`. */
export function at<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw located(path, error);
  }
}
