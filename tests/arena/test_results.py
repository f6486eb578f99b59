"""Ranks, and how the results are written."""

import csv

import pytest

from bohnen import Forfeit, Game, Record
from bohnen.arena.players import player_of
from bohnen.arena.report import as_csv, as_text
from bohnen.arena.results import PlayedGame, Scoreboard
from bohnen.arena.schedule import Schedule
from tests.support import random_game

POINTS = {">": (1, 0), "=": (0.5, 0.5), "!": (1, 0)}


def board_of(names, results="", **options):
    """In `a>b` the first wins, in `a!b` by a forfeit, and `a=b` is a draw."""
    games = [
        PlayedGame(
            number,
            (names.index(one), names.index(other)),
            POINTS[sign],
            (0, 0),
            Record(random_game(number, 9)),
            Forfeit(other, "returned 0", Game(), "") if sign == "!" else None,
        )
        for number, (one, sign, other) in enumerate(results.split())
    ]
    return Scoreboard(Schedule([player_of("random", n) for n in names], 1, 1, 1, **options), games)


@pytest.mark.parametrize(
    ("results", "ranks"),
    [
        ("b>a a>c a>d c>b b>d d>c", [2, 1, 4, 3]),
        ("b!a a>c c>b", [3, 1, 1]),
        ("a=b a=c a=d b>c d>b d>c", [3, 2, 4, 1]),
        ("a=b a=c b=c", [1, 1, 1]),
    ],
    ids=["among the tied", "forfeits", "wins", "shared"],
)
def test_ties_are_broken_as_stated(results, ranks):
    board = board_of("abcd"[: len(ranks)], results)
    assert [standing.rank for standing in board.standings.values()] == ranks
    assert "Ties go by" in as_text(board)


def test_each_pairs_score_is_in_the_table_and_the_csv():
    board = board_of("abc", "b>a b=c c>a c>a a=c a=c")
    assert as_text(board).splitlines()[5:9] == [
        "      score against     #1     #2      #3",
        "  #1  b                  -  50.0%  100.0%",
        "  #2  c              50.0%      -   75.0%",
        "  #3  a               0.0%  25.0%       -",
    ]
    rows = list(csv.DictReader(as_csv(board).splitlines()))
    assert [rows[1][key] for key in ("name", "vs a", "vs b", "vs c")] == ["c", "0.75", "0.5", ""]


def test_baselines_have_a_column_each_and_no_rank():
    board = board_of("abxy", "x>a a=y x>b b>y", baselines=range(2, 4))
    assert [standing.rank for standing in board.standings.values()] == [2, 1, None, None]
    lines = [line.split() for line in as_text(board).splitlines()]
    assert lines[6:9] == [
        ["score", "against", "x", "y"],
        ["b", "0.0%", "100.0%"],
        ["a", "0.0%", "50.0%"],
    ]


def test_repeated_games_are_not_passed_off_as_evidence():
    board = board_of("ab", "a>b")
    assert "at least 95%" in as_text(board)
    assert "2 of the games repeat" in as_text(Scoreboard(board.schedule, board.games * 3))


def test_equal_names_are_told_apart():
    assert board_of(["a", "a (1)", "a"]).schedule.names == ["a (2)", "a (1)", "a (3)"]


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", " =x", "007", "1-2", "1e5", "3.10"])
def test_a_name_that_a_spreadsheet_would_run_or_change_stays_text(name):
    assert next(csv.DictReader(as_csv(board_of([name, "b"])).splitlines()))["name"] == f"'{name}"


@pytest.mark.parametrize("name", ['Müller, "Jo"', "1234567", "01_anna", "minimax=4", "e"])
def test_any_other_name_is_written_as_it_is(name):
    assert next(csv.DictReader(as_csv(board_of([name, "b"])).splitlines()))["name"] == name
