"""A review as one player's story: why the game ended as it did, and what there is to learn."""

import enum
from collections import Counter
from dataclasses import dataclass

from bohnen.coach.countable import countable_reason
from bohnen.coach.explaining import plainest
from bohnen.coach.mistakes import stands_alone
from bohnen.coach.reasons import BIG_PIT, Reason, ReasonKind, Sentence, sentence
from bohnen.coach.steps import cost_between
from bohnen.coach.verdicts import Judgement, Review, Verdict
from bohnen.game import Game, Termination
from bohnen.rules import TOTAL_BEANS, Side

MOMENTS = 3
_SEES_TWO_MOVES = 2.5
"""Below this level, errors that show in the very next reply come first."""
_SEES_FURTHER = 6
"""From this level, an error need not be countable."""
_BIG_CAPTURE = 12
_BIG_SWEEP = 8
_CLEARLY_WORSE = 4
_PRAISE_TRIES = 8


class Cause(enum.Enum):
    """Why a game was won or lost. Each is the key of its sentence, after `story-`."""

    STARVED_IN_THE_LEAD = "starved-in-the-lead"
    STARVED = "starved"
    LOST_BIG_CAPTURE = "lost-big-capture"
    ALLOWED_CAPTURES = "allowed-captures"
    MISSED_CAPTURES = "missed-captures"
    TOOK_BAIT = "took-bait"
    GAVE_BEANS = "gave-beans"
    CAPTURED_LESS = "captured-less"
    KEPT_LESS = "kept-less"
    STARVED_THE_OTHER = "starved-the-other"
    WON_BIG_CAPTURE = "won-big-capture"
    CAPTURED_MORE = "captured-more"
    KEPT_MORE = "kept-more"
    DRAWN = "drawn"
    UNDECIDED = "undecided"


_LESSONS = {
    Cause.STARVED_IN_THE_LEAD: "hunger",
    Cause.STARVED: "hunger",
    Cause.LOST_BIG_CAPTURE: "threats",
    Cause.ALLOWED_CAPTURES: "threats",
    Cause.MISSED_CAPTURES: "prepare",
    Cause.TOOK_BAIT: "bait",
    Cause.GAVE_BEANS: "waiting",
    Cause.CAPTURED_LESS: "prepare",
    Cause.KEPT_LESS: "counting",
    Cause.STARVED_THE_OTHER: "starve",
    Cause.WON_BIG_CAPTURE: "chain",
    Cause.CAPTURED_MORE: "prepare",
    Cause.KEPT_MORE: "counting",
    Cause.DRAWN: "counting",
    Cause.UNDECIDED: None,
}
_CAUSES = {
    ReasonKind.IGNORED_THREAT: Cause.ALLOWED_CAPTURES,
    ReasonKind.ALLOWED_CAPTURE: Cause.ALLOWED_CAPTURES,
    ReasonKind.ALLOWED_THREAT: Cause.ALLOWED_CAPTURES,
    ReasonKind.MISSED_CAPTURE: Cause.MISSED_CAPTURES,
    ReasonKind.MISSED_THREAT: Cause.MISSED_CAPTURES,
    ReasonKind.BAIT: Cause.TOOK_BAIT,
    ReasonKind.GAVE_BEANS: Cause.GAVE_BEANS,
    ReasonKind.WAITING_MOVES: Cause.GAVE_BEANS,
}


@dataclass(frozen=True, slots=True)
class GoodMove:
    index: int
    reason: Reason
    """Against another move. Its better move is the one that was played."""


@dataclass(frozen=True, slots=True)
class Story:
    """Moves are given by their indices in the review, in the order of play."""

    cause: Cause
    headline: Sentence
    lesson: str | None
    moments: tuple[int, ...]
    """At most three errors that a player of this level could have seen."""
    good_move: GoodMove | None
    exercises: tuple[int, ...]
    """All such errors that can be set without their game."""


def tell_story(game: Game, review: Review, side: Side, level: float = 0) -> Story:
    """The story of a reviewed game for the player of a side, at a level from 0 to 8."""
    decided = decided_at(game, review)
    choices = {at: move for at, move in review.choices(side).items() if at < decided}
    errors = [at for at in review.errors if at in choices]
    visible = [at for at in errors if level >= _SEES_FURTHER or _is_countable(choices[at])]
    if level < _SEES_TWO_MOVES:
        visible[1:] = sorted(visible[1:], key=lambda at: len(choices[at].played_line) > 2)
    winner = game.outcome.winner if game.outcome else game.decided_for
    # A lost game has a cause, even if it is hard to see.
    moments = visible[:MOMENTS] or errors[: winner is side.other]
    cause, facts = _cause(game, side, winner, [choices[at] for at in errors])
    is_from_big_pit = cause is Cause.WON_BIG_CAPTURE and facts["held"] >= BIG_PIT
    return Story(
        cause=cause,
        headline=sentence(f"story-{cause.value}", who=side, **facts),
        lesson="big-pit" if is_from_big_pit else _LESSONS[cause],
        moments=tuple(sorted(moments)),
        good_move=_good_move(game, choices),
        exercises=tuple(at for at in sorted(visible) if stands_alone(game.copy(at))),
    )


