"""The dialog that hands a game or a position to somebody, as a link or a file. Nothing changes."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from bohnen.notation.links import write_link
from bohnen.notation.results import WINNERS
from bohnen.session.core.flow import Dialog, call
from bohnen.session.core.texts import text
from bohnen.session.core.views import Action, action
from bohnen.session.games.saved import SavedGame, require_game
from bohnen.session.routes import ShareRoute
from bohnen.session.transfer.backup import export_game


class Sharing(TypedDict):
    link: str
    only_position: bool | None
    """None where there is no choice."""
    actions: list[Action]


class ShareDialog(Dialog):
    name = "share"
    route: ShareRoute

    def panel(self) -> Sharing:
        route = self.route
        if route.link:
            return {"link": route.link, "only_position": None, "actions": []}
        saved = require_game(self.page.storage, route.game or self.page.game_id)
        if route.only_position:
            shown = (
                saved if route.ply is None else replace(saved, ply=min(route.ply, len(saved.moves)))
            )
            link = write_link(shown.game.positions[-1])
        else:
            link = write_link(saved.game, result=_result_for_a_link(saved))
        export = action(text("menu.exportGame"), call(self.on_export, game=saved.id))
        return {"link": link, "only_position": route.only_position, "actions": [export]}

    def on_choose(self, only_position: bool) -> None:
        self.route.only_position = only_position

    def on_export(self, game: str) -> None:
        export_game(self.page, game)


def _result_for_a_link(saved: SavedGame) -> str | None:
    """A link has no tags, and without one the side that has passed 36 cannot lose."""
    winner = WINNERS.get(saved.result or "", saved.game.decided_for)
    return (
        saved.result if saved.is_at_its_end and saved.game.decided_for in (None, winner) else None
    )
