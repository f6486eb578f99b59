"""The position editor. Its draft is stored at every change, and is there on the next visit."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self, TypedDict

from bohnen.game import Game
from bohnen.notation import format_position, parse_position
from bohnen.rules import PITS, Position, Side
from bohnen.session.core.flow import Screen, call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import (
    Action,
    Hole,
    Scene,
    SideName,
    Status,
    action,
    name_of,
    offered,
)
from bohnen.session.games.players import TWO_PEOPLE
from bohnen.session.games.saved import read_game
from bohnen.session.routes import AnalysisRoute, EditorRoute, TrialRoute
from bohnen.session.study.draft import DRAFT, HOLES, Draft

# Two digits, as in a field. A count above 72 is not cut off, but reported as too many beans.
MOST_BEANS = 99


class EditorPanel(TypedDict):
    counts: list[int]
    """The beans of pits 1 to 12, then of South's store and North's."""
    turn: SideName
    position: str
    tools: list[Action]
    actions: list[Action]


@dataclass
class EditorScreen(Screen):
    name = "editor"
    route: EditorRoute
    counts: list[int]
    turn: SideName
    replaced: list[str] = field(default_factory=list)
    """The drafts that were replaced as a whole since a count was last typed, as text."""
    faulty_text: str | None = None
    """What was typed as a position, while it is none."""

    @classmethod
    def open(cls, page: Page, route: EditorRoute) -> Self:
        """The position that was asked for, else the last draft, else the game's."""
        stored = DRAFT.load(page.storage)
        if route.position:
            draft = Draft.of(parse_position(route.position))
        else:
            draft = stored or _from_the_game(page) or Draft.of(Position())
        replaced = [stored.written()] if stored and stored != draft else []
        return cls(page, route, list(draft.counts), name_of(draft.turn), replaced)

    @property
    def draft(self) -> Draft:
        return Draft(tuple(self.counts), Side(self.turn))

    def scene(self) -> Scene:
        *pits, south, north = self.counts
        return {
            "board": {
                "pits": pits,
                "stores": {"south": south, "north": north},
                "turn": self.turn,
                "last": {"south": None, "north": None},
                "over": False,
            },
            "names": TWO_PEOPLE.names(),
            "me": None,
            "inviting": HOLES,
        }

    def status(self) -> Status:
        undo = offered((self.replaced, action(text("editor.undo"), call(self.on_undo))))
        if fault := self._fault:
            can_balance = self.faulty_text is None and self._beans_for_stores >= 0
            balance = action(text("editor.balance"), call(self.on_balance))
            return {"next": [fault], "actions": offered((can_balance, balance)) + undo}
        return {"news": [text("editor.allPlaced")], "next": [text("editor.intro")], "actions": undo}

    def panel(self) -> EditorPanel:
        return {
            "counts": self.counts,
            "turn": self.turn,
            "position": self.draft.written() if self.faulty_text is None else self.faulty_text,
            "tools": [
                action(text("editor.clear"), call(self.on_fill, beans=0)),
                action(text("editor.startPosition"), call(self.on_fill, beans=6)),
                action(text("editor.fromGame"), call(self.on_from_game)),
                action(text("editor.swapSides"), call(self.on_swap)),
            ],
            "actions": [
                action(text("panel.analyse"), call(self.on_analyse), primary=True),
                action(text("panel.playFromHere"), call(self.on_play)),
            ],
        }

    def on_set(self, hole: Hole, beans: int) -> None:
        counts = self.counts.copy()
        counts[HOLES.index(hole)] = max(0, min(beans, MOST_BEANS))
        self._take(self.draft._replace(counts=tuple(counts)))
        self.replaced = []

    def on_set_turn(self, turn: SideName) -> None:
        self._take(self.draft._replace(turn=Side(turn)))

    def on_fill(self, beans: int) -> None:
        self._overwrite(Draft((beans,) * len(PITS) + (0, 0), Side.SOUTH))

    def on_from_game(self) -> None:
        if draft := _from_the_game(self.page):
            self._overwrite(draft)

    def on_balance(self) -> None:
        """Make the total right with the stores alone, keeping their difference if it can be."""
        *pits, south, north = self.counts
        both = self._beans_for_stores
        if both >= 0:
            north = max(0, min((both + north - south) // 2, both))
            self._overwrite(self.draft._replace(counts=(*pits, both - north, north)))

    def on_swap(self) -> None:
        *pits, south, north = self.counts
        self._overwrite(Draft((*pits[6:], *pits[:6], north, south), self.draft.turn.other))

    def on_read(self, typed: str) -> None:
        if draft := self.draft.retyped(typed):
            self._overwrite(draft)
        else:
            self.faulty_text = typed if typed.strip() else None

    def on_undo(self) -> None:
        if self.replaced:
            self._take(self.draft.retyped(self.replaced.pop()) or self.draft)

    def on_analyse(self) -> None:
        if game := self._game():
            self.page.go(AnalysisRoute(format_position(game.start)))

    def on_play(self) -> None:
        if game := self._game():
            self.page.go(TrialRoute(start=format_position(game.start), came_from="editor"))

    @property
    def _beans_for_stores(self) -> int:
        return self.draft.missing + sum(self.counts[len(PITS) :])

    @property
    def _fault(self) -> Text | None:
        missing = self.draft.missing
        if self.faulty_text is not None:
            return text("editor.noPosition")
        if missing > 0:
            return text("editor.missing", count=missing)
        return text("editor.tooMany", count=-missing) if missing else None

    def _overwrite(self, draft: Draft) -> None:
        self.replaced += [self.draft.written()] * (draft != self.draft)
        self._take(draft)

    def _take(self, draft: Draft) -> None:
        self.counts, self.turn, self.faulty_text = list(draft.counts), name_of(draft.turn), None
        self.route.position = ""
        DRAFT.save(self.page.storage, draft)

    def _game(self) -> Game | None:
        """None while the draft is no position. The status line says why."""
        if fault := self._fault:
            self.page.say(text("editor.notYet"))
            self.page.announce(fault)
            return None
        return Game(start=self.draft.position())


def _from_the_game(page: Page) -> Draft | None:
    """A finished game has only empty pits to offer, so the start takes its place."""
    saved = read_game(page.storage, page.game_id)
    if saved and not saved.allows_advice:
        page.say(text("editor.notFromFriend"))
        return None
    return Draft.of(saved.game.position if saved and not saved.game.outcome else Position())
