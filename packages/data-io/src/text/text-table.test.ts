import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf, written } from "../files.fixture.ts";
import { readDataset } from "../index.ts";

test.each([
  ["clean", "x,t,u\n0.5,1,-2.25\n1.5,2,1e-3\n"],
  ["tabs, CRLF and a byte order mark", "\ufeffx\tt\tu\r\n0.5\t1\t-2.25\r\n1.5\t2\t1e-3"],
  ["semicolons and decimal commas", "x;t;u\n0,5;1;-2,25\n1,5;2;0,001\n"],
  ["a title, blank rows and capitals", "Run 7, coarse mesh\n\nX,T,U\n\n0.5,1,-2.25\n,,\n1.5,2,1E-3\n\n"],
  ["runs of spaces and Fortran exponents", "# x t u\n  0.5   1.0D+00  -2.25\n  1.5   2.0D+00   1.0D-03\n"],
  ["quotes and a row of units", '"x","t","u"\n[m],[s],[m/s]\n"0.5","1","-2.25"\n"1.5","2","0.001"\n'],
  ["pandas' index", ",x,t,u\n0,0.5,1,-2.25\n1,1.5,2,0.001\n"],
  ["a trailing separator", "x,t,u,\n0.5,1,-2.25,\n1.5,2,0.001,\n"],
])("%s", async (_, text) => {
  const { x, u, inputs } = await readDataset(written(text));
  expect(inputs.join().toLowerCase()).toBe("x,t");
  expect(rowsOf(x, u)).toEqual([
    [0.5, 1, -2.25],
    [1.5, 2, 0.001],
  ]);
});

test("numbers read to the same bits as JavaScript's own", async () => {
  const doubles = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), { seed: 1, numRuns: 20_000 });
  const texts = doubles.flatMap((value, i) => [
    String(value),
    (value % 1e5).toExponential(i % 21),
    Math.sin(i).toFixed(i % 25),
  ]);
  const { u } = await readDataset(written(`x,u\n${texts.map((text) => `1,${text}\n`).join("")}`));
  expect(texts.filter((text, i) => u.data[i] !== Number(text))).toEqual([]);
});

test("any text is read or refused", () => {
  const piece = fc.constantFrom(
    ...',;\t \n\n\r"#%.-e@=',
    "1",
    "2.5",
    "x",
    "u",
    "nan",
    "1+2i",
    "% Dimension: 1\n",
    "u @ t=1",
  );
  const survives = async (pieces) => {
    const outcome = await readDataset(written(pieces.join(""))).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.name, outcome.stack).toBe("InputError");
    else expect([...outcome.x.data, ...outcome.u.data].every(Number.isFinite)).toBe(true);
  };
  return fc.assert(fc.asyncProperty(fc.array(piece, { size: "medium" }), survives), { seed: 1, numRuns: 1000 });
});
