"""Train the forecast on walks down the proof that the forecast itself would choose."""

import argparse
import ctypes
from collections import deque
from ctypes import POINTER, byref, c_int64, c_uint64, c_void_p, pointer
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bohnen import Position
from tools.solver.library import MAX_TABLE_BEANS, CClaim, CTables, library
from tools.solver.memory import huge_pages
from tools.solver.proof import forecast as net
from tools.solver.solver import claim_of
from tools.solver.tables import Tables

BATCH = 4096
FIRST_RATE, LAST_RATE = 1.5e-3, 2e-5
_MARGINS = (1, 1, 1, 1, 1, 1, 0, -4)
"""What a walk from the start asks for. The easier claims widen what the forecast sees."""
_SAMPLE_WORDS, _KEPT_ROUNDS = 4, 16
_WEIGHTS = np.dtype(
    [
        ("first", "f4", (net.INPUTS, net.WIDE)),
        ("second", "f4", (net.WIDE, net.NARROW)),
        *net.FLOAT_LAYERS,
    ]
)


class _CWalker(ctypes.Structure):
    _fields_ = (
        ("tables", POINTER(CTables)),
        ("forecast", c_void_p),
        ("samples", c_void_p),
        ("count", c_int64),
        ("capacity", c_int64),
        ("random", c_uint64),
    )


class Trainer:
    def __init__(self, tables: Tables, start: Position, samples: int, seed: int) -> None:
        self.forecast = net.blank_forecast()
        self._tables, self._rng = tables, np.random.default_rng(seed)
        self._state = _new_state(self._rng)
        self._roots = (CClaim * len(_MARGINS))(*(claim_of(start, margin) for margin in _MARGINS))
        self._samples = samples
        self._earlier: deque[NDArray[np.uint64]] = deque(maxlen=_KEPT_ROUNDS)
        self._round_weights()

    def train_round(self, rate: float) -> float:
        """Learns new samples and those of an earlier round, and returns the mean loss."""
        self._earlier.append(self._collect())
        again = self._earlier[self._rng.integers(len(self._earlier))]
        samples = self._rng.permutation(np.concatenate([self._earlier[-1], again]))
        losses = [
            library().learn_batch(self._state.ctypes.data, batch.ctypes.data, len(batch), rate)
            for batch in np.split(samples, range(BATCH, len(samples), BATCH))
        ]
        self._round_weights()
        return float(np.mean(losses))

    def _collect(self) -> NDArray[np.uint64]:
        samples = np.zeros((self._samples, _SAMPLE_WORDS), np.uint64)
        walker = _CWalker(
            tables=pointer(self._tables.native),
            forecast=self.forecast.ctypes.data,
            samples=samples.ctypes.data,
            capacity=len(samples),
            random=int(self._rng.integers(1 << 62)),
        )
        library().collect_samples(byref(walker), self._roots, len(self._roots))
        return samples

    def _round_weights(self) -> None:
        weights, rounded, one = self._state[0], self.forecast[0], net.WEIGHT_ONE
        np.clip(weights["first"], -1, 63 / one, out=weights["first"])
        np.clip(weights["second"], -127 / one, 127 / one, out=weights["second"])
        rounded["first"] = np.rint(weights["first"] * one) + one
        grouped = np.rint(weights["second"] * one).reshape(-1, net.GROUP, net.NARROW)
        rounded["second"] = grouped.transpose(0, 2, 1)
        for name, *_ in net.FLOAT_LAYERS:
            rounded[name] = weights[name]


def _new_state(rng: np.random.Generator) -> NDArray[np.void]:
    """Random weights, their gradient, and Adam's two running means."""
    state = huge_pages(4 * _WEIGHTS.itemsize).view(_WEIGHTS)
    weights = state[0]
    weights["first"] = rng.normal(0, 0.05, weights["first"].shape)
    weights["second"] = rng.normal(0, 0.12, weights["second"].shape)
    weights["last"] = rng.normal(0, 0.5, net.NARROW)
    # At first, each pair of beans above the tables doubles the cost.
    weights["offset"] = np.maximum(np.arange(net.PAIR_COUNTS) - 12, 2)[:, None]
    state[3:].view("f4")[:] = 100
    return state


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.solver.proof.train", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--rounds", type=int, default=1000, help="of 65,536 new samples")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    trainer = Trainer(Tables(MAX_TABLE_BEANS), Position(), 1 << 16, options.seed)
    for number, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, options.rounds), 1):
        print(f"\rround {number}: loss {trainer.train_round(rate):.2f}", end="", flush=True)
    print()
    net.write_forecast(trainer.forecast, options.output)


if __name__ == "__main__":
    main()
