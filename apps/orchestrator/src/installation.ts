import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file is one folder deep both as source and bundled, and the installed package has the checkout's tree.
const app = fileURLToPath(new URL("..", import.meta.url));

/** The checkout, or the installed package. */
export const installationRoot = join(app, "..", "..");

/** The bundle of one of the orchestrator's entry points. */
export const entryFile = (name: string): string => join(app, "dist", `${name}.js`);

/** What the user types to run us. */
export const program = process.argv[1] === join(installationRoot, "scripts", "exp.js") ? "pnpm exp" : "swimlab";
