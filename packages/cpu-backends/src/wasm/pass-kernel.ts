import type { Kernel } from "../kernel.ts";
import { Assembler, advance, type Code, int, loopWhile } from "./assembler.ts";

/** Where an operand of a pass lies: in the block's data, the thread's scratch, the constants or the task's sums. */
export type Space = "data" | "scratch" | "constants" | "sums";

/** A number, the number of points in the block, or an address. */
export type Argument = number | "points" | { readonly space: Space; readonly offset: number };

export interface Call {
  readonly kernel: Kernel;
  readonly args: readonly Argument[];
}

export interface PassLayout {
  readonly blockPoints: number;
  /** From one block of the data to the next. */
  readonly blockBytes: number;
  readonly sumsBytes: number;
}

/** `run(points, data, scratch, constants, sums)` clears the sums, and then makes all the calls for each block. */
export function compilePass(calls: readonly Call[], layout: PassLayout, shared: boolean): WebAssembly.Module {
  const f = new Assembler();
  const left = f.param();
  const bases = { data: f.param(), scratch: f.param(), constants: f.param(), sums: f.param() };
  const points = f.local();
  const value = (arg: Argument): Code => {
    if (typeof arg === "number") return int.of(arg);
    return arg === "points" ? points.get : int.add(bases[arg.space].get, int.of(arg.offset));
  };
  const full = int.of(layout.blockPoints);
  const oneBlock = [
    points.set(int.choose(int.below(left.get, full), left.get, full)),
    calls.map(({ kernel, args }) => f.call(kernel.id, args.map(value))),
    advance(bases.data, int.of(layout.blockBytes)),
    left.set(int.sub(left.get, points.get)),
  ];
  return f.compile([clear(bases.sums.get, int.of(layout.sumsBytes)), loopWhile(left.get, oneBlock)], shared);
}

/** `memory.fill` with zeros. */
const clear = (address: Code, bytes: Code): Code => [address, int.of(0), bytes, 0xfc, 0x0b, 0];
