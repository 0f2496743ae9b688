import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rootDependencies } from "../../../../scripts/dependencies.js";
import { root } from "../../../../scripts/workspace.js";

const pack = (name, dependencies, swimlab?) => ({ folder: name, manifest: { name, dependencies, swimlab } });

test("the root depends on all that the packages do", () => {
  const { dependencies, peerDependencies, peerDependenciesMeta } = JSON.parse(
    readFileSync(join(root, "package.json"), "utf8"),
  );
  expect({ dependencies, peerDependencies, peerDependenciesMeta }, "run pnpm sync").toEqual(rootDependencies());
});

test("only what no required package needs is optional", () => {
  const packages = [
    pack("a", { zod: "^4", b: "workspace:*" }),
    pack("b", { zod: "^4", gpu: "^2" }, { optional: true }),
  ];
  expect(rootDependencies(packages)).toEqual({
    dependencies: { zod: "^4" },
    peerDependencies: { gpu: "^2" },
    peerDependenciesMeta: { gpu: { optional: true } },
  });
});

test("two ranges of one dependency cannot both be installed", () => {
  expect(() => rootDependencies([pack("a", { zod: "^4" }), pack("b", { zod: "^3" })])).toThrow("b needs zod ^3");
});
