import { InputError } from "@swimlab/core-tensor";
import { builtInPackages } from "../installation.ts";

/** An install leaves out what optional plugins depend on. If that is why an import failed, this says what to add. */
export function withInstallAdvice(error: unknown): unknown {
  const missing = error instanceof Error && /^Cannot find (?:package|module) '([^']+)'/.exec(error.message)?.[1];
  const pack = missing && builtInPackages().find((pack) => pack.swimlab?.optional && pack.dependencies?.[missing]);
  if (!pack) return error;
  const needs = Object.entries(pack.dependencies ?? {}).filter(([name]) => !name.startsWith("@swimlab/"));
  const command = ["npm install", ...needs.map(([name, range]) => `"${name}@${range}"`)].join(" ");
  return new InputError(`${pack.name} needs packages that are not installed; add them beside swimlab:\n  ${command}`);
}
