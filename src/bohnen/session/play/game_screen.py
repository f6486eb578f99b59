"""A screen on which this tab's game is played: its moves, take-backs, hints and saving."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from bohnen.ai import POWERS, Limit
from bohnen.rules import Pit
from bohnen.session.core.flow import Screen, Work, call, engine, in_slices
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import (
    Action,
    Call,
    Hole,
    Scene,
    Status,
    action,
    offered,
    previews,
)
from bohnen.session.games.describe import (
    describe_news,
    describe_result,
    describe_turn,
    number_of,
    why_no_move,
    written_result,
)
from bohnen.session.games.saved import SavedGame, new_id, read_game, write_game

# Small, because the winner is known and somebody is waiting for the end.
PLAY_OUT_LIMIT = Limit(nodes=2_000)


@dataclass
class Table(Screen):
    stored: Json
    """The game as this tab last saw it in the storage."""
    look: int | None = None
    """The ply that is shown while the player looks through the moves. It is never stored."""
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
        return self.saved if self.look is None else replace(self.saved, ply=self.look, undone=False)

    def scene(self) -> Scene:
        shown = self.shown
        scene = shown.scene()
        scene["previews"] = previews(shown.game) if shown.is_my_turn else []
        if self.hint:
            best = text("hint.bestMove")
            scene["marks"] = [
                {"hole": self.hint["pit"], "kind": "advice", "tag": "★", "spoken": best}
            ]
        return scene

    def status(self) -> Status:
        shown = self.shown
        game, players = shown.game, shown.players
        if self.awaited:
            return {"next": [_AWAITING[self.awaited]], "waiting": True, "silent": True}
        if game.outcome:
            return {"next": describe_result(game, players), "actions": self._actions()}
        if self.hint:
            show = action(text("why.show"), call(self.on_show_why))
            actions = offered((self.hint["why"], show)) + self._actions()
            return {"next": self.hint["words"], "actions": actions}
        news = describe_news(game, players)
        if shown.result:
            news = [text("play.recordEnds", result=written_result(shown.result))]
        if shown.ply < len(shown.moves):
            at, of = (number_of(game, ply) for ply in (shown.ply, len(shown.moves) - 1))
            news = [text("play.lookingBack", at=at, of=of) if shown.ply else text("play.atStart")]
        return {"news": news, "next": [describe_turn(game, players)], "actions": self._actions()}

    def job(self) -> Call | None:
        if self.awaited == "hint":
            return call(self.job_hint)
        if self.awaited == "play_out":
            return call(self.job_play_out)
        saved = self.saved
        if self.look is None and self.reply is None and saved.is_computers_turn:
            topic = f"{saved.start} {saved.moves[: saved.ply]}"
            return call(self.job_think, topic=topic, level=self._level)
        return None

    def on_press(self, hole: Hole) -> None:
        shown = self.shown
        if shown.is_computers_turn:
            if hole == shown.game.turn.value:
                self.on_space()
            else:
                self.page.say(text("play.notYourTurn"))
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
        if self.look is not None:
            self.on_step(1)
        elif self.reply is None:
            self.awaited = "think"
        else:
            self._keep(self.saved.after(self.reply, self._level), animated=1)

    def on_step(self, plies: int) -> None:
        self.on_look(self.shown.ply + plies)

    def on_look(self, ply: int) -> None:
        before, ply = self.shown.ply, max(0, min(ply, len(self.saved.moves)))
        self.look = None if ply == self.saved.ply else ply
        self.awaited = self.hint = None
        self.page.animate(self.shown.game, int(ply == before + 1))

    def on_undo(self) -> None:
        shown = self.shown
        ply = shown.previous_decision()
        if ply is None:
            self.page.say(text("play.nothingToUndo"))
        else:
            self._keep(replace(shown, ply=ply, undone=True).with_help())

    def on_redo(self) -> None:
        if self.look is None:
            self._keep(replace(self.saved, ply=self.saved.next_decision()))
        else:
            self.on_look(self.saved.ply)

    def on_hint(self) -> None:
        if self.shown.is_my_turn:
            self.awaited = "hint"
        else:
            self.page.say(text("play.gameOver" if self.shown.game.outcome else "play.notYourTurn"))

    def on_play_out(self) -> None:
        self.awaited = "play_out"

    def on_resume(self) -> None:
        """Another screen or tab may have changed the game meanwhile."""
        stored = read_game(self.page.storage, self.saved.id)
        if stored and stored != self.saved:
            self._show(stored)
        self._adopt(self.saved)
        self.on_refresh()

    def on_refresh(self) -> None:
        # Moving by itself after a take-back would cut off the moves that Redo brings back.
        if self.page.settings["autoMove"] and self.shown.ply == len(self.saved.moves):
            self.on_space()

    def job_think(self, topic: str, level: float) -> Work:
        """It starts with the computer's turn, so that its move is ready when it is asked for."""
        thinking = engine.think(self.saved.game, level)
        yield from in_slices(thinking)
        return call(self.on_thought, pit=thinking.move)

    def on_thought(self, pit: Pit) -> None:
        self.reply = pit
        if self.awaited == "think":
            self.on_space()

    def job_hint(self) -> Work:
        # Imported late: the first move needs no coach.
        from bohnen.session.play.hints import find_hint

        hint = yield from find_hint(self.shown.game, self.shown.players)
        return call(self.on_hinted, hint=hint)

    def on_hinted(self, hint: Json) -> None:
        look = self.look
        self._keep(self.saved.with_help())
        self.look, self.hint = look, hint

    def on_show_why(self) -> None:
        from bohnen.session.study.why import show_why

        if self.hint and self.hint["why"]:
            show_why(self.page, self.shown.game, self.shown.players, self.hint["why"])

    def job_play_out(self) -> Work:
        game = self.saved.game.copy()
        while not game.outcome:
            thinking = engine.think(game, POWERS[-1], PLAY_OUT_LIMIT)
            yield from in_slices(thinking)
            game.play(thinking.move)
            yield None
        return call(self.on_played_out, pits=list(game.moves[self.saved.ply :]))

    def on_played_out(self, pits: list[Pit]) -> None:
        game = self.saved.game.copy()
        for pit in pits:
            game.play(pit)
        self._keep(replace(self.saved.with_line(game), played_out=self.saved.ply))
        self.page.animate(game, len(pits), hurried=len(pits) > 2)

    @property
    def _level(self) -> float:
        level = self.saved.players.level
        return self.page.settings["power"] if level is None else level

    def _actions(self) -> list[Action]:
        shown = self.shown
        is_taken_back = shown.ply < len(shown.moves)
        return offered(
            (self.look is not None, action(text("play.backToNow"), call(self.on_redo))),
            (self.look is None and is_taken_back, action(text("play.redo"), call(self.on_redo))),
        )

    def _play_own(self, pit: Pit) -> None:
        shown = self.shown
        if self.look is not None and shown.follows_line(pit):
            self.on_step(1)
            return
        after = shown.after(pit)
        if after.id != shown.id:
            # Trying moves in a copy is as much help as taking one back.
            self._keep(self.saved.with_help())
            self.page.say(text("play.copied"))
        self._keep(after, animated=1)
        if self.page.settings["newcomer"]:
            self.page.effects["settings"]["newcomer"] = False
        if self.page.settings["autoMove"]:
            self.on_space()

    def _keep(self, saved: SavedGame, animated: int = 0) -> None:
        """Store the game's next state, or another game, and show it."""
        storage = self.page.storage
        if saved.id != self.saved.id:
            write_game(storage, saved)
        elif saved != self.saved:
            if storage.text(saved.key) and read_game(storage, saved.id) != self.saved:
                # Another tab has played on in this game, and neither line may be lost.
                own_id = new_id() if self.saved.is_blank else f"{saved.family}~{new_id()}"
                saved = replace(saved, id=own_id)
            write_game(storage, saved)
        self._show(saved)
        self._adopt(saved)
        self.page.animate(saved.game, animated)

    def _show(self, saved: SavedGame) -> None:
        self.saved, self.stored = saved, saved.to_json()
        self.look = self.awaited = self.reply = self.hint = None

    def _adopt(self, saved: SavedGame) -> None:
        """Make a game this tab's own, and its Power the button's."""
        page = self.page
        if page.game_id != saved.id:
            left = read_game(page.storage, page.game_id)
            if left and left.is_blank:
                page.storage.remove(left.key)
        page.game_id = page.effects["game"] = saved.id
        if saved.players.level is not None:
            page.effects["settings"]["even"] = saved.players.is_even
        if saved.players.level in POWERS and not saved.players.is_even:
            page.effects["settings"]["power"] = int(self._level)


_AWAITING: dict[str, Text] = {
    "think": text("play.thinking"),
    "hint": text("play.lookingForHint"),
    "play_out": text("play.playingOut"),
}
