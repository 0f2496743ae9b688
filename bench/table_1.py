"""The trials of experiments/table-1.json in one process: table_1.py SEEDS DATASET.npz... Prints one line of JSON."""

import argparse
import json
import sys
import time

import numpy as np
from peers import Array, Predictor, a_swim, linear_readout, neurons_through, random_pairs
from scipy.spatial import cKDTree
from scipy.special import expit

FIXED = {"relu": lambda z: np.maximum(z, 0), "tanh": np.tanh, "sigmoid": expit}


def fixed(x: Array, u: Array, options: argparse.Namespace) -> Predictor:
    """The paper's fixed-activation columns: a-SWIM's pool, selection and interval."""
    rng = np.random.default_rng(options.seed)
    start, end = random_pairs(len(x), 2 * options.width, rng)
    along = x[start] + np.linspace(0, 1, 7)[:, None, None] * (x[end] - x[start])
    variance = u[cKDTree(x).query(along)[1]].var(0)
    chosen = rng.choice(len(variance), options.width, replace=False, p=variance / variance.sum())
    weights, biases = neurons_through(x[start[chosen]], x[end[chosen]], -1, 1)
    return linear_readout(lambda points: FIXED[options.activation](points @ weights.T + biases), x, u)


began, errors = time.perf_counter(), []
for file in sys.argv[2:]:
    x, u = (np.load(file)[name] for name in "xu")
    for seed in range(int(sys.argv[1])):
        rows = np.random.default_rng(seed).choice(len(x), 10_000, replace=False)
        for width in (50, 100, 200, 400, 800, 1600):
            for activation in ("rational", *FIXED):
                options = argparse.Namespace(seed=seed, width=width, activation=activation)
                predict = (a_swim if activation == "rational" else fixed)(x[rows], u[rows], options)
                errors.append(np.mean((predict(x) - u) ** 2))
print(json.dumps({"trials": len(errors), "seconds": time.perf_counter() - began}))
