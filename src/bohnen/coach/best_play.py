"""The reasons that cannot be counted: a fact that shows in only one of two lines of best play.

Nothing here searches. Both lines are replayed by the rules, and a difference between them is a
reason if it shows within twelve plies, is worth half of the cost, and lasts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bohnen.coach.counting import captures, holding, lead, sown_over
from bohnen.coach.reasons import (
    LINE_PLIES,
    Line,
    Reason,
    ReasonKind,
    Sentence,
    allowed_kind,
    giving_kind,
    missed_kind,
    sentence,
)
from bohnen.game import Game, Termination
from bohnen.rules import Pit, Ply, Position, Side

SHOWS_WITHIN = 12
UNANSWERED_FOR = 2


def best_play_reason(
    game: Game, line: Sequence[Pit], better_line: Sequence[Pit], cost: int
) -> Reason | None:
    """The plainest difference between two lines of `LINE_PLIES`, or that end the game."""
    courses = _Course(game, line), _Course(game, better_line)
    if not all(course.ending or len(course.plies) == LINE_PLIES for course in courses):
        raise ValueError(f"a line needs {LINE_PLIES} plies, unless it ends the game")
    return next(_Contrast(*courses, cost).reasons(), None) if cost > 0 else None


class _Course:
    """A line, replayed. Counts after more plies than a finished game has are its final ones."""

    def __init__(self, game: Game, line: Sequence[Pit]) -> None:
        game = game.copy()
        self.mover = game.turn
        self.positions = [game.position]
        self.plies: list[Ply] = []
        for pit in line[:LINE_PLIES]:
            self.plies.append(game.play(pit))
            self.positions.append(game.position)
            if game.outcome:
                break
        self.ending = game.outcome.termination if game.outcome else None

    def pits(self, plies: int) -> Line:
        return tuple(ply.pit for ply in self.plies[:plies])

    def after(self, plies: int) -> Position:
        return self.positions[min(plies, len(self.plies))]

    def ply(self, number: int) -> Ply | None:
        return self.plies[number - 1] if number <= len(self.plies) else None

    def captured(self, side: Side, plies: int) -> int:
        return sum(ply.won for ply in self.plies[:plies] if ply.side is side)

    def lead(self, plies: int) -> int:
        return lead(self.after(plies), self.mover)

    def holding(self, plies: int) -> int:
        return holding(self.after(plies), self.mover)

    def ends_by(self, plies: int) -> bool:
        return self.ending is not None and len(self.plies) <= plies

    def starves(self, side: Side) -> bool:
        return self.ending is Termination.EMPTY_ROW and self.positions[-1].turn is side

    @property
    def swept(self) -> int:
        return sum(self.plies[-1].after.pits)


class _Contrast:
    """The claims that tell two courses apart."""

    def __init__(self, played: _Course, better: _Course, cost: int) -> None:
        self.played, self.better = played, better
        self.move, self.better_move = played.plies[0].pit, better.plies[0].pit
        self.mover, self.start = played.mover, played.after(0)
        self.least = cost / 2

    def reasons(self) -> Iterator[Reason]:
        """The plainest first: what reaches a store, soonest first, and then what stays in a row."""
        showings = range(1, SHOWS_WITHIN + 1)
        tiers = (self._ending, self._capture), (self._waiting,), (self._sown_over,), (self._kept,)
        for claims in tiers:
            for plies in showings:
                yield from filter(None, (claim(plies) for claim in claims))

    def _reason(
        self,
        kind: ReasonKind,
        plies: int,
        fact: Sentence,
        contrast: Sentence,
        clue: Sentence | None = None,
    ) -> Reason:
        lines = self.played.pits(plies), self.better.pits(plies)
        return Reason(kind, self.start, *lines, False, (fact,), (contrast,), (clue or fact,))

    def _store_gap(self, plies: int) -> int:
        return self.better.lead(plies) - self.played.lead(plies)

    def _holding_gap(self, plies: int) -> int:
        # A bean on the other side is one less here and one more there.
        return 2 * (self.better.holding(plies) - self.played.holding(plies))

    def _stores_differ(self, plies: int) -> bool:
        at_last = max(self._store_gap(LINE_PLIES), self._holding_gap(LINE_PLIES))
        soon = range(plies, plies + UNANSWERED_FOR + 1)
        return min(*map(self._store_gap, soon), at_last) >= self.least

    def _holdings_differ(self, plies: int) -> bool:
        soon = range(plies, plies + UNANSWERED_FOR + 1)
        return min(map(self._holding_gap, (*soon, LINE_PLIES))) >= self.least

    def _capture(self, plies: int) -> Reason | None:
        missed = plies % 2 == 1
        who = self.mover if missed else self.mover.other
        course, other = (self.better, self.played) if missed else (self.played, self.better)
        ply = course.ply(plies)
        beans, instead = course.captured(who, plies), other.captured(who, plies)
        if not (ply and ply.won and beans - instead >= self.least and self._stores_differ(plies)):
            return None
        kind = (
            missed_kind(self.start, self.move, course.plies[:plies])
            if missed
            else self._allowed(plies, beans - instead)
        )
        pit, moves = course.plies[0].pit, _moves(plies)
        return kind and self._reason(
            kind,
            plies,
            sentence("later-captures", pit=pit, who=who, beans=beans, moves=moves),
            sentence("later-captures-less", pit=other.plies[0].pit, who=who, only=instead),
            sentence("misses-later", pit=self.move, beans=beans, moves=moves) if missed else None,
        )

    def _allowed(self, plies: int, lost: int) -> ReasonKind | None:
        played, better = self.played.plies[:plies], self.better.plies[0]
        anyway = max((ply.won for ply in captures(better.after)), default=0)
        if plies == 2 and played[-1].won - anyway < self.least:
            return None  # The better move allows as much, even if the opponent does not take it.
        if lost - max(played[0].won - better.won, 0) < self.least:
            return None
        return allowed_kind(self.start, played, better)

    def _ending(self, plies: int) -> Reason | None:
        played, better = self.played, self.better
        if not (self._stores_differ(plies) and self._holdings_differ(plies)):
            return None
        for kind, who, course, other, clue in (
            (ReasonKind.STARVED, self.mover, played, better, None),
            (ReasonKind.FED_ROW, self.mover.other, better, played, "misses-starving"),
        ):
            starves = course.ends_by(plies) and course.starves(who) and not other.starves(who)
            if starves and course.swept >= self.least:
                return self._reason(
                    kind,
                    plies,
                    sentence("later-starves", pit=course.plies[0].pit, who=who, beans=course.swept),
                    sentence("later-plays-on", pit=other.plies[0].pit, who=who),
                    sentence(clue, pit=self.move) if clue else None,
                )
        if not (played.ends_by(plies) and better.ends_by(plies)):
            return None
        ends = sentence("later-ends", pit=self.move, who=self.mover, beans=played.holding(plies))
        return self._reason(ReasonKind.SWEEP, plies, ends, self._holds_instead(plies))

    def _waiting(self, plies: int) -> Reason | None:
        reason = self._sown_over(plies)
        return reason if reason and reason.kind is ReasonKind.WAITING_MOVES else None

    def _sown_over(self, plies: int) -> Reason | None:
        """Giving beans away tells against the move at the mover's plies, else for the better."""
        course, other = (self.played, self.better) if plies % 2 else (self.better, self.played)
        ply = course.ply(plies)
        if not (ply and 2 * sown_over(ply) >= self.least and (reason := self._kept(plies))):
            return None
        return replace(reason, kind=giving_kind(course.plies[:plies], other.plies))

    def _kept(self, plies: int) -> Reason | None:
        if not self._holdings_differ(plies):
            return None
        beans, moves = self.played.holding(plies), _moves(plies)
        holds = sentence("later-holds", pit=self.move, who=self.mover, beans=beans, moves=moves)
        reason = self._reason(ReasonKind.GAVE_BEANS, plies, holds, self._holds_instead(plies))
        return replace(reason, counts_rows=True)

    def _holds_instead(self, plies: int) -> Sentence:
        beans = self.better.holding(plies)
        return sentence("later-holds-more", pit=self.better_move, who=self.mover, beans=beans)


def _moves(plies: int) -> int:
    """How many of these plies the last to move has made. The first mover has made as many."""
    return (plies + 1) // 2
