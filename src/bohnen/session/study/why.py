"""A reason on the board: a move's line and a better move's, step by step and a press apart."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypedDict, cast

from bohnen.coach.explaining import Explaining
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves, parse_moves
from bohnen.rules import Pit, Side
from bohnen.session.core.flow import Screen, Work, call, engine, in_slices
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Call, Hole, Mark, Scene, Status, action
from bohnen.session.games.describe import describe_result
from bohnen.session.games.players import TWO_PEOPLE, Players
from bohnen.session.games.reasons import Explanation, explanation
from bohnen.session.games.saved import replay
from bohnen.session.routes import WhyRoute


class ShownLine(TypedDict):
    label: Text
    pits: list[Pit]
    played: int | None
    """How many of its moves are on the board, or None if the other line is."""


class WhyPanel(TypedDict):
    words: list[Text]
    lines: list[ShownLine]
    """The worse move's, and the better one's."""


@dataclass
class WhyScreen(Screen):
    name = "why"
    route: WhyRoute
    has_seen_other: bool = False
    """Whether the line that is not on the board has been played to its end."""

    @classmethod
    def open(cls, page: Page, route: WhyRoute) -> Self:
        if len(route.pair) != 2:
            raise BohnenError("the address needs a position and two moves", "no-such-screen")
        for move in route.pair:
            replay(route.position, move)
        return cls(page, route)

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
        """At first, the line in which something happens."""
        why, chosen = self.why, self.route.shows_better
        return (
            len(why["words"] + why["later"]) > 1 and not why["shows_in_line"]
            if chosen is None
            else chosen
        )

    def scene(self) -> Scene:
        marks = self._marks()
        return {
            **self._players.scene(self._game),
            "inviting": [mark["hole"] for mark in marks if mark["kind"] != "value"],
            "marks": marks,
        }

    def status(self) -> Status:
        if self.is_searching:
            return {"next": [text("why.searching")], "waiting": True}
        words = self._last_move() if self.route.ply else [text("why.begin")]
        if self.route.ply == len(self._line):
            words += describe_result(self._game, self._players) or [self._tally()]
        return {"next": words, "actions": [self._way_on()], "speaks_while_sowing": True}

    def panel(self) -> WhyPanel:
        labels = text("why.move", pit=self._lines[0][0]), text("why.better", pit=self._lines[1][0])
        words = self.why["words"] or [text("why.noReason")] * (not self.is_searching)
        return {
            "words": words + self.why["later"] + [text("why.rowsCount")] * self.why["counts_rows"],
            "lines": [
                {
                    "label": label,
                    "pits": line,
                    "played": self.route.ply if line is self._line else None,
                }
                for label, line in zip(labels, self._lines, strict=True)
            ],
        }

    def job(self) -> Call | None:
        return call(self.job_explain) if self.is_searching else None

    def on_press(self, hole: Hole) -> None:
        """At the start either move begins its line. Any other press steps on."""
        firsts: list[Hole] = [line[0] for line in self._lines]
        if not self.route.ply and hole in firsts:
            self.on_choose(bool(firsts.index(hole)))
        self.on_step(1)

    def on_space(self) -> None:
        if self.route.ply < len(self._line):
            self.on_step(1)
        else:
            self.on_other_line()

    def on_step(self, plies: int) -> None:
        before, self.route.ply = (
            self.route.ply,
            max(0, min(self.route.ply + plies, len(self._line))),
        )
        self.page.animate(self._game, int(self.route.ply == before + 1))

    def on_choose(self, better: bool) -> None:
        """The other line after as many moves, so that the two boards can be compared."""
        if better != self.shows_better:
            self.has_seen_other = self.route.ply == len(self._line)
            self.route.shows_better = better
            self.route.ply = min(self.route.ply, len(self._line))

    def on_other_line(self) -> None:
        self.on_choose(not self.shows_better)
        self.route.ply = 0
        self.on_step(1)

    def job_explain(self) -> Work:
        self.page.require_knowledge()
        explaining = Explaining(self._before, self._lines[0][0], self._lines[1][0], engine)
        yield from in_slices(explaining)
        found = explaining.run()
        why = explanation(self._players, found.line, found.better_line, found.reason)
        return call(self.on_explained, why=why if found.cost else why | {"words": [_NO_WORSE]})

    def on_explained(self, why: Explanation) -> None:
        self.why, self.route.explanation, self.route.ply = why, {**why}, 0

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
    def _before(self) -> Game:
        return replay(self.route.position, "")

    @property
    def _game(self) -> Game:
        return replay(self.route.position, format_moves(self._line[: self.route.ply]))

    def _marks(self) -> list[Mark]:
        if not self.route.ply:
            worse, better = (line[0] for line in self._lines)
            return [
                {"hole": worse, "kind": "mistake", "tag": "?", "spoken": text("why.worseMove")},
                {"hole": better, "kind": "advice", "tag": "★", "spoken": text("why.betterMove")},
            ]
        if self.route.ply == len(self._line):
            return []
        coming = self._game.position.ply(self._line[self.route.ply])
        targets: list[Mark] = [
            {"hole": pit, "kind": "value", "tag": "!", "spoken": text("why.target")}
            for pit, _ in coming.captures
        ]
        following = text("why.nextMove")
        return [*targets, {"hole": coming.pit, "kind": "chosen", "spoken": following}]

    def _last_move(self) -> list[Text]:
        ply, players = self._game.plies[-1], self._players
        if ply.side is players.me:
            played = text("why.youPlay", pit=ply.pit)
        else:
            played = text("why.sidePlays", name=players.name(ply.side), pit=ply.pit)
        return [played, text("why.wins", count=ply.won)] if ply.won else [played]

    def _tally(self) -> Text:
        """The count in which the two lines differ."""
        before, after, counts_rows = (
            self._before.position,
            self._game.position,
            self.why["counts_rows"],
        )

        def count(side: Side) -> Text:
            beans = after.store(side) + (
                sum(after.row(side)) if counts_rows else -before.store(side)
            )
            return text("why.share", name=self._players.name(side), count=beans)

        first, second = count(before.turn), count(before.turn.other)
        return text("why.held" if counts_rows else "why.won", first=first, second=second)

    def _way_on(self) -> Action:
        if self.route.ply < len(self._line):
            label = text("why.next") if self.route.ply else text("why.play", pit=self._line[0])
            return action(label, call(self.on_step, plies=1), primary=True) | {"repeats": True}
        if self.has_seen_other:
            return action(text("why.done"), call(self.on_escape), primary=True)
        other = text("why.compare", pit=self._lines[not self.shows_better][0])
        return action(other, call(self.on_other_line), primary=True)


_NO_WORSE = text("why.noWorse")
