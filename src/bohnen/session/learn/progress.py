"""How the player is getting on, and one thing to do next."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import TypedDict

from bohnen.coach.level import estimate_level
from bohnen.coach.puzzles import theme_for
from bohnen.coach.reasons import ReasonKind
from bohnen.game import Game
from bohnen.session.core.flow import Screen, call, go_to
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Call, Scene, Status, action
from bohnen.session.games import current, reviews
from bohnen.session.games.level import next_power, rated_games, results_of
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reasons import KIND_NAME
from bohnen.session.games.saved import SavedGame, all_games
from bohnen.session.games.score import ScoreRow, counting_games, score
from bohnen.session.learn import course
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.solved import solved
from bohnen.session.routes import (
    LessonsRoute,
    MistakesRoute,
    PlayRoute,
    PuzzleRoute,
    ReviewRoute,
)

CURVE_POINTS = 40


class ReportSection(TypedDict):
    title: Text
    figure: Text | None
    words: list[Text]
    actions: list[Action]


class Report(TypedDict):
    suggestion: ReportSection
    level: ReportSection
    curve: list[float]
    """The level before the first rated game and after later ones, evenly spaced."""
    score: list[ScoreRow]
    topics: list[ReportSection]


class ProgressScreen(Screen):
    name = "progress"

    def scene(self) -> Scene:
        return AGAINST_COMPUTER.scene(Game())

    def status(self) -> Status:
        return {"next": [], "silent": True}

    def panel(self) -> Report:
        return {
            "suggestion": self._suggestion(),
            "level": self._level(),
            "curve": self._curve(),
            "score": score(counting_games(self._games)),
            "topics": [self._accuracy(), *self._weakness(), self._practice()],
        }

    def on_play(self, opponent: current.Opponent, power: int | None = None) -> None:
        players = current.choose_opponent(self.page, opponent, power)
        current.begin(self.page, current.new_game(self.page, players))
        self.page.go(PlayRoute())

    @cached_property
    def _games(self) -> list[SavedGame]:
        return all_games(self.page.storage)

    @cached_property
    def _rated(self) -> list[SavedGame]:
        return rated_games(self._games)

    def _level(self) -> ReportSection:
        title, count = text("progress.level"), len(self._rated)
        if not count:
            return _topic(title, None, text("progress.unrated"))
        figure = text("progress.about", level=estimate_level(results_of(self._rated)))
        return _topic(title, figure, text("progress.rated", count=count))

    def _curve(self) -> list[float]:
        results = results_of(self._rated)
        steps = min(len(results), CURVE_POINTS)
        counts = (len(results) * step // steps for step in range(steps + 1)) if steps else ()
        return [estimate_level(results[:count]) for count in counts]

    def _accuracy(self) -> ReportSection:
        storage, title = self.page.storage, text("progress.accuracy")
        accuracy = reviews.accuracy(storage)
        if accuracy is None:
            return _topic(title, None, text("progress.unreviewed"))
        count = min(len(reviews.REVIEWS.load(storage)), reviews.RECENT_GAMES)
        figure = text("progress.percent", accuracy=accuracy)
        return _topic(title, figure, text("progress.reviewed", count=count))

    def _weakness(self) -> list[ReportSection]:
        kind = reviews.commonest_error(self.page.storage)
        if kind is None:
            return []
        topic = _topic(text("progress.weakness"), None, KIND_NAME(kind))
        topic["actions"] = [
            self._lesson(course.lesson_for(kind)),
            action(text("progress.puzzlesForIt"), self._puzzles_for(kind)),
        ]
        return [topic]

    def _practice(self) -> ReportSection:
        storage = self.page.storage
        done = solved(storage, "lessons").intersection(course.LESSON_IDS)
        words = [text("progress.lessons", done=len(done), count=len(course.LESSON_IDS))]
        record = PUZZLE_RECORD.load(storage)
        if puzzles := len(solved(storage, "puzzles")):
            words.append(text("progress.puzzles", count=puzzles))
        if record.results:
            words.append(text("progress.puzzleRating", rating=record.rating))
        if (streak := record.streak(date.fromisoformat(self.page.today))) > 1:
            words.append(text("progress.streak", count=streak))
        return _topic(text("progress.practice"), None, *words)

    def _suggestion(self) -> ReportSection:
        """The first that applies: what would be forgotten comes before what can wait."""
        storage, games = self.page.storage, counting_games(self._games)
        if due := len(reviews.due_mistakes(storage, self.page.today)):
            practise = action(text("progress.practise"), go_to(MistakesRoute()))
            return _suggest(text("progress.mistakesDue", count=due), practise)
        lesson = course.next_lesson(storage)
        if lesson in course.RULES_IDS and not games:
            return _suggest(text("progress.learnRules"), self._lesson(lesson))
        reviewed = {each["game"] for each in reviews.REVIEWS.load(storage)}
        last = games[-1] if games else None
        if last and last.verdict == "north" and last.id not in reviewed:
            review = action(text("progress.review"), go_to(ReviewRoute(last.id)))
            return _suggest(text("progress.lastLost"), review)
        kind = reviews.commonest_error(storage)
        if kind and course.lesson_for(kind) not in solved(storage, "lessons"):
            return _suggest(text("progress.lessonFits"), self._lesson(course.lesson_for(kind)))
        if last and (power := next_power(storage, last)):
            play = action(
                text("result.tryPower", power=power),
                call(self.on_play, opponent="computer", power=power),
            )
            return _suggest(text("result.due", power=power), play)
        # Lessons and games take turns.
        strategy = [each for each in course.LESSON_IDS if each not in course.RULES_IDS]
        to_do = [each for each in strategy if each not in solved(storage, "lessons")]
        if to_do and len(strategy) - len(to_do) < len(games):
            return _suggest(text("progress.learnMore"), self._lesson(to_do[0]))
        even = action(text("result.tryEven"), call(self.on_play, opponent="even"))
        return _suggest(text("progress.playEven"), even)

    def _lesson(self, lesson: str) -> Action:
        label = text("progress.lesson", title=course.lesson_title(lesson))
        return action(label, go_to(LessonsRoute(lesson)))

    def _puzzles_for(self, kind: ReasonKind) -> Call:
        return go_to(PuzzleRoute(theme_for(kind).value))


def _topic(title: Text, figure: Text | None, *words: Text) -> ReportSection:
    return {"title": title, "figure": figure, "words": list(words), "actions": []}


def _suggest(words: Text, step: Action) -> ReportSection:
    return _topic(text("progress.next"), None, words) | {"actions": [step | {"primary": True}]}
