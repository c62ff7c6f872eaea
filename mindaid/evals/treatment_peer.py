"""Trains PyPOTS's GRU-D for the benchmark. It is run as a script by another environment's Python.

Arguments: the arrays that `bench_treatment` wrote, and where to write the seconds and the held-out probabilities.
"""

import sys
import time
from importlib import import_module

import numpy as np
import torch


def main(source: str, target: str) -> None:
    network, given = import_module("pypots.classification").GRUD, np.load(source)
    values, responded, predicted = given["values"], given["responded"].astype(int), np.zeros(len(given["responded"]))
    torch.set_num_threads(int(given["threads"]))
    torch.manual_seed(0)
    started = time.perf_counter()
    for part in given["parts"]:
        fit, stop, test = (part == role for role in range(3))
        trained_on = values[fit | stop]
        scaled = (values - np.nanmean(trained_on, axis=(0, 1))) / np.nanstd(trained_on, axis=(0, 1))
        sizes = {"rnn_hidden_size": int(given["units"]), "batch_size": 16, "epochs": int(given["epochs"])}
        model = network(*values.shape[1:], n_classes=2, device="cpu", verbose=False, **sizes)
        model.fit({"X": scaled[fit], "y": responded[fit]}, {"X": scaled[stop], "y": responded[stop]})
        predicted[test] = model.predict_proba({"X": scaled[test]})[:, 1]
    np.savez(target, seconds=time.perf_counter() - started, predicted=predicted)


if __name__ == "__main__":
    main(*sys.argv[1:])
