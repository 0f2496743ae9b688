import { job, table } from "../measure.ts";

export function kernels(): void {
  const row = table(
    "Kernels at 4,096 × 1,600 in float64: GFLOP/s, and the share of the BLAS's own product",
    "backend",
    "product",
    "Gram matrix",
    "Cholesky",
    "rational features",
  );
  const rates = ["blas", "wasm"].map((backend) => [backend, job("kernels", { backend })] as const);
  const shown = (rate: number) => `${rate.toFixed(0)} (${((100 * rate) / rates[0][1].product).toFixed(0)}%)`;
  for (const [backend, { product, gram, cholesky, features }] of rates)
    row(backend, ...[product, gram, cholesky, features].map(shown));
}
