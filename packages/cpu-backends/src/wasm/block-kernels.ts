// Products on a block of points that stays in cache. Each row holds one quantity, with the points along the lanes,
// so that a layer of any width fills the vectors and nothing needs packing. Rows come in multiples of `TILE_BYTES`.
import type { Precision } from "@swimlab/core-tensor";
import { Assembler, advance, type Code, int, type Local, loopWhile, times } from "./assembler.ts";
import { TILE_BYTES, TILE_ROWS, TILE_VECTORS } from "./register-tile.ts";
import { simd, VECTOR_BYTES } from "./simd.ts";

/** Uses up `left` rows in tiles of `most`, and then in one shorter tile. */
const inTiles = (left: Local, most: number, tile: (size: number) => Code): Code =>
  times(most, (i) =>
    loopWhile(int.below(int.of(most - i - 1), left.get), [tile(most - i), advance(left, int.of(i - most))]),
  );

/**
 * `run(points, out, rows, from, depth, weights, rowStep, depthStep)` sets row i of `out` to Σₖ weight(i, k) · row k of
 * `from`, or adds that to it. Weight (i, k) lies `i · rowStep + k · depthStep` bytes in.
 * @param pitch Bytes from one row of the block to the next.
 */
export function compileCombine(precision: Precision, pitch: number, add: boolean, shared: boolean): WebAssembly.Module {
  const s = simd(precision);
  const f = new Assembler();
  const [points, out, rows, from, depth, weights, rowStep, depthStep] = times(8, () => f.param());
  const [offset, source, end] = times(3, () => f.local());
  const cursors = times(TILE_ROWS, () => f.local());
  const weight = f.local("v128");
  const values = times(TILE_VECTORS, () => f.local("v128"));
  const tile = times(TILE_ROWS, () => times(TILE_VECTORS, () => f.local("v128")));
  const target = int.add(out.get, offset.get);

  const strip = (height: number): Code => {
    const sums = tile.slice(0, height);
    // Not unrolled: V8 moves all loads of a loop's body to its top, and more of them would spill the tile.
    const oneTerm = [
      values.map((value, j) => value.set(s.load(source.get, VECTOR_BYTES * j))),
      sums.map((row, i) => [
        weight.set(s.loadOne(cursors[i].get)),
        row.map((sum, j) => sum.set(s.op("add", sum.get, s.op("mul", weight.get, values[j].get)))),
        advance(cursors[i], depthStep.get),
      ]),
      advance(source, int.of(pitch)),
    ];
    const oneTile = [
      source.set(int.add(from.get, offset.get)),
      end.set(int.add(source.get, int.mul(depth.get, int.of(pitch)))),
      sums.map((row, i) => [
        cursors[i].set(int.add(weights.get, int.mul(rowStep.get, int.of(i)))),
        row.map((sum, j) => sum.set(add ? s.load(target, i * pitch + VECTOR_BYTES * j) : s.constant(0))),
      ]),
      loopWhile(int.below(source.get, end.get), oneTerm),
      sums.map((row, i) => row.map((sum, j) => s.store(target, sum.get, i * pitch + VECTOR_BYTES * j))),
      advance(offset, int.of(TILE_BYTES)),
    ];
    return [
      offset.set(int.of(0)),
      loopWhile(int.below(offset.get, int.mul(points.get, int.of(s.bytes))), oneTile),
      advance(out, int.of(height * pitch)),
      advance(weights, int.mul(rowStep.get, int.of(height))),
    ];
  };
  return f.compile(inTiles(rows, TILE_ROWS, strip), shared);
}

/**
 * `run(points, into, a, aRows, b, bRows)` adds the dot product of row i of `a` and row j of `b` to entry (i, j) of
 * the row-major matrix `into`.
 */
export function compileDots(precision: Precision, pitch: number, shared: boolean): WebAssembly.Module {
  const s = simd(precision);
  const f = new Assembler();
  const [points, into, a, aRows, b, bRows] = times(6, () => f.param());
  const [entry, bTile, bLeft, atA, atB, end] = times(6, () => f.local());
  const right = f.local("v128");
  const lefts = times(TILE_VECTORS, () => f.local("v128"));
  const tile = times(TILE_VECTORS, () => times(TILE_ROWS, () => f.local("v128")));
  const rowsDown = (count: number) => int.mul(bRows.get, int.of(count * s.bytes));

  const oneTile = (height: number, width: number): Code => {
    const sums = tile.slice(0, height).map((row) => row.slice(0, width));
    const oneVector = [
      times(height, (i) => lefts[i].set(s.load(atA.get, i * pitch))),
      times(width, (j) => [
        right.set(s.load(atB.get, j * pitch)),
        sums.map((row, i) => row[j].set(s.op("add", row[j].get, s.op("mul", lefts[i].get, right.get)))),
      ]),
      advance(atA, int.of(VECTOR_BYTES)),
      advance(atB, int.of(VECTOR_BYTES)),
    ];
    return [
      sums.flat().map((sum) => sum.set(s.constant(0))),
      atA.set(a.get),
      atB.set(bTile.get),
      loopWhile(int.below(atA.get, end.get), oneVector),
      sums.map((row, i) => {
        const at = int.add(entry.get, rowsDown(i));
        return row.map((sum, j) =>
          s.storeOne(at, s.op("add", s.loadOne(at, j * s.bytes), s.total(sum.get)), j * s.bytes),
        );
      }),
      advance(entry, int.of(width * s.bytes)),
      advance(bTile, int.of(width * pitch)),
    ];
  };
  const strip = (height: number): Code => [
    [entry.set(into.get), bTile.set(b.get), bLeft.set(bRows.get)],
    end.set(int.add(a.get, int.mul(points.get, int.of(s.bytes)))),
    inTiles(bLeft, TILE_ROWS, (width) => oneTile(height, width)),
    advance(into, rowsDown(height)),
    advance(a, int.of(height * pitch)),
  ];
  return f.compile(inTiles(aRows, TILE_VECTORS, strip), shared);
}
