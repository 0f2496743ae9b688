import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { solveCommand } from "./command.ts";
import { context } from "./solving.fixture.ts";

const folder = mkdtempSync(join(tmpdir(), "swimlab-solve-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function run(boundary, flags, interruption = { signal: new AbortController().signal, status: 0 }) {
  const problem = join(folder, "rod.json");
  writeFileSync(
    problem,
    JSON.stringify({ domain: { x: [0, 1] }, constants: { slope: 1 }, equation: "u_xx = 0", boundary }),
  );
  const printed = [];
  for (const stream of ["log", "error"]) vi.spyOn(console, stream).mockImplementation((line) => printed.push(line));
  const status = await solveCommand.run(solveCommand.options.parse({ problem, seconds: 1e9, ...flags }), {
    registry: context.registry,
    openCpuBackend: async () => context.backend,
    watchInterruption: () => ({ ...interruption, [Symbol.dispose]() {} }),
  });
  return { status, printed: printed.join("\n") };
}

test.each([
  ["u = x", 0, /1\.0e-6, met/],
  ["u_x = 1", 1, /NOT met.*not met: only derivatives of u are given/s],
  [{ x: "u = x", all: "u = 5" }, 0, /note: boundary\.all/],
])("%j ends with status %i, and says why", async (boundary, status, text) => {
  expect(await run(boundary, { out: join(folder, "rod.safetensors") })).toEqual({
    status,
    printed: expect.stringMatching(text),
  });
});

test.each(["3", "1 + 2"])("--set slope=%s changes the problem, and --test scores against a file", async (slope) => {
  const [data, out] = [join(folder, "line.csv"), join(folder, "set.safetensors")];
  writeFileSync(data, "x,u\n0.1,0.3\n0.5,1.5\n0.7,2.1\n");
  const { status, printed } = await run("u = slope*x", { set: [`slope=${slope}`], test: data, out, json: true });
  expect(status).toBe(0);
  expect(JSON.parse(printed).relativeL2).toBeLessThan(1e-6);
});

test("a model replaces an earlier one, whatever its name ends in", async () => {
  const out = join(folder, "model.npz");
  await run("u = x", { out });
  expect((await run("u = x", { out })).status).toBe(0);
});

test("Ctrl-C saves the best model so far", async () => {
  const out = join(folder, "stopped.safetensors");
  const result = await run("u = x", { out }, { signal: AbortSignal.abort(), status: 130 });
  expect(result).toEqual({ status: 130, printed: expect.stringContaining(`best model so far is in ${out}`) });
  expect(existsSync(out)).toBe(true);
});

test.each([
  [{ out: join(folder, "same.png"), plot: join(folder, "same.png") }, "name the same file"],
  [{ out: join(folder, "rod.json") }, "it is the input"],
  [{ set: ["slope"] }, "expected name=value"],
  [{ set: ["slop=2"] }, 'did you mean "slope"'],
  [{ problem: join(folder, "absent.yaml") }, "no such file"],
])("refuses %j", (flags, message) => expect(run("u = x", flags)).rejects.toThrow(message));
