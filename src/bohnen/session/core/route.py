"""What a route is: where the player can be, in a form that an entry of the history can hold."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar
from urllib.parse import quote

Place = dict[str, Any]
"""A route as JSON: its name under "route", and the fields that differ from their defaults."""


@dataclass
class Route:
    """Its fields are a few small values. What else a screen needs is read or worked out again."""

    name: ClassVar[str]
    path: ClassVar[tuple[str, ...]] = ()
    """The fields that follow the name in the address."""

    def address(self) -> str:
        parts = (quote(getattr(self, name), safe="") for name in self.path)
        return "/".join(["#", self.name, *parts]).rstrip("/")

    def place(self) -> Place:
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {"route": self.name} | {each.name: v for each, v in values if v != each.default}


class DialogRoute(Route):
    """A dialog lies over a screen, whose address stays."""
