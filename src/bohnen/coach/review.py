"""Goes through a game: a verdict on every move, and a reason for every error."""

from dataclasses import replace

from bohnen.ai import Analysis, Engine, Limit, MoveValue
from bohnen.ai.analysis import Focus
from bohnen.ai.task import Work
from bohnen.coach.explaining import search_reason
from bohnen.coach.habits import GLANCE_NODES
from bohnen.coach.hints import PROVABLE_BEANS, is_hinted
from bohnen.coach.searches import Sliced, finish, most_nodes, weigh
from bohnen.coach.verdicts import Judgement, Margin, Review, Verdict, judge, margin
from bohnen.errors import BohnenError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation import Record
from bohnen.notation.faults import excerpt
from bohnen.rules import Pit

NODES_A_PLY = 36_000
"""A game's budget, meant to keep 50 plies under 20 seconds in the page."""
_BUDGETED_PLIES = range(50, 101)
"""A shorter game has the budget of the first of these lengths, and a longer that of the last."""
_USUAL_SHARE = 0.35
"""Of the nodes that a move may take, about this many go into its verdict and reason."""
_LEAST_EFFORT = 0.02
_LAST_LOOK_NODES = 20_000
_OPENING_ENDS = "The random opening ends here."
"""A released referee wrote this comment, and no tag."""
_GLANCE_EFFORT = 0.25
"""A glance is so cheap that it shrinks only below this."""


class _MeteredEngine(Engine):
    """Counts the nodes of analyses that run one after another."""

    def __init__(self) -> None:
        super().__init__()
        self._earlier = 0
        self._latest: Analysis | None = None

    @property
    def nodes(self) -> int:
        return self._earlier + (self._latest.nodes if self._latest else 0)

    def analyse(self, game: Game, limit: Limit, focus: Focus | None = None) -> Analysis:
        self._earlier, self._latest = self.nodes, super().analyse(game, limit, focus)
        return self._latest


class Reviewing(Sliced[Review]):
    """The review of a game, in slices. Its searches shrink if the nodes would not last."""

    def __init__(self, game: Game, effort: float = 1) -> None:
        self.progress = 0.0
        """The share of the work that is done, from 0 to 1."""
        self._engine = _MeteredEngine()
        super().__init__(self._review(game.copy(), effort))

    @property
    def review(self) -> Review | None:
        """The result, once `step` has said that the work is done."""
        return self._result

    @property
    def nodes(self) -> int:
        return self._engine.nodes

    def _review(self, game: Game, effort: float) -> Work[Review]:
        plies = min(max(len(game.moves), _BUDGETED_PLIES[0]), _BUDGETED_PLIES[-1])
        budget = NODES_A_PLY * plies * effort
        whole = left = sum(most_nodes(sum(position.pits)) for position in game.positions)

        def affordable() -> float:
            share = (budget - self.nodes) / (left * _USUAL_SHARE)
            return min(effort, max(share, _LEAST_EFFORT * effort))

        replay = Game(start=game.start)
        margins, moves = [], []
        for pit in game.moves:
            share = affordable()
            before, move = yield from review_move(self._engine, replay, pit, share)
            margins.append(before)
            moves.append(replace(move, glance=(yield from _glance(self._engine, replay, share))))
            left -= most_nodes(sum(replay.position.pits))
            self.progress = 1 - left / whole
            replay.play(pit)
            yield
        margins.append((yield from _last_margin(self._engine, game, affordable())))
        self.progress = 1.0
        return Review(tuple(margins), tuple(moves))


def opening_plies(record: Record) -> int:
    """How many plies at the start of a record a referee has made for the players."""
    stated = record.tags.get("OpeningPlies")
    if stated is None:
        return next((at for at, said in record.comments.items() if said == _OPENING_ENDS), 0)
    if not (stated.isascii() and stated.isdecimal() and len(stated) <= len(str(MAX_PLIES))):
        raise BohnenError(f"OpeningPlies must be a number, not {excerpt(stated)!r}", "bad-tag")
    return int(stated)


def review_move(
    engine: Engine, game: Game, pit: Pit, effort: float = 1
) -> Work[tuple[Margin, Verdict]]:
    """The margin before a move, and the verdict on it."""
    values, move = yield from verdict_on(engine, game, pit, effort)
    if move.judgement.blames:
        played = next(value for value in values if value.pit == pit)
        move = move.because((yield from search_reason(engine, game, played, values, effort)))
    return margin(game.position, values), move


def verdict_on(
    engine: Engine, game: Game, pit: Pit, effort: float = 1
) -> Work[tuple[list[MoveValue], Verdict]]:
    """The values behind a verdict, and the verdict. A move that a hint names is never blamed."""
    values = yield from weigh(engine, game, pit, effort=effort)
    move = judge(game.position, pit, values)
    # On a board this small, a hint has the same proof.
    is_plain = move.proven and sum(game.position.pits) <= PROVABLE_BEANS and effort <= 1
    if move.judgement.blames and not is_plain and (yield from is_hinted(engine, game, pit)):
        move = Verdict(pit, pit, 0, False, Judgement.BEST, move.played_line, move.played_line)
    return values, move


def _glance(engine: Engine, game: Game, effort: float) -> Work[tuple[MoveValue, ...]]:
    nodes = round(GLANCE_NODES * min(effort / _GLANCE_EFFORT, 1))
    return tuple((yield from finish(engine.analyse(game, Limit(nodes=nodes)))))


def _last_margin(engine: Engine, game: Game, effort: float) -> Work[Margin]:
    if outcome := game.outcome:
        return Margin(outcome.south - outcome.north, proven=True)
    values = yield from finish(engine.analyse(game, Limit(nodes=round(_LAST_LOOK_NODES * effort))))
    return margin(game.position, values)
