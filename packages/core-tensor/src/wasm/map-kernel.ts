import type { Precision } from "../backend.ts";
import { type Expr, folder, type Operation } from "../formula/expression.ts";
import { Assembler, advance, type Code, int, type Local, loopWhile } from "./assembler.ts";
import { elementary } from "./elementary.ts";
import { simd } from "./simd.ts";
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

function emitOperation(v: VectorProgram, op: Operation, args: Vector[]): Vector {
  const [a, b, c] = args;
  switch (op) {
    case "less":
      return v.op("and", v.op("isLess", a, b), 1);
    case "where":
      return v.where(v.op("isEqual", a, 0), c, b);
    case "exp":
    case "log":
    case "sin":
    case "cos":
    case "tanh":
    case "atan":
      return elementary[op](v, a);
    default:
      return v.op(op, ...args);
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
  const [offset, vectorsEnd, rowEnd] = [f.local(), f.local(), f.local()];
  // Operands that do not change along a row, and sums over it, stay in vector locals.
  const held = operands.map(() => f.local("v128"));
  const sums = results.map(() => f.local("v128"));
  const eachOperand = (access: Access, code: (i: number) => Code) =>
    operands.map((operand, i) => (operand.access === access ? code(i) : []));
  const eachSum = (code: (i: number) => Code) => results.map(({ store }, i) => (store === "sum" ? code(i) : []));
  const entryOf = (row: Local) => int.add(row.get, offset.get);

  function sweep(end: Local, stride: number, load: typeof s.load, store: typeof s.store): Code {
    const v = new VectorProgram(f, s);
    const emit = folder<Vector>((node, args) => {
      if (node.op === "const") return v.vector(node.value);
      if (node.op !== "var") return emitOperation(v, node.op, args);
      const i = operands.findIndex(({ name }) => name === node.name);
      return v.define(`operand ${i}`, () =>
        operands[i].access === "entries" ? load(entryOf(sources[i])) : held[i].get,
      );
    });
    const stores = results.map(({ formula, store: how }, i) => {
      const value = emit(formula).get;
      if (how === "sum") return sums[i].set(s.op("add", sums[i].get, value));
      return store(entryOf(targets[i]), how === "add" ? s.op("add", load(entryOf(targets[i])), value) : value);
    });
    return loopWhile(int.below(offset.get, end.get), [v.code, stores, advance(offset, int.of(stride))]);
  }

  const oneRow = [
    eachOperand("column", (i) => held[i].set(s.loadOne(sources[i].get))),
    eachSum((i) => sums[i].set(s.constant(0))),
    offset.set(int.of(0)),
    sweep(vectorsEnd, 16, s.load, s.store),
    eachSum((i) => sums[i].set(s.total(sums[i].get))),
    sweep(rowEnd, s.bytes, s.loadOne, s.storeOne),
    eachSum((i) => s.storeOne(targets[i].get, s.op("add", s.loadOne(targets[i].get), sums[i].get))),
    cursors.map(({ address, step }) => advance(address, step.get)),
  ];
  return f.compile(
    [
      rowEnd.set(int.mul(cols.get, int.of(s.bytes))),
      vectorsEnd.set(int.and(rowEnd.get, int.of(-16))),
      eachOperand("number", (i) => held[i].set(s.op("splat", sources[i].get))),
      f.repeat(rows.get, oneRow),
    ],
    shared,
  );
}
