import { type Figures, inRepository, job, median, python, seconds, swimlab, table } from "../measure.ts";

const PROBLEMS = ["advection", "beam", "burgers", "heat-10d", "heat-100d", "poisson", "poisson-annulus", "kdv"];

/** The report of `swimlab solve`, with the time of the whole command: its start, all solves and checks, and saving. */
function command(name: string, seed: number): Figures {
  const args = [
    "solve",
    inRepository(`experiments/pde/${name}.yaml`),
    "--seed",
    seed,
    "--out",
    "solved.safetensors",
    "--json",
  ];
  let printed = "";
  const commandSeconds = seconds(() => {
    printed = swimlab(...args);
  });
  const { relativeL2, errorEstimate } = JSON.parse(printed);
  return { relativeL2, errorEstimate, commandSeconds };
}

export function solve(): void {
  const row = table(
    "Solving, relative L2 error",
    "problem",
    "error",
    "estimate",
    "command, s",
    "PINN's error",
    "PINN, s",
    "speed-up",
  );
  for (const name of PROBLEMS) {
    const ours = median(3, (seed) => command(name, seed));
    const source = {
      burgers: "burgers(1)",
      poisson: { formula: "sin(pi*x) * sin(pi*y)", domain: { x: [-1, 1], y: [-1, 1] } },
    }[name];
    if (source) job("split", { source: source as string });
    const pinn = source ? python("torch", inRepository("bench/pinn.py"), name, "test.npz") : {};
    row(
      name,
      ours.relativeL2,
      ours.errorEstimate,
      ours.commandSeconds,
      pinn.relativeL2,
      pinn.seconds,
      pinn.seconds / ours.commandSeconds,
    );
  }
}
