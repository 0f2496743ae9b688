/** The most kernels that a thread keeps, at about 25 kB each. A fit uses under 100, and a PDE in 100 dimensions 650. */
export const MAX_KERNELS = 2048;

/** A compiled kernel with those that it calls. Plain data, so that it can be sent to a thread. */
export interface KernelCode {
  /** Never given to another kernel in this process. */
  readonly id: number;
  readonly module: WebAssembly.Module;
  readonly callees: readonly KernelCode[];
}

export type KernelFunction = (...args: number[]) => void;

/** A kernel that is ready to run on the calling thread. It works for as long as it is held, in a cache or not. */
export interface Kernel {
  readonly code: KernelCode;
  readonly run: KernelFunction;
}

export function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  callees: readonly KernelCode[] = [],
): KernelFunction {
  const kernels = Object.fromEntries(callees.map((code) => [code.id, instantiate(code.module, memory, code.callees)]));
  return new WebAssembly.Instance(module, { env: { memory }, kernels }).exports.run as KernelFunction;
}
