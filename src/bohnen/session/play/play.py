"""The first screen: the player's own game, and what a newcomer is told in it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self, cast

from bohnen.session.core.flow import call, go_to
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, action, offered
from bohnen.session.games import current
from bohnen.session.games.describe import describe_capture
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.saved import SavedGame, read_game, require_game, write_game
from bohnen.session.play.main_screen import MainScreen
from bohnen.session.routes import LessonsRoute, LinkRoute, PlayRoute

_EXPLAINED_CAPTURES = 4
_CLICKS_BEFORE_THE_OFFER = 3


@dataclass
class PlayScreen(MainScreen):
    guess: Json | None = None
    """A link without an id that may belong elsewhere: a `links.Guess`."""
    offers_auto_move: bool = False

    @classmethod
    def open(cls, page: Page, route: PlayRoute | LinkRoute) -> Self:
        guess = None
        if isinstance(route, LinkRoute):
            # Imported late: most visits come without a link.
            from bohnen.session.play.links import open_link

            route, guess = open_link(page, route)
        if route.game:
            _go_on_with(page, require_game(page.storage, route.game))
        saved = _players_game(page)
        screen = cls(page, replace(route, game=""), saved.to_json(), guess=cast(Json | None, guess))
        screen._arrive()
        return screen

    def on_escape(self) -> None:
        """The game is where every way back ends."""

    def on_resume(self) -> None:
        """A dialog may have deleted the game, or brought another."""
        saved = _players_game(self.page)
        if saved != self.saved:
            self._show(saved)
        self.on_refresh()

    def on_refresh(self) -> None:
        """An untouched board follows the settings, wherever they were changed."""
        saved, settings = self.saved, self.page.settings
        if saved.is_blank:
            players = saved.players
            is_level_right = (
                players.is_even
                if settings["even"]
                else (players.level, players.is_even) == (settings["power"], False)
            )
            is_right = is_level_right or not players.computer
            if not is_right or saved.game.turn.value != settings["beginner"]:
                self._keep(current.new_game(self.page, players))
            elif self.page.storage.text(saved.key) is None:  # another tab had it too, and left it
                write_game(self.page.storage, saved)
        super().on_refresh()

    def on_reject_guess(self) -> None:
        if guess := self.guess:
            self._keep(SavedGame.from_json(guess["before"]))
            self.page.go(LinkRoute(guess["link"], chosen=""), replace=True)

    def on_auto_move(self) -> None:
        self.page.change_settings({"autoMove": True})
        self.page.say(text("play.movesByItself"))
        self.offers_auto_move = False

    def _begin(self, saved: SavedGame) -> None:
        if self.friend and not self.saved.allows_advice:
            self.page.say(text("friend.kept"))
        if self.saved.moves and self.page.settings["newcomer"]:
            self.page.change_settings({"newcomer": False})
        self._keep(saved)
        super().on_refresh()

    def _keep(self, saved: SavedGame, moved: int = 0) -> None:
        super()._keep(saved, moved)
        settings = self.page.settings
        if moved and saved.verdict and settings["newcomer"]:
            self.page.change_settings({"newcomer": False})
        if moved and saved.is_my_turn and not (settings["autoMove"] or settings["autoMoveOffered"]):
            clicks = sum(ply.side is saved.players.computer for ply in saved.game.plies)
            if clicks >= _CLICKS_BEFORE_THE_OFFER:
                self.offers_auto_move = True
                self.page.change_settings({"autoMoveOffered": True})

    def _show(self, saved: SavedGame) -> None:
        if (saved.id, saved.moves) != (self.saved.id, self.saved.moves):
            self.guess = None
        self.offers_auto_move = False
        super()._show(saved)

    def _news(self) -> list[Text]:
        news, shown = super()._news(), self.shown
        if not self.page.settings["newcomer"] or shown.ply < len(shown.moves):
            return news
        captures = [ply for ply in shown.game.plies if ply.won]
        is_early = 0 < len(captures) <= _EXPLAINED_CAPTURES and captures[-1] is shown.game.plies[-1]
        return [describe_capture(captures[-1]), *news] if is_early else news

    def _actions(self) -> list[Action]:
        """The first screen stays calm: an offer waits while there is another button."""
        actions = super()._actions()
        if self.guess:
            return [*actions, action(text("friend.otherGame"), call(self.on_reject_guess))]
        if self.offers_auto_move and not actions:
            return [action(text("play.offerAutoMove"), call(self.on_auto_move))]
        is_newcomer = self.page.settings["newcomer"] and not self.saved.link
        return actions or offered(
            (is_newcomer, action(text("play.lessons"), go_to(LessonsRoute())))
        )


def _players_game(page: Page) -> SavedGame:
    saved = read_game(page.storage, page.game_id)
    if saved is None:
        return current.begin(page, current.new_game(page, AGAINST_COMPUTER))
    current.adopt(page, saved.id)
    return saved


def _go_on_with(page: Page, saved: SavedGame) -> None:
    current.adopt(page, saved.id)
    if saved.players.level is None and saved.power and not saved.is_over:
        # Version 1 did not note the last Power. The game goes on at the one that it counts for.
        write_game(page.storage, replace(saved, players=saved.players.at_level(saved.power)))
