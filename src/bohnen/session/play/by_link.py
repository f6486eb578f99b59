"""What a game's screen says and offers when one side is a friend who plays by link."""

from dataclasses import dataclass, replace

from bohnen.session.core.flow import go_to
from bohnen.session.core.texts import Text, Words, text
from bohnen.session.core.views import Action, Status, action, offered
from bohnen.session.games.saved import SavedGame
from bohnen.session.routes import ImportRoute, SendRoute, ThisGameRoute


@dataclass
class Friend:
    saved: SavedGame
    is_browsing: bool

    def status(self, status: Status) -> Status:
        """The screen's own status, with what the player is to do about the link."""
        saved = self.saved
        if self.is_browsing:
            status["next"] = [text("friend.noMovesHere")]
        elif saved.is_my_turn:
            if len(saved.moves) < 2:
                status["news"] = [text("friend.byLink")]
        elif saved.link and saved.link.is_cut:
            status["next"] = [text("friend.cutShort")]
        elif saved.is_unsent and saved.result:
            status["next"] = [text("friend.sendEnd", name=self._name)]
        elif saved.is_unsent:
            status["next"] = [
                text("friend.sendMove" if saved.moves else "friend.sendInvitation", name=self._name)
            ]
        elif not saved.is_over:
            status["next"] = [text("friend.waiting", name=self._name)]
        return status

    def actions(self) -> list[Action]:
        saved, me, send = self.saved, self.saved.players.me, go_to(SendRoute(is_asked_for=True))
        if not me:  # version 1 did not note the sides, and sending will show them
            return offered((may_send(saved), action(text("friend.sendLink"), send)))
        if saved.is_unsent:
            label = text("friend.send" if saved.moves else "friend.invite")
            return [action(text("friend.sendLink") if saved.result else label, send, primary=True)]
        is_unnamed = saved.is_my_turn and saved.ply < 4 and not saved.players.of(me).name
        is_waiting = not (saved.is_over or saved.is_my_turn)
        return offered(
            (is_waiting, action(text("friend.paste"), go_to(ImportRoute()))),
            (may_send(saved), action(text("friend.sendAgain"), send)),
            (is_unnamed, action(text("friend.addName"), go_to(ThisGameRoute()))),
        )

    def objection_to_a_move(self) -> Text | None:
        if self.is_browsing:
            return text("friend.onlyLooking")
        return None if self.saved.is_my_turn or self.saved.is_over else text("friend.notYourTurn")

    def take_back(self) -> SavedGame | Text:
        """Until it is sent, a move or an early end goes without a trace. Else, why not."""
        saved, ply = self.saved, self.saved.previous_decision()
        if saved.is_unsent and saved.result:
            return saved.reopened()
        if ply is not None and saved.link:
            # Moves that were made at one device go along with the next, and not by themselves.
            link = saved.link._replace(sent=ply)
            undecided = replace(saved, verdict=None, unaided=None, link=link)
            return undecided.with_line(saved.line.copy(ply))
        has_sent = saved.ply > 1 or not saved.is_my_turn
        return text("friend.alreadySent" if has_sent else "play.nothingToUndo")

    @property
    def _name(self) -> Words:
        players = self.saved.players
        return (players.friend and players.of(players.friend).name) or text("friend.yourFriend")


def may_send(saved: SavedGame) -> bool:
    if not saved.players.friend:
        return bool(saved.link and saved.link.id is None and saved.moves)
    return saved.game.turn is saved.players.friend or saved.result is not None
