"""Test data, and builders for positions and games."""

import random
import shutil
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import strategies as st

from bohnen.game import Game
from bohnen.rules import Position, Side

DATA = Path(__file__).parent / "data"


def python_program(*arguments):
    """A `uci=` player. Double quotes are the ones that every system reads."""
    return "uci=" + " ".join(f'"{word}"' for word in (sys.executable, *arguments))


def require_gcc():
    """The tools in C are for Linux. Elsewhere, `gcc` is Clang or builds no `.so`."""
    if sys.platform != "linux" or not shutil.which("gcc"):
        pytest.skip("needs GCC on Linux")


def data_lines(name):
    return [line.split() for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def position_of(pits, turn=Side.SOUTH):
    """A position with these pits, and the other beans shared between the stores."""
    rest = 72 - sum(pits)
    return Position(tuple(pits), rest // 2, rest - rest // 2, turn)


def random_game(seed, plies=10_000, start=None):
    rng, game = random.Random(seed), Game(start=start)
    for _ in range(plies):
        if game.outcome:
            break
        game.play(rng.choice(game.legal_moves()))
    return game


@st.composite
def positions(draw):
    """Any split of the 72 beans, with either side to move."""
    cuts = sorted(draw(st.lists(st.integers(0, 72), min_size=13, max_size=13)))
    counts = [high - low for low, high in pairwise([0, *cuts, 72])]
    return Position(tuple(counts[:12]), counts[12], counts[13], draw(st.sampled_from(Side)))


def games():
    return st.builds(
        random_game, st.integers(0, 2**32), st.integers(0, 120), st.none() | positions()
    )
