/** WebAssembly instructions, nested freely and flattened once. See the specification's chapter "Binary Format". */
export type Code = number | readonly Code[];

const ValueType = { i32: 0x7f, f32: 0x7d, f64: 0x7c, v128: 0x7b } as const;
type ValueType = keyof typeof ValueType;

/** All of a 32-bit address space. */
export const MAX_PAGES = 65536;
export const PAGE_BYTES = 65536;

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** LEB128. */
export const unsigned = (n: number): Code => (n < 128 ? n : [(n & 127) | 128, unsigned(n >>> 7)]);
const signed = (n: number): Code => (n >= -64 && n < 64 ? n & 127 : [(n & 127) | 128, signed(n >> 7)]);

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === "number") bytes.push(code);
  else for (const part of code) flatten(part, bytes);
  return bytes;
}

const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => list(flatten(code));
const text = (name: string): Code => list([...name].map((letter) => letter.charCodeAt(0)));

export interface Local {
  readonly get: Code;
  set(value: Code): Code;
}

/** 32-bit integers, for addresses and counts. */
export const int = {
  of: (n: number): Code => [0x41, signed(n)],
  add: (a: Code, b: Code): Code => [a, b, 0x6a],
  sub: (a: Code, b: Code): Code => [a, b, 0x6b],
  mul: (a: Code, b: Code): Code => [a, b, 0x6c],
  and: (a: Code, b: Code): Code => [a, b, 0x71],
  below: (a: Code, b: Code): Code => [a, b, 0x49],
  choose: (condition: Code, a: Code, b: Code): Code => [a, b, condition, 0x1b],
};

export const advance = (local: Local, step: Code): Code => local.set(int.add(local.get, step));

/** `while (condition) body`, tested at the bottom so that each turn takes one branch. */
export const loopWhile = (condition: Code, body: Code): Code => [
  [condition, 0x04, 0x40],
  [0x03, 0x40, body, condition, 0x0d, 0, 0x0b],
  0x0b,
];

/** Builds a module of one function without a result, exported as `run`, that works on the memory `env.memory`. */
export class Assembler {
  readonly #params: ValueType[] = [];
  readonly #locals: ValueType[] = [];
  readonly #callees: { id: number; arity: number }[] = [];

  /** Declare all parameters before any local. */
  param(type: ValueType = "i32"): Local {
    return this.#declare(this.#params, type);
  }

  local(type: ValueType = "i32"): Local {
    return this.#declare(this.#locals, type);
  }

  /** Runs `body` `count` times. */
  repeat(count: Code, body: Code): Code {
    const left = this.local();
    return [left.set(count), loopWhile(left.get, [body, advance(left, int.of(-1))])];
  }

  /** Calls another kernel, whose parameters are all integers. It is imported as `kernels[id]`. */
  call(id: number, args: readonly Code[]): Code {
    if (!this.#callees.some((callee) => callee.id === id)) this.#callees.push({ id, arity: args.length });
    return [args, 0x10, unsigned(this.#callees.findIndex((callee) => callee.id === id))];
  }

  compile(body: Code, shared: boolean): WebAssembly.Module {
    // The sections are 1 types, 2 imports, 3 functions, 7 exports and 10 code.
    const section = (id: number, ...items: Code[]): Code => [id, sized(list(items))];
    const signature = (params: ValueType[]): Code => [0x60, list(params.map((type) => ValueType[type])), list([])];
    const imports = this.#callees.map(({ id }, i) => [text("kernels"), text(String(id)), 0x00, unsigned(i + 1)]);
    const memory = [0x02, shared ? 0x03 : 0x01, unsigned(1), unsigned(MAX_PAGES)];
    const bytes = flatten([
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, signature(this.#params), ...this.#callees.map(({ arity }) => signature(Array(arity).fill("i32")))),
      section(2, [text("env"), text("memory"), memory], ...imports),
      section(3, 0),
      section(7, [text("run"), 0x00, unsigned(imports.length)]),
      section(10, sized([list(this.#locals.map((type) => [1, ValueType[type]])), body, 0x0b])),
    ]);
    return new WebAssembly.Module(new Uint8Array(bytes));
  }

  #declare(group: ValueType[], type: ValueType): Local {
    const index = unsigned(this.#params.length + this.#locals.length);
    group.push(type);
    return { get: [0x20, index], set: (value) => [value, 0x21, index] };
  }
}
