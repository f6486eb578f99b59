"""The tools' matches: pairs of games, and the sequential test."""

import pytest

from bohnen.ai.knowledge import DATA
from tests.support import python_program
from tools.engine import players
from tools.engine.match import Match
from tools.engine.stats import Tally


def tally_of(*pairs):
    tally = Tally()
    for pair in pairs:
        tally.add(pair)
    return tally


def test_a_tally_counts_pairs():
    tally = tally_of((4, 8), (4, -4), (0, 0), (0, 4))
    assert str(tally) == "+4 =3 -1, mean lead +2.0, score 68.8% ± 20.3"


@pytest.mark.parametrize(
    ("pairs", "verdict"),
    [
        ([(4, 4)] * 3, None),
        ([(4, 4), (4, 0)] * 20, True),
        ([(4, 4), (-4, -4)] * 20, None),
        ([(4, 0), (-4, 0)] * 300, False),
    ],
)
def test_the_sequential_test(pairs, verdict):
    assert tally_of(*pairs).verdict(0, 20) is verdict


def margins(first, second, pairs=1, jobs=1):
    *_, tally = Match(first, second).tallies(pairs, jobs)
    return tally.margins


def test_a_match_is_repeatable_and_scored_for_the_first_player():
    won = margins("power=5,depth=3", "greedy", pairs=2)
    assert margins("power=5,depth=3", "greedy", pairs=2, jobs=2) == won
    assert len(won) == 4
    assert min(won) > 0


def test_a_match_seats_a_uci_engine(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(DATA.parents[2]))
    engine = python_program("-m", "bohnen", "engine") + ",power=6,depth=4"
    assert max(margins("power=1", engine)) < 0


@pytest.mark.parametrize("name", ["", "greedier", "power=9", "nodes=many", "data=/no/such/folder"])
def test_an_unknown_player_is_refused(name):
    with pytest.raises(ValueError, match=r"not a player|there is no"):
        players.tool_player(name)
