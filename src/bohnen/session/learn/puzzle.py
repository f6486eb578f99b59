"""One puzzle. The computer answers each right move, and refutes each wrong one."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from functools import cached_property
from typing import Self, TypedDict

from bohnen.coach import puzzles
from bohnen.game import Game
from bohnen.rules import Pit, Side
from bohnen.session.core.flow import Screen, call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Action, Hole, Mark, Scene, Status, action, offered
from bohnen.session.games.describe import describe_result, why_no_move
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reasons import (
    Explanation,
    explanation,
    why_route,
    without_the_answer,
)
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.puzzles import (
    GRADE_NAME,
    THEME_ADVICE,
    THEME_CODES,
    THEME_NAME,
    puzzles_of,
    show_list,
)
from bohnen.session.learn.solved import mark_solved, solved
from bohnen.session.routes import (
    AnalysisRoute,
    PuzzleRoute,
)

_PLAYED_OUT = 4
"""A wrong try's line is played at once if it takes no more plies. A longer one is for `Why`."""


class Help(IntEnum):
    NONE, THEME, PIT, SOLUTION = range(4)


_HELP_NAME = TextGroup("puzzles.help", list(Help)[1:])


class HelpStep(Action):
    """Each has its own place, so that a double tap takes only one."""

    is_open: bool


class PuzzlePanel(TypedDict):
    title: Text
    facts: list[Text]
    reason: list[Text]
    """Why the last move was needed, where the stores do not show it."""
    help: list[HelpStep]
    actions: list[Action]


