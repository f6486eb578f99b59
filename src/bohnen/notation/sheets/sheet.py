"""One typed game, with its move numbers and the words around it."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation.decoding import plain_dashes
from bohnen.notation.faults import error_at, excerpt
from bohnen.notation.replay import Token, WrittenGame
from bohnen.notation.sheets.lines import CHAT_HEADING
from bohnen.notation.sheets.numbering import MoveNumber, is_caseless, is_norths, misnumbering, value
from bohnen.notation.sheets.scanner import unreadable
from bohnen.rules import Position, Side

_RESULT_AND_WORDS = re.compile(r"(?:1[-–]0|0[-–]1|½[-–]½|1/2[-–]1/2)(?![0-9])")


@dataclass(slots=True)
class Sheet(WrittenGame):
    numbers: list[MoveNumber] = field(default_factory=list)
    above: list[Token] = field(default_factory=list)
    below: list[Token] = field(default_factory=list)
    """The lines of words before the first move, and after the last."""
    link: Token | None = None
    rule: Token | None = None
    """A line such as `---` among the moves, until a move number shows that they go on."""
    closed_at: int = 0
    """The line of a result that follows the moves."""

    def take(self, token: Token) -> None:
        match token.kind:
            case "words" | "ambiguous" | "short message":
                (self.below if self.moves or self.link else self.above).append(token)
                if self.moves and (result := _RESULT_AND_WORDS.match(token.text)):
                    end = token.start + result.end()
                    self.take(token._replace(kind="result", text=result[0], end=end))
                return
            case "rule":
                self.rule = self.rule or (token if self.moves else None)
                return
            case "move":
                self.below = [line for line in self.below if not CHAT_HEADING.match(line.text)]
                if self.below or self.link:
                    raise unreadable(self.below[0] if self.below else token)
                if self.closed_at:
                    raise error_at(token.line, "a move follows the game's result", "game-over")
            case "number":
                place = len(self.moves), token.line
                self.numbers.append(MoveNumber(value(token), *place, is_norths(token)))
                self.rule = None
            case "tag" | "position" if token.name in ("FEN", "") and not self.moves:
                text = "".join(plain_dashes(token.text).upper().split())
                token = token._replace(kind="tag", text=text, name="FEN")
            case "result" if not (self.closed_at and self.result and self.result.text != "*"):
                self.closed_at = token.line if self.moves else 0
                token = token._replace(kind="end") if self.result and token.text == "*" else token
            case "link":
                self.link = token
            case "capture" if self.moves and len(self.moves) not in self.captures:
                token = token._replace(text=token.text.strip("(+ )"))
            case kind if kind not in ("tag", "comment", "variation"):
                if not self.closed_at:
                    raise unreadable(token)
                return
        self.add(token)

    def played(self) -> Game:
        """The replay, with letters of one case as each side's in turn, and the numbers checked."""
        caseless = is_caseless([move.text for move in self.moves])
        by_north = any(number.is_norths for number in self.numbers if number.plies == 0)
        start = replace(self, moves=[_meant(m, by_north, caseless) for m in self.moves[:1]]).start()
        plies = enumerate(self.moves, start.turn is Side.NORTH)
        moves = [_meant(move, ply % 2 == 1, caseless) for ply, move in plies]
        from_position = start.pits != Position().pits
        if misfit := misnumbering(self.numbers, len(moves), start.turn, from_position):
            replace(self, moves=moves[: misfit[0]]).replay()
            raise misfit[1]
        return replace(self, moves=moves).replay()

    def is_legal(self) -> bool:
        try:
            return bool(self.played())
        except BohnenError:
            return False

    def refuse_two_games(self, lines: list[str]) -> None:
        """Without numbers, a rule may part games. So may blank lines, if each part is one."""
        pairs = enumerate(pairwise(self.moves), 1)
        cuts = [at for at, (a, b) in pairs if a.line < b.line and not lines[b.line - 1].strip()]
        parts = [Sheet(moves=self.moves[a:b]) for a, b in pairwise([0, *cuts, len(self.moves)])]
        is_bare = not (self.numbers or self.captures)
        if self.rule and self.rule.start < self.moves[-1].start:
            line = self.rule.line
        elif cuts and is_bare and all(part.moves[2:] and part.is_legal() for part in parts):
            line = self.moves[cuts[0]].line
        else:
            return
        message = 'another game may begin here: give the next move its number, such as "1."'
        raise error_at(line, message, "maybe-two-games")


def maybe_moves(line: Token) -> BohnenError:
    shown = excerpt(line.text)
    message = f'"{shown}" may hold moves: put its words in {{braces}}, or a # before the line'
    return error_at(line.line, message, "maybe-moves", text=shown)


def _meant(move: Token, by_north: bool, caseless: bool) -> Token:
    letter = move.text.lower() if by_north else move.text.upper()
    return move._replace(name=(letter if caseless else move.text).removeprefix("0"))
