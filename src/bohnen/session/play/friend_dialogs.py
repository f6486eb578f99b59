"""The dialogs of a game by link: inviting, sending, and saying which game a link answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, Self, TypedDict

from bohnen.notation.links import NAME_LENGTH, read_addressed_link
from bohnen.rules import Side
from bohnen.session.core.flow import Dialog, go_to
from bohnen.session.core.forms import read_form, write_form
from bohnen.session.core.page import Page
from bohnen.session.core.texts import text
from bohnen.session.core.views import Action, action
from bohnen.session.games import correspondence, current
from bohnen.session.games.saved import SavedGame, read_game, write_game
from bohnen.session.play.by_link import may_send
from bohnen.session.routes import LinkRoute, PlayRoute, SendRoute, WhichGameRoute


class Invitation(TypedDict):
    me: str
    friend: str
    beginner: str
    """"me" or "friend"."""
    longest_name: int


class InviteDialog(Dialog):
    name = "invite"

    def panel(self) -> Invitation:
        storage = self.page.storage
        typed = read_form(storage, self.name)
        return {
            "me": typed["me"] if "me" in typed else correspondence.my_last_name(storage),
            "friend": typed.get("friend", ""),
            "beginner": typed.get("beginner", "me"),
            "longest_name": NAME_LENGTH,
        }

    def on_type(self, field: Literal["me", "friend", "beginner"], typed: str) -> None:
        storage = self.page.storage
        write_form(storage, self.name, read_form(storage, self.name) | {field: typed})

    def on_start(self) -> None:
        form = self.panel()
        i_begin = form["beginner"] == "me"
        current.begin(
            self.page, correspondence.invitation(form["me"], i_begin, friend=form["friend"])
        )
        write_form(self.page.storage, self.name, {})
        self.page.go(PlayRoute())


class Sending(TypedDict):
    link: str | None
    """There is none when Forward leads here after the friend has answered."""
    is_asked_for: bool


@dataclass
class SendDialog(Dialog):
    """The move counts as sent only once the page has handed the link over."""

    name = "send"
    is_asked_for: bool = False

    @classmethod
    def open(cls, page: Page, route: SendRoute) -> Self:
        return cls(page, SendRoute(), route.is_asked_for)

    def panel(self) -> Sending:
        saved = self._as_sent()
        link = correspondence.outgoing_link(saved) if saved else None
        return {"link": link, "is_asked_for": self.is_asked_for}

    def on_sent(self, link: str) -> None:
        saved = self._as_sent()
        if saved and link == correspondence.outgoing_link(saved):
            write_game(self.page.storage, saved)

    def _as_sent(self) -> SavedGame | None:
        saved = read_game(self.page.storage, self.page.game_id)
        return correspondence.as_sent(saved) if saved and may_send(saved) else None


class WhichGameDialog(Dialog):
    name = "which_game"
    route: WhichGameRoute

    def panel(self) -> list[Action]:
        link, choices = self.route.link, []
        games = correspondence.fitting_games(self.page.storage, *read_addressed_link(link))
        for number, saved in enumerate(games, 1):
            south, north = map(saved.players.name, Side)
            label = text(
                "friend.choice", number=number, south=south, north=north, created=saved.created
            )
            choices.append(action(label, go_to(LinkRoute(link, saved.id))))
        return [*choices, action(text("friend.newGame"), go_to(LinkRoute(link, "")))]
