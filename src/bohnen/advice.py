"""The library's entry points to the engine and the coach.

Both are imported when they are called, so that a program waits only for what it uses.
"""

from dataclasses import dataclass

from bohnen.game import Game
from bohnen.notation import Link, Record
from bohnen.rules import Pit, Position


@dataclass(frozen=True, slots=True)
class MoveAnalysis:
    """What a legal move is worth."""

    pit: Pit
    margin: float
    """The mover's final lead in beans, with best play after this move."""
    proven: bool
    """Whether the margin is exact."""
    line: tuple[Pit, ...]
    """This move and the play that is expected to follow."""


@dataclass(frozen=True, slots=True)
class MoveReview:
    """The verdict on a move that was played."""

    pit: Pit
    best: Pit
    """The move itself, if it cost nothing."""
    cost: int
    """The beans of final margin that it lost against `best`."""
    proven: bool
    """Whether the cost is exact."""
    judgement: str
    """One of forced, best, good, inaccuracy, mistake and blunder."""
    margin: float
    """South's expected final lead after the move."""
    line: tuple[Pit, ...]
    best_line: tuple[Pit, ...]
    reason: str | None
    """Why it is an error, in English, if the coach can say."""
    opening: bool = False
    """Whether a match's referee made the move, and not the player."""


def best_move(
    game: Game | Position,
    power: int = 8,
    *,
    seconds: float | None = None,
    seed: int | None = None,
) -> Pit:
    """The pit that the computer plays at a Power from 1 to 8.

    Given a `Game`, it takes repetitions into account. Power 8 thinks for `seconds`, or for one;
    at the other Powers `seconds` can only shorten the search. A `seed` makes those repeatable.
    """
    from bohnen.ai import Engine, Limit
    from bohnen.ai.powers import check_power

    game = _as_game(game, "game")
    check_power(power)
    thinking = Engine(seed).think(game, power, None if seconds is None else Limit(seconds=seconds))
    thinking.run()
    return thinking.move


def analyse(
    game_or_position: Game | Position, *, seconds: float | None = None, nodes: int | None = None
) -> list[MoveAnalysis]:
    """Every legal move with its value, best first.

    It thinks until `seconds` or `nodes` are spent, or with neither for one second. With `nodes`
    alone, the answer is the same on every machine.
    """
    from bohnen.ai import Engine, Limit

    game = _as_game(game_or_position, "game_or_position")
    limit = Limit(nodes=nodes, seconds=1 if seconds is None and nodes is None else seconds)
    if game.outcome:
        return []
    analysis = Engine().analyse(game, limit)
    analysis.run()
    return [MoveAnalysis(m.pit, round(m.value, 2), m.proven, m.line) for m in analysis.moves]


def review(game: Game | Record) -> list[MoveReview]:
    """A verdict on each move of a game, as in the page. It takes some seconds."""
    from bohnen.coach import Reviewing
    from bohnen.coach.english import describe
    from bohnen.coach.review import opening_plies

    if not isinstance(game, Game | Record | Link):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    given = opening_plies(game) if isinstance(game, Record) else 0
    found = Reviewing(_as_game(game, "game")).run()
    return [
        MoveReview(
            pit=move.pit,
            best=move.best,
            cost=move.cost,
            proven=move.proven,
            judgement=move.judgement.value,
            margin=round(float(after.value), 1),
            line=move.played_line,
            best_line=move.best_line,
            reason=describe(move.reason) if move.reason else None,
            opening=index < given,
        )
        for index, (move, after) in enumerate(zip(found.moves, found.margins[1:], strict=True))
    ]


def _as_game(given: object, argument: str) -> Game:
    if isinstance(given, Record | Link):
        return given.game
    if isinstance(given, Position):
        return Game(start=given)
    if not isinstance(given, Game):
        raise TypeError(f"{argument} must be a Game or a Position, not {type(given).__name__}")
    return given
