import type { BackendProvider } from "@swimlab/core-tensor";

const load = () => import("./node.ts");

const wasm: BackendProvider = {
  name: "wasm",
  description: "WebAssembly SIMD on all cores; nothing to install",
  rank: 1,
  probe: async () => ({ available: true, detail: "WebAssembly SIMD" }),
  open: async ({ threads }) => (await load()).openCpuBackend(threads),
};

const blas: BackendProvider = {
  name: "blas",
  description: "the system's BLAS and LAPACK, about twice as fast as wasm on wide networks",
  rank: 2,
  async probe() {
    try {
      return { available: true, detail: (await load()).findBlas().description };
    } catch (error) {
      const remedy =
        "install OpenBLAS (Debian and Ubuntu: apt install libopenblas0-pthread; Fedora: dnf install openblas), " +
        "or set SWIMLAB_BLAS to a library with CBLAS and LAPACK";
      return { available: false, detail: (error as Error).message, remedy };
    }
  },
  async open({ threads }) {
    const { openCpuBackend, findBlas } = await load();
    return openCpuBackend(threads, findBlas());
  },
};

export default { name: "cpu-backends", backends: [wasm, blas] };
