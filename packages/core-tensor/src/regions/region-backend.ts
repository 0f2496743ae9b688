import { formula } from "@swimlab/formula";
import type { Assignment, Operands, Precision, ProductOptions, Tensor, TriangularSystem } from "../backend.ts";
import type { Matrix, Shape } from "../matrix.ts";
import { type Dense, productOf } from "./dense.ts";
import { RegionTensor, regionOf } from "./tensor.ts";

export function checkShapes(operation: string, agree: boolean, ...shapes: Shape[]): void {
  if (!agree)
    throw new RangeError(
      `${operation}: shapes ${shapes.map(({ rows, cols }) => `${rows} × ${cols}`).join(", ")} disagree`,
    );
}

/** The operations of `Backend` that are the same wherever tensors are regions of an address space. */
export abstract class RegionBackend {
  readonly #dense: Dense;

  constructor(dense: Dense) {
    this.#dense = dense;
  }

  abstract empty(rows: number, cols: number, precision?: Precision): Tensor;
  abstract write(into: Tensor, values: Matrix): void;
  abstract map(operands: Operands, ...assignments: Assignment[]): void;

  zeros(rows: number, cols: number, precision?: Precision): Tensor {
    const tensor = this.empty(rows, cols, precision);
    this.map({}, [tensor, formula`0`]);
    return tensor;
  }

  upload(values: Matrix, precision?: Precision): Tensor {
    const tensor = this.empty(values.rows, values.cols, precision);
    this.write(tensor, values);
    return tensor;
  }

  multiply(out: Tensor, a: Tensor, b: Tensor, options: ProductOptions = {}): void {
    const [rows, depth] = options.transposeA ? [a.cols, a.rows] : [a.rows, a.cols];
    const [depthOfB, cols] = options.transposeB ? [b.cols, b.rows] : [b.rows, b.cols];
    checkShapes("multiply", out.rows === rows && out.cols === cols && depth === depthOfB, out, a, b);
    this.#dense.multiply(productOf(regionOf(out), regionOf(a), regionOf(b), options));
  }

  diagonal(square: Tensor): Tensor {
    const region = regionOf(square);
    return new RegionTensor({ ...region, cols: 1, stride: region.stride + 1 }, square as RegionTensor);
  }

  async cholesky(a: Tensor): Promise<boolean> {
    checkShapes("cholesky", a.rows === a.cols, a);
    return this.#dense.cholesky(regionOf(a));
  }

  solveTriangular(system: TriangularSystem, r: Tensor, b: Tensor): void {
    checkShapes(system, r.rows === r.cols && r.rows === (system === "X R = B" ? b.cols : b.rows), r, b);
    this.#dense.solve(system, regionOf(r), regionOf(b));
  }
}
