"""A puzzle's theme and rating."""

from dataclasses import replace

from bohnen import Game, Side
from bohnen.ai import Engine
from bohnen.coach.counting import sown_over
from bohnen.coach.puzzles import Theme
from bohnen.coach.reasons import BIG_PIT, ReasonKind
from bohnen.rules import PITS
from tools.coach.solutions import PLAIN_GAIN, Solution, largest_capture

ENDGAME_BEANS = 16
TRIES_BY_POWER = {1: 8, 2: 8, 3: 6, 4: 6, 5: 4, 6: 2, 7: 1}
LOWEST_RATING = 400
RATING_PER_POWER = 300
_OUT_OF_MOVES = {ReasonKind.WAITING_MOVES, ReasonKind.GAVE_BEANS}


def theme_of(solution: Solution) -> Theme:
    """The most particular theme that fits."""
    start = solution.position
    game = Game(solution.line, start)
    first, *later = game.plies[::2]
    kinds = {wrong.reason().kind for wrong in solution.refutations if wrong.start == start}
    is_quiet = not first.won
    threatened = largest_capture(replace(start, turn=Side.NORTH))
    saved = (ply for ply in later if ply.won and game.moves.count(ply.pit) == 1)
    fits = {
        Theme.WAITING: is_quiet and not sown_over(first) and bool(kinds & _OUT_OF_MOVES),
        Theme.STARVE: game.outcome is not None,
        Theme.BIG_PIT: is_quiet and any(start.beans(ply.pit) >= BIG_PIT for ply in saved),
        Theme.DEFENCE: is_quiet and threatened >= largest_capture(first.after) + PLAIN_GAIN,
        Theme.BAIT: largest_capture(start) >= first.won + PLAIN_GAIN,
        Theme.LAP: any(ply.won and ply.held >= len(PITS) for ply in (first, *later)),
        Theme.CHAIN: len(first.captures) > 1,
        Theme.CAPTURE: not is_quiet,
        Theme.ENDGAME: sum(start.pits) <= ENDGAME_BEANS,
        Theme.THREAT: any(ply.won for ply in later) or ReasonKind.MISSED_THREAT in kinds,
    }
    # What is left is a quiet move that avoids a loss.
    return next(filter(fits.get, fits), Theme.DEFENCE)


def rating_of(solution: Solution) -> int:
    """Each Power up to 7 adds to the rating, by the share of its tries that miss a move."""
    engine = Engine(seed=1)
    turns = [
        (Game(solution.line[:ply], solution.position), solution.line[ply])
        for ply in range(0, len(solution.line), 2)
    ]

    def finds(game: Game, pit: int, power: int) -> bool:
        thinking = engine.think(game, power)
        thinking.run()
        return thinking.move == pit

    failing = sum(
        1 / tries
        for power, tries in TRIES_BY_POWER.items()
        for _ in range(tries)
        if not all(finds(game, pit, power) for game, pit in turns)
    )
    return round(round(LOWEST_RATING + RATING_PER_POWER * failing), -1)
