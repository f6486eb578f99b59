"""The first screen: which game is on the board, and the buttons below it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, Self, TypedDict

from bohnen.game import Game
from bohnen.notation import format_moves, format_position
from bohnen.rules import Position, Side
from bohnen.session.core.flow import call
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Names, Status, action, offered
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE, Players
from bohnen.session.games.saved import SavedGame, read_game, replay, require_game, write_game
from bohnen.session.play.by_link import FriendTable


class Controls(TypedDict):
    beginners: Names
    """What each side of the next game is called."""
    can_undo: bool
    can_hint: bool
    can_review: bool
    can_analyse: bool
    is_by_link: bool
    even_level: float | None
    """The computer's level, while it is set to match the player's."""


def play_from(page: Page, game: Game, players: Players, way_back: Text) -> None:
    """Start a game of its own from another screen's board, with a button that leads back."""
    seed = {"start": format_position(game.start), "moves": format_moves(game.moves)}
    page.go("#/play", seed | {"players": players.to_json(), "way_back": way_back})


@dataclass
class Play(FriendTable):
    name = "play"
    way_back: Text | None = None
    """The label of the button back to the screen from which this game was started."""
    doubt: Json | None = None
    """About the link that has just arrived: a `links.Doubt`."""

    @classmethod
    def open(cls, page: Page, name: str, seed: Json) -> Self:
        """The stored game of this id, a link's, one from another screen, or else the tab's own."""
        storage = page.storage
        saved: SavedGame | None
        look = doubt = None
        if "link" in seed:
            # Imported late: most visits come without a link.
            from bohnen.session.play.links import open_link

            saved, look, doubt = open_link(page, seed["link"], seed.get("game"))
            saved = saved or read_game(storage, page.game_id)
        elif "start" in seed:
            players = _at_chosen_level(page, Players.from_json(seed["players"]))
            saved = SavedGame.of(replay(seed["start"], seed["moves"]), players, "edit")
            write_game(storage, saved)
        elif name:
            saved = require_game(storage, name)
            if saved.players.computer and saved.players.level is None and saved.power:
                # A game that does not know its last Power goes on at the one that it counts for.
                saved = replace(saved, players=saved.players.at_level(saved.power))
                write_game(storage, saved)
        else:
            saved = read_game(storage, page.game_id)
            if saved and saved.is_blank and not (page.settings["even"] and saved.players.is_even):
                saved = replace(saved, players=_at_chosen_level(page, saved.players))
                write_game(storage, saved)
        if saved is None:
            saved = _new_game(page, AGAINST_COMPUTER)
            write_game(storage, saved)
        screen = cls(page, saved.to_json(), look, way_back=seed.get("way_back"))
        screen.doubt = {**doubt} if doubt else None
        screen.on_resume()
        if seed.get("new_if_over") and screen.saved.game.outcome:
            screen.on_new_game()
        if "power" in seed:
            screen.on_new_game_at(seed["power"])
        if seed.get("even"):
            screen.on_change_opponent("even")
        return screen

    def address(self) -> str:
        return f"#/play/{self.saved.id}" if self.way_back else ""

    def status(self) -> Status:
        if self.doubt and self.doubt["games"]:
            return self._which_game(self.doubt["games"])
        plain, shown = super().status(), self.shown
        is_settled = shown.game.outcome or shown.game.decided_for
        if not is_settled or shown.ply < len(shown.moves) or self.awaited or self.hint:
            return plain
        # Imported late: no game is decided before its first move.
        from bohnen.session.play.result import Events, result_card

        events = Events(
            finish=call(self.on_play_out),
            again=call(self.on_new_game),
            review=call(self.on_go, address=f"#/review/{shown.id}"),
            even=call(self.on_change_opponent, opponent="even"),
            at_power=lambda power: call(self.on_new_game_at, power=power),
            way_back=action(self.way_back, call(self.on_escape)) if self.way_back else None,
        )
        return result_card(shown, plain, events, self.page.storage)

    def panel(self) -> Controls:
        shown = self.shown
        return {
            "beginners": self._next_players.names(),
            "can_undo": shown.previous_decision() is not None,
            "can_hint": shown.is_my_turn and shown.allows_advice,
            "can_review": bool(shown.moves) and shown.allows_advice,
            "can_analyse": shown.allows_advice,
            "is_by_link": shown.players.friend is not None,
            "even_level": shown.players.level if shown.players.is_even else None,
        }

    def on_new_game(self) -> None:
        self._start(self._next_players)

    def on_new_game_at(self, power: int) -> None:
        self.page.settings["power"] = power
        self.on_change_opponent("computer")

    def on_change_opponent(self, opponent: Literal["computer", "even", "person"]) -> None:
        self.page.settings["even"] = opponent == "even"
        self._start(TWO_PEOPLE if opponent == "person" else AGAINST_COMPUTER)

    def on_invite(self, name: str, i_begin: bool) -> None:
        from bohnen.session.games.correspondence import invitation

        self.way_back = None
        self._keep(invitation(name, i_begin))

    def on_place_link(self, game: str) -> None:
        """Open the doubtful link in the game of this id, or with "" as a new one."""
        if doubt := self.doubt:
            if doubt["before"]:
                self._keep(SavedGame.from_json(doubt["before"]))
            self.page.go("#/play", {"link": doubt["link"], "game": game}, replace=True)

    def on_change_power(self, power: int) -> None:
        saved, look, awaited, hint = self.saved, self.look, self.awaited, self.hint
        self._keep(replace(saved, players=saved.players.at_level(power)))
        self.look, self.awaited, self.hint = look, awaited, hint

    def on_change_beginner(self) -> None:
        """It applies at once while the board stands at the start."""
        name = self._next_players.name(Side(self.page.settings["beginner"]))
        if self.saved.origin == "new" and self.saved.ply == 0:
            self.on_new_game()
            self.page.say(text("play.beginsNow", name=name))
        else:
            self.page.say(text("play.beginsNext", name=name))

    def on_escape(self) -> None:
        if self.way_back:
            self.page.go_back()

    def on_resume(self) -> None:
        storage, saved = self.page.storage, self.saved
        if storage.text(saved.key) is None:
            if not saved.is_blank:  # it has been deleted
                self.on_new_game()
                return
            write_game(storage, saved)
        super().on_resume()

    @property
    def _next_players(self) -> Players:
        """Those who began a game here go on together; after any other the computer is back."""
        return self.saved.players if self.saved.origin == "new" else AGAINST_COMPUTER

    def _show(self, saved: SavedGame) -> None:
        if (saved.id, saved.moves) != (self.saved.id, self.saved.moves):
            self.doubt = None
        super()._show(saved)

    def _which_game(self, ids: list[str]) -> Status:
        from bohnen.session.play.links import describe_choices

        choices = describe_choices(self.page, ids)
        actions = [action(label, call(self.on_place_link, game=game)) for game, label in choices]
        return {"next": [text("friend.whichGame")], "actions": actions}

    def _start(self, players: Players) -> None:
        saved, self.way_back = self.saved, None
        is_running = saved.players.friend and not saved.allows_advice
        if is_running and self.page.storage.text(saved.key):
            self.page.say(text("friend.kept"))
        self._keep(_new_game(self.page, players))
        self.on_refresh()

    def _actions(self) -> list[Action]:
        is_newcomer = self.page.settings["newcomer"] and not (self.saved.moves or self.saved.link)
        elsewhere = action(text("friend.otherGame"), call(self.on_place_link, game=""))
        lessons = action(text("play.lessons"), call(self.on_go, address="#/lessons"))
        back = [action(self.way_back, call(self.on_escape))] if self.way_back else []
        return [
            *super()._actions(),
            *offered((is_newcomer and not back, lessons), (self.doubt, elsewhere)),
            *back,
        ]


def _new_game(page: Page, players: Players) -> SavedGame:
    start = Position(turn=Side(page.settings["beginner"]))
    return SavedGame.of(Game(start=start), _at_chosen_level(page, players), "new")


def _at_chosen_level(page: Page, players: Players) -> Players:
    """The button's Power, or in an even game the player's own level."""
    if not (page.settings["even"] and players.computer):
        return players.at_level(page.settings["power"])
    # Imported late: the first move needs no coach.
    from bohnen.session.games.level import my_level

    return players.at_level(my_level(page.storage), even=True)
