import type { Precision } from "@swimlab/core-tensor";
import { type Expr, folder, type Operation } from "@swimlab/formula";
import { Assembler, advance, type Code, int, type Local, loopWhile, times } from "./assembler.ts";
import { elementary } from "./elementary.ts";
import { simd, VECTOR_BYTES } from "./simd.ts";
import { type Vector, VectorProgram } from "./vector-program.ts";

/** Along a row, an operand is a number, a column's one entry, or runs through `entries`. */
export type Access = "number" | "column" | "entries";
/** A result replaces the entries, adds to them, or adds its sum over the row to a column's entry. */
export type Store = "set" | "add" | "sum";

export interface MapSignature {
  readonly precision: Precision;
  readonly operands: readonly { readonly name: string; readonly access: Access }[];
  readonly results: readonly { readonly formula: Expr; readonly store: Store }[];
}

/** Columns are taken in strips, so that rows of constants, such as a layer's weights, stay in this much L1 cache. */
const STRIP_BYTES = 20_000;

/**
 * An elementary function is a long chain of dependent steps, so several vectors go through it interleaved.
 * That pays only while their loads, which V8 all puts first, leave some registers.
 */
const INTERLEAVED = 4;
const MAX_INTERLEAVED_STREAMS = 7;

const isElementary = (op: string): op is keyof typeof elementary => op in elementary;
const hasElementary = (formula: Expr) =>
  folder<boolean>(({ op }, args) => isElementary(op) || args.includes(true))(formula);

function emitOperation(v: VectorProgram, op: Operation, args: Vector[]): Vector {
  const [a, b, c] = args;
  switch (op) {
    case "less":
      return v.op("and", v.op("isLess", a, b), 1);
    case "where":
      return v.where(v.op("isEqual", a, 0), c, b);
    default:
      return isElementary(op) ? elementary[op](v, a) : v.op(op, ...args);
  }
}

/**
 * Compiles formulas to `run(rows, cols, …)`. For each operand and then each result there follow either its number,
 * or its address and the bytes from one row to the next.
 */
export function compileMap({ precision, operands, results }: MapSignature, shared: boolean): WebAssembly.Module {
  const s = simd(precision);
  const f = new Assembler();
  const [rows, cols] = [f.param(), f.param()];
  const cursors: { address: Local; step: Local }[] = [];
  const cursor = () => cursors[cursors.push({ address: f.param(), step: f.param() }) - 1].address;
  const sources = operands.map(({ access }) => (access === "number" ? f.param(s.scalarType) : cursor()));
  const targets = results.map(cursor);
  const [offset, stripStart, stripEnd, rowEnd] = times(4, () => f.local());
  // Operands that do not change along a row, and sums over it, stay in vector locals.
  const held = operands.map(() => f.local("v128"));
  const sums = results.map(() => f.local("v128"));
  const eachOperand = (access: Access, code: (i: number) => Code) =>
    operands.map((operand, i) => (operand.access === access ? code(i) : []));
  const eachSum = (code: (i: number) => Code) => results.map(({ store }, i) => (store === "sum" ? code(i) : []));
  const entryOf = (row: Local) => int.add(row.get, offset.get);

  /** Goes along the row while `bytes` more are left of it, `count` loads at a time. */
  function sweep(count: number, bytes: number, load: typeof s.load, store: typeof s.store): Code {
    const v = new VectorProgram(f, s);
    const emitters = times(count, (k) =>
      folder<Vector>((node, args) => {
        if (node.op === "const") return v.vector(node.value);
        if (node.op !== "var") return emitOperation(v, node.op, args);
        const i = operands.findIndex(({ name }) => name === node.name);
        return operands[i].access === "entries"
          ? v.define(`operand ${i} ${k}`, () => load(entryOf(sources[i]), VECTOR_BYTES * k))
          : v.define(`operand ${i}`, () => held[i].get);
      }),
    );
    const stores = results.map(({ formula, store: how }, i) => {
      const [values, at] = [emitters.map((emit) => emit(formula)), entryOf(targets[i])];
      if (how === "sum") return sums[i].set(s.op("add", sums[i].get, values.reduce(v.add).get));
      return values.map(({ get }, k) =>
        store(at, how === "add" ? s.op("add", load(at, VECTOR_BYTES * k), get) : get, VECTOR_BYTES * k),
      );
    });
    const fits = int.below(int.add(offset.get, int.of(bytes - 1)), stripEnd.get);
    return loopWhile(fits, [v.code, stores, advance(offset, int.of(bytes))]);
  }

  const streams = operands.filter(({ access }) => access === "entries").length + results.length;
  const interleaved = streams <= MAX_INTERLEAVED_STREAMS && results.some(({ formula }) => hasElementary(formula));
  const widest = INTERLEAVED * VECTOR_BYTES;
  const oneRow = [
    eachOperand("column", (i) => held[i].set(s.loadOne(sources[i].get))),
    eachSum((i) => sums[i].set(s.constant(0))),
    offset.set(stripStart.get),
    interleaved ? sweep(INTERLEAVED, widest, s.load, s.store) : [],
    sweep(1, VECTOR_BYTES, s.load, s.store),
    eachSum((i) => sums[i].set(s.total(sums[i].get))),
    sweep(1, s.bytes, s.loadOne, s.storeOne),
    eachSum((i) => s.storeOne(targets[i].get, s.op("add", s.loadOne(targets[i].get), sums[i].get))),
    cursors.map(({ address, step }) => advance(address, step.get)),
  ];
  const oneStrip = [
    stripEnd.set(int.add(stripStart.get, int.of(widest * Math.ceil(STRIP_BYTES / streams / widest)))),
    stripEnd.set(int.choose(int.below(stripEnd.get, rowEnd.get), stripEnd.get, rowEnd.get)),
    f.repeat(rows.get, oneRow),
    cursors.map(({ address, step }) => address.set(int.sub(address.get, int.mul(step.get, rows.get)))),
    stripStart.set(stripEnd.get),
  ];
  return f.compile(
    [
      rowEnd.set(int.mul(cols.get, int.of(s.bytes))),
      eachOperand("number", (i) => held[i].set(s.op("splat", sources[i].get))),
      loopWhile(int.below(stripStart.get, rowEnd.get), oneStrip),
    ],
    shared,
  );
}
