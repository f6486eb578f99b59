import pytest

from bohnen import Game, IllegalMoveError, parse_position
from bohnen.coach import Hinting
from tests.coach.test_reasons import check
from tests.support import DATA, random_game
from tools.solver.valued import read_valued


def test_a_hint_is_a_best_move_by_the_solver_and_its_reason_is_true():
    solved = read_valued(DATA / "coach/valued.txt")
    explained = 0
    for position in [position for position in solved if sum(position.pits) == 20][:15]:
        hint, margins = Hinting(Game(start=position)).run(), solved[position]
        best = {pit for pit in margins if margins[pit] == max(margins.values())}
        assert {hint.pit, *hint.equals} == best
        if hint.why:
            explained += 1
            assert hint.why.better_line[0] == hint.pit
            check(hint.why, margins[hint.pit] - margins[hint.why.line[0]])
    assert explained >= 10


def test_a_solved_position_gets_its_proven_best_move():
    hint = Hinting(Game(start=parse_position("1-0-1-0-0-1-0-0-0-0-0-3-30-36-S"))).run()
    assert (hint.pit, hint.value, hint.proven) == (3, 0, True)


def test_the_only_move_needs_no_reason():
    hint = Hinting(Game(start=parse_position("1-0-0-0-0-0-0-0-0-0-0-3-32-36-S"))).run()
    assert (hint.pit, hint.why, hint.equals) == (1, None, ())


def test_a_hint_ignores_later_moves():
    game = Game()
    hinting = Hinting(game)
    game.play(1)
    assert hinting.run().pit in Game().legal_moves()


def test_a_finished_game_has_no_hint():
    with pytest.raises(IllegalMoveError):
        Hinting(random_game(1))
