"""Simulated learners, who play well but for one planted flaw.

They are built in three ways, and none uses the patterns of `bohnen.coach.habits`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from bohnen import Game, Side
from bohnen.ai import Engine, Limit
from bohnen.rules import Pit, Ply

BUILDS = ("impulsive", "blinkered", "biased")
"""Now and then the flaw's own move; the best move that the flaw allows; or values bent by it."""
OPPONENTS = (3, 4, 5, 6)
PLAIN_POWER = 6
_JUDGING_NODES = 400

Urge = Callable[[Game, Ply], float]
"""How much a flaw likes a move."""


def _reply(ply: Ply) -> int:
    return max((ply.after.ply(pit).won for pit in ply.after.legal_moves()), default=0)


def _given(ply: Ply) -> int:
    return sum(pit not in ply.side.pits for pit in ply.sown)


def _standing_threat(game: Game, ply: Ply) -> int:
    """The largest reply from a pit that the move did not change, onto one that it did not."""
    before, replies = game.position, map(ply.after.ply, ply.after.legal_moves())
    return max(
        (
            reply.won
            for reply in replies
            if all(before.beans(pit) == ply.after.beans(pit) for pit in (reply.pit, reply.sown[-1]))
        ),
        default=0,
    )


_THREATS = {"threats", "defence"}
_CAPTURES = {"capture", "chain", "lap", "prepare"}
_ROW = {"waiting", "hunger", "counting"}
FLAWS: dict[str, tuple[Urge, set[str]]] = {
    "walks into captures": (lambda _, ply: _reply(ply), _THREATS),
    "leaves threats standing": (_standing_threat, _THREATS),
    "always grabs": (lambda _, ply: ply.won, {"bait"}),
    "overlooks captures": (lambda _, ply: -ply.won, _CAPTURES),
    "overlooks long captures": (lambda _, ply: -ply.won * (ply.held > 5), _CAPTURES),
    "sows big pits at once": (lambda _, ply: ply.held * (ply.held >= 9), {"big-pit"}),
    "sows the fullest pit": (lambda _, ply: ply.held, {"big-pit"}),
    "gives the row away": (lambda _, ply: _given(ply), _ROW),
    "gives it away late": (lambda game, ply: _given(ply) * (sum(game.position.pits) < 40), _ROW),
}
"""Each with the lessons that fit it."""


@dataclass(frozen=True)
class Learner:
    """Without a flaw, it is its Power and no more."""

    flaw: str | None
    build: str = BUILDS[0]
    power: int = PLAIN_POWER
    grip: float = 1
    """The share of its moves that the flaw has a say in."""

    def choose(self, game: Game, engine: Engine, rng: Random) -> Pit:
        if not self.flaw or rng.random() >= self.grip:
            return _think(engine, game, self.power)
        urge = FLAWS[self.flaw][0]
        urges = {pit: urge(game, game.position.ply(pit)) for pit in game.legal_moves()}
        least, most = min(urges.values()), max(urges.values())
        if least == most:
            return _think(engine, game, self.power)
        if self.build == "biased":
            analysis = engine.analyse(game, Limit(nodes=_JUDGING_NODES))
            analysis.run()
            return max(analysis.moves, key=lambda move: move.value + 2 * urges[move.pit]).pit
        liked = [pit for pit in urges if urges[pit] == most]
        if self.build == "impulsive":
            return rng.choice(liked)
        return _think(engine, game, self.power, liked)

    def games(self, seed: int) -> Iterator[tuple[Game, Side]]:
        """Against one of the middle Powers, as South and North in turn."""
        rng, engine, side = Random(seed), Engine(seed), Side.SOUTH
        opponent = rng.choice(OPPONENTS)
        while True:
            game = Game()
            while not game.outcome:
                is_own = game.turn is side
                game.play(
                    self.choose(game, engine, rng) if is_own else _think(engine, game, opponent)
                )
            yield game, side
            side = side.other


def _think(engine: Engine, game: Game, power: int, only: list[Pit] | None = None) -> Pit:
    thinking = engine.think(game, power, only=only or ())
    thinking.run()
    return thinking.move
