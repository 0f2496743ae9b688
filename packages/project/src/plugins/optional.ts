import { InputError } from "@swimlab/core-tensor";
import { builtIn, installationRoot, readPackage } from "../installation.ts";

/** An install leaves out swimlab's optional peers. If that is why an import failed, this says what to add. */
export function withInstallAdvice(error: unknown): unknown {
  const missing = error instanceof Error && /^Cannot find (?:package|module) '([^']+)'/.exec(error.message)?.[1];
  if (!missing) return error;
  const peers = Object.entries(readPackage(installationRoot).peerDependencies ?? {});
  for (const plugin of builtIn().plugins) {
    const needs = peers.filter(([peer]) => plugin.code.packages.some(({ name }) => name === peer));
    if (!needs.some(([name]) => name === missing)) continue;
    const command = ["npm install", ...needs.map(([name, range]) => `"${name}@${range}"`)].join(" ");
    return new InputError(
      `${plugin.name} needs packages that are not installed; add them beside swimlab:\n  ${command}`,
    );
  }
  return error;
}
