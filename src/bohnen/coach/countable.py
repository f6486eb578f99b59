"""The reasons that can be counted: they hold against every defence, within two moves of each side.

A *fact* says that one side can force more of something after one move than after the other. It is
a reason only if the whole count, in the stores or in row and store, shows half of the cost.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

from bohnen.coach.counting import COUNTED_PLIES, Branch, Count, grow, holding, lead
from bohnen.coach.facts import Fact, tell
from bohnen.coach.reasons import LINE_PLIES, Line, Reason
from bohnen.game import Game
from bohnen.rules import Pit, Position, Side

_WORTH = {Count.SWEPT: 1, Count.CAPTURED: 1, Count.SOWN_OVER: -2, Count.LEAD: 1, Count.HOLDING: 2}
"""In beans of margin. A bean in the other row is one less here and one more there."""
_WHOLE_COUNTS = {Count.LEAD: lead, Count.HOLDING: holding}
_TOTALS = {
    Count.SOWN_OVER: (Count.HOLDING,),
    Count.HOLDING: (Count.HOLDING,),
    Count.LEAD: (Count.LEAD,),
}
"""Which whole count must bear a fact out. For the others, either will do."""
_PLAINEST_FIRST = (
    *((Count.SWEPT, 1), (Count.SWEPT, 2), (Count.CAPTURED, 1), (Count.CAPTURED, 2)),
    *((Count.SWEPT, 3), (Count.SWEPT, 4), (Count.SOWN_OVER, 1), (Count.SOWN_OVER, 2)),
    *((Count.CAPTURED, 3), (Count.CAPTURED, 4), (Count.SOWN_OVER, 3), (Count.SOWN_OVER, 4)),
)
"""What is counted, and for how many plies."""
_SUMS = ((Count.HOLDING, 2), (Count.HOLDING, 4), (Count.LEAD, 4))


def countable_reason(
    game: Game, line: Sequence[Pit], better_line: Sequence[Pit], cost: int
) -> Reason | None:
    """The plainest reason why `line[0]` is `cost` beans worse than `better_line[0]`, if any.

    The lines are best play, of any length. The reason's own lines keep to them where they can.
    """
    if cost <= 0:
        return None
    worse, better = (_Move.of(game, each) for each in (line, better_line))
    return _Counting(worse, better, least=cost / 2).reason()


@dataclass(frozen=True, slots=True)
class _Move:
    tree: Branch
    best_play: Line
    positions: tuple[Position, ...]
    """Along best play. The last of a finished game has the beans in the stores."""

    @classmethod
    def of(cls, game: Game, line: Sequence[Pit]) -> Self:
        played = game.copy()
        positions = []
        for pit in line[:LINE_PLIES]:
            played.play(pit)
            positions.append(played.position)
            if played.outcome:
                positions += positions[-1:] * LINE_PLIES
                break
        return cls(grow(game, line[0]), tuple(line), tuple(positions[:LINE_PLIES]))

    def strays(self, branch: Branch) -> int:
        """How many plies of a line are not those of best play."""
        line = branch.line
        return sum(line[:plies] != self.best_play[:plies] for plies in range(1, len(line) + 1))


class _Counting:
    def __init__(self, worse: _Move, better: _Move, least: float) -> None:
        self._worse, self._better, self._least = worse, better, least
        self._mover = worse.tree.start.turn
        self._shows = {
            (total, plies)
            for total, plies in product(_WHOLE_COUNTS, range(1, COUNTED_PLIES + 1))
            if self._gap(total, plies) >= least
        }
        self._lasts = {total for total, plies in self._shows if plies == COUNTED_PLIES}
        """The whole counts that still show it as far as we count, or as best play goes on."""
        ends = list(zip(worse.positions, better.positions, strict=False))[COUNTED_PLIES:][-1:]
        for (end, better_end), (total, count) in product(ends, _WHOLE_COUNTS.items()):
            if (count(better_end, self._mover) - count(end, self._mover)) * _WORTH[total] >= least:
                self._lasts.add(total)

    def reason(self) -> Reason | None:
        """A fact that is worth all that must show, or half of that, or else the whole count."""
        for candidates in product((1, 0.5), _PLAINEST_FIRST), product((1,), _SUMS):
            found = []
            for share, (what, plies) in candidates:
                is_enough = (
                    self._totals(what, plies) and self._gap(what, plies) >= share * self._least
                )
                if is_enough and (fact := self._with_lines(what, plies)):
                    if not self._strays(fact):
                        return tell(fact)  # What best play does is surest to be the cause.
                    found.append(fact)
            if found:
                return tell(found[0])
        return None

    def _totals(self, what: Count, plies: int) -> list[Count]:
        """The whole counts that show a fact's worth, if it lasts and is not won straight back."""
        if what is Count.CAPTURED and self._gap(Count.LEAD, max(plies, 2)) < self._least / 2:
            return []
        totals = _TOTALS.get(what, tuple(_WHOLE_COUNTS))
        lasts = self._lasts.intersection(totals)
        return [total for total in totals if lasts and (total, plies) in self._shows]

    def _gap(self, what: Count, plies: int) -> int:
        """What the mover can force with the better move and not with the other, as a margin."""
        side = self._side(what, plies)
        better, worse = (m.tree.forced(what, side, plies) for m in (self._better, self._worse))
        return (better - worse) * _WORTH[what] * (1 if side is self._mover else -1)

    def _side(self, what: Count, plies: int) -> Side:
        """A fact is about the side that makes its last ply."""
        is_movers = plies % 2 or what in _WHOLE_COUNTS
        return self._mover if is_movers else self._mover.other

    def _with_lines(self, what: Count, plies: int) -> Fact | None:
        """The fact with a line for each move, at whose ends the whole count differs enough."""
        side, mover = self._side(what, plies), self._mover
        if what in _WHOLE_COUNTS and self._worse.tree.ending:
            return None  # The sum's sentence names an answer.
        worse = self._lines(self._worse, self._worse.tree, mover.other, what, plies)
        better = self._lines(self._better, self._better.tree, mover, what, plies)
        trees, totals = (self._worse.tree, self._better.tree), self._totals(what, plies)
        forced, better_forced = (tree.forced(what, side, plies) for tree in trees)

        def shows(line: Branch, better_line: Branch) -> bool:
            gaps = {
                total: (better_line.count(total, mover) - line.count(total, mover)) * _WORTH[total]
                for total in _WHOLE_COUNTS
            }
            is_kept = what is not Count.CAPTURED or gaps[Count.LEAD] > 0
            return is_kept and any(gaps[total] >= self._least for total in totals)

        facts = (
            Fact(what, plies, side, *lines, forced, better_forced)
            for lines in product(worse, better)
            if shows(*lines)
        )
        return min(facts, key=self._strays, default=None)

    def _lines(
        self, move: _Move, branch: Branch, forcer: Side, what: Count, plies: int
    ) -> Iterator[Branch]:
        """The forcing side keeps to the fact. The other plays best, or resists it longest."""
        if len(branch.plies) == plies or branch.ending:
            yield branch
            return
        replies, turn = branch.best_replies(what, self._side(what, plies), plies), branch.turn
        if turn is not forcer:
            replies += [reply for reply in branch.replies if not move.strays(reply)]
        for reply in sorted(replies, key=lambda each: -each.forced(Count.LEAD, turn, plies)):
            yield from self._lines(move, reply, forcer, what, plies)

    def _strays(self, fact: Fact) -> int:
        return self._worse.strays(fact.line) + self._better.strays(fact.better_line)
