"""The game with its moves to step through. Closing it leaves the game where it stood."""

from __future__ import annotations

from typing import Self, TypedDict

from bohnen.session.core.page import Page
from bohnen.session.games.move_list import MoveList, list_moves
from bohnen.session.games.saved import require_game
from bohnen.session.play.game_screen import GameScreen
from bohnen.session.routes import MovesRoute


class MovesPanel(TypedDict):
    list: MoveList
    comment: str


class MovesScreen(GameScreen):
    name = "moves"

    @classmethod
    def open(cls, page: Page, route: MovesRoute) -> Self:
        screen = cls(page, route, require_game(page.storage, page.game_id).to_json())
        screen._arrive()
        return screen

    def panel(self) -> MovesPanel:
        shown = self.shown
        return {
            "list": list_moves(shown.line, shown.players, shown.ply - 1),
            "comment": shown.comments.get(str(shown.ply), ""),
        }
