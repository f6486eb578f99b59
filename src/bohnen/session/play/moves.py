"""The game with its moves to step through. Closing it leaves the game where it stood."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self, TypedDict

from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.games.move_list import MoveList, list_moves
from bohnen.session.games.saved import require_game
from bohnen.session.play.by_link import FriendTable


class MovesPanel(TypedDict):
    list: MoveList
    comment: str


@dataclass
class Moves(FriendTable):
    name = "moves"

    @classmethod
    def open(cls, page: Page, name: str, seed: Json) -> Self:
        return cls(page, require_game(page.storage, name or page.game_id).to_json())

    def address(self) -> str:
        return f"#/moves/{self.saved.id}"

    def panel(self) -> MovesPanel:
        shown = self.shown
        return {
            "list": {"moves": list_moves(shown.line, shown.players), "current": shown.ply - 1},
            "comment": shown.comments.get(str(shown.ply), ""),
        }
