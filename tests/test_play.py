"""`bohnen play`."""

import io
import sys

import pytest

from bohnen import Game, Position, Side, read_records
from bohnen.cli import main


@pytest.fixture
def play(capsys, monkeypatch):
    def play(typed, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(["play", *arguments, "--seed", "1"]) == 0
        return capsys.readouterr().out

    return play


def game_in(printed):
    return read_records(printed[printed.rindex("[Variant") :])[0].game


def test_a_whole_game_ends_with_its_result_and_its_record(play):
    printed = play("123456" * 60, "greedy")
    game = game_in(printed)
    assert game.outcome
    assert f"{game}\n\nThe game is over." in printed


def test_undo_takes_back_both_moves_and_wrong_input_changes_nothing(play):
    printed = play(["undo", "3", "u", "", "dance", "9", " B ", "quit", "4"], "random", "--second")
    for answer in ("no move to take back", "pit 3 is taken back", "Pit 9 is not yours"):
        assert answer in printed
    game = game_in(printed)
    assert game.start == Position(turn=Side.NORTH)
    assert game.moves[1::2] == (2,)


def test_a_hint_names_a_move_and_plays_none(play):
    printed = play(["hint"])
    assert "> Play pit " in printed
    assert printed.count(str(Game())) == 1
    assert "[Variant" not in printed


def test_after_a_bots_forfeit_undo_goes_on(play, tmp_path):
    (tmp_path / "bot.py").write_text("def choose(game): return {2: 7}[game.moves[0]]")
    printed = play(["1", "2", "undo", "2"], f"{tmp_path / 'bot.py'}:choose")
    assert "forfeits: it raised KeyError: 1" in printed
    assert game_in(printed).moves == (2, 7)
    assert "Termination" not in printed


@pytest.mark.parametrize(("typed", "options"), [(["1"], []), ([], ["--second"])])
def test_a_forfeit_is_in_the_record(play, tmp_path, typed, options):
    (tmp_path / "bot.py").write_text("def choose(game): raise Exception('\\x1b[2J')")
    printed = play(typed, str(tmp_path), *options)
    (record,) = read_records(printed[printed.rindex("[Variant") :])
    assert (record.result, record.tags["Termination"]) == ("1-0", "rules infraction")
    assert record.tags["North"] == tmp_path.name
    assert "\x1b" not in printed
