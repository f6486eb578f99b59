from dataclasses import replace
from functools import cache

import pytest

from bohnen import Game, Side, parse_moves, parse_position
from bohnen.coach import Margin, Review, Reviewing
from bohnen.coach.english import in_english
from bohnen.coach.story import Cause, decided_at, tell_story
from bohnen.coach.wording import phrase, worded
from bohnen.rules import owner
from bohnen.session.learn.course import LESSON_IDS
from tests.session.catalogues import check_texts
from tests.support import random_game
from tools.coach.claims import false_sentences

STARVED = Game(parse_moves("DbCcCfEbBdAbBdFfEdDdEcCbDdFc"))


@cache
def reviewed(seed=None):
    game = STARVED if seed is None else random_game(seed)
    return game, Reviewing(game, 0.03).run()


def test_a_lead_that_is_lost_to_the_sweep_is_a_story_of_starving():
    loser, winner = (tell_story(*reviewed(), side) for side in Side)
    assert in_english([loser.headline]) == (
        "In the stores South led 24 to 8, but the row ran empty, "
        "and the other side got the last 40 beans."
    )
    assert (loser.lesson, winner.cause, winner.lesson) == (
        "hunger",
        Cause.STARVED_THE_OTHER,
        "starve",
    )
    assert 18 in loser.moments


@pytest.mark.parametrize(
    ("position", "moves", "south", "north"),
    [
        ("0-0-0-0-0-1-1-0-0-0-0-2-34-34-S", "Ff", Cause.UNDECIDED, Cause.UNDECIDED),
        ("0-0-0-0-0-1-1-0-0-0-0-0-34-36-S", "F", Cause.DRAWN, Cause.DRAWN),
        ("0-0-0-0-0-2-5-5-0-0-3-3-26-28-S", "F", Cause.WON_BIG_CAPTURE, Cause.LOST_BIG_CAPTURE),
        ("0-0-0-0-0-1-1-0-0-0-9-5-36-20-S", "F", Cause.CAPTURED_MORE, Cause.CAPTURED_LESS),
        ("1-0-0-0-0-0-0-0-0-0-0-9-31-31-S", "", Cause.UNDECIDED, Cause.UNDECIDED),
        ("0-0-0-0-0-0-0-0-0-0-0-10-31-31-S", "", Cause.STARVED, Cause.STARVED_THE_OTHER),
    ],
)
def test_the_headline_follows_from_the_game(position, moves, south, north):
    game = Game(parse_moves(moves), parse_position(position))
    review = Reviewing(game, 0.03).run()
    stories = [tell_story(game, review, side) for side in Side]
    assert [story.cause for story in stories] == [south, north]
    check_texts(worded([story.headline for story in stories], dict.fromkeys(Side, "A"), Side.SOUTH))


@pytest.mark.parametrize("seed", range(4))
def test_a_beginners_story_keeps_to_own_countable_errors_before_the_game_was_decided(seed):
    game, review = reviewed(seed)
    for side in Side:
        story = tell_story(game, review, side)
        assert story.lesson in LESSON_IDS
        check_texts(worded([story.headline], dict.fromkeys(Side, phrase("computer")), side))
        assert 0 < len(story.moments) <= 3
        assert set(story.moments) <= set(story.exercises)
        for at in story.exercises:
            move = review.moves[at]
            assert (owner(move.pit), game.copy(at).decided_for) == (side, None)
            assert move.judgement.blames and move.reason.is_countable
        if good := story.good_move:
            assert good.reason.better_line[0] == game.moves[good.index] in side.pits
            assert (review.moves[good.index].cost, false_sentences(good.reason)) == (0, [])


def test_a_strong_player_is_also_shown_what_cannot_be_counted():
    shown = [
        {level: set(tell_story(*reviewed(seed), side, level).exercises) for level in (3, 7)}
        for seed in range(4)
        for side in Side
    ]
    assert all(each[3] <= each[7] for each in shown)
    assert any(each[3] < each[7] for each in shown)


def test_a_lost_game_shows_its_worst_error_even_if_that_is_hard_to_see():
    game, review = reviewed()
    vague = replace(review, moves=tuple(replace(move, reason=None) for move in review.moves))
    loser, winner = (tell_story(game, vague, side) for side in Side)
    assert (loser.moments, loser.exercises, winner.moments) == ((18,), (), ())


def test_moves_that_the_player_did_not_choose_are_no_part_of_it():
    game, review = reviewed()
    story = tell_story(game, review.only(range(19, 24)), Side.SOUTH)
    assert set(story.moments + story.exercises) <= {20, 22}


def test_a_game_is_decided_once_its_winner_is_proven_for_good():
    margins = [Margin(4, False), Margin(-4, True), Margin(8, True), Margin(4, True)]
    assert decided_at(Game([1, 7, 2]), Review(tuple(margins), ())) == 2
