"""How the player is getting on, and one thing to do next."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import TypedDict

from bohnen.coach.habits import Diagnosis, find_habit
from bohnen.coach.level import level_history
from bohnen.coach.wording import habit_evidence, habit_name
from bohnen.game import Game
from bohnen.session.core.flow import Screen, call, go_to
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Scene, Status, action
from bohnen.session.games import current
from bohnen.session.games.level import power_after, rated_games
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reviews import MISTAKES, RECENT_GAMES, REVIEWS, Reviewed, whats_waiting
from bohnen.session.games.saved import SavedGame, all_games
from bohnen.session.games.score import ScoreRow, counting_games, score
from bohnen.session.learn.course import (
    LESSON_IDS,
    LESSON_TITLE,
    RULES_IDS,
    STRATEGY_IDS,
    next_lesson,
)
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.solved import PROGRESS, Progress
from bohnen.session.routes import LessonsRoute, MistakesRoute, PlayRoute, PuzzleRoute, ReviewRoute

CURVE_POINTS = 40
_GAMES_FOR_A_HABIT = 2


class ReportSection(TypedDict):
    title: Text
    figure: Text | None
    words: list[Text]
    actions: list[Action]


class ProgressPanel(TypedDict):
    suggestion: ReportSection
    level: ReportSection
    curve: list[float]
    """The level before the first rated game and after later ones, evenly spaced."""
    topics: list[ReportSection]
    score: list[ScoreRow]


class ProgressScreen(Screen):
    name = "progress"

    def scene(self) -> Scene:
        return AGAINST_COMPUTER.scene(Game())

    def status(self) -> Status:
        return {"next": [], "silent": True}

    def panel(self) -> ProgressPanel:
        """What would be forgotten is suggested first, and a suggested topic is not shown twice."""
        today, mistakes = date.fromisoformat(self.page.today), MISTAKES.load(self.page.storage)
        is_due = any(mistake.is_due(today) for mistake in mistakes.values())
        label = text("progress.practise" if is_due else "progress.toMistakes")
        practise = _section(text("mistakes.title"), None, whats_waiting(mistakes, today))
        practise["actions"] = [action(label, go_to(MistakesRoute()))]
        suggested = practise if is_due else self._suggestion()
        first, *others = suggested["actions"]
        topics = [practise, self._habit, self._accuracy(), self._practice(today)]
        levels = list(level_history(rated_games(self._games)))
        games = len(levels) - 1
        steps = min(games, CURVE_POINTS)
        return {
            "suggestion": suggested
            | {"title": text("progress.next"), "actions": [first | {"primary": True}, *others]},
            "level": _level(levels[-1], games),
            "curve": [levels[games * step // steps] for step in range(steps + 1) if games],
            "topics": [topic for topic in topics if topic and topic is not suggested],
            "score": score(self._games),
        }

    def on_play(self, opponent: current.Opponent, power: int | None = None) -> None:
        players = current.choose_opponent(self.page, opponent, power)
        current.begin(self.page, current.new_game(self.page, players))
        self.page.go(PlayRoute())

    @cached_property
    def _games(self) -> list[SavedGame]:
        return counting_games(all_games(self.page.storage))

    @cached_property
    def _reviews(self) -> list[Reviewed]:
        return REVIEWS.load(self.page.storage)

    @cached_property
    def _solved(self) -> Progress:
        return PROGRESS.load(self.page.storage)

    @cached_property
    def _diagnosis(self) -> Diagnosis | None:
        tallies = [each["habits"] for each in self._reviews[-RECENT_GAMES:] if "habits" in each]
        return find_habit(tallies) if len(tallies) >= _GAMES_FOR_A_HABIT else None

    @cached_property
    def _habit(self) -> ReportSection | None:
        if not (found := self._diagnosis):
            return None
        habit = found.habit
        puzzles = action(text("progress.puzzlesForIt"), go_to(PuzzleRoute(habit.theme.value)))
        section = _section(text("progress.habit"), habit_name(habit), habit_evidence(found))
        return section | {"actions": [_lesson(habit.lesson), puzzles]}

    def _accuracy(self) -> ReportSection:
        title, recent = text("progress.accuracy"), self._reviews[-RECENT_GAMES:]
        if not (moves := sum(each["moves"] for each in recent)):
            return _section(title, None, text("progress.unreviewed"))
        accuracy = round(sum(each["accuracy"] * each["moves"] for each in recent) / moves)
        figure = text("progress.percent", accuracy=accuracy)
        return _section(title, figure, text("progress.reviewed", count=len(recent)))

    def _practice(self, today: date) -> ReportSection:
        done = set(LESSON_IDS).intersection(self._solved["lessons"])
        words = [text("progress.lessons", done=len(done), count=len(LESSON_IDS))]
        record = PUZZLE_RECORD.load(self.page.storage)
        if puzzles := len(self._solved["puzzles"]):
            words.append(text("progress.puzzles", count=puzzles))
        if record.results:
            words.append(text("progress.puzzleRating", rating=record.rating))
        if (streak := record.streak(today)) > 1:
            words.append(text("progress.streak", count=streak))
        return _section(text("progress.practice"), None, *words)

    def _suggestion(self) -> ReportSection:
        games, done = self._games, self._solved["lessons"]
        last, lesson = games[-1] if games else None, next_lesson(done)
        if lesson and lesson in RULES_IDS and not last:
            return _suggest(text("progress.learnRules"), _lesson(lesson))
        lost = last.id if last and last.verdict == "north" else None
        taught = [each.get("lesson") for each in self._reviews if each["game"] == lost]
        if lost and not taught:
            review = action(text("progress.review"), go_to(ReviewRoute(lost)))
            return _suggest(text("progress.lastLost"), review)
        if self._habit and self._diagnosis and self._diagnosis.habit.lesson not in done:
            return self._habit
        if taught and taught[0] in set(LESSON_IDS).difference(done):
            return _suggest(text("progress.lessonFits"), _lesson(str(taught[0])))
        if last and (power := power_after(last, games)):
            play = call(self.on_play, opponent="computer", power=power)
            label = text("result.tryPower", power=power)
            return _suggest(text("result.due", power=power), action(label, play))
        # Lessons and games take turns.
        to_do = [each for each in STRATEGY_IDS if each not in done]
        if to_do and len(STRATEGY_IDS) - len(to_do) < len(games):
            return _suggest(text("progress.learnMore"), _lesson(to_do[0]))
        even = action(text("result.tryEven"), call(self.on_play, opponent="even"))
        return _suggest(text("progress.playEven"), even)


def _level(level: float, games: int) -> ReportSection:
    title = text("progress.level")
    if not games:
        return _section(title, None, text("progress.unrated"))
    return _section(title, text("progress.about", level=level), text("progress.rated", count=games))


def _lesson(lesson: str) -> Action:
    return action(text("progress.lesson", title=LESSON_TITLE(lesson)), go_to(LessonsRoute(lesson)))


def _section(title: Text, figure: Text | None, *words: Text) -> ReportSection:
    return {"title": title, "figure": figure, "words": list(words), "actions": []}


def _suggest(words: Text, step: Action) -> ReportSection:
    return _section(text("progress.next"), None, words) | {"actions": [step]}
