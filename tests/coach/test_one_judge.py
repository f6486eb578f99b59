"""Hint, review and exercises agree."""

import pytest

from bohnen import Game, IllegalMoveError, parse_position
from bohnen.ai import Engine, MoveValue
from bohnen.coach import Hinting, Judgement, review
from bohnen.coach.hints import is_hinted
from bohnen.coach.searches import Sliced
from bohnen.coach.tries import JudgingTry, TryGrade
from tests.support import DATA
from tools.solver.valued import read_valued

SOLVED = read_valued(DATA / "coach/valued.txt")


def games(beans, count):
    return [Game(start=position) for position in SOLVED if sum(position.pits) == beans][:count]


def verdict(game, pit):
    return Sliced(review.verdict_on(Engine(), game, pit)).run()[1]


def test_a_hint_is_the_same_however_its_work_is_sliced():
    (game,) = games(48, 1)
    sliced = Hinting(game)
    while not sliced.step(0):
        pass
    assert sliced.run() == Hinting(game).run()


@pytest.mark.parametrize("beans", [20, 32, 48])
def test_the_review_knows_what_a_hint_names_and_never_blames_it(beans):
    for game in games(beans, 2):
        hint = Hinting(game).run()
        named = {pit for pit in game.legal_moves() if Sliced(is_hinted(Engine(), game, pit)).run()}
        assert named == {hint.pit, *hint.equals}
        assert not any(verdict(game, pit).judgement.blames for pit in named)


def test_a_hinted_move_is_the_best_even_if_the_reviews_search_dislikes_it(monkeypatch):
    (game,) = games(40, 1)
    hint = Hinting(game).run()
    other = next(pit for pit in game.legal_moves() if pit not in (hint.pit, *hint.equals))

    def dislike(engine, game, pit, effort):
        yield
        rival = hint.pit if pit == other else other
        return [MoveValue(rival, 8, False, (rival,)), MoveValue(pit, -8, False, (pit,))]

    monkeypatch.setattr(review, "weigh", dislike)
    move = verdict(game, hint.pit)
    assert (move.judgement, move.cost, move.best, move.swing) == (Judgement.BEST, 0, hint.pit, None)
    assert verdict(game, other).judgement is Judgement.BLUNDER


def test_a_try_that_is_no_better_than_the_mistake_is_not_praised():
    game = Game(start=parse_position("0-2-1-2-1-16-13-2-1-1-1-0-20-12-S"))
    tries = {pit: JudgingTry(game, pit, mistake=3).run() for pit in (2, 3, 4, 5)}
    assert [pit for pit in tries if tries[pit].is_right] == [5]
    assert (tries[2].grade, tries[3].grade) == (TryGrade.ERROR, TryGrade.SAME)
    assert JudgingTry(game, 5, mistake=5).run().is_right


def test_a_try_is_right_only_if_the_solver_finds_it_better_than_the_mistake():
    grades = set()
    for game in games(20, 6):
        margins = SOLVED[game.position]
        mistake = min(margins, key=margins.get)
        for pit in margins if margins[mistake] < max(margins.values()) else ():
            tried = JudgingTry(game, pit, mistake).run()
            grades.add(tried.grade)
            assert margins[pit] > margins[mistake] or not tried.is_right
            assert (tried.grade is TryGrade.BEST) == (margins[pit] == max(margins.values()))
    assert len(grades) >= 3


def test_an_illegal_try_is_refused_at_once():
    with pytest.raises(IllegalMoveError):
        JudgingTry(Game(), 7, 1)
