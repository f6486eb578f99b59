"""What changes at the table when one side is a friend who plays by link."""

from __future__ import annotations

from dataclasses import dataclass, replace

from bohnen.session.core.flow import call
from bohnen.session.core.texts import Words, text
from bohnen.session.core.views import Action, Hole, Scene, Status, action, offered
from bohnen.session.games.describe import describe_news
from bohnen.session.games.saved import SavedGame, read_game
from bohnen.session.play.game_screen import Table


@dataclass
class FriendTable(Table):
    """`correspondence` is imported late throughout, since the first move does not need it."""

    def scene(self) -> Scene:
        scene = super().scene()
        if self.saved.players.friend and self.look is not None:
            scene["inviting"], scene["previews"] = [], []
        return scene

    def status(self) -> Status:
        status, saved = super().status(), self.saved
        if not saved.players.friend:
            return status
        if self.look is not None:
            return status | {"next": [text("friend.noMovesHere")]}
        name = self._friends_name
        if saved.is_my_turn:
            if len(saved.moves) < 2:
                status["news"] = [text("friend.byLink")]
            return status
        if saved.link and saved.link.is_cut:
            words = text("friend.cutShort")
        elif saved.is_unsent:
            words = text("friend.sendMove" if saved.moves else "friend.sendInvitation", name=name)
        elif saved.game.outcome:
            return status
        else:
            words = text("friend.waiting", name=name)
        news = status["next"] if saved.game.outcome else describe_news(saved.game, saved.players)
        return {"news": news, "next": [words], "actions": self._actions()}

    def on_press(self, hole: Hole) -> None:
        saved = self.saved
        if not saved.players.friend:
            super().on_press(hole)
        elif self.look is not None:
            self.page.say(text("friend.onlyLooking"))
        elif saved.is_my_turn or saved.game.outcome:
            super().on_press(hole)
        else:
            self.page.say(text("friend.notYourTurn"))

    def on_undo(self) -> None:
        """Until it is sent, a move can be taken back without a trace."""
        saved = self.saved
        if not saved.players.friend:
            super().on_undo()
        elif (ply := saved.previous_decision()) is not None:
            self._keep(replace(saved, verdict=None).with_line(saved.line.copy(ply)))
        else:
            self.page.say(
                text(
                    "friend.alreadySent"
                    if saved.ply > 1 or not saved.is_my_turn
                    else "play.nothingToUndo"
                )
            )

    def on_hint(self) -> None:
        if self.saved.allows_advice:
            super().on_hint()
        else:
            self.page.say(text("friend.noHints"))

    def on_refresh(self) -> None:
        """Another tab may have opened the friend's answer."""
        if self.saved.link:
            self._catch_up()
        super().on_refresh()

    def on_send(self) -> None:
        from bohnen.session.games import correspondence

        if self.saved.link and self._may_send and not self._catch_up():
            self._keep(correspondence.as_sent(self.saved))
            link = correspondence.outgoing_link(self.saved)
            self.page.effects["dialog"] = {"name": "send", "value": link}

    def on_ask_for_link(self) -> None:
        self.page.effects["dialog"] = {"name": "paste", "value": ""}

    def on_ask_for_name(self) -> None:
        self.page.effects["dialog"] = {"name": "name", "value": ""}

    def on_set_name(self, name: str) -> None:
        from bohnen.session.games import correspondence

        if self.saved.players.friend:
            self._keep(correspondence.with_my_name(self.saved, name))

    def on_one_device(self) -> None:
        from bohnen.session.games import correspondence

        if self.saved.link:
            self._keep(correspondence.at_one_device(self.saved))

    def on_rematch(self) -> None:
        from bohnen.session.games import correspondence

        if self.saved.players.friend:
            self._keep(correspondence.rematch(self.page.storage, self.saved))

    @property
    def _friends_name(self) -> Words:
        players = self.saved.players
        return (players.friend and players.of(players.friend).name) or text("friend.yourFriend")

    @property
    def _may_send(self) -> bool:
        saved = self.saved
        if not saved.players.friend:
            return bool(saved.link and saved.link.id is None and saved.moves)
        return saved.game.turn is saved.players.friend

    def _actions(self) -> list[Action]:
        saved, me, send = self.saved, self.saved.players.me, call(self.on_send)
        if not saved.link or self.look is not None:
            return super()._actions()
        if not me:
            return [
                *super()._actions(),
                *offered((self._may_send, action(text("friend.sendLink"), send))),
            ]
        if saved.is_unsent:
            label = text("friend.send" if saved.moves else "friend.invite")
            return [action(label, send, primary=True)]
        is_over = saved.game.outcome
        is_unnamed = saved.is_my_turn and saved.ply < 4 and not saved.players.of(me).name
        return offered(
            (is_over, action(text("friend.rematch"), call(self.on_rematch), primary=True)),
            (
                is_over,
                action(text("play.review"), call(self.on_go, address=f"#/review/{saved.id}")),
            ),
            (
                not (is_over or saved.is_my_turn),
                action(text("friend.paste"), call(self.on_ask_for_link)),
            ),
            (self._may_send, action(text("friend.sendAgain"), send)),
            (is_unnamed, action(text("friend.addName"), call(self.on_ask_for_name))),
        )

    def _keep(self, saved: SavedGame, animated: int = 0) -> None:
        """A game with a friend has one line: where another tab was first, this one follows."""
        if not (self.saved.players.friend and saved.id == self.saved.id and self._catch_up()):
            super()._keep(saved, animated)

    def _catch_up(self) -> bool:
        """Take over the stored game, and tell whether that was another."""
        before = self.saved
        stored = read_game(self.page.storage, before.id)
        if stored is None or stored == before:
            return False
        self._show(stored)
        self.page.animate(stored.game, int(stored.moves[:-1] == before.moves != stored.moves))
        return True
