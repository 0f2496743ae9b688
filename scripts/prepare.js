// Builds all that the installed package holds. It runs before packing, and in npm's own clone for an install from
// git, where the workspace's packages are not linked to each other.
import { join } from "node:path";
import { build } from "esbuild";
import { bundle } from "./bundle.js";
import { emitDeclarations } from "./declarations.js";
import { entryPoints, root, workspacePackages } from "./workspace.js";

await Promise.all(workspacePackages().map(bundle));

// Two files that share nothing, for a page to load as they are: the first imports the second when it fits.
await build({
  entryPoints: ["browser", "browser-fit"].map((name) => join(root, `packages/library/src/${name}.ts`)),
  outdir: join(root, "dist"),
  plugins: [
    {
      name: "apart",
      setup(build) {
        build.onResolve({ filter: /^\.\/browser-fit\.ts$/ }, () => ({ path: "./browser-fit.js", external: true }));
      },
    },
  ],
  alias: Object.fromEntries(entryPoints().map(({ specifier, source }) => [specifier, source])),
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "esm",
  target: "es2023",
  // For browsers that lack it: the symbol that esbuild's `using` then looks for.
  banner: { js: 'Symbol.dispose ??= Symbol.for("Symbol.dispose");' },
});

emitDeclarations(join(root, "dist/types"));
