// The installed package is one tree without workspace links, so the root must depend on all that its packages do.
import { workspacePackages } from "./workspace.js";

/** @import { Package } from "./workspace.js" */

/** @param {Package[]} packages */
function rangesOf(packages) {
  /** @type {Map<string, string>} */
  const ranges = new Map();
  for (const { manifest } of packages) {
    for (const [name, range] of Object.entries({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
      if (range.startsWith("workspace:")) continue;
      const other = ranges.get(name) ?? range;
      if (other !== range) throw new Error(`${manifest.name} needs ${name} ${range}, but another package ${other}`);
      ranges.set(name, range);
    }
  }
  return [...ranges].sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * What the root's manifest must say. The needs of a package with `"swimlab": { "optional": true }` become optional
 * peers, which no installer fetches unasked.
 */
export function rootDependencies(packages = workspacePackages()) {
  const dependencies = Object.fromEntries(rangesOf(packages.filter(({ manifest }) => !manifest.swimlab?.optional)));
  const peers = rangesOf(packages).filter(([name]) => !(name in dependencies));
  return {
    dependencies,
    peerDependencies: Object.fromEntries(peers),
    peerDependenciesMeta: Object.fromEntries(peers.map(([name]) => [name, { optional: true }])),
  };
}
