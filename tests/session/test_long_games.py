"""The longest game opens at a cost that grows no faster than it does, or is refused at once."""

from functools import cache

import pytest

from bohnen.game import MAX_PLIES, Game
from bohnen.notation import format_moves, format_position
from bohnen.session.study.findings import MOST_PLIES
from tests.notation.long_games import long_game
from tests.session.tab import RefusedError, Tab


@cache
def longest():
    game = long_game(MAX_PLIES)
    return format_position(game.start), format_moves(game.moves)


def linked(plies):
    start, moves = longest()
    return Tab(f"#v=1&from={start}&n={plies}&moves={moves[:plies]}")


def analysed(plies):
    start, moves = longest()
    return Tab(f"#/analysis/{start}/{moves[:plies]}")


@pytest.mark.parametrize(
    ("opened", "plies"),
    [(lambda plies: linked(plies).go("#/moves"), MAX_PLIES), (analysed, MOST_PLIES)],
    ids=["moves", "analysis"],
)
def test_a_long_game_is_not_copied_once_for_each_move(monkeypatch, opened, plies):
    copies = []
    for name in ("plies", "moves", "positions"):
        read = getattr(Game, name).fget
        monkeypatch.setattr(Game, name, property(lambda g, read=read: copies.append(1) or read(g)))
    longest()
    copies.clear()
    assert opened(plies).send("step", plies=-1).panel["list"]["current"] == plies - 2
    assert len(copies) < 100


def test_the_move_list_holds_only_the_moves_near_the_one_on_show():
    tab = linked(MAX_PLIES).go("#/moves")
    for ply, first, count in [(MAX_PLIES, 9_800, 200), (5_050, 4_900, 300), (0, 0, 300)]:
        listed = tab.send("jump", ply=ply).panel["list"]
        assert (listed["first"], len(listed["moves"])) == (first, count)
        assert listed["moves"][0]["number"] == first // 2 + 1


def test_the_review_and_the_analysis_board_refuse_a_longer_game_and_leave_no_mark():
    tab = linked(MOST_PLIES + 1)
    stored, full = dict(tab.storage), analysed(MOST_PLIES)
    for attempt in (
        lambda: tab.go("#/review"),
        lambda: tab.go("#/analysis"),
        lambda: analysed(MAX_PLIES),
        lambda: full.press(full.view["scene"]["inviting"][0]),
    ):
        with pytest.raises(RefusedError, match="at most 1000 moves"):
            attempt()
    assert tab.storage == stored
