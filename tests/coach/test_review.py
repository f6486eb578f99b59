from dataclasses import replace

import pytest

from bohnen import Game, Position, Side, parse_moves, parse_position
from bohnen.ai import MoveValue
from bohnen.coach import Judgement, Margin, Review, Reviewing
from bohnen.coach.review import NODES_A_PLY
from bohnen.coach.verdicts import Swing, judge
from bohnen.rules import owner
from tests.notation.long_games import long_game
from tests.support import data_lines, random_game

QUICK = 0.05


def test_solved_positions_get_exact_costs():
    for text, _, future, *best in data_lines("rules/endgames.txt"):
        start = parse_position(text)
        sign = 1 if start.turn is Side.SOUTH else -1
        margin = start.south_store - start.north_store + sign * int(future)
        for pit in start.legal_moves():
            review = Reviewing(Game([pit], start)).run()
            (move,), (before, after) = review.moves, review.margins
            assert before == Margin(margin, proven=True)
            assert move.proven
            assert move.cost == sign * (before.value - after.value)
            assert (move.cost == 0) == (pit in parse_moves(" ".join(best)))
            assert move.best in parse_moves(" ".join(best))


def test_a_whole_game_runs_from_estimates_to_its_result():
    game = random_game(3)
    review = Reviewing(game, QUICK).run()
    assert tuple(move.pit for move in review.moves) == game.moves
    assert len(review.margins) == len(game.positions)
    assert not review.margins[0].proven
    assert review.margins[-1] == Margin(game.outcome.south - game.outcome.north, proven=True)
    assert review.moves[review.turning_point].judgement.blames
    for plies, move in enumerate(review.moves):
        for first, line in [(move.best, move.best_line), (move.pit, move.played_line)]:
            assert Game(game.moves[:plies] + line).moves[plies] == first


def test_a_game_without_moves():
    review = Reviewing(Game(), QUICK).run()
    assert (len(review.margins), review.moves, review.turning_point) == (1, (), None)
    finished = Game(start=random_game(3).position)
    assert Reviewing(finished).run().margins[0].proven


def test_slices_show_progress_and_change_nothing():
    game = random_game(4, plies=12)
    reviewing, progress = Reviewing(game, QUICK), []
    while not reviewing.step(0):
        assert reviewing.review is None
        progress.append(reviewing.progress)
    assert progress == sorted(progress)
    assert progress[0] == 0 < progress[-1] < reviewing.progress == 1
    assert reviewing.review == Reviewing(game, QUICK).run()


@pytest.mark.parametrize(("game", "plies"), [(random_game(3, plies=50), 50), (long_game(250), 100)])
def test_a_game_keeps_to_its_budget_of_nodes(game, plies):
    reviewing = Reviewing(game, 0.4)
    reviewing.run()
    # Searches overshoot their limits, and the one for what a hint names cannot shrink.
    assert 0 < reviewing.nodes <= 1.35 * plies * NODES_A_PLY * 0.4


def test_a_lost_draw_is_found_with_forty_beans_and_explained():
    start = parse_position("0-4-4-0-1-2-20-0-0-4-5-0-16-16-S")
    (move,) = Reviewing(Game([6], start), 0.2).run().moves
    assert (move.judgement, move.proven) == (Judgement.BLUNDER, False)
    assert (move.played_line, move.reason.facts[0].values["won"]) == ((6, 7), 18)
    assert move.best_line[0] == move.best


MIDDLE_GAME = Position((3, 3, 3, 3, 3, 3) * 2, 18, 18)


def verdict(pit, cost, best=0, position=MIDDLE_GAME):
    position = replace(position, turn=owner(pit))
    values = [
        MoveValue(pit + 1, best, False, (pit + 1,)),
        MoveValue(pit, best - cost, False, (pit,)),
    ]
    return judge(position, pit, values)


