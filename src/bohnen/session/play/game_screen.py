"""A screen on which a game is played: its moves, take-backs, hints and saving."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from bohnen.ai import POWERS, Limit
from bohnen.notation import format_position
from bohnen.rules import Pit
from bohnen.session.core.flow import Job, Screen, call, engine, in_slices
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Call, Hole, Scene, Status, action, offered, previews
from bohnen.session.games import current
from bohnen.session.games.describe import describe_news, describe_turn, number_of, why_no_move
from bohnen.session.games.saved import SavedGame, new_id, read_game, write_game
from bohnen.session.play.by_link import Friend
from bohnen.session.routes import BoardRoute

# Small, because the winner is known and somebody is waiting for the end.
PLAY_OUT_LIMIT = Limit(nodes=2_000)


@dataclass
class GameScreen(Screen):
    route: BoardRoute
    stored: Json
    """The game as this tab last saw it in the storage."""
    awaited: str | None = None
    """The job whose result the player has asked for: `think`, `hint` or `play_out`."""
    reply: Pit | None = None
    """The computer's move, once it has been thought out."""
    hint: Json | None = None

    @cached_property
    def saved(self) -> SavedGame:
        return SavedGame.from_json(self.stored)

    @property
    def shown(self) -> SavedGame:
        ply = self.route.ply
        return self.saved if ply is None else replace(self.saved, ply=ply, undone=False)

    @property
    def is_browsing(self) -> bool:
        """Whether the player is looking through the moves, which changes nothing."""
        return self.route.ply is not None

    @property
    def friend(self) -> Friend | None:
        return Friend(self.saved, self.is_browsing) if self.saved.players.friend else None

    def scene(self) -> Scene:
        shown = self.shown
        scene = shown.scene()
        if self.friend and self.is_browsing:
            scene["inviting"] = []
        scene["previews"] = previews(shown.game) if scene["inviting"] and shown.is_my_turn else []
        if self.hint:
            scene["marks"], scene["arrow"] = self.hint["marks"], self.hint["arrow"]
        return scene

    def status(self) -> Status:
        if self.awaited:
            return {"next": [_AWAITING[self.awaited]], "waiting": True, "silent": True}
        if self.hint:
            why = self.hint["why"]
            show = [action(text("why.show"), why)] if why else []
            return {"next": self.hint["words"], "actions": show + self._take_back_actions()}
        shown = self.shown
        status: Status = {"actions": self._actions(), "next": [], "news": self._news()}
        if not shown.is_at_its_end:
            status["next"] = [describe_turn(shown.game, shown.players)]
        return self.friend.status(status) if self.friend else status

    def job(self) -> Call | None:
        if self.awaited == "hint":
            return call(self.job_hint)
        if self.awaited == "play_out":
            return call(self.job_play_out)
        saved = self.saved
        if not self.is_browsing and self.reply is None and saved.is_computers_turn:
            topic = f"{saved.start} {saved.moves[: saved.ply]}"
            return call(self.job_think, topic=topic, level=self._level)
        return None

    def on_press(self, hole: Hole) -> None:
        shown = self.shown
        if self.friend and (objection := self.friend.objection_to_a_move()):
            self.page.say(objection)
        elif shown.is_computers_turn:
            if hole == shown.game.turn.value:
                self.on_space()
            else:
                self.page.say(text("play.notYourTurn"))
        elif shown.is_at_its_end and shown.origin != "import":
            self.page.say(text("play.gameOver"))
        elif isinstance(hole, int) and hole in shown.game.legal_moves():
            self._play_own(hole)
        else:
            self.page.say(why_no_move(shown.game, hole))

    def on_skip(self, hole: Hole) -> None:
        if hole == self.shown.game.turn.value:
            self.on_space()

    def on_space(self) -> None:
        """Let the computer move."""
        if not self.shown.is_computers_turn:
            return
        if self.is_browsing:
            self.on_step(1)
        elif self.reply is None:
            self.awaited = "think"
        else:
            self._keep(self.saved.after(self.reply, self._level), moved=1)

    def on_step(self, plies: int) -> None:
        self.on_jump(self.shown.ply + plies)

    def on_jump(self, ply: int) -> None:
        before = self.shown.ply
        self._browse(ply)
        self.awaited, self.hint, self.route.hinted = None, None, ""
        self.page.animate(self.shown.game, int(self.shown.ply == before + 1))

    def on_undo(self) -> None:
        shown, ply = self.shown, self.shown.previous_decision()
        if self.friend:
            taken_back = self.friend.take_back()
            if isinstance(taken_back, SavedGame):
                self._keep(taken_back)
            else:
                self.page.say(taken_back)
        elif self._has_given_up:
            self._keep(shown.reopened())
        elif ply is None:
            self.page.say(text("play.nothingToUndo"))
        else:
            self._keep(replace(shown, ply=ply, undone=True).with_help())

    def on_redo(self) -> None:
        if self.is_browsing:
            self.on_jump(self.saved.ply)
        else:
            self._keep(replace(self.saved, ply=self.saved.next_decision()))

    def on_hint(self) -> None:
        shown = self.shown
        if not shown.allows_advice:
            self.page.say(text("friend.noHints"))
        elif shown.is_my_turn:
            self.awaited = "hint"
        else:
            self.page.say(text("play.gameOver" if shown.is_at_its_end else "play.notYourTurn"))

    def on_play_out(self) -> None:
        """From the board on show, which may lie ahead of a move that was taken back."""
        if not self.shown.is_at_its_end:
            self._keep(self.shown)
            self.awaited = "play_out"

    def on_give_up(self) -> None:
        """End a game that is decided."""
        winner = self.saved.game.decided_for
        if winner and not self.saved.is_at_its_end:
            self._keep(self.saved.ended_by(winner.other))

    def on_resume(self) -> None:
        self._catch_up()
        self.on_refresh()

    def on_refresh(self) -> None:
        saved = self.saved
        stored = read_game(self.page.storage, saved.id)
        # Another tab may have opened the friend's answer, taken help or changed a name.
        if stored and (saved.link or (stored.moves, stored.ply) == (saved.moves, saved.ply)):
            self._catch_up()
        # Moving by itself after a take-back would cut off the moves that Redo brings back.
        if self.page.settings["autoMove"] and self.shown.ply == len(self.saved.moves):
            self.on_space()

    def job_think(self, topic: str, level: float) -> Job:
        """It starts with the computer's turn, so that its move is ready when it is asked for."""
        thinking = engine.think(self.saved.game, level)
        yield from in_slices(thinking)
        return call(self.on_thought, pit=thinking.move)

    def on_thought(self, pit: Pit) -> None:
        self.reply = pit
        if self.awaited == "think":
            self.on_space()

    def job_hint(self) -> Job:
        # Imported late: the first move needs no coach.
        from bohnen.session.play.hints import find_hint

        hint = yield from find_hint(self.shown.game, self.shown.players)
        return call(self.on_hinted, hint=hint)

    def on_hinted(self, hint: Json) -> None:
        self._amend(self.saved.with_help())
        self.awaited, self.hint = None, hint
        self.route.hinted = format_position(self.shown.game.position)

    def job_play_out(self) -> Job:
        game = self.saved.game.copy()
        while not game.outcome:
            thinking = engine.think(game, POWERS[-1], PLAY_OUT_LIMIT)
            yield from in_slices(thinking)
            game.play(thinking.move)
            yield None
        return call(self.on_played_out, pits=list(game.moves[self.saved.ply :]))

    def on_played_out(self, pits: list[Pit]) -> None:
        saved, game = self.saved, self.saved.game.copy()
        for pit in pits:
            game.play(pit)
        if saved.origin == "import":  # its players did not make these moves
            saved = saved.as_copy()
            self.page.say(text("play.copied"))
        self._keep(replace(saved.with_line(game), played_out=self.saved.ply), moved=len(pits))

    @property
    def _level(self) -> float:
        level = self.saved.players.level
        return self.page.settings["power"] if level is None else level

    @property
    def _has_given_up(self) -> bool:
        """An early end that was chosen here, and so can be taken back."""
        shown = self.shown
        is_from_outside = shown.origin == "import" or (shown.origin == "link" and not shown.changed)
        return bool(shown.result) and shown.is_at_its_end and not is_from_outside

    def _arrive(self) -> None:
        """Go on where the place says that the player was."""
        if self.route.ply is not None:
            self._browse(self.route.ply)
        shown = self.shown
        # The place may be from an earlier game, and must not mark this one as helped.
        is_free = shown.origin != "new" or shown.with_help() == shown
        if is_free and self.route.hinted == format_position(shown.game.position):
            self.on_hint()
        self.on_refresh()

    def _browse(self, ply: int) -> None:
        ply = max(0, min(ply, len(self.saved.moves)))
        self.route.ply = None if ply == self.saved.ply else ply

    def _news(self) -> list[Text]:
        shown = self.shown
        if shown.is_at_its_end:
            # Imported late: no game is over before its first move.
            from bohnen.session.play.result import describe_end

            return describe_end(shown)
        if shown.ply == len(shown.moves):
            return describe_news(shown.game, shown.players)
        if not self.is_browsing:
            return [text("play.takenBack")]
        at, of = (number_of(shown.game, ply) for ply in (shown.ply, len(shown.moves) - 1))
        return [text("play.lookingBack", at=at, of=of) if shown.ply else text("play.atStart")]

    def _actions(self) -> list[Action]:
        if self.saved.link and not self.is_browsing:
            return self._take_back_actions() + Friend(self.saved, False).actions()
        return self._take_back_actions()

    def _take_back_actions(self) -> list[Action]:
        redo = action(text("play.redo"), call(self.on_redo))
        redo["repeats"] = True
        return offered(
            (self.is_browsing, action(text("play.backToNow"), call(self.on_redo))),
            (not self.is_browsing and self.saved.ply < len(self.saved.moves), redo),
        )

    def _play_own(self, pit: Pit) -> None:
        shown = self.shown
        if self.is_browsing and shown.follows_line(pit):
            self.on_step(1)
            return
        after = shown.after(pit)
        if after.id != shown.id:
            # Trying moves in a copy is as much help as taking one back.
            self._amend(self.saved.with_help())
            self.page.say(text("play.copied"))
        self._keep(after, moved=1)
        if self.page.settings["autoMove"]:
            self.on_space()

    def _keep(self, saved: SavedGame, moved: int = 0) -> None:
        """Store the game's next state, or another game, and show it."""
        # A game with a friend has one line: where another tab was first, this one follows.
        if not (self.friend and saved.id == self.saved.id and self._catch_up()):
            self._show(self._store(saved, has_moved=moved > 0))
            self.page.animate(saved.game, moved, hurried=moved > 2)

    def _amend(self, saved: SavedGame) -> None:
        """Store a change that leaves the board, and all that is going on, as it is."""
        self.saved = self._store(saved, has_moved=False)
        self.stored = self.saved.to_json()

    def _store(self, saved: SavedGame, has_moved: bool) -> SavedGame:
        storage, before = self.page.storage, self.saved
        if saved.id == before.id:
            if saved == before:
                return saved
            if storage.text(saved.key) and read_game(storage, saved.id) != before:
                # Another tab has played on in this game, and neither line may be lost.
                own_id = new_id() if before.is_blank else f"{before.original_id}~{new_id()}"
                saved = replace(saved, id=own_id)
        write_game(storage, saved)
        self._stored_as(saved.id)
        return saved

    def _stored_as(self, game_id: str) -> None:
        current.adopt(self.page, game_id)

    def _show(self, saved: SavedGame) -> None:
        self.saved, self.stored = saved, saved.to_json()
        self.route.ply = self.awaited = self.reply = self.hint = None
        self.route.hinted = ""

    def _catch_up(self) -> bool:
        """Take over the stored game, and tell whether that was another."""
        before = self.saved
        stored = read_game(self.page.storage, before.id)
        if stored is None or stored == before:
            return False
        self._show(stored)
        self.page.animate(stored.game, int(stored.moves[:-1] == before.moves != stored.moves))
        return True


_AWAITING: dict[str, Text] = {
    "think": text("play.thinking"),
    "hint": text("play.lookingForHint"),
    "play_out": text("play.playingOut"),
}
