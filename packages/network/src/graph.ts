import type { Matrix, Scaling } from "@swimlab/core-tensor";

/** h ↦ h · weights + x · inputWeights + bias, where x is the network's standardised input. */
export interface AffineLayer {
  readonly kind: "affine";
  /** Incoming × outgoing. */
  readonly weights: Matrix;
  /** 1 × outgoing. */
  readonly bias: Matrix;
  /** Inputs × outgoing: a bias that depends on the inputs, such as a problem's parameters. */
  readonly inputWeights?: Matrix;
}

/** Applies one formula in `z` to each entry. */
export interface ActivationLayer {
  readonly kind: "activation";
  readonly formula: string;
  /** The formula's other variables: each 1 × width, or 1 × 1 where the neurons share it. */
  readonly parameters: Readonly<Record<string, Matrix>>;
  /** The standardised input that the formula reads as `x`, such as the time in a product of space and time. */
  readonly input?: number;
}

/** A neuron on each centre, which applies one formula to the squared distance z = ‖(h − centre) · metric‖². */
export interface RadialLayer extends Pick<ActivationLayer, "formula" | "parameters"> {
  readonly kind: "radial";
  /** Neurons × incoming. */
  readonly centres: Matrix;
  /** Incoming × incoming. */
  readonly metric: Matrix;
}

/**
 * A network with a weight that is 1 inside a box and falls smoothly to 0 across each face. Each array has one entry
 * for each standardised input. The fall is centred on the face and reaches `margin` to either side of it.
 * A face at ±Infinity is open.
 */
export interface Patch {
  readonly low: Float64Array;
  readonly high: Float64Array;
  readonly lowMargin: Float64Array;
  readonly highMargin: Float64Array;
  readonly layers: readonly Layer[];
}

/** The weighted mean of its patches, each a function of the network's input. Their boxes cover all space. */
export interface BlendLayer {
  readonly kind: "blend";
  readonly patches: readonly Patch[];
}

/** The layers that gradients train. */
export type DenseLayer = AffineLayer | ActivationLayer;
/** The layers that read the one before them. */
export type StackLayer = DenseLayer | RadialLayer;
export type Layer = StackLayer | BlendLayer;

/** What every method returns: standardise the inputs, apply the layers in turn, return to the outputs' units. */
export interface Graph {
  readonly input: Scaling;
  readonly layers: readonly Layer[];
  readonly output: Scaling;
}
