import { VECTOR_BYTES } from "./simd.ts";

/** A product keeps 4 rows by 2 vectors of sums in registers, which leaves room for the operands among 16. */
export const [TILE_ROWS, TILE_VECTORS] = [4, 2];
export const TILE_BYTES = TILE_VECTORS * VECTOR_BYTES;
