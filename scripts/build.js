// Builds the package in the working directory or, from the root, all of them.
import { join, sep } from "node:path";
import { bundle } from "./bundle.js";
import { workspacePackages } from "./workspace.js";

await Promise.all(
  workspacePackages()
    .filter(({ folder }) => folder === process.cwd() || folder.startsWith(join(process.cwd(), sep)))
    .map(bundle),
);
