/** Something that a user can choose by name. */
export interface Entry {
  /** Lower-case letters, digits and hyphens by convention; no brackets. */
  readonly name: string;
  /** One line, for `exp list`. */
  readonly description?: string;
  /** Makes the variant that `name(a, b)` stands for, such as `rational(5, 3)`. */
  withArguments?(...args: number[]): Omit<this, "name" | "withArguments">;
}
