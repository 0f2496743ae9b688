// The two inner loops of a packed matrix product (Goto and van de Geijn 2008).
import type { Precision } from "@swimlab/core-tensor";
import { Assembler, advance, int, loopWhile, times } from "./assembler.ts";
import { TILE_BYTES, TILE_ROWS, TILE_VECTORS } from "./register-tile.ts";
import { simd, VECTOR_BYTES } from "./simd.ts";

export const tileCols = (precision: Precision): number => TILE_VECTORS * simd(precision).lanes;

/**
 * `run(to, from, lines, lineStep, depth, depthStep)` gathers rows or columns ("lines") into panels of `width`,
 * interleaved along the depth. A short last panel repeats its last line.
 */
export function compilePack(precision: Precision, width: number, shared: boolean): WebAssembly.Module {
  const s = simd(precision);
  const f = new Assembler();
  const [to, from, lines, lineStep, depth, depthStep] = times(6, () => f.param());
  const [first, along] = [f.local(), f.local()];
  const starts = times(width, () => f.local());
  const panel = [
    starts.map((start, i) => {
      const line = int.add(first.get, int.of(i));
      const inside = int.choose(int.below(line, lines.get), line, int.sub(lines.get, int.of(1)));
      return start.set(int.add(from.get, int.mul(inside, lineStep.get)));
    }),
    along.set(int.of(0)),
    f.repeat(depth.get, [
      starts.map((start, i) => s.storeOne(to.get, s.loadOne(int.add(start.get, along.get)), i * s.bytes)),
      advance(to, int.of(width * s.bytes)),
      advance(along, depthStep.get),
    ]),
    advance(first, int.of(width)),
  ];
  return f.compile(loopWhile(int.below(first.get, lines.get), panel), shared);
}

/**
 * `run(c, rowStep, a, b, panels, depth)` adds the product of one packed panel of A with `panels` panels of B to a
 * strip of C.
 */
export function compileStrip(precision: Precision, shared: boolean): WebAssembly.Module {
  const s = simd(precision);
  const f = new Assembler();
  const [c, rowStep, aPanel, b, panels, depth] = times(6, () => f.param());
  const [a, aEnd] = [f.local(), f.local()];
  const vectors = (count: number) => times(count, () => f.local("v128"));
  const left = f.local("v128");
  const right = vectors(TILE_VECTORS);
  const tile = times(TILE_ROWS, () => vectors(TILE_VECTORS));
  const rowOfC = (i: number) => int.add(c.get, int.mul(rowStep.get, int.of(i)));

  // Not unrolled: V8 moves all loads of a loop's body to its top, and more of them would spill the tile.
  const outerProduct = [
    right.map((vector, j) => vector.set(s.load(b.get, VECTOR_BYTES * j))),
    tile.map((sums, i) => [
      left.set(s.loadOne(a.get, s.bytes * i)),
      sums.map((sum, j) => sum.set(s.op("add", sum.get, s.op("mul", left.get, right[j].get)))),
    ]),
  ];
  const oneTile = [
    a.set(aPanel.get),
    tile.map((sums, i) => sums.map((sum, j) => sum.set(s.load(rowOfC(i), VECTOR_BYTES * j)))),
    loopWhile(int.below(a.get, aEnd.get), [
      outerProduct,
      advance(a, int.of(TILE_ROWS * s.bytes)),
      advance(b, int.of(TILE_BYTES)),
    ]),
    tile.map((sums, i) => sums.map((sum, j) => s.store(rowOfC(i), sum.get, VECTOR_BYTES * j))),
    advance(c, int.of(TILE_BYTES)),
  ];
  const panelBytes = int.mul(depth.get, int.of(TILE_ROWS * s.bytes));
  return f.compile([aEnd.set(int.add(aPanel.get, panelBytes)), f.repeat(panels.get, oneTile)], shared);
}
