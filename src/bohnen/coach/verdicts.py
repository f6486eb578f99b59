"""What a review says, and how it follows from the values of the moves."""

import enum
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import inf, tanh

from bohnen.ai import MoveValue
from bohnen.coach.reasons import Reason, ReasonKind
from bohnen.coach.searches import OPENING_BEANS, TRUSTED_PLIES
from bohnen.coach.steps import cost_between, nearest_margin
from bohnen.game import MAX_PLIES
from bohnen.rules import Pit, Position, Side, owner

_NARROWEST_WIN = 2
_SAFE_LEAD = 16
_ONE_STEP = 4
_BLUNDER_COST = 12
_MISTAKE_COST = 16
"""This much is a mistake even if the result stays."""
_LEAST_OPENING_ERROR = 5
"""An opening's estimates swing by a step from ply to ply, so an error takes more than one."""
_NEARLY = 7 / 8
"""Best moves often seem to cost most of a step, and real errors nearly always a whole one."""
_HAZY_BEANS, _NEARLY_IN_HAZE = 50, 0.925
"""With more beans the estimates scatter more, and must lie further apart."""
_SURE_BEANS = 32
"""With more, a game that seems lost by one step is often a draw, so a second step is an error."""
_MOMENTS = 3
_LEAST_MOMENTS = 2


