import { distance } from "fastest-levenshtein";

/** About two lines of names. */
const MAX_LISTED = 24;

/** A fault in what the user gave us. The command prints its message without a stack and exits with status 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** By name, since a local plugin may hold its own copy of the class. */
export const isInputError = (error: unknown): error is InputError =>
  error instanceof Error && error.name === "InputError";

/** The candidate that is fewest edits from `name`, ignoring letter case. */
export function nearestName(name: string, candidates: readonly string[]): string | undefined {
  const edits = candidates.map((candidate) => distance(name.toLowerCase(), candidate.toLowerCase()));
  return candidates[edits.indexOf(Math.min(...edits))];
}

/** `unknown method "swin"; did you mean "swim"? (known: a-swim, swim)` */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const problem = `unknown ${what} ${JSON.stringify(name)}`;
  if (known.length === 0) return `${problem}; there are none`;
  const listed = known.length > MAX_LISTED ? [...known.slice(0, MAX_LISTED), "…"] : known;
  return `${problem}; did you mean ${JSON.stringify(nearestName(name, known))}? (known: ${listed.join(", ")})`;
}

/** `1 trial`, `5,000 trials` */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