@pytest.mark.parametrize(
    ("best", "gap", "cost", "swing", "judgement"),
    [
        (0, 1.5, 0, None, "best"),
        (0, 2.5, 4, None, "good"),
        (0, 3.6, 4, Swing.DRAW_TO_LOSS, "mistake"),
        (-2.1, 3.6, 4, Swing.DRAW_TO_LOSS, "mistake"),
        (-4, 4, 4, None, "inaccuracy"),
        (4, 4, 4, Swing.WIN_TO_DRAW, "mistake"),
        (4, 7, 8, Swing.WIN_TO_LOSS, "blunder"),
        (0, 12, 12, Swing.DRAW_TO_LOSS, "blunder"),
        (30, 4, 4, None, "good"),
        (-8, 4, 4, None, "good"),
        (30, 8, 8, None, "inaccuracy"),
        (-8, 16, 16, None, "mistake"),
    ],
)
def test_a_move_is_judged_by_the_result_and_then_by_beans(best, gap, cost, swing, judgement):
    move = verdict(1, gap, best)
    assert (move.cost, move.swing, move.judgement) == (cost, swing, Judgement(judgement))
    assert move.best == (2 if cost else 1)


@pytest.mark.parametrize(
    ("beans", "gap", "judgement"), [(50, 3.6, "blunder"), (52, 3.6, "good"), (56, 3.8, "mistake")]
)
def test_more_beans_ask_for_a_wider_gap(beans, gap, judgement):
    position = Position((beans - 44,) + (4,) * 11, 36 - beans // 2, 36 - beans // 2)
    assert verdict(1, gap, position=position).judgement is Judgement(judgement)


@pytest.mark.parametrize(("gap", "judgement"), [(4, "good"), (5.5, "inaccuracy"), (8, "mistake")])
def test_one_step_is_too_little_to_go_by_in_the_opening(gap, judgement):
    assert verdict(1, gap, position=Position()).judgement is Judgement(judgement)


@pytest.mark.parametrize(("best", "swing"), [(1, Swing.DRAW_TO_LOSS), (4, Swing.WIN_TO_LOSS)])
def test_a_lead_of_less_than_a_step_is_no_win_in_the_opening(best, swing):
    assert verdict(1, 6.2 if best == 1 else 8, best, Position()).swing is swing


def test_an_odd_number_of_beans_makes_steps_of_two():
    odd = Position((3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2), 18, 19)
    assert verdict(1, 1.8, position=odd).cost == 2


def test_a_cost_is_proven_only_if_every_move_is():
    two = [MoveValue(2, 0, True, (2,)), MoveValue(1, -4, True, (1,))]
    assert not judge(MIDDLE_GAME, 1, two).proven
    assert judge(Position((3, 3, 0, 0, 0, 0) * 2, 30, 30), 1, two).proven


def test_a_forced_move_provably_costs_nothing():
    position = Position((3, 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 0), 12, 12)
    move = judge(position, 1, [MoveValue(1, -20, False, (1,))])
    assert (move.judgement, move.cost, move.proven) == (Judgement.FORCED, 0, True)


def test_the_summary_counts_each_side_and_names_the_deciding_moments():
    steps = [(1, 0, 0), (7, 4, 0), (1, 4, 4), (7, 8, 0), (1, 0, 8), (7, 8, -8), (1, 4, 16)]
    moves = tuple(verdict(pit, cost, best) for pit, cost, best in steps)
    margins = tuple(Margin(value, False) for value in (0, 0, 4, 0, 8, 8, 16, 12))
    review = Review(margins, moves)
    south, north = review.summaries.values()
    assert (south.accuracy, south.kinds) == (75, {None: 1})
    assert (north.accuracy, north.kinds) == (30, {None: 3})
    assert (review.turning_point, review.moments) == (3, (1, 2, 3))
    assert Review(margins[:1], ()).summaries[Side.SOUTH].accuracy is None


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0, 0, 0, 0], None),
        ([0, -5, -5, -30], 2),  # a slip does not outrank a blunder
        ([0, -20, -20, -50], 0),  # the larger error came when the game was lost
        ([0, -30, 4, -6], 2),  # the lead came back, and was lost again
        ([8, 8, 20, 10], 1),  # the loser's error, though the game was lost before
        ([20, 4, 4, 4], None),  # only the winner erred
        ([0, 0, 8, 0], 2),  # the win was given away
    ],
)
def test_the_turning_point(values, expected):
    south, north, again = values[0] - values[1], values[2] - values[1], values[2] - values[3]
    moves = [verdict(1, south), verdict(7, north), verdict(1, again)]
    assert Review([Margin(value, False) for value in values], moves).turning_point == expected
