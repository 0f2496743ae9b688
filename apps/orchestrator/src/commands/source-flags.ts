// How commands name their data.
import { repeatable } from "./flags.ts";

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
