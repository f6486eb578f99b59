"""Helpers for errors that quote the user's text and say where it stands."""

from collections.abc import Iterator
from contextlib import contextmanager

from bohnen.errors import BohnenError, Detail, NotationError

EXCERPT_LENGTH = 48


def excerpt(text: str) -> str:
    """The text's beginning, safe to print on one line of a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text[:EXCERPT_LENGTH])
    return shown.strip() + ("..." if len(text) > EXCERPT_LENGTH else "")


def wrong_type(argument: str, wanted: str, value: object, advice: str = "") -> TypeError:
    message = f"{argument} must be {wanted}, not {type(value).__name__}"
    return TypeError(f"{message}: {advice}" if advice else message)


def require_text(text: object) -> None:
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)


def located(error: BohnenError, **place: Detail) -> BohnenError:
    """The same error with its place in front, as in `line 3, move 6. E: pit 5 is empty`."""
    where = ", ".join(f"{name} {value}" for name, value in place.items())
    return type(error)(f"{where}: {error}", error.code, **(error.details | place))


def error_at(line: int, message: str, code: str, **details: Detail) -> BohnenError:
    return located(NotationError(message, code, **details), line=line)


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Add the line to any error from the block."""
    try:
        yield
    except BohnenError as error:
        raise located(error, line=line) from None
