// Flags that several commands share.

/** Given once for each value, so that it cannot swallow a positional argument. */
export const repeatable = (describe: string) =>
  ({ type: "string", array: true, nargs: 1, requiresArg: true, describe }) as const;

export const text = (describe: string) => ({ type: "string", requiresArg: true, describe }) as const;

export const number = (describe: string) => ({ type: "number", requiresArg: true, describe }) as const;

export const toggle = (describe: string) => ({ type: "boolean", describe }) as const;

/** A positional argument that must be given. */
export const required = (describe?: string) => ({ type: "string", demandOption: true, describe }) as const;

export const pluginFlag = repeatable("A plugin file or package to load; repeatable");

export const workersFlag = number("How many trials run at once. Default: as many as the cores and the memory allow");

export const sourceArgument = {
  type: "string",
  array: true,
  demandOption: true,
  default: undefined,
  describe: "Data files, or the name of a dataset",
} as const;

/** Names separated by commas. */
export const nameList = (describe: string) => ({
  ...repeatable(describe),
  coerce: (lists: string[]) => lists.flatMap((list) => list.split(",").map((name) => name.trim())),
});

export const roleFlags = {
  inputs: nameList("The columns or arrays that hold the coordinates, such as x,t"),
  params: nameList("Those that hold the parameters; snapshots are then held out whole"),
  outputs: nameList("Those to learn"),
};
