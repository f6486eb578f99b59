"""What sets one kind of exercise apart from another: which moves are right, and what is said."""

from collections.abc import Sequence
from typing import TypedDict

from bohnen.game import Game
from bohnen.rules import Pit, Position
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import ArrowView, Mark
from bohnen.session.games.reasons import Explanation, arrow_for


class Ruling(TypedDict):
    is_right: bool
    line: list[Pit]
    """The try, and the moves that are played after it."""
    words: list[Text]
    """What is wrong with it. They never name the solution."""
    details: list[Text]
    """A reason that is too long for the status line."""
    why: Explanation | None
    arrow: ArrowView | None


class Judge:
    """A `game` begins at `start`, and holds the right moves so far with the answers to them."""

    @property
    def start(self) -> Position:
        raise NotImplementedError

    def is_solved(self, game: Game) -> bool:
        return bool(game.plies)

    def solution(self, game: Game) -> Pit:
        raise NotImplementedError

    def ruling(self, game: Game, pit: Pit) -> Ruling | None:
        """None if it takes a search."""
        raise NotImplementedError

    def praise(self, game: Game) -> list[Text]:
        """For the player's last move."""
        return [text("panel.right")]

    def task(self, game: Game) -> list[Text]:
        """What is still to be done or, once it is solved, what has been achieved."""
        raise NotImplementedError

    def hint(self, game: Game) -> list[Text]:
        return self.task(game)

    def marks(self, game: Game) -> list[Mark]:
        return []


def accepted(line: Sequence[Pit]) -> Ruling:
    return rejected(line) | {"is_right": True}


def rejected(line: Sequence[Pit], *words: Text, why: Explanation | None = None) -> Ruling:
    return Ruling(is_right=False, line=[*line], words=[*words], details=[], why=why, arrow=None)


def refuted(verdict: Text, why: Explanation) -> Ruling:
    """A wrong try with its reason. What punishes it is played up to the arrow, if one can count it.

    A try that only misses something stays alone: the rest would give the answer away.
    """
    line = why["line"][:1]
    if why["shows_in_line"] and not why["later"]:
        line = (why["before_arrow"] or line) if why["arrow"] else why["line"]
    ruling = rejected(line, verdict, why=why)
    ruling["arrow"] = arrow_for(why, line)
    ruling["details" if len(why["clue"]) > 1 else "words"] += why["clue"]
    return ruling


def answer_words(game: Game) -> Text:
    """The computer's last move."""
    ply = game.plies[-1]
    if ply.won:
        return text("exercise.answerWins", pit=ply.pit, count=ply.won)
    return text("exercise.answer", pit=ply.pit)
