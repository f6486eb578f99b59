"""One move for each rule, drawn before and after, for the help and the pages of rules."""

import math
from collections.abc import Collection
from typing import TypedDict

from bohnen.game import Game
from bohnen.rules import Pit, Position, Side

VIEW_BOX = "0 0 492 216"
_BEANS = 72
_MOVES = {
    "sowing": (4, (2, 0, 1, 4, 0, 2, 0, 2, 1, 0, 3, 1)),
    "capture": (5, (2, 0, 1, 0, 3, 0, 2, 3, 1, 0, 3, 1)),
    "chain": (6, (2, 0, 1, 0, 1, 4, 2, 5, 3, 1, 0, 1)),
    "end": (2, (3, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0)),
}

SvgShape = tuple[str, dict[str, str | int], str]
"""An element's tag, attributes and text."""


class RulePicture(TypedDict):
    caption: dict[str, object]
    label: dict[str, object]
    viewBox: str
    shapes: list[SvgShape]


def rule_pictures() -> dict[str, list[RulePicture]]:
    """By the rule's name in the help's texts. web/texts/rule-pictures.d.ts has the same form."""
    return {rule: _before_and_after(pit, pits) for rule, (pit, pits) in _MOVES.items()}


def _before_and_after(pit: Pit, pits: tuple[int, ...]) -> list[RulePicture]:
    game = Game([pit], Position(pits, 0, _BEANS - sum(pits), Side.SOUTH))
    after, sown = game.position, game.plies[0].sown
    won = after.south_store
    emptied = [at for at in range(1, 13) if not after.beans(at) and (at in sown or pits[at - 1])]
    changed = set(emptied) - {pit} if won else set(sown)
    outcome = "help.after" if won else "help.nothingWon"
    return [
        _picture(pits, {pit}, {"key": "help.before", "values": {"pit": pit}}),
        _picture(after.pits, changed, {"key": outcome, "values": {"count": won}}),
    ]


def _picture(
    pits: tuple[int, ...], ringed: Collection[Pit], caption: dict[str, object]
) -> RulePicture:
    shapes: list[SvgShape] = []
    for pit, count in enumerate(pits, 1):
        is_south = pit in Side.SOUTH.pits
        x, y = 56 + 76 * (pit - 1 if is_south else 12 - pit), 146 if is_south else 70
        ring = "ringed" if pit in ringed else ""
        shapes.append(("circle", {"cx": x, "cy": y, "r": 33, "class": ring}, ""))
        shapes.append(("text", {"x": x, "y": y + 58 if is_south else y - 42}, str(pit)))
        radius = math.ceil(7 + 2.2 * count) if count > 1 else 0
        for bean in range(count):
            angle = 360 * bean // count + 40 * pit
            place = f"translate({x} {y}) rotate({angle}) translate(0 {radius})"
            shapes.append(("use", {"href": "#bean-cream", "transform": place}, ""))
    label = {"key": "help.picture", "values": {"pits": ", ".join(map(str, pits))}}
    return {"caption": caption, "label": {**label}, "viewBox": VIEW_BOX, "shapes": shapes}
