"""A player's own errors as exercises. One that is missed comes back until it is right twice."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, timedelta

from bohnen.game import Game
from bohnen.rules import Pit, Position

RIGHT_ANSWERS = 2
MOST_CHANGES = 10**6
_AFTER_A_MISS = timedelta(days=1)
_AFTER_A_RIGHT_ANSWER = timedelta(days=3)


@dataclass(frozen=True, slots=True)
class Mistake:
    position: Position
    played: Pit
    best: Pit
    games: tuple[str, ...]
    """The ids of the games in which it was made."""
    due: date
    needed: int = 1
    """How many right answers are still needed. One does if it is the first answer."""
    changes: int = 0
    """Of two copies, the one with more is the later."""

    def is_due(self, today: date) -> bool:
        return self.needed > 0 and not self.days_to_wait(today)

    def days_to_wait(self, today: date) -> int:
        """A date that is further off than any pause was set by a wrong clock, and is due."""
        wait = self.due - today
        return max(wait.days, 0) if wait <= _AFTER_A_RIGHT_ANSWER else 0

    def answered(self, is_right: bool, today: date) -> Mistake:
        """After a first try. A right answer counts only when it is due, and a miss always."""
        if not is_right:
            return self._changed(RIGHT_ANSWERS, today + _AFTER_A_MISS)
        if self.is_due(today):
            return self._changed(self.needed - 1, today + _AFTER_A_RIGHT_ANSWER)
        return self

    def made_again(self, again: Mistake) -> Mistake:
        """The same position has gone wrong in a game, which is a miss if it is another game."""
        if set(again.games) <= set(self.games):
            return self
        made = replace(again, games=self.games + again.games, changes=self.changes)
        return made._changed(RIGHT_ANSWERS, again.due)

    def merged(self, other: Mistake) -> Mistake:
        later = max(self, other, key=lambda mistake: (mistake.changes, mistake.due))
        return replace(later, games=tuple(dict.fromkeys(self.games + other.games)))

    def _changed(self, needed: int, due: date) -> Mistake:
        return replace(self, needed=needed, due=due, changes=min(self.changes + 1, MOST_CHANGES))


def stands_alone(game: Game) -> bool:
    """Whether the position can be set without its past: no repetition is under way."""
    beans = sum(game.position.pits)
    since_a_capture = [position for position in game.positions if sum(position.pits) == beans]
    return len(set(since_a_capture)) == len(since_a_capture)
