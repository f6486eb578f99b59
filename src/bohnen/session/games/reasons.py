"""The coach's reasons in the page's words, and in a form that a screen's state can hold."""

from collections.abc import Sequence
from typing import TypedDict

from bohnen.coach.reasons import Arrow, Reason, Sentence, arrow_of
from bohnen.coach.wording import KEYS, phrase, worded
from bohnen.notation import format_moves, format_position
from bohnen.rules import Pit, Ply, Position, Side
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import ArrowView
from bohnen.session.games.players import Players
from bohnen.session.routes import WhyRoute

_COACH = TextGroup("coach", KEYS)


class Explanation(TypedDict):
    """A move's line and a better move's, and what tells them apart."""

    line: list[Pit]
    better_line: list[Pit]
    words: list[Text]
    """Empty without a reason. Of one that cannot be counted, they say only that."""
    gist: list[Text]
    """The least that makes sense of a reason that can be counted, and else empty."""
    later: list[Text]
    """What best play shows of a reason that cannot be counted."""
    shows_in_line: bool
    """Whether something happens after the worse move, and not only after the better."""
    clue: list[Text]
    """The reason without the better move."""
    counts_rows: bool
    """Whether the difference is in the rows, and not yet in the stores."""
    arrow: ArrowView | None
    before_arrow: list[Pit]
    """The moves after which the arrow holds."""


def explanation(
    players: Players, line: Sequence[Pit], better_line: Sequence[Pit], reason: Reason | None
) -> Explanation:
    is_hard = reason is not None and not reason.is_countable
    hard = [text("why.hardToSee")] * is_hard
    told = in_words(reason.sentences if reason else (), players)
    facts, arrow = (reason.facts, reason.arrow) if reason and not is_hard else ((), None)
    return {
        "line": list(line),
        "better_line": list(better_line),
        "words": hard or told,
        # Of several facts, the last tells what follows from the others.
        "gist": in_words(facts[:-1] or facts, players),
        "later": told if is_hard else [],
        "shows_in_line": reason is not None and reason.shows_in_line,
        "clue": hard or in_words(reason.clue if reason else (), players),
        "counts_rows": reason is not None and reason.counts_rows,
        "arrow": arrow and _drawn(arrow),
        "before_arrow": [*arrow.after] if arrow else [],
    }


def _drawn(arrow: Arrow) -> ArrowView:
    _, source, targets, is_capture = arrow
    spoken = text("why.target" if is_capture else "why.getsBeans", pit=source)
    return {"source": source, "targets": [*targets], "is_capture": is_capture, "spoken": spoken}


def capture_arrow(ply: Ply) -> ArrowView | None:
    return _drawn(arrow_of((), ply)) if ply.won else None


def arrow_for(why: Explanation | None, played: Sequence[Pit] = ()) -> ArrowView | None:
    """A scene's arrow, on a board where these moves were played since the reason's position.

    Before any move it may show the better one. After a wrong try, it never does.
    """
    if not why:
        return None
    is_one_move_away = not played and len(why["before_arrow"]) == 1
    return why["arrow"] if is_one_move_away or why["before_arrow"] == [*played] else None


def why_route(position: Position, players: Players, why: Explanation) -> WhyRoute:
    """The place that shows an explanation on the board."""
    route = question_route(position, players, why["line"][0], why["better_line"][0])
    route.explanation = {**why}
    return route


def question_route(position: Position, players: Players, move: Pit, better: Pit) -> WhyRoute:
    """The same for two moves whose explanation is still to be searched for."""
    pair = format_moves([move]) + format_moves([better])
    return WhyRoute(format_position(position), pair, players=players.to_json())


def in_words(sentences: Sequence[Sentence], players: Players) -> list[Text]:
    """The coach's sentences, spoken to the player at this device if there is just one."""
    names = {side: players.name(side) for side in Side}
    for side in Side:
        if (role := players.of(side).role) != "person" and not players.of(side).name:
            names[side] = phrase(role)
    return worded(sentences, names, players.me)
