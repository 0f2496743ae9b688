import { command, inRepository, job, median, python, table } from "../measure.ts";

const PROBLEMS = ["advection", "beam", "burgers", "heat-10d", "heat-100d", "poisson", "poisson-annulus", "kdv"];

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
    const ours = median(3, (seed) => command("solve", inRepository(`experiments/pde/${name}.yaml`), "--seed", seed));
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
