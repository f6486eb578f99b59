import copy
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from bohnen import (
    BohnenError,
    Game,
    IllegalMoveError,
    Position,
    Record,
    Side,
    analyse,
    best_move,
    parse_position,
    read_records,
    review,
    write_records,
)
from bohnen.hosting.sources import read_sources
from tests.test_cli import ENVIRONMENT

KIT = tuple(
    f"bohnen.{name}" for name in ("advice", "arena", "cli", "diagram", "environment", "uci")
)


def test_best_move_takes_a_position_or_a_game():
    position = parse_position("1-0-1-0-0-1-0-0-0-0-0-3-30-36-S")
    assert best_move(position, seconds=0.05) == best_move(Game(start=position), seconds=0.05) == 3


def test_a_seed_makes_it_repeatable():
    first, again = ([best_move(Position(), 1, seed=seed) for seed in range(8)] for _ in range(2))
    assert first == again


@pytest.mark.parametrize("options", [{"power": 0}, {"power": 9}, {"power": 2.0}, {"seconds": -1}])
def test_bad_options_are_refused(options):
    with pytest.raises(BohnenError):
        best_move(Game(), **options)


def test_a_finished_game_has_no_best_move():
    with pytest.raises(IllegalMoveError, match="over"):
        best_move(Position((0,) * 12, 36, 36))


def test_text_is_not_a_position():
    with pytest.raises(TypeError, match="not str"):
        best_move("AaFe")
    with pytest.raises(TypeError, match="not str"):
        Game(start="6-6-6-6-6-6-6-6-6-6-6-6-0-0-S")


def test_games_are_equal_by_start_and_moves():
    records = [Record(Game([1, 7]), {"South": "Anna"}, {1: "Why not?"})]
    assert read_records(write_records(records)) == records
    assert Game([1]) != Game([2])
    assert Game() != Game(start=Position(turn=Side.NORTH))


def test_a_copy_shares_nothing_with_its_game():
    game = Game([1])
    copy.copy(game).play(7)
    assert game.moves == (1,)


def test_the_import_leaves_engine_coach_and_command_line_unloaded():
    command = [sys.executable, "-c", "import sys, bohnen; print(*sys.modules)"]
    loaded = subprocess.check_output(command, env=ENVIRONMENT, text=True).split()
    assert "bohnen.rules" in loaded
    assert not {f"bohnen.notation.{name}" for name in ("reader", "records", "links")} & set(loaded)
    assert not {"bohnen.ai", "bohnen.coach", "bohnen.hosting", "rich", "numpy"} & set(loaded)
    assert not [name for name in loaded if name.startswith(KIT)]


def test_nothing_of_the_kit_is_in_the_pages_wheel():
    modules = [path.replace("/", ".") for path in read_sources().wheel]
    assert "bohnen.rules.py" in modules
    assert not [name for name in modules if name.startswith(KIT)]


def test_serving_needs_nothing_installed():
    script = "from bohnen import *; import bohnen.cli, bohnen.hosting"
    subprocess.run([sys.executable, "-S", "-c", script], env=ENVIRONMENT, check=True)


def test_the_import_leaves_the_readers_patterns_uncompiled():
    script = """
import re, sys
compile = re.compile
re.compile = lambda *args: print(sys._getframe(1).f_globals["__name__"]) or compile(*args)
import bohnen
print("imported")
bohnen.read_records("1. E f")
"""
    said = subprocess.check_output([sys.executable, "-c", script], env=ENVIRONMENT, text=True)
    on_import, on_use = (set(part.split()) for part in said.split("imported"))
    assert not [name for name in on_import if name.startswith("bohnen")]
    assert "bohnen.notation.sheets.scanner" in on_use


def test_analyse_values_every_move_for_the_mover_best_first():
    south = parse_position("1-0-1-0-0-1-0-0-0-0-0-3-40-26-S")
    north = parse_position("0-0-0-0-0-3-1-0-1-0-0-1-26-40-N")
    for position, pits in (south, [3, 1, 6]), (north, [9, 7, 12]):
        moves = analyse(position)
        assert [move.pit for move in moves] == pits
        assert [(move.margin, move.proven) for move in moves] == [(20, True), *[(12, True)] * 2]
        assert all(Game(move.line, position).moves[0] == move.pit for move in moves)


def test_analyse_by_nodes_is_repeatable_and_takes_what_holds_a_game():
    moves = analyse(Game([1]), nodes=2000)
    assert moves == analyse(Record(Game([1])), nodes=2000)
    assert sorted(move.pit for move in moves) == Game([1]).legal_moves()
    assert not any(move.proven for move in moves)
    assert len(analyse(Position(), seconds=0)) == 6
    assert analyse(Position((0,) * 12, 36, 36)) == []


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        ("AaF", {}, "game_or_position must be"),
        (Game(), {"seconds": "1"}, "seconds must be"),
        (Game(), {"nodes": -1}, "nodes must be"),
    ],
)
def test_analyse_names_a_wrong_argument(given, options, cause):
    with pytest.raises((BohnenError, TypeError), match=cause):
        analyse(given, **options)


def test_a_game_prints_as_a_board_with_its_result():
    game = Game([1], Position((1, 0, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0), 34, 24))
    assert str(game.start).splitlines()[1:3] == [
        "North  ( 0) ( 0) ( 0) ( 0) ( 0) ( 0)  South",
        " [24]  ( 1) ( 0) ( 0) (13) ( 0) ( 0)  [34]",
    ]
    assert str(game.positions[-1]).endswith("South wins, 48-24. North cannot move: game over")
    assert str(game).endswith("South wins, 48-24")


def test_a_position_knows_who_has_won_once_the_mover_has_no_beans():
    game = Game([1], Position((1, 0, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0), 34, 24))
    assert game.start.outcome is None
    assert game.positions[-1].outcome == game.outcome
    assert game.positions[-1].outcome.winner is Side.SOUTH
    assert Position((0,) * 12, 36, 36).outcome.winner is None


def test_a_notebook_gets_each_count_in_its_place():
    position = Position((1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0), 2, 4)
    for shown in position, Game(start=position):
        texts = ElementTree.fromstring(shown._repr_svg_()).findall("{*}text[@font-size='20']")
        texts.sort(key=lambda text: (int(text.get("y")), int(text.get("x"))))
        assert " ".join(text.text or "-" for text in texts) == "- 11 10 9 8 7 4 2 1 2 3 4 5 6"


def test_review_says_what_each_move_cost_and_why():
    game = Game([1, 12], parse_position("1-0-1-0-0-1-0-0-0-0-0-3-30-36-S"))
    error, forced = review(game)
    assert (error.pit, error.best, error.cost, error.proven, error.margin) == (1, 3, 8, True, -8)
    assert (error.line[0], error.best_line[0]) == (1, 3)
    assert error.judgement in ("mistake", "blunder")
    assert "pit 1" in error.reason.lower()
    assert (forced.judgement, forced.cost, forced.reason) == ("forced", 0, None)
    assert review(Record(Game())) == []
    with pytest.raises(TypeError, match="game must be a Game, not Position"):
        review(Position())