@dataclass
class PuzzleScreen(Screen):
    name = "puzzle"
    route: PuzzleRoute
    passed: list[str] = field(default_factory=list)
    tried: Pit | None = None
    """The wrong move that is on the board."""
    misses: list[list[int]] = field(default_factory=list)
    """The ply and the pit of each wrong try."""
    help: int = Help.NONE
    rating_change: int | None = None

    def __post_init__(self) -> None:
        self.page.require_data("puzzles")

    @classmethod
    def open(cls, page: Page, route: PuzzleRoute) -> Self:
        screen = cls(page, route)
        if route.puzzle == "daily":
            route.puzzle = screen._daily.id
        elif not route.puzzle or route.puzzle in THEME_CODES:
            route.theme = route.puzzle
            route.puzzle = screen._following().id
        return screen

    def scene(self) -> Scene:
        game = self._game
        return {
            **AGAINST_COMPUTER.scene(game),
            "inviting": [] if self.tried or self._is_over else game.legal_moves(),
            "marks": self._marks(),
        }

    def status(self) -> Status:
        if self.tried:
            words = self._objection(self._refutation(self.route.ply, self.tried))
            actions = [
                action(text("panel.again"), call(self.on_again), primary=True),
                action(text("why.show"), call(self.on_why, ply=self.route.ply, pit=self.tried)),
            ]
        elif self._is_over:
            words = self._ending()
            actions = [action(text("puzzles.next"), call(self.on_next), primary=True)]
        elif self.help == Help.SOLUTION:
            words = [
                *self._answer(),
                text("puzzles.solutionIs", pit=self._puzzle.line[self.route.ply]),
            ]
            actions = [action(text("why.next"), call(self.on_space), primary=True)]
        else:
            words, actions = self._task(), []
        return {"next": words, "actions": actions, "speaks_while_sowing": not self._is_over}

    def panel(self) -> PuzzlePanel:
        puzzle, is_over = self._puzzle, self._is_over
        is_explained = is_over or self.help == Help.SOLUTION
        return {
            "title": text("puzzles.daily") if puzzle is self._daily else text("puzzles.one"),
            "facts": self._facts(),
            "reason": self._reason() if is_over and self._ends_quietly else [],
            "help": [
                {
                    **action(_HELP_NAME(step), call(self.on_help, step=step)),
                    "is_open": step <= self.help + 1,
                }
                for step in Help
                if step and not is_over
            ],
            "actions": [
                *(self._why_actions() if is_explained else []),
                *offered(
                    (is_over, action(text("panel.analyse"), call(self.on_analyse))),
                    (not is_over, action(text("puzzles.skip"), call(self.on_next))),
                    (True, action(text("puzzles.all"), call(self.on_list))),
                ),
            ],
        }

    def on_press(self, hole: Hole) -> None:
        if self.tried:
            self.on_again()
        elif self._is_over:
            return
        elif not isinstance(hole, int) or hole not in self._game.legal_moves():
            self.page.say(why_no_move(self._game, hole))
        elif hole == self._puzzle.line[self.route.ply]:
            self._advance()
        else:
            self._refute(hole)

    def on_space(self) -> None:
        if self.tried:
            self.on_again()
        elif self._is_over:
            self.on_next()
        elif self.help == Help.SOLUTION:
            self._advance()

    def on_again(self) -> None:
        self.tried = None

    def on_undo(self) -> None:
        self.on_again()

    def on_hint(self) -> None:
        if not self._is_over:
            self.on_help(min(self.help + 1, Help.SOLUTION))

    def on_help(self, step: int) -> None:
        if step > self.help + 1:
            return
        self.on_again()
        self.help = max(self.help, step)
        if step > Help.THEME:
            self._rate(0)

    def on_next(self) -> None:
        self.passed.append(self.route.puzzle)
        self.route.puzzle = self._following().id
        self.route.ply, self.misses, self.help, self.rating_change = 0, [], Help.NONE, None
        self.on_again()

    def on_why(self, ply: int, pit: Pit) -> None:
        self.on_again()
        before = Game(self._puzzle.line[:ply], self._puzzle.position)
        self.page.go(
            why_route(before.position, AGAINST_COMPUTER, _explained(self._refutation(ply, pit)))
        )

    def on_list(self) -> None:
        show_list(self.page, self.route.is_from_list)

    def on_analyse(self) -> None:
        self.page.go(AnalysisRoute(self._puzzle.id))

    @property
    def _puzzle(self) -> puzzles.Puzzle:
        return puzzles.find_puzzle(self.route.puzzle)

    @property
    def _today(self) -> date:
        return date.fromisoformat(self.page.today)

    @cached_property
    def _daily(self) -> puzzles.Puzzle:
        return puzzles.puzzle_of_the_day(self._today)

    @property
    def _is_over(self) -> bool:
        return self.route.ply == len(self._puzzle.letters)

    @property
    def _ends_quietly(self) -> bool:
        game = Game(self._puzzle.line, self._puzzle.position)
        return not (game.outcome or game.decided_for or _gain(game) > 0)

    @property
    def _wrong_line(self) -> list[Pit]:
        """A wrong try with what punishes it, or alone where it only misses something."""
        if not self.tried:
            return []
        why = _explained(self._refutation(self.route.ply, self.tried))
        is_soon = why["shows_in_line"] and len(why["line"]) <= _PLAYED_OUT
        return why["line"] if is_soon else [self.tried]

    @property
    def _game(self) -> Game:
        puzzle = self._puzzle
        return Game([*puzzle.line[: self.route.ply], *self._wrong_line], puzzle.position)

    def _refutation(self, ply: int, pit: Pit) -> puzzles.Refutation:
        return self._puzzle.refutations()[ply // 2][pit]

    def _following(self) -> puzzles.Puzzle:
        storage = self.page.storage
        # The one just left comes last, even where all are solved.
        among = [
            puzzle for puzzle in puzzles_of(self.route.theme) if puzzle.id != self.route.puzzle
        ]
        return PUZZLE_RECORD.load(storage).next_puzzle(
            among, solved(storage, "puzzles"), self.passed
        )

    def _advance(self) -> None:
        before, self.route.ply = self.route.ply, min(self.route.ply + 2, len(self._puzzle.letters))
        self.page.animate(self._game, self.route.ply - before)
        if self.help == Help.PIT:
            self.help = Help.THEME
        if self._is_over and self.help != Help.SOLUTION:
            storage = self.page.storage
            self._rate(0.5 if self.help else 1)
            mark_solved(storage, "puzzles", self.route.puzzle)
            if self._puzzle is self._daily:
                PUZZLE_RECORD.save(storage, PUZZLE_RECORD.load(storage).with_day(self._today))

    def _refute(self, pit: Pit) -> None:
        self.tried = pit
        if [self.route.ply, pit] not in self.misses:
            self.misses.append([self.route.ply, pit])
        self._rate(0)
        self.page.animate(self._game, len(self._wrong_line))

    def _rate(self, score: float) -> None:
        storage = self.page.storage
        record = PUZZLE_RECORD.load(storage)
        if self.route.puzzle not in record.results and self.route.puzzle not in solved(
            storage, "puzzles"
        ):
            rated = record.with_result(self._puzzle, score)
            self.rating_change = rated.rating - record.rating
            PUZZLE_RECORD.save(storage, rated)

    def _marks(self) -> list[Mark]:
        if self.tried:
            wrong = text("why.worseMove")
            return [{"hole": self.tried, "kind": "mistake", "tag": "?", "spoken": wrong}]
        if self.help < Help.PIT or self._is_over:
            return []
        pit, right = self._puzzle.line[self.route.ply], text("why.betterMove")
        return [{"hole": pit, "kind": "advice", "tag": "★", "spoken": right}]

    def _answer(self) -> list[Text]:
        """The computer's last move."""
        if not self.route.ply:
            return []
        ply = self._game.plies[-1]
        if ply.won:
            return [text("puzzles.answerWins", pit=ply.pit, count=ply.won)]
        return [text("puzzles.answer", pit=ply.pit)]

    def _task(self) -> list[Text]:
        puzzle = self._puzzle
        if self.help == Help.PIT:
            return [text("puzzles.playPit", pit=puzzle.line[self.route.ply])]
        if self.route.ply:
            return [text("panel.right"), *self._answer(), text("puzzles.goOn")]
        goal = text("puzzles.win" if puzzle.margin else "puzzles.draw", count=puzzle.moves)
        return [THEME_ADVICE(puzzle.theme) if self.help else goal]

    def _objection(self, wrong: puzzles.Refutation) -> list[Text]:
        """What is wrong with a try, in words that do not name the solution."""
        is_lost = self._puzzle.margin < wrong.cost
        verdict = text("puzzles.loses" if is_lost else "puzzles.onlyDraws")
        return [verdict, *without_the_answer(_explained(wrong))]

    def _ending(self) -> list[Text]:
        game, margin = self._game, self._puzzle.margin
        words = [text("puzzles.shown" if self.help == Help.SOLUTION else "puzzles.solved")]
        if game.outcome:
            return words + describe_result(game, AGAINST_COMPUTER)
        if game.decided_for:
            return [*words, text("puzzles.decided", count=game.position.south_store)]
        if (gain := _gain(game)) > 0:
            words.append(text("puzzles.gained", count=gain))
        return [*words, text("puzzles.winsBy", count=margin) if margin else text("puzzles.drawn")]

    def _facts(self) -> list[Text]:
        puzzle, storage = self._puzzle, self.page.storage
        record, facts = PUZZLE_RECORD.load(storage), [GRADE_NAME(puzzle.grade)]
        if self.help or self.route.theme or self._is_over:
            facts.append(THEME_NAME(puzzle.theme))
        if not self._is_over:
            if self.route.ply or self.help:
                facts.append(text("puzzles.toWin" if puzzle.margin else "puzzles.toDraw"))
            if puzzle.moves > 1:
                facts.append(
                    text("puzzles.moveOf", number=self.route.ply // 2 + 1, count=puzzle.moves)
                )
            return facts + [text("puzzles.solvedBefore")] * (
                self.route.puzzle in solved(storage, "puzzles")
            )
        if self.rating_change is not None:
            facts.append(text("puzzles.rated", rating=record.rating, change=self.rating_change))
        if puzzle is self._daily and self._today in record.days:
            facts.append(text("puzzles.days", count=record.streak(self._today)))
        return facts

    def _why_actions(self) -> list[Action]:
        """For the last wrong tries or, without any, for the most tempting move."""
        return [
            action(text("puzzles.whyNot", pit=pit), call(self.on_why, ply=ply, pit=pit))
            for ply, pit in self.misses[-2:] or [self._temptation()]
        ]

    def _temptation(self) -> list[int]:
        """The ply and the pit of the likeliest wrong move: at the first turn, or a quiet last."""
        ply = self.route.ply - 1 if self._is_over and self._ends_quietly else 0
        wrong = self._puzzle.refutations()[ply // 2]
        return [ply, max(wrong, key=lambda pit: (wrong[pit].start.ply(pit).won, -wrong[pit].cost))]

    def _reason(self) -> list[Text]:
        return _explained(self._refutation(*self._temptation()))["words"]


def _gain(game: Game) -> int:
    """South's captures less North's."""
    return sum(ply.won if ply.side is Side.SOUTH else -ply.won for ply in game.plies)


def _explained(wrong: puzzles.Refutation) -> Explanation:
    reason = wrong.reason()
    lines = reason or wrong
    return explanation(AGAINST_COMPUTER, lines.line, lines.better_line, reason)
