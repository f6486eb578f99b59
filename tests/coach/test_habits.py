import json
from itertools import islice

import pytest

from bohnen import Side
from bohnen.coach import Reviewing
from bohnen.coach.habits import Diagnosis, Habit, find_habit, is_tally, tally_choices, tally_habits
from bohnen.coach.wording import habit_evidence, habit_name
from bohnen.session.learn.course import LESSON_IDS
from bohnen.texts import say
from tests.session.catalogues import check_texts
from tools.coach.learners import FLAWS, Learner
from tools.coach.measure_habits import choices_of, lesson_for


@pytest.mark.parametrize("flaw", FLAWS)
def test_four_games_name_a_planted_flaw(flaw):
    assert lesson_for(Learner(flaw, "blinkered", grip=0.75), seed=5) in FLAWS[flaw][1]


def test_a_sound_player_is_told_of_no_habit():
    assert [lesson_for(Learner(None), seed) for seed in range(3)] == [None] * 3
    assert find_habit([]) is find_habit([{}]) is None


def test_a_review_gives_a_small_tally_that_survives_storage():
    game, side = next(Learner("always grabs").games(seed=1))
    review = Reviewing(game.copy(24), 0.3).run()
    tally = tally_habits(game, review, side)
    assert tally == tally_choices(choices_of(game.copy(24), side))
    stored = json.dumps(tally, separators=(",", ":"))
    assert len(stored) < 900 and is_tally(json.loads(stored))
    assert tally_habits(game, review.only(range(0)), Side.SOUTH) == {}


def test_games_add_up_and_unknown_patterns_are_passed_over():
    games = islice(Learner("always grabs").games(seed=2), 4)
    tallies = [tally_choices(choices_of(*each)) for each in games]
    found = find_habit(tallies)
    assert found == Diagnosis(Habit.GRABS, sum(tally["grabs"][0] for tally in tallies))
    assert find_habit([*reversed(tallies), {"later": [9, 999], "gives": []}]) == found


@pytest.mark.parametrize("stored", [None, [], {"grabs": 1}, {"grabs": [1.5]}, {"grabs": [True]}])
def test_a_damaged_tally_is_recognised(stored):
    assert not is_tally(stored)


def test_every_habit_has_a_lesson_and_words():
    for habit in Habit:
        assert habit.lesson in LESSON_IDS
        found = Diagnosis(habit, 7)
        check_texts([habit_name(habit), habit_evidence(found), habit_evidence(found, "Anna")])
    assert say(habit_evidence(Diagnosis(Habit.GRABS, 7))) == (
        "In these games, you took the biggest capture 7 times when another move was better."
    )
