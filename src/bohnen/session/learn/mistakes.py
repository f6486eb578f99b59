"""My mistakes: the errors of one game, or all that are due, each set as a puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Self, TypedDict

from bohnen.coach.mistakes import Mistake
from bohnen.coach.review import review_move
from bohnen.coach.searches import Sliced
from bohnen.game import Game
from bohnen.rules import Pit, Side
from bohnen.session.core.flow import Screen, Work, call, engine, in_slices
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import (
    Action,
    Call,
    Hole,
    Mark,
    Scene,
    Status,
    action,
    offered,
    previews,
)
from bohnen.session.games import reviews
from bohnen.session.games.describe import why_no_move
from bohnen.session.games.players import AGAINST_COMPUTER, Players
from bohnen.session.games.reasons import (
    Explanation,
    explanation,
    question_route,
    why_route,
    without_the_answer,
)
from bohnen.session.routes import (
    MistakesRoute,
)


class Verdict(TypedDict):
    is_right: bool
    cost: int
    why: Explanation | None


class MistakesPanel(TypedDict):
    title: Text | None
    note: list[Text]
    actions: list[Action]


@dataclass
class MistakesScreen(Screen):
    name = "mistakes"
    route: MistakesRoute
    verdict: Verdict | None = None
    """On the move that was tried, once it is known."""
    was_missed: bool = False
    was_shown: bool = False
    right_at_once: int = 0

    @classmethod
    def open(cls, page: Page, route: MistakesRoute) -> Self:
        screen = cls(page, route)
        if route.positions is None:
            route.positions = screen._made_in(route.game) if route.game else screen._due()
        return screen

    def scene(self) -> Scene:
        game, mistake = self._game, self._mistake
        is_open = mistake is not None and not self.route.tried
        return {
            **self._players.scene(game),
            "inviting": game.legal_moves() if is_open else [],
            "marks": [_played_mark(mistake)] if mistake and is_open else [],
            "previews": previews(game) if is_open else [],
        }

    def status(self) -> Status:
        mistake, verdict = self._mistake, self.verdict
        if not mistake:
            return {"next": self._closing_words(), "actions": self._closing_actions()}
        if not self.route.tried:
            return {"next": [text("mistakes.task", pit=mistake.played)]}
        if not verdict:
            return {"next": [text("mistakes.checking")], "waiting": True, "silent": True}
        if verdict["is_right"]:
            words = [self._praise(mistake, verdict)]
            way_on = action(text("mistakes.next"), call(self.on_next), primary=True)
        else:
            wrong = text(
                "mistakes.same" if self.route.tried == mistake.played else "mistakes.wrong"
            )
            words = [wrong, *(without_the_answer(verdict["why"]) if verdict["why"] else [])]
            way_on = action(text("panel.again"), call(self.on_again), primary=True)
        why = action(text("why.title" if verdict["is_right"] else "why.show"), call(self.on_why))
        return {"next": words, "actions": [way_on, why], "speaks_while_sowing": True}

    def panel(self) -> MistakesPanel:
        mistake, verdict = self._mistake, self.verdict
        if not mistake:
            return {"title": None, "note": [text("mistakes.about")], "actions": []}
        is_solved = verdict is not None and verdict["is_right"]
        return {
            "title": text(
                "mistakes.number",
                number=self.route.index + 1,
                count=len(self.route.positions or ()),
            ),
            "note": [
                self._fate(mistake) if is_solved or self.was_missed else text("mistakes.about")
            ],
            "actions": offered(
                (not is_solved, action(text("mistakes.showAnswer"), call(self.on_show_answer))),
                (not is_solved, action(text("mistakes.skip"), call(self.on_next))),
            ),
        }

    def job(self) -> Call | None:
        if self.route.tried and not self.verdict:
            return call(
                self.job_judge,
                position=(self.route.positions or ())[self.route.index],
                pit=self.route.tried,
            )
        return None

    def on_press(self, hole: Hole) -> None:
        mistake = self._mistake
        if not mistake or self.route.tried:
            if self.verdict and not self.verdict["is_right"]:
                self.on_again()
        elif isinstance(hole, int) and hole in mistake.position.legal_moves():
            self._try(hole)
        else:
            self.page.say(why_no_move(self._game, hole))

    def on_space(self) -> None:
        if self.verdict:
            (self.on_next if self.verdict["is_right"] else self.on_again)()

    def on_undo(self) -> None:
        if self.verdict and not self.verdict["is_right"]:
            self.on_again()

    def on_again(self) -> None:
        self.route.tried = self.verdict = None

    def on_next(self) -> None:
        self.route.index += 1
        self.was_missed = self.was_shown = False
        self.on_again()

    def on_show_answer(self) -> None:
        if mistake := self._mistake:
            self._answer(is_right=False)
            self.was_shown = True
            self._try(mistake.best)

    def on_why(self) -> None:
        mistake, verdict = self._mistake, self.verdict
        if not (mistake and verdict and self.route.tried):
            return
        if verdict["why"]:
            self.page.go(why_route(mistake.position, self._players, verdict["why"]))
        else:
            better = mistake.best if verdict["cost"] else self.route.tried
            self.page.go(question_route(mistake.position, self._players, mistake.played, better))

    def on_practise_due(self) -> None:
        self.page.go(MistakesRoute(), replace=True)

    def job_judge(self, position: str, pit: Pit) -> Work:
        """As the review would judge it, so that every move is right that it calls no error."""
        self.page.require_knowledge()
        mistake = self._stored[position]
        judging = Sliced(review_move(engine, Game(start=mistake.position), pit))
        yield from in_slices(judging)
        _, move = judging.run()
        blamed = move.judgement.blames
        why = explanation(self._players, move.played_line, move.best_line, move.reason)
        verdict: Verdict = {
            "is_right": not blamed and pit != mistake.played,
            "cost": max(move.cost, pit == mistake.played),
            "why": why if blamed else None,
        }
        return call(self.on_judged, verdict=verdict)

    def on_judged(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self._answer(verdict["is_right"])

    @cached_property
    def _stored(self) -> reviews.Mistakes:
        return reviews.MISTAKES.load(self.page.storage)

    @property
    def _today(self) -> date:
        return date.fromisoformat(self.page.today)

    @property
    def _mistake(self) -> Mistake | None:
        is_left = self.route.index < len(self.route.positions or ())
        return self._stored.get((self.route.positions or ())[self.route.index]) if is_left else None

    @property
    def _game(self) -> Game:
        mistake = self._mistake
        return (
            Game([self.route.tried] if self.route.tried else [], mistake.position)
            if mistake
            else Game()
        )

    @property
    def _players(self) -> Players:
        is_north = self._mistake and self._mistake.position.turn is Side.NORTH
        return Players(*reversed(AGAINST_COMPUTER)) if is_north else AGAINST_COMPUTER

    def _due(self) -> list[str]:
        return reviews.due_mistakes(self.page.storage, self.page.today)

    def _made_in(self, game_id: str) -> list[str]:
        return [key for key, mistake in self._stored.items() if game_id in mistake.games]

    def _try(self, pit: Pit) -> None:
        self.route.tried, self.verdict = pit, None
        self.page.animate(self._game)
        if self._mistake and pit == self._mistake.best:
            self.on_judged({"is_right": True, "cost": 0, "why": None})

    def _answer(self, is_right: bool) -> None:
        """Only the first answer counts."""
        if self._mistake and not self.was_missed:
            answered = self._mistake.answered(is_right, self._today)
            self._stored[(self.route.positions or ())[self.route.index]] = answered
            reviews.MISTAKES.save(self.page.storage, self._stored)
            self.was_missed = not is_right
            self.right_at_once += is_right

    def _praise(self, mistake: Mistake, verdict: Verdict) -> Text:
        if self.was_shown:
            return text("mistakes.answer", pit=mistake.best)
        return (
            text("mistakes.goodEnough", pit=mistake.best)
            if verdict["cost"]
            else text("panel.right")
        )

    def _fate(self, mistake: Mistake) -> Text:
        if not mistake.needed:
            return text("mistakes.learnt")
        return text("mistakes.comesBack", count=(mistake.due - self._today).days)

    def _closing_words(self) -> list[Text]:
        count, due = len(self.route.positions or ()), self._due()
        words = [text("mistakes.done", right=self.right_at_once, count=count)] if count else []
        waiting = [mistake.due for mistake in self._stored.values() if mistake.needed]
        if due:
            return [*words, text("mistakes.moreDue", count=len(due))]
        if waiting:
            return [*words, text("mistakes.nextDue", count=(min(waiting) - self._today).days)]
        return [*words, text("mistakes.allLearnt" if self._stored else "mistakes.none")]

    def _closing_actions(self) -> list[Action]:
        due = self._due()
        more = action(text("mistakes.practise"), call(self.on_practise_due), primary=True)
        back = action(text("panel.back"), call(self.on_escape), primary=not due)
        return [*offered((due, more)), back]


def _played_mark(mistake: Mistake) -> Mark:
    return {
        "hole": mistake.played,
        "kind": "mistake",
        "tag": "?",
        "spoken": text("review.played"),
    }
