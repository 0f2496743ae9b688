import { type BackendProvider, definePlugin } from "@swimlab/plugin-api";

const INSTALL = 'add its packages beside swimlab: npm install --omit=optional "gpu.js@^2.24.0" "webgpu@^0.6.0"';
const DRIVER =
  "install the card's driver and, on Linux, Vulkan (Debian and Ubuntu: apt install libvulkan1). " +
  "Without a card, conda-forge's mesa-lavapipe runs it slowly: set VK_DRIVER_FILES to its share/vulkan/icd.d/*.json";

const adapters = async () => (await import("./adapters.ts")).usableAdapters;

/** It has no rank: `auto` never gives up float64. */
const gpu: BackendProvider = {
  name: "gpu",
  description: "WebGPU through gpu.js, in float32, for wide sampled networks",
  device: true,
  async probe() {
    const found = await adapters().catch((error: Error) => error);
    if (found instanceof Error) return { available: false, detail: found.message.split("\n")[0], remedy: INSTALL };
    if (found.length === 0) return { available: false, detail: "WebGPU finds no adapter", remedy: DRIVER };
    return { available: true, detail: found.map(({ description }) => description).join("; ") };
  },
  maxWorkers: async () => Math.max(1, (await adapters()).length),
  async open({ threads, worker = 0 }) {
    const [{ openGpuBackend }, found] = await Promise.all([import("./gpu-backend.ts"), adapters()]);
    if (found.length === 0) throw new Error(`WebGPU finds no adapter: ${DRIVER}`);
    return openGpuBackend(found[worker % found.length], threads);
  },
};

export default definePlugin({ name: "gpu-backend", backends: [gpu] });
