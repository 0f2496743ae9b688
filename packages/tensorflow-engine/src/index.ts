import { InputError } from "@swimlab/core-tensor";
import type { GradientEngine } from "@swimlab/network";
import { TensorFlowObjective } from "./objective.ts";

const REMEDY =
  "in the checkout, build it with `pnpm tensorflow`; beside an installed swimlab, run `npm install @tensorflow/tfjs-node-gpu`";

/** Loads TensorFlow's native library. `device` says where it computes. */
export async function openTensorFlow(): Promise<{ engine: GradientEngine; device: "GPU" | "CPU" }> {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  const tf = await import("@tensorflow/tfjs-node-gpu").catch((cause) => {
    throw new InputError(`the TensorFlow engine is not installed: ${REMEDY}`, { cause });
  });
  const { isUsingGpuDevice } = tf.backend() as unknown as { isUsingGpuDevice: boolean };
  return { engine: (problem) => new TensorFlowObjective(tf, problem), device: isUsingGpuDevice ? "GPU" : "CPU" };
}
