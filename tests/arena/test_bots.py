"""The usual opponents, and the names of players."""

import pytest

from bohnen import BohnenError, Game
from bohnen.arena.players import player_of
from tests.support import position_of, random_game


def choices(name, game, seeds=20):
    return {player_of(name).make_bot(seed, 1)(game) for seed in range(seeds)}


def full_width_value(position, depth, side):
    """Minimax without pruning, for one side."""
    moves = position.legal_moves()
    if not moves or not depth:
        end = position if moves else position.settled()
        return end.store(side) - end.store(side.other)
    values = [full_width_value(position.play(pit), depth - 1, side) for pit in moves]
    return max(values) if position.turn is side else min(values)


@pytest.mark.parametrize("depth", [1, 2, 4])
def test_minimax_plays_a_move_that_a_full_search_finds_best(depth):
    whole = random_game(depth)
    for plies in range(len(whole.moves) - 1, 0, -7):
        game = whole.copy(plies)
        values = {
            pit: full_width_value(game.position.play(pit), depth - 1, game.turn)
            for pit in game.legal_moves()
        }
        best = {pit for pit, value in values.items() if value == max(values.values())}
        assert choices(f"minimax={depth}", game, seeds=3) <= best


def test_greedy_takes_the_most_and_breaks_ties_by_chance():
    game = Game(start=position_of([1, 1, 0, 0, 0, 1, 3, 0, 0, 0, 0, 9]))
    assert choices("greedy", game) == {6}
    assert len(choices("greedy", Game())) > 1


def test_random_plays_every_move():
    assert choices("random", Game(), seeds=50) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("name", ["power=7", "power=7.5", "power=8"])
def test_the_high_levels_find_the_only_draw(name):
    game = Game(start=position_of([1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 3]))
    assert choices(name, game, seeds=2) == {3}


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("", "write random, greedy"),
        ("Random", "write random, greedy"),
        ("minimax", "minimax=DEPTH"),
        ("minimax=0", "from 1 to 20"),
        ("power=9", "from 1 to 8"),
        ("power=nan", "from 1 to 8"),
        ("power=3,5", "power=3.5"),
        ("uci=", "uci=COMMAND"),
        ("bot.py", "bot.py:choose"),
        ("no/such/*/", "there is no such folder"),
        ("x" * 5000, "write random, greedy"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_name_gets_advice(name, advice):
    with pytest.raises(BohnenError, match=advice):
        player_of(name)