def decided_at(game: Game, review: Review) -> int:
    """The first ply at which a store had passed 36, or from which the winner was proven."""
    stores = (max(each.south_store, each.north_store) for each in game.positions)
    passed = sum(store <= TOTAL_BEANS // 2 for store in stores)
    proven, result = len(review.margins), review.margins[-1].value
    for margin in reversed(review.margins):
        if not (margin.proven and margin.value * result > 0):
            break
        proven -= 1
    return min(passed, proven)


def _is_countable(move: Verdict) -> bool:
    return move.reason is not None and move.reason.is_countable


def _cause(
    game: Game, side: Side, winner: Side | None, errors: list[Verdict]
) -> tuple[Cause, dict[str, int]]:
    last = game.positions[-1]
    stores = {"own": last.store(side), "other": last.store(side.other)}
    if winner is None:
        return Cause.DRAWN if game.outcome else Cause.UNDECIDED, stores
    has_won, rest = winner is side, sum(last.pits)
    lead = last.store(winner) - last.store(winner.other)
    # Otherwise the last beans did not matter.
    is_open = game.outcome and last.store(winner) <= TOTAL_BEANS // 2
    is_starved = game.outcome and game.outcome.termination is Termination.EMPTY_ROW
    if is_open and is_starved and (lead <= 0 or rest >= max(lead, _BIG_SWEEP)):
        starved = Cause.STARVED_IN_THE_LEAD if lead < 0 else Cause.STARVED
        return Cause.STARVED_THE_OTHER if has_won else starved, stores | {"beans": rest}
    if lead <= 0:
        final = {"own": game.position.store(side), "other": game.position.store(side.other)}
        return Cause.KEPT_MORE if has_won else Cause.KEPT_LESS, final
    captures = [ply for ply in game.plies if ply.side is winner]
    big = max(captures, key=lambda ply: ply.won, default=None)
    if big and big.won >= max(_BIG_CAPTURE, lead / 2):
        facts = {"beans": big.won, "source": big.pit, "held": big.held}
        return Cause.WON_BIG_CAPTURE if has_won else Cause.LOST_BIG_CAPTURE, facts
    if has_won:
        return Cause.CAPTURED_MORE, stores
    return _costliest(errors) or (Cause.CAPTURED_LESS, stores)


def _costliest(errors: list[Verdict]) -> tuple[Cause, dict[str, int]] | None:
    """The kind of countable error that cost most in all, and how often it was made."""
    costs, times = Counter[Cause](), Counter[Cause]()
    for move in errors:
        if move.reason and move.reason.is_countable and (cause := _cause_of(move.reason)):
            costs[cause] += move.cost
            times[cause] += 1
    return next(((cause, {"count": times[cause]}) for cause, _ in costs.most_common(1)), None)


def _cause_of(reason: Reason) -> Cause | None:
    if reason.kind is ReasonKind.BIG_PIT:
        return Cause.GAVE_BEANS if reason.counts_rows else Cause.MISSED_CAPTURES
    return _CAUSES.get(reason.kind)


def _good_move(game: Game, choices: dict[int, Verdict]) -> GoodMove | None:
    """Of the best moves, the one that stood out most, with what it does that another does not."""

    def edge(at: int) -> float:
        values = {each.pit: each.value for each in choices[at].glance}
        own = values.pop(choices[at].pit)
        return own - max(values.values())

    best = [at for at, move in choices.items() if move.judgement is Judgement.BEST]
    found = []
    for at in sorted(best, key=edge, reverse=True)[:_PRAISE_TRIES]:
        if reason := _praise(game.copy(at), choices[at]):
            if not reason.shows_in_line:
                return GoodMove(at, reason)
            found.append(GoodMove(at, reason))
    return next(iter(found), None)


def _praise(game: Game, move: Verdict) -> Reason | None:
    """The plainest reason against a clearly worse move. What the move itself does comes first."""
    own = next(each for each in move.glance if each.pit == move.pit)
    costs = {other.line: cost_between(game.position, own, other) for other in move.glance}
    reasons = [
        countable_reason(game, other.line, move.played_line, costs[other.line])
        for other in move.glance
        if own.value - other.value >= _CLEARLY_WORSE
    ]
    return plainest([r for r in reasons if r and not r.shows_in_line]) or plainest(reasons)
