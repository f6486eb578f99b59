"""The coach's reasons in English, for the command line and the library."""

from bohnen.coach.reasons import Reason
from bohnen.coach.sentences import KEYS, Phrase, Sentence, gap_values, sentences
from bohnen.rules import Side
from bohnen.texts import say


def describe(reason: Reason) -> str:
    return say([_text(sentence) for sentence in sentences(reason)])


def _text(sentence: Sentence) -> object:
    group = "pits" if sentence.key in KEYS else "they"
    values = {name: _value(value) for name, value in gap_values(sentence).items()}
    return {"key": f"why.{group}.{sentence.key}", "values": values}


def _value(value: object) -> object:
    if isinstance(value, Phrase):
        return {"key": f"why.{value.key}", "values": value.values}
    return value.name.title() if isinstance(value, Side) else value
