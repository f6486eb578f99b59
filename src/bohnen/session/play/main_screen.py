"""A game with the six buttons below it, and with a card once it is decided."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypedDict

from bohnen.ai import POWERS
from bohnen.session.core.flow import Job, call, go_to
from bohnen.session.core.route import Place
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Call, Names, Status, action, offered
from bohnen.session.games import current
from bohnen.session.games.current import Opponent
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE, Players
from bohnen.session.games.saved import SavedGame
from bohnen.session.play.game_screen import GameScreen
from bohnen.session.routes import AnalysisRoute, ReviewRoute


class Controls(TypedDict):
    beginners: Names
    """What each side of the next game is called."""
    can_undo: bool
    can_hint: bool
    has_computer: bool
    level: float | None
    """The computer's level in this game, where the button is not to show the setting."""
    is_even: bool
    game: str | None
    """For the menu: the game's id, "" for the player's, or None while it is not stored."""
    ply: int | None
    analysis: Place


class Rating(TypedDict):
    level: float
    due: int | None
    """The Power to suggest after this game."""


@dataclass
class MainScreen(GameScreen):
    name = "play"
    rating: Rating | None = None
    """The player's, with this game. It is a job, since it reads all stored games."""

    def status(self) -> Status:
        status, shown = super().status(), self.shown
        is_settled = shown.is_over or shown.game.decided_for
        if not is_settled or shown.ply < len(shown.moves) or self.awaited or self.hint:
            return status
        # Imported late: no game is decided before its first move.
        from bohnen.session.play.result import result_card

        card = result_card(shown)
        if shown.players.friend:
            card["next"] = status["next"]
        elif shown.is_over:
            card["next"] = self._about_the_level()
        # A phone has room for three, and the obvious one comes first.
        first, *others = self._after_the_game()[:3]
        card["actions"] = [first | {"primary": True}, *others]
        return card

    def panel(self) -> Controls:
        shown, settings = self.shown, self.page.settings
        players = shown.players
        is_even = players.is_even and (settings["even"] or not shown.verdict)
        is_other = players.level != settings["power"] and not shown.is_at_its_end
        return {
            "beginners": self._beginners,
            "can_undo": self._can_undo,
            "can_hint": shown.is_my_turn and shown.allows_advice,
            "has_computer": players.computer is not None,
            "level": players.level if is_even or is_other else None,
            "is_even": is_even,
            "game": self.route.game,
            "ply": self.route.ply,
            "analysis": self._analysis.place(),
        }

    def job(self) -> Call | None:
        is_unrated = self.saved.counts and self.rating is None
        return super().job() or (call(self.job_rate) if is_unrated else None)

    def on_new_game(self) -> None:
        self._start(self._next_players)

    def on_change_opponent(self, opponent: Opponent) -> None:
        self._start(current.choose_opponent(self.page, opponent))

    def on_try_power(self, power: int) -> None:
        self._start(current.choose_opponent(self.page, "computer", power))

    def on_rematch(self) -> None:
        from bohnen.session.games.correspondence import rematch

        if self.friend:
            self._begin(rematch(self.page.storage, self.saved))

    def on_change_power(self, power: int) -> None:
        """A result stays in its row of the score."""
        saved = self.saved
        if not saved.is_at_its_end:
            is_even = saved.players.is_even and saved.verdict is not None
            self._amend(replace(saved, players=saved.players.at_level(power, even=is_even)))
            self.reply = None

    def on_change_beginner(self) -> None:
        """It applies at once while the board stands at the start."""
        name = self._beginners[self.page.settings["beginner"]]
        if self.saved.origin == "new" and self.saved.ply == 0:
            self.on_new_game()
            self.page.say(text("play.beginsNow", name=name))
        else:
            self.page.say(text("play.beginsNext", name=name))

    def job_rate(self) -> Job:
        from bohnen.session.games.level import my_level, next_power

        yield None
        storage = self.page.storage
        rating: Rating = {"level": my_level(storage), "due": next_power(storage, self.saved)}
        return call(self.on_rated, rating=rating)

    def on_rated(self, rating: Rating) -> None:
        self.rating = rating

    @property
    def _next_players(self) -> Players:
        """Those who began a game here go on together; after any other the computer is back."""
        return self.saved.players if self.saved.origin == "new" else AGAINST_COMPUTER

    @property
    def _beginners(self) -> Names:
        """No computer is spoken of where none plays."""
        players = self._next_players
        is_absent = players.computer and not self.saved.players.computer
        return (TWO_PEOPLE if is_absent else players).names()

    @property
    def _analysis(self) -> AnalysisRoute:
        """The board as it is shown, or only its start while advice has to wait."""
        shown, route = self.shown, self.route
        if not shown.allows_advice:
            return AnalysisRoute(shown.start)
        if self.is_browsing or route.name == "trial":
            game = route.game if route.name == "trial" else shown.id
            return AnalysisRoute(shown.start, shown.moves[: shown.ply], game=game)
        return AnalysisRoute()

    @property
    def _can_undo(self) -> bool:
        if self.friend:
            return isinstance(self.friend.take_back(), SavedGame)
        return self._has_given_up or self.shown.previous_decision() is not None

    def _start(self, players: Players) -> None:
        self._begin(current.new_game(self.page, players, self.rating and self.rating["level"]))

    def _begin(self, saved: SavedGame) -> None:
        """Make another game the player's."""
        raise NotImplementedError

    def _show(self, saved: SavedGame) -> None:
        if (saved.id, saved.unaided) != (self.saved.id, self.saved.unaided):
            self.rating = None
        super()._show(saved)

    def _about_the_level(self) -> list[Text]:
        saved, rating = self.saved, self.rating
        if rating and rating["due"]:
            return [text("result.due", power=rating["due"])]
        if not (rating and saved.players.is_even):
            return []
        return [
            text("result.level", level=rating["level"]) if saved.unaided else text("result.helped")
        ]

    def _after_the_game(self) -> list[Action]:
        saved = self.saved
        review = action(text("result.review"), go_to(ReviewRoute(saved.id)))
        if self.friend:
            end = action(text("result.endHere"), call(self.on_give_up))
            rematch = action(text("friend.rematch"), call(self.on_rematch))
            if not saved.is_over:
                return [*self.friend.actions()[:2], end]
            return (
                offered(
                    (saved.allows_advice, rematch), (saved.allows_advice and saved.moves, review)
                )
                + self.friend.actions()
            )
        steps = [self._way_on(), *offered((saved.moves, review))]
        if not saved.is_over:
            return [action(text("result.finish"), call(self.on_play_out)), *steps]
        is_due = self.rating and self.rating["due"]
        return self._other_opponent() + steps if is_due else steps + self._other_opponent()

    def _way_on(self) -> Action:
        return action(text("result.again"), call(self.on_new_game))

    def _other_opponent(self) -> list[Action]:
        """A Power down after a loss, else one up. Only the even game goes below the first."""
        players = self.saved.players
        if players.level is None or players.is_even or players.level not in POWERS:
            return []
        power = int(players.level) + (-1 if self.saved.verdict == "north" else 1)
        even = action(text("result.tryEven"), call(self.on_change_opponent, opponent="even"))
        other = action(text("result.tryPower", power=power), call(self.on_try_power, power=power))
        return offered((power in POWERS, other), (power < POWERS[0], even))
