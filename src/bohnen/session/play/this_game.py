"""The dialog about the game on the board: its players' names, its moves, and ending it."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TypedDict

from bohnen.notation.links import NAME_LENGTH
from bohnen.rules import Side
from bohnen.session.core.flow import Dialog, call, go_to
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, SideName, action, name_of, offered
from bohnen.session.games import correspondence, current
from bohnen.session.games.saved import SavedGame, require_game, write_game
from bohnen.session.routes import MovesRoute, ReviewRoute, ThisGameRoute


class NameField(TypedDict):
    side: SideName
    label: Text
    name: str


class ThisGame(TypedDict):
    names: list[NameField]
    longest_name: int
    actions: list[Action]


class ThisGameDialog(Dialog):
    name = "this_game"
    route: ThisGameRoute

    @cached_property
    def saved(self) -> SavedGame:
        return require_game(self.page.storage, self.route.game or self.page.game_id)

    def panel(self) -> ThisGame:
        saved, players, is_own = self.saved, self.saved.players, not self.route.game
        review = action(text("play.review"), go_to(ReviewRoute(saved.id)))
        one_device = action(text("links.oneDevice"), call(self.on_one_device))
        by_link = action(text("links.byLinkAgain"), call(self.on_by_link))
        return {
            "names": [] if players.computer else [self._field(side) for side in Side],
            "longest_name": NAME_LENGTH,
            "actions": offered(
                (saved.moves and saved.allows_advice, review),
                (is_own, action(text("menu.moves"), go_to(MovesRoute()))),
                (players.friend and not (saved.is_over or self._is_cut), one_device),
                (saved.link and saved.link.absent, by_link),
                (is_own and self._can_end, action(self._ending(), call(self.on_give_up))),
            ),
        }

    def on_rename(self, side: SideName, typed: str) -> None:
        saved, name = self.saved, correspondence.clean_name(typed)
        # A record's own tags are what is exported.
        is_record = saved.tags or saved.origin == "import"
        tags = saved.tags | {side.title(): name or "?"} if is_record else {}
        self._save(replace(saved, players=saved.players.renamed(Side(side), name), tags=tags))

    def on_one_device(self) -> None:
        if self.saved.players.friend:
            self._save(correspondence.at_one_device(self.saved))
            self.page.say(text("friend.nowAtOneDevice"))
        self.page.go_back()

    def on_by_link(self) -> None:
        if self.saved.link and self.saved.link.absent:
            self._save(correspondence.by_link_again(self.saved))
        self.page.go_back()

    def on_give_up(self) -> None:
        if self._can_end:
            current.begin(self.page, self.saved.ended_by(self._loser))
        self.page.go_back()

    @property
    def _is_cut(self) -> bool:
        return bool(self.saved.link and self.saved.link.is_cut)

    @property
    def _can_end(self) -> bool:
        saved = self.saved
        return saved.ply > 0 and not (saved.is_over or self._is_cut or saved.origin == "import")

    @property
    def _loser(self) -> Side:
        game = self.saved.game
        return game.decided_for.other if game.decided_for else self.saved.players.me or game.turn

    def _ending(self) -> Text:
        players = self.saved.players
        if self.saved.game.decided_for:
            return text("result.endHere")
        return (
            text("menu.resign")
            if players.me
            else text("menu.sideResigns", name=players.name(self._loser))
        )

    def _field(self, side: Side) -> NameField:
        players = self.saved.players
        if players.me:
            label = text("links.yourName" if side is players.me else "links.friendsName")
        else:
            label = text("transfer.names.south" if side is Side.SOUTH else "transfer.names.north")
        return {"side": name_of(side), "label": label, "name": players.of(side).name}

    def _save(self, saved: SavedGame) -> None:
        write_game(self.page.storage, saved)
        self.saved = saved
