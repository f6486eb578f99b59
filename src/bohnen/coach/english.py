"""The coach's sentences in English, for the command line and the library."""

from collections.abc import Iterable

from bohnen.coach.reasons import Reason, Sentence
from bohnen.coach.wording import worded
from bohnen.rules import Side
from bohnen.texts import say


def in_english(sentences: Iterable[Sentence]) -> str:
    return say(worded(sentences, {side: side.name.title() for side in Side}))


def describe(reason: Reason) -> str:
    return in_english(reason.sentences)
