"""Words as the page gets them: a key into `bohnen/texts/`, and the values for its gaps.

A key is a literal in a call of `text`, or a member of a `TextGroup`. So a test can list them all.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import TypedDict

from bohnen.errors import BohnenError


class Text(TypedDict):
    key: str
    values: dict[str, Value]


Words = Text | str
"""A plain string is the user's own text, and is shown as it is."""
Value = Words | float | Sequence[Words | float]


def text(key: str, /, **values: Value) -> Text:
    return {"key": key, "values": values}


class TextGroup:
    """The texts under one key, of which a code chooses one. Make it at a module's top level."""

    def __init__(self, key: str, members: Iterable[Enum | str | int]) -> None:
        self.keys = {_code(member): f"{key}.{_code(member)}" for member in members}

    def __call__(self, member: Enum | str | int, /, **values: Value) -> Text:
        return {"key": self.keys[_code(member)], "values": values}


def problem_text(error: BohnenError) -> Text:
    """An error's cause, with its line and move where it has them."""
    details = error.details
    cause: Text = {"key": f"problems.causes.{error.code}", "values": {**details}}
    if details.get("actual") == "*":
        cause["values"]["actual"] = text("problems.openGame")
    if "line" in details and "move" in details:
        return text("problems.atBoth", cause=cause, line=details["line"], move=details["move"])
    if "line" in details:
        return text("problems.atLine", cause=cause, line=details["line"])
    if "move" in details:
        return text("problems.atMove", cause=cause, move=details["move"])
    return text("problems.plain", cause=cause)


def _code(member: Enum | str | int) -> str:
    return str(member.value if isinstance(member, Enum) else member)
