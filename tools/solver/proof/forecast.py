"""The weights of the network that forecasts a proof's cost. native/forecast.h describes it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bohnen.ai import datafile
from tools.solver.memory import huge_pages

FORECAST_FILE = Path(__file__).with_name("forecast.bin")
_VERSION = 1
PAIR_COUNTS, WIDE, NARROW, GROUP, WEIGHT_ONE = 37, 128, 32, 4, 64
INPUTS = 12 * 36 * 8 + 12 * 8 * 8 + 2 * PAIR_COUNTS + 2 * 73
FLOAT_LAYERS = [
    ("bias", "<f4", (PAIR_COUNTS, PAIR_COUNTS, NARROW)),
    ("last", "<f4", (PAIR_COUNTS, NARROW)),
    ("offset", "<f4", (PAIR_COUNTS, PAIR_COUNTS)),
]
_LAYOUT = np.dtype(
    [
        ("first", "u1", (INPUTS, WIDE)),
        ("second", "i1", (WIDE // GROUP, NARROW, GROUP)),
        *FLOAT_LAYERS,
    ]
)

Forecast = NDArray[np.void]


def blank_forecast() -> Forecast:
    return huge_pages(_LAYOUT.itemsize).view(_LAYOUT)


def read_forecast(path: Path = FORECAST_FILE) -> Forecast:
    parts = datafile.read(path, _VERSION)
    if not parts:
        raise FileNotFoundError(f"{path} is missing or damaged")
    forecast = blank_forecast()
    forecast[:] = np.frombuffer(parts[0], _LAYOUT)
    return forecast


def write_forecast(forecast: Forecast, path: Path) -> None:
    datafile.write(path, _VERSION, forecast.tobytes())
