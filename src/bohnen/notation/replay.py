"""A game as either reader finds it written, and its replay under the rules."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bohnen.errors import BohnenError, NotationError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation.faults import at_line, error_at, excerpt, located
from bohnen.notation.limits import too_long
from bohnen.notation.moves import move_number, parse_move
from bohnen.notation.positions import parse_position
from bohnen.notation.records import DERIVED_TAGS, VARIANT, Record
from bohnen.notation.results import NOT_GIVEN, WINNERS, stated_result, wrong_result
from bohnen.rules import Ply, Position, owner


class Token(NamedTuple):
    kind: str
    """The name of the group that matched it in a reader's pattern."""
    text: str
    line: int
    start: int = 0
    end: int = 0
    name: str = ""
    """A tag's name, or the move that a sheet means by `text`, as `E` by `e`."""


@dataclass(slots=True)
class WrittenGame:
    tags: dict[str, Token] = field(default_factory=dict)
    moves: list[Token] = field(default_factory=list)
    captures: dict[int, str] = field(default_factory=dict)
    comments: dict[int, list[str]] = field(default_factory=dict)
    """Like `captures`, under the number of plies before them."""
    result: Token | None = None
    tokens: list[Token] = field(default_factory=list)
    """All that was read besides the tags."""

    def add(self, token: Token) -> None:
        match token.kind:
            case "tag":
                _check_variant(token)
                self.tags[token.name] = token
                return
            case "move" if len(self.moves) == MAX_PLIES:
                raise located(too_long(), line=token.line)
            case "move":
                self.moves.append(token)
            case "capture":
                self.captures[len(self.moves)] = token.text
            case "comment" if token.text:
                self.comments.setdefault(len(self.moves), []).append(token.text)
            case "result":
                self.result = token
        self.tokens.append(token)

    def start(self) -> Position:
        if (fen := self.tags.get("FEN")) and fen.text.strip() not in NOT_GIVEN:
            with at_line(fen.line):
                return parse_position(fen.text)
        if not self.moves:
            return Position()
        with at_line(self.moves[0].line):
            return Position(turn=owner(parse_move(self.moves[0].name or self.moves[0].text)))

    def replay(self) -> Game:
        game = Game(start=self.start())
        for plies, move in enumerate(self.moves, 1):
            try:
                ply = game.play(parse_move(move.name or move.text))
                if plies in self.captures:
                    _check_capture(self.captures[plies], ply, game)
            except BohnenError as error:
                raise located(error, line=move.line, move=self._label(game, plies)) from None
        return game

    def record(self, game: Game) -> Record:
        """The record of the replayed game. Of two results, who won counts before a score."""
        result = None
        for claim in filter(None, (self.result, self.tags.get("Result"))):
            try:
                stated = stated_result(claim.text, game, self.tags)
                if result and result != stated and {result, stated} <= WINNERS.keys():
                    raise wrong_result(claim.text, f"the moves end with {result}", actual=result)
            except BohnenError as error:
                last = {"move": self._label(game, len(self.moves))} if self.moves else {}
                raise located(error, line=claim.line, **last) from None
            result = result if result in WINNERS else stated or result
        tags = {name: tag.text for name, tag in self.tags.items() if name not in DERIVED_TAGS}
        comments = {plies: " ".join(texts) for plies, texts in self.comments.items()}
        return Record(game, tags, comments, result)

    def _label(self, game: Game, plies: int) -> str:
        capture = f"+{self.captures[plies]}" if plies in self.captures else ""
        number = move_number(game.start, plies - 1)
        return excerpt(f"{number} {self.moves[plies - 1].text}{capture}")


def _check_variant(tag: Token) -> None:
    is_named = tag.name == "Variant" and tag.text.strip() not in NOT_GIVEN
    if is_named and not re.search("(?i)bohnen|bean game", tag.text):
        shown = excerpt(tag.text)
        message = f'this is a game of "{shown}", not of {VARIANT}'
        raise error_at(tag.line, message, "wrong-variant", text=shown)


def _check_capture(written: str, ply: Ply, game: Game) -> None:
    """The last move's `+n` may count the final sweep, as Aualé writes it."""
    sweep = game.position.store(ply.side) - ply.after.store(ply.side)
    if (written.lstrip("0") or "0") not in (str(ply.won), str(ply.won + sweep)):
        shown = excerpt(written)
        message = f"the move captures {ply.won} beans, not {shown}"
        raise NotationError(message, "wrong-capture", written=shown, actual=ply.won)