class Judgement(enum.Enum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def blames(self) -> bool:
        return self in (Judgement.INACCURACY, Judgement.MISTAKE, Judgement.BLUNDER)


_CREDIT = {
    Judgement.BEST: 100,
    Judgement.GOOD: 80,
    Judgement.INACCURACY: 50,
    Judgement.MISTAKE: 20,
    Judgement.BLUNDER: 0,
}


class Swing(enum.Enum):
    """What a move does to its maker's result."""

    WIN_TO_DRAW = "win-to-draw"
    WIN_TO_LOSS = "win-to-loss"
    DRAW_TO_LOSS = "draw-to-loss"


@dataclass(frozen=True, slots=True)
class Margin:
    """South's expected final beans less North's, and whether that is exact."""

    value: float
    proven: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    """One move. `cost` is in beans of final margin; `best` is the move itself if it cost none."""

    pit: Pit
    best: Pit
    cost: int
    proven: bool
    judgement: Judgement
    best_line: tuple[Pit, ...]
    played_line: tuple[Pit, ...]
    swing: Swing | None = None
    reason: Reason | None = None
    glance: tuple[MoveValue, ...] = ()
    """Every legal move by a short search, best first."""

    def because(self, reason: Reason | None) -> "Verdict":
        """The same verdict with a reason, whose better move and lines it takes over."""
        if reason is None:
            return self
        better = reason.better_line
        return replace(
            self, reason=reason, best=better[0], best_line=better, played_line=reason.line
        )


@dataclass(frozen=True, slots=True)
class Summary:
    """One side's play. Forced moves do not count."""

    judgements: Counter[Judgement]
    kinds: Counter[ReasonKind | None]
    """The errors by the kind of their reason."""

    @property
    def accuracy(self) -> int | None:
        """From 0 to 100, or None if the side never had a choice."""
        credits = [_CREDIT[judgement] for judgement in self.judgements.elements()]
        return round(sum(credits) / len(credits)) if credits else None


@dataclass(frozen=True, slots=True)
class Review:
    """`margins[i]` is the position before `moves[i]`, and the last is the one after the game."""

    margins: tuple[Margin, ...]
    moves: tuple[Verdict, ...]
    chosen: range = range(MAX_PLIES)
    """The plies that the players chose: not a referee's opening, nor an end that was played out."""

    def only(self, chosen: range) -> "Review":
        """The same verdicts, of which only these count for a summary, a story or a habit."""
        return replace(self, chosen=chosen)

    def choices(self, side: Side) -> dict[int, Verdict]:
        """A side's chosen moves by their indices, without the forced ones."""
        return {
            index: move
            for index, move in enumerate(self.moves)
            if index in self.chosen and owner(move.pit) is side
            if move.judgement is not Judgement.FORCED
        }

    @property
    def summaries(self) -> dict[Side, Summary]:
        return {side: summarise(self.choices(side).values()) for side in Side}

    @property
    def errors(self) -> list[int]:
        """The indices of the chosen errors, the most harmful first."""
        return [at for at in _errors_by_harm(self.margins, self.moves) if at in self.chosen]

    @property
    def turning_point(self) -> int | None:
        """The most harmful error, but not the winner's: those did not turn the game."""
        result = self.margins[-1].value
        sides = [side for side in Side if _seen_by(side, result) < _NARROWEST_WIN]
        return next((at for at in self.errors if owner(self.moves[at].pit) in sides), None)

    @property
    def moments(self) -> tuple[int, ...]:
        """The errors that decided the game, as indices in the order of play."""
        ranked, turning_point = self.errors, self.turning_point
        ranked.sort(key=lambda index: (index != turning_point, not self.moves[index].swing))
        swings = [index for index in ranked[_LEAST_MOMENTS:] if self.moves[index].swing]
        return tuple(sorted((ranked[:_LEAST_MOMENTS] + swings)[:_MOMENTS]))


def summarise(moves: Collection[Verdict]) -> Summary:
    errors = [move for move in moves if move.judgement.blames]
    return Summary(
        Counter(move.judgement for move in moves),
        Counter(move.reason.kind if move.reason else None for move in errors),
    )


def judge(position: Position, pit: Pit, values: Sequence[MoveValue]) -> Verdict:
    """The verdict on a move, given its value and those of its rivals, from best to worst."""
    played = next(move for move in values if move.pit == pit)
    cost = cost_between(position, values[0], played)
    best = values[0] if cost else played
    lines = best.line[:TRUSTED_PLIES], played.line[:TRUSTED_PLIES]
    if len(position.legal_moves()) == 1:
        return Verdict(pit, pit, 0, True, Judgement.FORCED, *lines)
    proven = _all_proven(position, values)
    # Two estimates place the step between them better than either one does.
    estimate = (best.value + played.value + cost) / 2
    before = round(best.value) if proven else nearest_margin(position, estimate)
    beans = sum(position.pits)
    is_opening = beans > OPENING_BEANS and not proven
    swing = _swing(0 if is_opening and before > 0 and best.value < _ONE_STEP else before, cost)
    judgement = _judgement(cost, swing)
    if not proven and 0 < cost <= _ONE_STEP:
        gap = best.value - played.value
        if is_opening:
            is_error = swing and gap >= _LEAST_OPENING_ERROR
            judgement, swing = Judgement.INACCURACY if is_error else Judgement.GOOD, None
        elif gap < (_NEARLY_IN_HAZE if beans > _HAZY_BEANS else _NEARLY) * cost:
            judgement, swing = Judgement.GOOD, None
        elif before == -_ONE_STEP and beans > _SURE_BEANS:
            judgement = Judgement.INACCURACY
    return Verdict(pit, best.pit, cost, proven, judgement, *lines, swing)


def _swing(before: int, cost: int) -> Swing | None:
    after = before - cost
    if before > 0 >= after:
        return Swing.WIN_TO_LOSS if after else Swing.WIN_TO_DRAW
    return Swing.DRAW_TO_LOSS if before == 0 > after else None


def _judgement(cost: int, swing: Swing | None) -> Judgement:
    if swing:
        is_grave = swing is Swing.WIN_TO_LOSS or cost >= _BLUNDER_COST
        return Judgement.BLUNDER if is_grave else Judgement.MISTAKE
    if cost > _ONE_STEP:
        return Judgement.MISTAKE if cost >= _MISTAKE_COST else Judgement.INACCURACY
    return Judgement.GOOD if cost else Judgement.BEST


def _all_proven(position: Position, values: Sequence[MoveValue]) -> bool:
    return sum(move.proven for move in values) == len(position.legal_moves())


def margin(position: Position, values: Sequence[MoveValue]) -> Margin:
    return Margin(_seen_by(position.turn, values[0].value), _all_proven(position, values))


def _errors_by_harm(margins: Sequence[Margin], moves: Sequence[Verdict]) -> list[int]:
    """By what they did to their maker's chances, and those never made good before all others."""
    ranked = []
    peak = dict.fromkeys(Side, -inf)  # each side's best margin after the move in question
    for index in reversed(range(len(moves))):
        move, mover = moves[index], owner(moves[index].pit)
        for side in Side:
            peak[side] = max(peak[side], _seen_by(side, margins[index + 1].value))
        if move.judgement.blames:
            before = _seen_by(mover, margins[index].value)
            harm = _chances(before, move.proven) - _chances(before - move.cost, move.proven)
            lasting = harm > 0 and peak[mover] < min(before, _NARROWEST_WIN)
            ranked.append((lasting, harm, move.cost, index))
    return [index for *_, index in sorted(ranked, reverse=True)]


def _seen_by(side: Side, south_margin: float) -> float:
    return south_margin if side is Side.SOUTH else 0 - south_margin


def _chances(margin: float, proven: bool) -> float:
    """From -1 for a sure loss to 1 for a sure win."""
    return (margin > 0) - (margin < 0) if proven else tanh(margin / _SAFE_LEAD)
