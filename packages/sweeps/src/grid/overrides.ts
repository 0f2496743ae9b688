import { InputError, unknownName } from "@swimlab/core-tensor";
import { datasetOptions } from "@swimlab/fitting";
import { at, type Registry, validate } from "@swimlab/plugin-api";
import { parseValue, splitAssignment } from "@swimlab/project";
import { type Grid, gridSchema } from "./schema.ts";

type Tree = Record<string, unknown>;

const LISTS = ["seeds", "datasets", "methods"];
const TEXTS = ["name", "description"];
function setPath(tree: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!Array.isArray(tree)) return { ...(tree as Tree), [key]: setPath((tree as Tree)?.[key], rest, value) };
  if (!/^\d+$/.test(key) || Number(key) >= tree.length) {
    throw new InputError(`"${key}" is no index of that list, which has 0 to ${tree.length - 1}`);
  }
  return tree.with(Number(key), setPath(tree[Number(key)], rest, value));
}

/** Sets an option in the entries of each method that has it, or of the one method that is named. */
function setOption(grid: Grid, path: readonly string[], value: unknown, registry: Registry): Tree {
  const [option, only] = path.toReversed();
  const split = (entries: Tree[]) =>
    entries.flatMap((entry) => [entry.method].flat().map((method) => ({ ...entry, method: String(method) })));
  const [methods, include] = [split(grid.methods as Tree[]), split(grid.include ?? [])];
  const names = [...new Set([...methods, ...include].map(({ method }) => method))];
  const optionsOf = (name: string) => Object.keys(registry.get("methods", name).options.shape);
  const gridKeys = Object.keys({ ...gridSchema.shape, ...datasetOptions.shape });
  if (path.length > 2 || (only && !names.includes(only))) {
    throw new InputError(unknownName("key or method", path[0], [...names, ...gridKeys]));
  }
  const known = only ? optionsOf(only) : [...new Set([...names.flatMap(optionsOf), ...gridKeys])];
  if (!known.includes(option)) throw new InputError(unknownName("key or option", option, known));
  const set = (entry: { method: string }) =>
    (only ?? entry.method) === entry.method && optionsOf(entry.method).includes(option)
      ? { ...entry, [option]: value }
      : entry;
  return { ...grid, methods: methods.map(set), include: include.map(set) };
}

function override(given: Grid, path: readonly string[], value: unknown, registry: Registry): unknown {
  const grid = {
    ...given,
    datasets: given.datasets.map((entry) => (typeof entry === "string" ? { dataset: entry } : entry)),
    methods: given.methods.map((entry) => (typeof entry === "string" ? { method: entry } : entry)),
  };
  const [key] = path;
  if (Object.hasOwn(datasetOptions.shape, key)) {
    return { ...grid, datasets: grid.datasets.map((entry) => setPath(entry, path, value)) };
  }
  if (!Object.hasOwn(gridSchema.shape, key)) return setOption(grid, path, value, registry);
  if (path.length > 1 || !LISTS.includes(key)) return setPath(grid, path, value);
  if (key === "seeds") return { ...grid, seeds: typeof value === "object" ? value : [value] };
  // A name that the grid already has keeps its entry, so `methods=swim` narrows the grid.
  const entriesFor = (name: unknown): Tree[] =>
    key === "methods"
      ? grid.methods
          .filter(({ method }) => [method].flat().includes(String(name)))
          .map((entry) => ({ ...entry, method: name }))
      : grid.datasets.filter((entry: Tree) => [entry.name, entry.dataset, entry.file].includes(name));
  return { ...grid, [key]: [value].flat().flatMap((name) => (entriesFor(name).length > 0 ? entriesFor(name) : name)) };
}

/** Applies assignments such as `width=100,400`, `swim.activation=tanh` or `methods[0].width=50`, in order. */
export async function applyOverrides(grid: Grid, assignments: readonly string[], registry: Registry): Promise<Grid> {
  let result = grid;
  for (const assignment of assignments) {
    const source = `--set ${assignment}`;
    const [key, text] = splitAssignment(assignment);
    const path = key.split(/[.[\]]+/).filter(Boolean);
    if (path[0] === "plugins") throw new InputError(`${source}: add a plugin with --plugin`);
    const value = TEXTS.includes(key) ? text : await parseValue(source, text);
    result = at(source, () => validate(gridSchema, override(result, path, value, registry)));
  }
  return result;
}
