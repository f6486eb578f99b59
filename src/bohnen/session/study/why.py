"""A reason on the board: the line in which it shows plays by itself, and then the other."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypedDict, cast

from bohnen.ai import MoveValue
from bohnen.coach.explaining import Explaining
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves, parse_moves
from bohnen.rules import Pit, Side
from bohnen.session.core.flow import Job, Screen, call, engine, in_slices
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, ArrowView, Call, Hole, Mark, Scene, Status, action
from bohnen.session.games.describe import describe_result
from bohnen.session.games.players import TWO_PEOPLE, Players
from bohnen.session.games.reasons import Explanation, arrow_for, capture_arrow, explanation
from bohnen.session.games.saved import replay
from bohnen.session.routes import WhyRoute

_COUNTABLE_PLIES = 4
"""A longer line is played faster."""
_SECONDS_TO_READ, _SECONDS_TO_LOOK, _SECONDS_IN_A_HURRY = 2.5, 1.4, 0.6


class ShownLine(TypedDict):
    label: Text
    pits: list[Pit]
    played: int | None
    """How many of its moves are on the board, or None if the other line is."""


class WhyPanel(TypedDict):
    words: list[Text]
    note: list[Text]
    lines: list[ShownLine]
    """The worse move's, and the better one's."""
    pause: float | None
    """While the lines play: the seconds after which the page is to send `go_on`."""


@dataclass
class WhyScreen(Screen):
    name = "why"
    route: WhyRoute
    is_playing: bool = False

    @classmethod
    def open(cls, page: Page, route: WhyRoute) -> Self:
        if len(route.pair) != 2:
            raise BohnenError("the address needs a position and two moves", "no-such-screen")
        for move in route.pair:
            replay(route.position, move)
        return cls(page, route, is_playing=not route.ply and route.shows_better is None)

    @property
    def is_searching(self) -> bool:
        return self.route.explanation is None

    @cached_property
    def why(self) -> Explanation:
        if self.route.explanation:
            return cast(Explanation, self.route.explanation)
        move, better = map(parse_moves, self.route.pair)
        return explanation(self._players, move, better, None)

    @property
    def shows_better(self) -> bool:
        chosen = self.route.shows_better
        return self._begins_with_better if chosen is None else chosen

    def scene(self) -> Scene:
        marks = self._marks()
        return {
            **self._players.scene(self._game),
            "inviting": [mark["hole"] for mark in marks],
            "marks": marks,
            "arrow": self._arrow(),
        }

    def status(self) -> Status:
        if self.is_searching:
            return {"next": [text("why.searching")], "waiting": True}
        if self.route.ply:
            words = self._last_move()
        else:
            words = [text("why.second" if self._is_second else "why.first", pit=self._line[0])]
        if self._is_at_the_end:
            words += describe_result(self._game, self._players) or [self._tally()]
        return {"next": words, "actions": self._actions(), "speaks_while_sowing": True}

    def panel(self) -> WhyPanel:
        move, better = (line[0] for line in self._lines)
        labels = (
            text("why.move", pit=move),
            text("why.better" if self.route.is_worse else "why.move", pit=better),
        )
        why = self.why
        words = why["later"] or why["words"] or [text("why.noReason")] * (not self.is_searching)
        return {
            "words": words,
            "note": [text("why.rowsCount")] * why["counts_rows"],
            "lines": [
                {
                    "label": label,
                    "pits": line,
                    "played": self.route.ply if line is self._line else None,
                }
                for label, line in zip(labels, self._lines, strict=True)
            ],
            "pause": self._pause() if self.is_playing and not self.is_searching else None,
        }

    def job(self) -> Call | None:
        return call(self.job_explain) if self.is_searching else None

    def on_press(self, hole: Hole) -> None:
        """At the start either move begins its line. Any other press steps on."""
        firsts: list[Hole] = [line[0] for line in self._lines]
        if not self.route.ply and hole in firsts:
            self.on_choose(bool(firsts.index(hole)))
            self.on_go_on()
        else:
            self.on_step(1)

    def on_space(self) -> None:
        self.on_play(not self.is_playing)

    def on_play(self, is_playing: bool) -> None:
        self.is_playing = is_playing
        if is_playing and self._is_finished:
            self.on_choose(self._begins_with_better)
        else:
            self.on_go_on()

    def on_go_on(self) -> None:
        if self.is_playing:
            is_hurried = len(self._line) > max(_COUNTABLE_PLIES, self.route.ply + 1)
            self._step(1, is_hurried)
            self.is_playing = not self._is_finished

    def on_step(self, plies: int) -> None:
        self.is_playing = False
        self._step(plies, is_hurried=False)

    def on_choose(self, better: bool) -> None:
        self.route.shows_better, self.route.ply, self.is_playing = better, 0, True

    def job_explain(self) -> Job:
        self.page.require_knowledge()
        move, better = (line[0] for line in self._lines)
        values = [
            MoveValue(m["pit"], m["value"], m["proven"], (*m["line"],)) for m in self.route.values
        ]
        explaining = Explaining(self._before, move, better, engine, values)
        yield from in_slices(explaining)
        found = explaining.run()
        why = explanation(self._players, found.line, found.better_line, found.reason)
        if not found.cost:
            key = text("why.equal" if found.is_equal else "why.noWorse", pit=move, other=better)
            why["words"] = [key]
        return call(self.on_explained, why=why, is_worse=found.cost > 0)

    def on_explained(self, why: Explanation, is_worse: bool) -> None:
        route = self.route
        self.why, route.explanation, route.values = why, {**why}, ()
        route.is_worse, route.ply = is_worse, 0

    @property
    def _players(self) -> Players:
        return Players.from_json(self.route.players) if self.route.players else TWO_PEOPLE

    @property
    def _lines(self) -> tuple[list[Pit], list[Pit]]:
        return self.why["line"], self.why["better_line"]

    @property
    def _line(self) -> list[Pit]:
        return self._lines[self.shows_better]

    @property
    def _begins_with_better(self) -> bool:
        return bool(self.why["gist"] or self.why["later"]) and not self.why["shows_in_line"]

    @property
    def _is_second(self) -> bool:
        return self.shows_better != self._begins_with_better

    @property
    def _is_at_the_end(self) -> bool:
        return self.route.ply == len(self._line)

    @property
    def _is_finished(self) -> bool:
        return self._is_second and self._is_at_the_end

    @property
    def _before(self) -> Game:
        return replay(self.route.position, "")

    @property
    def _game(self) -> Game:
        return replay(self.route.position, format_moves(self._line[: self.route.ply]))

    def _step(self, plies: int, is_hurried: bool) -> None:
        """A single step leads from the first line's end to the second's start, and back."""
        route, before = self.route, self.route.ply
        if plies == 1 and self._is_at_the_end and not self._is_second:
            route.shows_better, route.ply = not self.shows_better, 0
        elif plies == -1 and not before and self._is_second:
            route.shows_better = not self.shows_better
            route.ply = len(self._line)
        else:
            route.ply = max(0, min(before + plies, len(self._line)))
            self.page.animate(self._game, int(route.ply == before + 1), hurried=is_hurried)

    def _pause(self) -> float:
        if not self.route.ply or self._is_at_the_end:
            return _SECONDS_TO_READ
        return _SECONDS_IN_A_HURRY if len(self._line) > _COUNTABLE_PLIES else _SECONDS_TO_LOOK

    def _marks(self) -> list[Mark]:
        if not self.route.ply and self.route.is_worse:
            worse, better = (line[0] for line in self._lines)
            return [
                {"hole": worse, "kind": "mistake", "tag": "?", "spoken": text("why.worseMove")},
                {"hole": better, "kind": "advice", "tag": "★", "spoken": text("why.betterMove")},
            ]
        coming = self._line[self.route.ply : self.route.ply + 1]
        return [{"hole": pit, "kind": "chosen", "spoken": text("why.nextMove")} for pit in coming]

    def _arrow(self) -> ArrowView | None:
        """The reason's own, or else that of a capture which comes next."""
        own = None if self._is_second else arrow_for(self.why, self._line[: self.route.ply])
        if own or self._is_at_the_end:
            return own
        return capture_arrow(self._game.position.ply(self._line[self.route.ply]))

    def _last_move(self) -> list[Text]:
        ply, players = self._game.plies[-1], self._players
        if ply.side is players.me:
            played = text("why.youPlay", pit=ply.pit)
        else:
            played = text("why.sidePlays", name=players.name(ply.side), pit=ply.pit)
        return [played, text("why.wins", count=ply.won)] if ply.won else [played]

    def _tally(self) -> Text:
        """The count in which the two lines differ."""
        before, after = self._before.position, self._game.position
        counts_rows = self.why["counts_rows"]

        def count(side: Side) -> Text:
            rest = sum(after.row(side)) if counts_rows else -before.store(side)
            return text("why.share", name=self._players.name(side), count=after.store(side) + rest)

        first, second = count(before.turn), count(before.turn.other)
        return text("why.held" if counts_rows else "why.won", first=first, second=second)

    def _actions(self) -> list[Action]:
        play = call(self.on_play, is_playing=not self.is_playing)
        if self._is_finished:
            done = action(text("why.done"), call(self.on_escape), primary=True)
            return [done, action(text("why.again"), play)]
        label = text("why.stop" if self.is_playing else "why.play")
        return [action(label, play, primary=not self.is_playing)]
