"""A physics-informed network in PyTorch: pinn.py poisson|burgers TEST.npz. Prints one line of JSON.

Four tanh layers of 20 in float64, on 4,000 points: 1,000 steps of Adam, then 1,000 of L-BFGS.
"""

import json
import sys
import time

import numpy as np
import torch
from torch import pi, sin

torch.manual_seed(0)
torch.set_default_dtype(torch.float64)
problem, test = sys.argv[1], np.load(sys.argv[2])
layers = [layer for size in (2, 20, 20, 20) for layer in (torch.nn.Linear(size, 20), torch.nn.Tanh())]
network = torch.nn.Sequential(*layers, torch.nn.Linear(20, 1), torch.nn.Flatten(0))

low = torch.tensor([-1.0, -1.0 if problem == "poisson" else 0.0])
inside = (low + (1 - low) * torch.rand(4000, 2)).requires_grad_()
edge = low + (1 - low) * torch.rand(400, 2)
edge[:100, 0], edge[100:200, 0], edge[200:, 1] = -1, 1, low[1]
if problem == "poisson":
    edge[300:, 1] = 1
wanted = -sin(pi * edge[:, 0]) * (problem == "burgers")


def slope(values: torch.Tensor) -> torch.Tensor:
    return torch.autograd.grad(values.sum(), inside, create_graph=True)[0]


def loss() -> torch.Tensor:
    u = network(inside)
    first = slope(u)
    u_xx = slope(first[:, 0])[:, 0]
    if problem == "poisson":
        residual = u_xx + slope(first[:, 1])[:, 1] + 2 * pi**2 * sin(pi * inside).prod(1)
    else:
        residual = first[:, 1] + u * first[:, 0] - 0.01 / pi * u_xx
    total = residual.square().mean() + 10 * (network(edge) - wanted).square().mean()
    network.zero_grad()
    total.backward()
    return total


adam = torch.optim.Adam(network.parameters(), 3e-3)
lbfgs = torch.optim.LBFGS(network.parameters(), max_iter=1000, tolerance_change=0, line_search_fn="strong_wolfe")
began = time.perf_counter()
for _ in range(1000):
    adam.step(loss)
lbfgs.step(loss)
seconds = time.perf_counter() - began
error = network(torch.tensor(test["x"])).detach().numpy() - test["u"]
print(json.dumps({"relativeL2": float(np.linalg.norm(error) / np.linalg.norm(test["u"])), "seconds": seconds}))
