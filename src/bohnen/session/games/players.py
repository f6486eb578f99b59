"""Who plays each side, and all that follows from it."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from bohnen.ai import POWERS
from bohnen.game import Game
from bohnen.rules import Side
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import TextGroup, Words
from bohnen.session.core.views import Names, Scene, SideName, board_view, name_of

Role = Literal["person", "computer", "friend"]
"""Somebody at this device, the computer, or somebody who plays by link."""
StandIn = Literal["player", "computer", "friend", "south", "north"]
"""What a player without a name is called."""

_ROLES = get_args(Role)
_STAND_IN = TextGroup("play.names", get_args(StandIn))


def is_level(level: float | None) -> bool:
    """Whether a stored value is one of the computer's levels, or None."""
    return level is None or (type(level) in (int, float) and 0 <= level <= POWERS[-1])


class Player(NamedTuple):
    role: Role
    name: str = ""
    level: float | None = None
    """The computer's Power. Without one it takes the player's setting."""
    even: bool = False
    """Whether that level was set to match the player's."""

    def to_json(self) -> Json:
        defaults = self._field_defaults
        return {key: value for key, value in self._asdict().items() if value != defaults.get(key)}

    @classmethod
    def from_json(cls, stored: Json) -> Player:
        role, name, level, even = player = cls(**stored)
        is_typed = isinstance(name, str) and isinstance(even, bool)
        if not (is_typed and role in _ROLES and is_level(level)):
            raise ValueError("this is no player")
        return player


class Players(NamedTuple):
    south: Player
    north: Player

    def of(self, side: Side) -> Player:
        return self.south if side is Side.SOUTH else self.north

    def side_of(self, role: Role) -> Side | None:
        """The side that has this role, if just one has."""
        is_south, is_north = self.south.role == role, self.north.role == role
        return None if is_south == is_north else Side.SOUTH if is_south else Side.NORTH

    @property
    def me(self) -> Side | None:
        return self.side_of("person")

    @property
    def computer(self) -> Side | None:
        return self.side_of("computer")

    @property
    def friend(self) -> Side | None:
        return self.side_of("friend")

    @property
    def level(self) -> float | None:
        return self.of(self.computer).level if self.computer else None

    @property
    def is_even(self) -> bool:
        return self.computer is not None and self.of(self.computer).even

    def is_here(self, side: Side) -> bool:
        """Whether a person at this device chooses that side's moves."""
        return self.of(side).role == "person"

    def at_level(self, level: float | None, *, even: bool = False) -> Players:
        return Players(
            *(p._replace(level=level, even=even) if p.role == "computer" else p for p in self)
        )

    def renamed(self, side: Side, name: str) -> Players:
        return self._replace(**{side.value: self.of(side)._replace(name=name)})

    def at_one_device(self) -> Players:
        """The same names, with a person here in each friend's place."""
        return Players(*(p._replace(role="person") if p.role == "friend" else p for p in self))

    def stand_in(self, side: Side) -> StandIn:
        role = self.of(side).role
        if role != "person":
            return role
        return "player" if self.me else name_of(side)

    def name(self, side: Side) -> Words:
        return self.of(side).name or _STAND_IN(self.stand_in(side))

    def names(self) -> Names:
        return {name_of(side): self.name(side) for side in Side}

    def my_side_name(self) -> SideName | None:
        return name_of(self.me) if self.me else None

    def scene(self, game: Game) -> Scene:
        """These players at a board on which no press does anything yet."""
        names, me = self.names(), self.my_side_name()
        return {"board": board_view(game), "names": names, "me": me, "inviting": []}

    def to_json(self) -> Json:
        return {side.value: self.of(side).to_json() for side in Side}

    @classmethod
    def from_json(cls, stored: Json) -> Players:
        players = cls(Player.from_json(stored["south"]), Player.from_json(stored["north"]))
        if "person" not in (players.south.role, players.north.role):
            raise ValueError("nobody plays at this device")
        return players


AGAINST_COMPUTER = Players(Player("person"), Player("computer"))
TWO_PEOPLE = Players(Player("person"), Player("person"))
