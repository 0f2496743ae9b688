import fc from "fast-check";
import { expect, it } from "vitest";
import { DisjointSets } from "./disjoint-sets.ts";
import { matrix, range } from "./matrix.ts";
import { labelRows, membersOf, rowsByLabel, unseenRows } from "./row-labels.ts";

// As text, 0 and −0 are one value too.
const pairs = fc.array(fc.array(fc.constantFrom(0, -0, 1, 0.1, 1e300), { minLength: 2, maxLength: 2 }), {
  size: "medium",
});
const matrixOf = (rows) => matrix(rows.length, 2, rows.flat());

it("labels equal rows alike, in order of first appearance, and groups them", () => {
  const agrees = (rows, first) => {
    const keys = rows.map((values) => String(values.slice(first)));
    const distinct = [...new Set(keys)];
    const found = labelRows(matrixOf(rows), first);
    expect([...found.labels]).toEqual(keys.map((key) => distinct.indexOf(key)));
    expect(Array.from(membersOf(found), (i) => keys[i])).toEqual(distinct);
    const all = range(rows.length);
    expect(rowsByLabel(found, all)).toEqual(distinct.map((key) => all.filter((i) => keys[i] === key)));
  };
  fc.assert(fc.property(pairs, fc.nat(2), agrees), { seed: 1 });
});

it("finds the rows that no other matrix has", () => {
  const agrees = (rows, seen) => {
    const keys = new Set(seen.flat().map(String));
    expect(unseenRows(matrixOf(rows), seen.map(matrixOf))).toEqual(
      range(rows.length).filter((i) => !keys.has(String(rows[i]))),
    );
  };
  fc.assert(fc.property(pairs, fc.array(pairs, { maxLength: 2 }), agrees), { seed: 1 });
});

it("joins items into the connected components of their edges", () => {
  const agrees = (edges) => {
    const sets = new DisjointSets(12);
    let colours = [...range(12)];
    for (const [a, b] of edges) {
      sets.join(a, b);
      colours = colours.map((colour) => (colour === colours[a] ? colours[b] : colour));
    }
    expect([...sets.labels().labels]).toEqual(colours.map((colour) => [...new Set(colours)].indexOf(colour)));
  };
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(11), fc.nat(11))), agrees), { seed: 1 });
});
