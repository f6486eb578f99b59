"""What a text holds besides its records: whatever lies between the tokens that were read."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from bohnen.notation.replay import Token

_MORE_THAN_SEPARATORS = re.compile(r"[^\W_]|[!?]|---")


class Skipped(NamedTuple):
    """Text that is not in any record.

    A `line` is all of one: a title, a greeting, a rule, a remark after `#`. A `part` stands
    beside what was read: a chat's time and speaker, a `!?`, the words after a result. A
    `variation` is with its brackets and comments, and its `text` alone may have several lines.
    """

    kind: Literal["line", "part", "variation"]
    line: int
    """From 1."""
    column: int
    """The characters before it on its line."""
    text: str


class SkipFinder:
    """Goes through a text once, as its games are read."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._line, self._line_start = text, 0, 1, 0

    def around(self, tokens: Iterable[Token]) -> Iterator[Skipped]:
        """All from the tokens given before to the last of these."""
        for token in sorted(tokens, key=lambda token: token.start):
            yield from self.before(token.start)
            if token.kind == "variation":
                column = token.start - self._line_start
                yield Skipped("variation", self._line, column, self._text[token.start : token.end])
            self._advance(token.end)

    def before(self, end: int) -> Iterator[Skipped]:
        while self._offset < end:
            stop = self._text.find("\n", self._offset, end)
            piece = self._text[self._offset : end if stop < 0 else stop]
            is_whole = self._offset == self._line_start and (stop >= 0 or end == len(self._text))
            if piece.strip() if is_whole else _MORE_THAN_SEPARATORS.search(piece):
                column = self._offset - self._line_start + len(piece) - len(piece.lstrip())
                yield Skipped("line" if is_whole else "part", self._line, column, piece.strip())
            self._advance(end if stop < 0 else stop + 1)

    def _advance(self, offset: int) -> None:
        if breaks := self._text.count("\n", self._offset, offset):
            self._line += breaks
            self._line_start = self._text.rindex("\n", self._offset, offset) + 1
        self._offset = max(self._offset, offset)
