// `pnpm sync`: copies the packages' dependencies into the root's manifest.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rootDependencies } from "./dependencies.js";
import { root } from "./workspace.js";

const file = join(root, "package.json");
const manifest = { ...JSON.parse(readFileSync(file, "utf8")), ...rootDependencies() };
writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
