// Flags that several commands share.

/** Given once for each value, so that it cannot swallow a positional argument. */
export const repeatable = (describe: string) =>
  ({ type: "string", array: true, nargs: 1, requiresArg: true, describe }) as const;

export const text = (describe: string) => ({ type: "string", requiresArg: true, describe }) as const;

export const pluginFlag = repeatable("A plugin file or package to load; repeatable");

export const workersFlag = {
  type: "number",
  requiresArg: true,
  describe: "How many trials run at once. Default: as many as the cores and the memory allow",
} as const;
