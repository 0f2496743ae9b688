import { job, median, python, seconds, swimlab, table } from "../measure.ts";

const WRITE = `
import json, time, numpy as np, scipy.io
table = np.loadtxt("million.csv", delimiter=",", skiprows=1)
columns = dict(zip(["x1", "x2", "u"], table.T))
np.save("million.npy", table); np.savez_compressed("million.npz", **columns); scipy.io.savemat("million.mat", columns)
readers = {
    "csv": lambda: np.loadtxt("million.csv", delimiter=",", skiprows=1),
    "npy": lambda: np.load("million.npy"),
    "npz": lambda: dict(np.load("million.npz")),
    "mat": lambda: scipy.io.loadmat("million.mat"),
}
def timed(read):
    began = time.perf_counter(); read(); return time.perf_counter() - began
times = {name: timed(read) for name, read in readers.items()}
try:
    import h5py, pyarrow, pyarrow.parquet
    with h5py.File("million.h5", "w") as file: file.update(columns)
    pyarrow.parquet.write_table(pyarrow.table(columns), "million.parquet")
    times["h5"] = timed(lambda: [values[:] for values in h5py.File("million.h5").values()])
    times["parquet"] = timed(lambda: pyarrow.parquet.read_table("million.parquet"))
except ImportError:
    pass
print(json.dumps(times))`;

export function files(): void {
  job("split", { source: { points: 1e6, inputs: 2 }, train: "million.csv" });
  const peers = { csv: Number.NaN, ...python("torch", "-c", WRITE), ...python("scipy", "-c", WRITE) };
  const reading = table("Reading a million rows of three columns", "format", "ours, s", "Python, s");
  for (const [format, theirs] of Object.entries(peers))
    reading(format, median(3, () => job("read", { file: `million.${format}` })).seconds, theirs);

  const commands = table("Commands, start to end", "command", "s");
  const timed = (...words: string[]) =>
    commands(
      words.join(" "),
      seconds(() => swimlab(...words)),
    );
  timed("fit", "test.npz", "--out", "auto.safetensors");
  timed("fit", "test.npz", "--method", "a-swim", "--out", "m.safetensors");
  for (const model of ["m", "auto"].map((name) => `${name}.safetensors`)) {
    timed("predict", model, "million.csv", "--out", "out.npy");
    timed("predict", model, "million.csv", "--derivative", "x1,x1", "--out", "out.npy");
    timed("export", model, "--out", "out.onnx");
  }
  timed("predict", "m.safetensors", "million.csv", "--out", "out.csv");

  const point = table("One point from the library", "model", "µs");
  for (const method of ["a-swim", "swim", "auto"])
    point(method === "auto" ? method : `${method}, width 400`, job("onePoint", { method }).microseconds);

  job("split", { source: { points: 5e6, inputs: 20 } });
  const { fitSeconds, peakMiB } = job("fit", { method: "a-swim", options: { width: 400 } });
  table(
    "Five million rows of 20 inputs at width 400",
    "fit, s",
    "peak MiB",
    "data, MiB",
  )(fitSeconds, peakMiB, (8 * 21 * 5e6) / 2 ** 20);
}
