"""The analysis of large boards."""

from statistics import fmean

import pytest

from bohnen import Game, parse_moves
from bohnen.ai import Engine, Limit
from bohnen.ai.best_first import Edge, SearchTree
from bohnen.ai.board import pack
from bohnen.ai.evaluator import Evaluator
from bohnen.ai.knowledge import NO_TABLES, SHIPPED
from bohnen.ai.network import BEAN
from bohnen.ai.task import NodeCounter
from tests.ai.support import analysed, finished, lead, scattered
from tests.support import DATA, position_of
from tools.solver.valued import read_valued

SOLVED = read_valued(DATA / "coach/valued-large.txt")


def test_the_values_approach_the_solvers():
    def error(nodes):
        return fmean(
            abs(move.value - SOLVED[position][move.pit])
            for position in list(SOLVED)[:20]
            for move in analysed(Game(start=position), Limit(nodes=nodes)).moves
        )

    assert error(10_000) < min(0.7 * error(0), 2)


@pytest.mark.parametrize("beans", [45, 52, 72])
def test_slices_change_nothing_and_every_line_is_legal(beans):
    game, limit = scattered(beans, 1), Limit(nodes=5000)
    sliced, slices = Engine().analyse(game, limit), 0
    while not sliced.step(0):
        slices += 1
    assert slices > 10
    assert 5000 <= sliced.nodes < 6000
    assert sliced.moves == analysed(game, limit).moves
    for move in sliced.moves:
        assert Game(move.line, game.position).moves[0] == move.pit
        assert len(move.line) > 2


def test_a_move_keeps_its_value_out_of_focus_and_can_return():
    game, seen = scattered(50, 2), []
    first, second, *_ = game.legal_moves()

    def focus(moves, spent):
        seen.append({move.pit: move.value for move in moves})
        return [[first], [first], [second], []][len(seen) - 1]

    finished(Engine().analyse(game, Limit(nodes=10_000), focus))
    assert seen[0][second] == seen[2][second] != seen[3][second]
    assert seen[0][first] != seen[2][first] == seen[3][first]


@pytest.mark.parametrize("opening", ["", "C", "Ce"])
def test_the_first_plies_are_looked_up(opening):
    game = Game(parse_moves(opening))
    analysis = analysed(game, Limit(nodes=100_000))
    assert analysis.nodes < 6000
    for move in analysis.moves:
        after = game.position.play(move.pit)
        assert move.value == lead(after, game.turn) - SHIPPED.book().get(pack(after)).value / BEAN


def test_a_move_that_ends_the_game_is_proven_at_once():
    large = Game(start=position_of([1, 0, 20, 20, 20, 0] + [0] * 6))
    best = analysed(large, Limit(nodes=2000)).moves[0]
    assert (best.pit, best.proven, best.line) == (1, True, (1,))
    assert best.value == lead(large.position, large.turn) + 61


def test_a_line_that_circles_for_ever_comes_to_an_end():
    evaluator = Evaluator(SHIPPED.large_network(), NO_TABLES)
    (scored,) = evaluator.scored_moves(pack(position_of([1, 0, 0, 0, 0, 0] * 2)))
    edge = Edge(scored)
    for _ in SearchTree(evaluator, NodeCounter()).grow(edge, 5000):
        pass
    assert edge.steps == 5000
    assert edge.line()[:7] == [0, 0, 1, 1, 2, 2, 3]
