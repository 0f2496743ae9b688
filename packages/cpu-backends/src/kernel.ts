/** The most kernels that a thread keeps, at about 25 kB each. A fit uses under 100, and a PDE in 100 dimensions 650. */
export const MAX_KERNELS = 2048;

/** A compiled kernel with those that it calls. It works for as long as it is held, in a cache or not, on any thread. */
export interface Kernel {
  /** Never given to another kernel in this process. */
  readonly id: number;
  readonly module: WebAssembly.Module;
  readonly callees: readonly Kernel[];
}

export type KernelFunction = (...args: number[]) => void;

export function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  callees: readonly Kernel[] = [],
): KernelFunction {
  const kernels = Object.fromEntries(callees.map((one) => [one.id, instantiate(one.module, memory, one.callees)]));
  return new WebAssembly.Instance(module, { env: { memory }, kernels }).exports.run as KernelFunction;
}
