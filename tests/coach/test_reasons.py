"""Every sentence of a reason is checked by the rules: a countable one against every defence."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from bohnen import Game, IllegalMoveError, Side, parse_moves, parse_position
from bohnen.ai import MoveValue
from bohnen.coach.english import describe
from bohnen.coach.explaining import Explaining, find_reason
from bohnen.coach.reasons import Arrow, ReasonKind, sentence
from bohnen.coach.wording import phrase, worded
from bohnen.texts import say
from tests.session.catalogues import check_texts
from tests.support import data_lines
from tools.coach.claims import can_force, captured, count_shows, false_sentences, lead, shown_cost

NAMES = {Side.SOUTH: "Anna", Side.NORTH: phrase("computer")}


def solved_pairs():
    """Positions with an error's exact cost, its line and a best move's, all from the solver."""
    for position, cost, *lines in data_lines("coach/lines.txt"):
        yield Game(start=parse_position(position)), *map(parse_moves, lines), int(cost)


@cache
def solved_reasons():
    return [(find_reason(*pair), *pair) for pair in solved_pairs()]


def reason_for(position, move, better):
    return Explaining(Game(start=parse_position(position)), move, better).run().reason


def check(reason, cost):
    assert false_sentences(reason) == []
    assert shown_cost(reason) >= cost / 2
    assert reason.plies <= (4 if reason.is_countable else 12)
    check_kind(reason)


def check_kind(reason):
    me = reason.start.turn
    played, better = (Game(line, reason.start) for line in (reason.line, reason.better_line))
    match reason.kind:
        case ReasonKind.MISSED_CAPTURE:
            assert better.plies[0].won > played.plies[0].won
        case ReasonKind.MISSED_THREAT:
            assert captured(better, me) > captured(played, me)
        case ReasonKind.ALLOWED_CAPTURE | ReasonKind.IGNORED_THREAT | ReasonKind.ALLOWED_THREAT:
            assert captured(played, me.other) > captured(better, me.other)
            assert (reason.plies == 2) == (reason.kind is not ReasonKind.ALLOWED_THREAT)
        case ReasonKind.BAIT:
            assert played.plies[0].won > better.plies[0].won
            assert lead(played, me) < lead(better, me)
        case ReasonKind.BIG_PIT:
            assert max(played.plies[0].held, better.plies[-1].held) >= 9
        case ReasonKind.STARVED:
            assert (bool(played.outcome), played.turn) == (True, me)
        case ReasonKind.FED_ROW:
            assert (bool(better.outcome), better.turn) == (True, me.other)
        case ReasonKind.SWEEP:
            assert played.position.store(me) < better.position.store(me)


def test_the_reasons_of_1000_positions_are_true():
    kinds = Counter()
    for reason, _, line, better_line, cost in solved_reasons():
        kinds[reason and reason.kind] += 1
        if reason:
            check(reason, cost)
            assert (reason.line[0], reason.better_line[0]) == (line[0], better_line[0])
            if not reason.is_countable:
                assert list(reason.line) == list(line[: reason.plies])
                assert list(reason.better_line) == list(better_line[: reason.plies])
    assert kinds.total() == 1000
    assert set(kinds) >= set(ReasonKind)
    assert kinds[None] < 50


def test_nine_in_ten_errors_that_a_count_shows_have_a_countable_reason():
    explained = missed = 0
    for reason, game, line, better_line, cost in solved_reasons():
        if reason and reason.is_countable:
            explained += 1
        else:
            missed += count_shows(game, line[0], better_line[0], cost)
    assert explained > 9 * missed > 0


def test_the_check_finds_a_claim_that_one_defence_refutes():
    reason = next(r for r, *_ in solved_reasons() if r and r.facts[-1].key == "threatens")
    values = reason.facts[-1].values
    bolder = sentence(
        "threatens", **values | {name: values[name] + 2 for name in ("beans", "total")}
    )
    assert false_sentences(replace(reason, facts=(bolder,), clue=())) == [bolder]
    assert not can_force(Side.SOUTH, Game(), 3, lambda game: captured(game, Side.SOUTH) > 6)


def test_every_reason_can_be_told_and_its_clue_keeps_the_secret():
    for reason, *_ in solved_reasons():
        if reason:
            for me in (None, *Side):
                check_texts(worded(reason.sentences + reason.clue, NAMES, me))
            for pit in (reason.line[0], reason.better_line[0]):
                assert f"pit {pit}" in describe(reason).lower()
            assert {each.values.get("pit") for each in reason.clue} <= {reason.line[0], None}


def test_an_arrow_shows_a_real_capture_or_real_sowing():
    arrows = [(reason, reason.arrow) for reason, *_ in solved_reasons() if reason and reason.arrow]
    assert len(arrows) > 600
    for reason, arrow in arrows:
        assert arrow.after in (
            line[: len(arrow.after)] for line in (reason.line, reason.better_line)
        )
        attacker = Side.SOUTH if arrow.source <= 6 else Side.NORTH
        ply = replace(Game(arrow.after, reason.start).position, turn=attacker).ply(arrow.source)
        hit = dict(ply.captures) if arrow.is_capture else set(ply.sown) - set(attacker.pits)
        assert sorted(arrow.targets) == sorted(hit) != []


def test_the_search_finds_the_solvers_costs_and_true_reasons():
    small = [pair for pair in solved_pairs() if sum(pair[0].position.pits) <= 16][:40]
    for game, line, better_line, cost in small:
        comparison = Explaining(game, line[0], better_line[0]).run()
        assert (comparison.cost, comparison.proven) == (cost, True)
        assert (comparison.line[0], comparison.better_line[0]) == (line[0], better_line[0])
        if comparison.reason:
            check(comparison.reason, cost)


@pytest.mark.parametrize(
    ("position", "move", "better", "text"),
    [
        (
            "1-2-5-0-5-6-1-0-3-2-3-0-26-18-S",
            1,
            2,
            "Pit 1 leaves 3 beans in pit 2, so North captures 4 there with pit 11. "
            "Playing pit 2 instead takes those beans out of danger.",
        ),
        (
            "0-23-1-1-2-1-0-0-2-2-0-0-4-36-S",
            5,
            2,
            "Pit 2 captures 18 beans from the 7 pits 7 to 1 right away. Pit 5 captures nothing.",
        ),
        (
            "0-0-1-2-0-0-1-0-1-0-17-0-20-30-N",
            11,
            7,
            "Pit 11 captures 4 beans, but sows 10 into the other row, and North's row shrinks "
            "from 19 to 9. Pit 7 gives no bean away.",
        ),
    ],
)
def test_a_reason_in_words(position, move, better, text):
    explaining = Explaining(Game(start=parse_position(position)), move, better)
    while not explaining.step(0):
        assert explaining.comparison is None
    assert describe(explaining.comparison.reason) == text


def test_german_counts_each_pit_by_itself_and_gives_the_computer_its_article():
    told = sentence(
        "leaves-targets", pit=4, who=Side.NORTH, source=12, won=4, targets=(1, 2), counts=(1, 1)
    )
    assert say(worded([told], NAMES, Side.SOUTH), "de") == (
        "Mulde 4 lässt 1 Bohne in Mulde 1 und 1 Bohne in Mulde 2 liegen, "
        "und so fängt der Computer dort mit Mulde 12 gleich 4 Bohnen."
    )


def test_the_arrow_goes_from_the_attacking_pit_to_its_targets():
    arrow = reason_for("1-2-5-0-5-6-1-0-3-2-3-0-26-18-S", 1, 2).arrow
    assert arrow == Arrow(after=(1,), source=11, targets=(2,), is_capture=True)


def net(ply):
    return ply.won - max((ply.after.ply(pit).won for pit in ply.after.legal_moves()), default=0)


def test_a_capture_that_is_won_straight_back_is_no_reason():
    hidden = 0
    for reason, game, line, better_line, _ in solved_reasons():
        played, better = (game.position.ply(each[0]) for each in (line, better_line))
        if better.won > played.won and net(better) <= net(played):
            hidden += 1
            assert not (reason and reason.is_countable and reason.kind is ReasonKind.MISSED_CAPTURE)
    assert hidden > 10


def test_a_move_that_is_no_worse_has_no_reason():
    game = Game(start=parse_position("1-0-1-0-0-1-0-0-0-0-0-3-30-36-S"))
    best, better = Explaining(game, 3).run(), Explaining(game, 3, 1).run()
    assert (best.cost, best.reason, best.is_equal) == (0, None, True)
    assert (better.cost, better.reason, better.is_equal) == (0, None, False)


@pytest.mark.parametrize(("value", "cost"), [(0, 0), (-4, 4)])
def test_values_that_the_player_sees_are_the_ones_explained(value, cost):
    values = [MoveValue(1, 0, False, (1,)), MoveValue(3, value, False, (3,))]
    comparison = Explaining(Game(), 3, 1, values=values).run()
    assert (comparison.cost, comparison.is_equal) == (cost, not cost)


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(IllegalMoveError, match="North's"):
        Explaining(Game(), 1, 7)
    with pytest.raises(ValueError, match="16 plies"):
        find_reason(Game(), [1, 7], [2, 7], 40)
