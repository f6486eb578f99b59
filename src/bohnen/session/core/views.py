"""What every screen's view is made of, and the builders of the parts that come from a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from bohnen.game import Game
from bohnen.rules import PITS, Pit, Ply, Position, Side, owner
from bohnen.session.core.texts import Text, Words

SideName = Literal["south", "north"]
Hole = Pit | SideName
"""A pit's number, or a store's side."""
Names = dict[SideName, Words]
Call = dict[str, Any]
"""An event or a job that the page only hands back; see `flow.call`."""

PlyView = TypedDict(
    "PlyView",
    {
        "side": SideName,
        "from": Pit,
        "held": int,
        "won": int,
        "sown": Sequence[Pit],
        "captures": Sequence[Pit],
    },
)


class Beans(TypedDict):
    pits: Sequence[int]
    stores: dict[SideName, int]


class BoardView(Beans):
    turn: SideName
    last: dict[SideName, PlyView | None]
    over: bool
    swept: NotRequired[dict[SideName, int]]
    """The beans that each side has taken from its row because the game is over."""


class Mark(TypedDict):
    hole: Hole
    kind: Literal["chosen", "advice", "mistake", "value"]
    spoken: Words
    """Added to the hole's accessible name."""
    tag: NotRequired[Words]
    """Shown on the hole."""


class ArrowView(TypedDict):
    """An arrow from a pit, and a mark on each of its targets."""

    source: Pit
    targets: Sequence[Pit]
    """In sowing order. The arrow of a capture ends at the last, and another at the first."""
    is_capture: bool
    """If not, the targets get beans."""
    spoken: Words
    """Added to each target's accessible name."""


class Scene(TypedDict):
    board: BoardView
    names: Names
    me: SideName | None
    """The one side that is played at this device. Its row is at the bottom."""
    inviting: Sequence[Hole]
    """The holes on which a press does something."""
    marks: NotRequired[Sequence[Mark]]
    previews: NotRequired[Sequence[PlyView]]
    arrow: NotRequired[ArrowView | None]


class Action(TypedDict):
    """A button."""

    label: Words
    event: Call
    primary: bool
    repeats: NotRequired[bool]
    """Whether a double tap presses it twice."""


class Headline(TypedDict):
    words: Text
    tone: Literal["won", "lost", "drawn"]


class Status(TypedDict):
    next: Sequence[Words]
    """What to do now."""
    news: NotRequired[Sequence[Words]]
    """What has just happened."""
    result: NotRequired[Headline]
    """Makes the status line a result card."""
    actions: NotRequired[Sequence[Action]]
    progress: NotRequired[float]
    waiting: NotRequired[bool]
    """The player has asked for the job's result, so the page is busy until it comes."""
    silent: NotRequired[bool]
    """Not worth interrupting a screen reader for."""
    speaks_while_sowing: NotRequired[bool]


class Leftover(TypedDict):
    pit: Pit
    side: SideName


class Steps(TypedDict):
    """Moves to animate, and the pits whose beans go to a store if they end the game."""

    before: Beans
    plies: Sequence[PlyView]
    leftovers: Sequence[Leftover]
    hurried: bool


def name_of(side: Side) -> SideName:
    return side.value


def beans_view(position: Position) -> Beans:
    return {"pits": position.pits, "stores": {name_of(s): position.store(s) for s in Side}}


def board_view(game: Game) -> BoardView:
    last = {ply.side: ply_view(ply) for ply in game.plies[-2:]}
    beans = beans_view(game.position)
    board: BoardView = {
        "pits": beans["pits"],
        "stores": beans["stores"],
        "turn": name_of(game.turn),
        "last": {name_of(side): last.get(side) for side in Side},
        "over": game.outcome is not None,
    }
    if game.outcome:
        board["swept"] = {name_of(side): swept_by(game, side) for side in Side}
    return board


def swept_by(game: Game, side: Side) -> int:
    """The beans that went to this side's store only because the game ended."""
    return game.position.store(side) - game.positions[-1].store(side)


def ply_view(ply: Ply) -> PlyView:
    return {
        "side": name_of(ply.side),
        "from": ply.pit,
        "held": ply.held,
        "won": ply.won,
        "sown": ply.sown,
        "captures": [pit for pit, _ in ply.captures],
    }


def previews(game: Game) -> list[PlyView]:
    return [ply_view(game.position.ply(pit)) for pit in game.legal_moves()]


def steps_view(game: Game, plies: int, hurried: bool) -> Steps:
    """The steps of a game's last plies."""
    positions = game.positions
    remaining = [pit for pit in PITS if game.outcome and positions[-1].beans(pit)]
    return {
        "before": beans_view(positions[-1 - plies]),
        "plies": [ply_view(ply) for ply in game.plies[-plies:]],
        "leftovers": [{"pit": pit, "side": name_of(owner(pit))} for pit in remaining],
        "hurried": hurried,
    }


def action(label: Text, event: Call, *, primary: bool = False) -> Action:
    return {"label": label, "event": event, "primary": primary}


def offered(*actions: tuple[object, Action]) -> list[Action]:
    """The actions whose conditions hold."""
    return [each for condition, each in actions if condition]
