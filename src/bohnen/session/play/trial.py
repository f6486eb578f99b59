"""A game that is tried from another screen's board. It is the player's only if they keep it."""

from __future__ import annotations

from typing import Self

from bohnen.errors import BohnenError
from bohnen.session.core.flow import call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import TextGroup, text
from bohnen.session.core.views import Action, action, offered
from bohnen.session.games import current
from bohnen.session.games.players import AGAINST_COMPUTER, Players
from bohnen.session.games.saved import SavedGame, replay, require_game
from bohnen.session.play.main_screen import Controls, MainScreen
from bohnen.session.routes import PlayRoute, TrialRoute

_WAY_BACK = TextGroup("play.wayBack", ("analysis", "editor", "review"))


class TrialScreen(MainScreen):
    route: TrialRoute

    @classmethod
    def open(cls, page: Page, route: TrialRoute) -> Self:
        if route.game:
            saved = require_game(page.storage, route.game)
        elif route.start:
            players = Players.from_json(route.players) if route.players else AGAINST_COMPUTER
            game = replay(route.start, route.moves)
            saved = SavedGame.of(game, current.at_chosen_level(page, players), "edit")
        else:
            raise BohnenError("there is no such game in this browser", "no-such-game")
        screen = cls(page, route, saved.to_json())
        screen._arrive()
        return screen

    def panel(self) -> Controls:
        controls = super().panel()
        controls["game"] = self.route.game or None
        return controls

    def on_go_on(self) -> None:
        self.page.go(PlayRoute(self.route.game), replace=True)

    def _begin(self, saved: SavedGame) -> None:
        current.begin(self.page, saved)
        self.page.go(PlayRoute(), replace=True)

    def _store(self, saved: SavedGame, has_moved: bool) -> SavedGame:
        """Looking, a hint or a change of Power is no reason for a new game in the list."""
        return super()._store(saved, has_moved) if has_moved or self.route.game else saved

    def _stored_as(self, game_id: str) -> None:
        self.route.game, self.route.start, self.route.moves = game_id, "", ""

    def _actions(self) -> list[Action]:
        actions = super()._actions()
        keep = action(text("play.keepTrial"), call(self.on_go_on))
        return [*actions, self._way_on(), *offered((self.route.game and not actions, keep))]

    def _after_the_game(self) -> list[Action]:
        return super()._after_the_game() if self.route.game else [self._way_on()]

    def _way_on(self) -> Action:
        return action(_WAY_BACK(self.route.came_from), call(self.on_escape))

    def _other_opponent(self) -> list[Action]:
        return []
