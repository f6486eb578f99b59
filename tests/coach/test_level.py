from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from bohnen.coach.level import RatedGame, estimate_level, expected_score, level_history, power_due
from tools.coach.even_game import measure

WIN, DRAW, LOSS = 1, 0.5, 0


def against(level, *scores):
    return [RatedGame(level, score) for score in scores]


def even_games(strengths, seed):
    """A career in which the opponent follows a player who has these true levels in turn."""
    rng, results = Random(seed), []
    for strength in strengths:
        level = estimate_level(results)
        results.append(RatedGame(level, rng.random() < expected_score(strength, level)))
    return results


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 1),
        (against(1, WIN), 1.6),
        (against(1, LOSS), 0.4),
        (against(8, LOSS), 1),
        (against(3, *[DRAW] * 100), 3),
        (against(3, *[0.75] * 100), 3.6),
        (against(5, *[WIN, LOSS] * 10), 4.8),
        (against(0, *[LOSS] * 50), 0),
        (against(8, *[WIN] * 50), 8),
    ],
)
def test_the_level_follows_from_the_results(results, level):
    assert estimate_level(results) == level


def test_every_win_of_an_even_game_raises_the_level_and_every_loss_lowers_it():
    careers = [even_games([-9] * 4 + [9] * 2, 0), *(even_games([n] * 300, n) for n in range(-1, 8))]
    for career in careers:
        for game, (before, after) in zip(career, pairwise(level_history(career)), strict=True):
            assert after > before or before == 8 if game.score else after < before or before == 0


def test_no_win_lowers_the_level_and_no_loss_raises_it():
    rng = Random(1)
    games = [RatedGame(rng.randint(0, 8), rng.choice([WIN, LOSS])) for _ in range(500)]
    for game, (before, after) in zip(games, pairwise(level_history(games)), strict=True):
        assert after >= before if game.score else after <= before


def test_beating_a_weak_power_for_ever_proves_little():
    assert estimate_level(against(1, *[WIN] * 5000)) < 3.5


def test_recent_games_weigh_more():
    wins, losses = against(4, *[WIN] * 20), against(4, *[LOSS] * 20)
    assert estimate_level(losses + wins) > 4 > estimate_level(wins + losses)


def test_a_strong_newcomer_is_found_within_a_dozen_games():
    assert estimate_level(even_games([99] * 12, seed=1)) > 7


def test_the_level_follows_a_player_who_learns():
    careers = [even_games([2] * 40 + [4] * 40, seed) for seed in range(10)]
    assert fmean(estimate_level(career[:40]) for career in careers) == pytest.approx(2, abs=0.2)
    assert fmean(map(estimate_level, careers)) > 3.3


@pytest.mark.parametrize(
    ("results", "power", "due"),
    [
        (against(1, WIN, WIN), 1, None),
        (against(1, WIN, WIN, WIN), 1, 2),
        (against(3, WIN, WIN, WIN), 3, 4),
        (against(3, WIN, LOSS, WIN, LOSS, WIN), 3, None),
        (against(3.5, *[WIN] * 9), 3.5, None),
        (against(8, *[WIN] * 9), 8, None),
    ],
)
def test_the_next_power_is_due_when_it_is_the_nearer_one(results, power, due):
    assert power_due(results, power) == due


def test_a_greedy_player_gets_an_even_game(capsys):
    assert measure("greedy", careers=1, games=100, seed=1)
    assert capsys.readouterr().out.startswith("greedy     100 games")
