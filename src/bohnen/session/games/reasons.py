"""The coach's reasons in the page's words, and in a form that a screen's state can hold."""

from collections.abc import Sequence
from typing import TypedDict

from bohnen.coach.reasons import Kind, Reason
from bohnen.coach.sentences import (
    KEYS,
    KEYS_ABOUT_A_SIDE,
    PHRASES,
    Phrase,
    Sentence,
    gap_values,
    sentences,
)
from bohnen.rules import Pit, Side
from bohnen.session.core.texts import Text, TextGroup, Value, text
from bohnen.session.games.players import Players

UNCLEAR = "unclear"
"""Stands for the kind of an error that has no reason."""
KIND_NAME = TextGroup("why.kinds", [*Kind, UNCLEAR])
_PHRASE = TextGroup("why", PHRASES)
_ABOUT_PITS = TextGroup("why.pits", KEYS)
_ABOUT_ME = TextGroup("why.you", KEYS_ABOUT_A_SIDE)
_ABOUT_ANOTHER = TextGroup("why.they", KEYS_ABOUT_A_SIDE)


class Explanation(TypedDict):
    """A move's line and a better move's, and what tells them apart."""

    line: list[Pit]
    better_line: list[Pit]
    words: list[Text]
    """Empty without a reason."""
    shows_in_line: bool
    """Whether something happens after the worse move, and not only after the better."""
    clue: list[Text]
    """The reason without the better move."""
    counts_rows: bool
    """Whether the difference is in the rows, and not yet in the stores."""


def explanation(
    players: Players, line: Sequence[Pit], better_line: Sequence[Pit], reason: Reason | None
) -> Explanation:
    told = list(sentences(reason)) if reason else []
    words = [_worded(sentence, players) for sentence in told]
    shows_in_line = bool(told) and told[0].values["pit"] == line[0]
    return {
        "line": list(line),
        "better_line": list(better_line),
        "words": words,
        "shows_in_line": shows_in_line,
        "clue": [_missed_chance(reason)] if reason and not shows_in_line else words[:1],
        "counts_rows": reason is not None and not reason.reaches_a_store,
    }


def without_the_answer(why: Explanation) -> list[Text]:
    """What may be said of a wrong try while the better move is still to be found."""
    return why["clue"]


def _missed_chance(reason: Reason) -> Text:
    pit = reason.line[0]
    if reason.kind is Kind.MISSED_CAPTURE:
        return text("why.clues.capture", pit=pit, beans=reason.beans)
    if reason.targets:
        return text("why.clues.threat", pit=pit, beans=reason.beans, moves=reason.plies)
    is_fed = reason.kind is Kind.FED_ROW
    return text("why.clues.starve" if is_fed else "why.clues.squeeze", pit=pit)


def _worded(sentence: Sentence, players: Players) -> Text:
    values: dict[str, Value] = {}
    for name, value in gap_values(sentence).items():
        if isinstance(value, Phrase):
            values[name] = _PHRASE(value.key, **value.values)
        else:
            values[name] = players.name(value) if isinstance(value, Side) else value
    if sentence.key in KEYS:
        return _ABOUT_PITS(sentence.key, **values)
    is_me = sentence.values["who"] is players.me
    return (_ABOUT_ME if is_me else _ABOUT_ANOTHER)(sentence.key, **values)
