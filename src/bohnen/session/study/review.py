"""The review of a game. After the summary, the board stands before the move that is judged."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import Self, TypedDict

from bohnen import coach
from bohnen.coach.habits import tally_habits
from bohnen.coach.mistakes import Mistake
from bohnen.coach.reasons import ReasonKind
from bohnen.coach.story import Story, tell_story
from bohnen.coach.verdicts import Swing
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves
from bohnen.rules import Side
from bohnen.session.core.flow import SLICE_SECONDS, Job, Screen, call, go_to
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import (
    Action,
    Call,
    Hole,
    Mark,
    Names,
    Scene,
    Status,
    action,
    name_of,
    offered,
    previews,
)
from bohnen.session.games.describe import describe_result, number_of
from bohnen.session.games.level import my_level
from bohnen.session.games.move_list import MoveList, list_moves
from bohnen.session.games.reasons import (
    Explanation,
    arrow_for,
    explanation,
    in_words,
    why_route,
)
from bohnen.session.games.reviews import Reviewed, add_mistakes, note_review
from bohnen.session.games.saved import SavedGame, replay
from bohnen.session.routes import (
    AnalysisRoute,
    LessonsRoute,
    MistakesRoute,
    ReviewRoute,
    TrialRoute,
)
from bohnen.session.study.findings import (
    JUDGEMENT,
    annotate,
    judged_move,
    reason_against,
    studied_game,
)
from bohnen.session.study.outlook import describe_outlook

_UNCLEAR = "unclear"
"""Stands for the kind of an error that has no reason, or none that can be counted."""
_KIND = TextGroup("why.kinds", [*ReasonKind, _UNCLEAR])
_SWING = TextGroup("review.swings", Swing)
_LIKELY_SWING = TextGroup("review.likelySwings", Swing)


class Forecast(TypedDict):
    """South's lead at the end."""

    value: float
    proven: bool


class Graph(TypedDict):
    margins: list[Forecast]
    leads: list[int]
    """South's store less North's, at each position."""
    errors: list[int]
    """The plies of the story's moments."""
    names: Names


class Overview(TypedDict):
    moments: list[Action]
    praise: list[Action]
    """The good move, if there is one."""


class ReviewPanel(TypedDict):
    summary: Overview | None
    actions: list[Action]
    graph: Graph | None
    outlook: list[Text]
    ply: int
    list: MoveList | None


@dataclass
class ReviewScreen(Screen):
    """The verdicts stay in the worker. Where that has lost them, the job finds the same again."""

    name = "review"
    route: ReviewRoute
    stored: Json
    progress: float = 0

    @classmethod
    def open(cls, page: Page, route: ReviewRoute) -> Self:
        saved = studied_game(page.storage, route.game or page.game_id)
        if not saved.moves:
            raise BohnenError("the game has no moves", "no-moves")
        page.require_knowledge()
        route.game = saved.id
        return cls(page, route, saved.to_json())

    @cached_property
    def saved(self) -> SavedGame:
        return SavedGame.from_json(self.stored)

    @property
    def review(self) -> coach.Review | None:
        saved = self.saved
        review = _reviewing(saved.start, saved.moves).review
        return None if self.route.level is None else review and review.only(self._chosen)

    @property
    def side(self) -> Side:
        """Whose story is told. Of two people, the one who is behind has more to learn."""
        if self.route.side:
            return Side(self.route.side)
        end = self.saved.end
        return self.saved.players.me or (Side.NORTH if end["north"] < end["south"] else Side.SOUTH)

    @property
    def story(self) -> Story:
        saved = self.saved
        return _story(saved.start, saved.moves, self._chosen, self.side, self.route.level)

    @property
    def ply(self) -> int:
        end = len(self.saved.moves)
        return end if self.route.ply is None else min(self.route.ply, end)

    @property
    def game(self) -> Game:
        return self.saved.line.copy(self.ply)

    def scene(self) -> Scene:
        game = self.game
        return {
            **self.saved.players.scene(game),
            "marks": self._marks(),
            "arrow": arrow_for(self._why),
            "previews": previews(game),
        }

    def status(self) -> Status:
        players = self.saved.players
        if not self.review:
            return {"next": [text("review.reviewing")], "progress": self.progress}
        if self.route.ply is None:
            lesson = self.story.lesson
            to_lesson = action(
                text("review.lesson"), go_to(LessonsRoute(lesson or "")), primary=True
            )
            words = in_words([self.story.headline], players)
            return {"next": words, "actions": offered((lesson, to_lesson))}
        if not (move := self._move):
            return {"next": describe_result(self.game, players) or [text("review.lastPosition")]}
        why, judgement = self._why, JUDGEMENT(move.judgement)
        words = [text("review.judged", pit=move.pit, judgement=judgement)]
        if why and move.judgement.blames:
            words += reason_against(why, why["words"])
        elif why:
            words += why["words"]
        actions = offered(
            (why, action(text("why.show"), call(self.on_show_why), primary=True)),
            (True, action(text("review.tryAgain"), call(self.on_try_again))),
        )
        return {"next": words, "actions": actions}

    def panel(self) -> ReviewPanel:
        review, line, players = self.review, self.saved.line, self.saved.players
        panel: ReviewPanel = {
            "summary": None,
            "actions": [action(text("review.cancel"), call(self.on_escape))],
            "graph": None,
            "outlook": [],
            "ply": self.ply,
            "list": None,
        }
        if not review:
            return panel
        positions = (*line.positions[:-1], line.position)
        panel["graph"] = {
            "margins": [{"value": each.value, "proven": each.proven} for each in review.margins],
            "leads": [position.south_store - position.north_store for position in positions],
            "errors": [*self.story.moments],
            "names": players.names(),
        }
        if self.route.ply is None:
            accuracy = review.summaries[self.side].accuracy
            panel["summary"], panel["actions"] = self._overview(review), self._ways_in()
            if accuracy is not None:
                panel["outlook"] = [text("review.accuracy", accuracy=accuracy)]
            return panel
        panel["list"] = listed = list_moves(line, players, self.ply)
        for index, move in enumerate(listed["moves"], listed["first"]):
            annotate(move, review.moves[index].judgement.value)
        panel["outlook"], panel["actions"] = self._outlook(review), self._ways_on()
        return panel

    def job(self) -> Call | None:
        return None if self.review else call(self.job_review)

    def on_press(self, hole: Hole) -> None:
        """Another move than the game's is tried on the analysis board."""
        game = self.game
        if self.route.ply is None or not self.review:
            return
        played = self.saved.line.moves[self.ply : self.ply + 1]
        if isinstance(hole, int) and hole in game.legal_moves() and hole not in played:
            game.play(hole)
            self._analyse(game)
        else:
            self.on_step(1)

    def on_step(self, plies: int) -> None:
        self.on_jump(self.ply + plies)

    def on_jump(self, ply: int) -> None:
        before, self.route.ply = self.ply, max(0, min(ply, len(self.saved.moves)))
        self.page.animate(self.game, int(self.ply == before + 1))

    def on_summary(self) -> None:
        self.route.ply = None

    def on_other_side(self) -> None:
        self.route.side = name_of(self.side.other)

    def on_show_why(self) -> None:
        if why := self._why:
            self.page.go(why_route(self.game.position, self.saved.players, why))

    def on_learn(self) -> None:
        if review := self.review:
            positions, today = self.saved.line.positions, date.fromisoformat(self.page.today)
            errors = ((positions[ply], review.moves[ply]) for ply in self.story.exercises)
            made = [
                Mistake(at, move.pit, move.best, (self.saved.id,), today) for at, move in errors
            ]
            add_mistakes(self.page.storage, made)
            self.page.go(MistakesRoute(self.saved.id))

    def on_analyse(self) -> None:
        self._analyse(self.game)

    def on_try_again(self) -> None:
        """The player's own next decision is the one to try again."""
        players = self.saved.players
        ply = self.ply + (self.game.turn is players.computer)
        start, moves, here = self.saved.start, self.saved.moves[:ply], players.at_one_device()
        self.page.go(
            TrialRoute(start=start, moves=moves, players=here.to_json(), came_from="review")
        )

    def job_review(self) -> Job:
        self.page.require_knowledge()
        level = my_level(self.page.storage) if self.route.level is None else self.route.level
        reviewing = _reviewing(self.saved.start, self.saved.moves)
        reported = 0.0
        while not reviewing.step(SLICE_SECONDS):
            share = round(reviewing.progress, 2)
            yield call(self.on_progress, share=share) if share > reported else None
            reported = share
        return call(self.on_reviewed, level=round(level, 2))

    def on_progress(self, share: float) -> None:
        self.progress = share

    def on_reviewed(self, level: float) -> None:
        self.route.level, self.progress = level, 0
        saved, review, me = self.saved, self.review, self.saved.players.me
        # A copy repeats its original's moves, and an imported or shared game may be anybody's.
        if not (review and me and (saved.origin == "new" or saved.players.friend)):
            return
        own = review.summaries[me]
        if own.accuracy is not None:
            reviewed: Reviewed = {
                "game": saved.id,
                "day": self.page.today,
                "accuracy": own.accuracy,
                "moves": own.judgements.total(),
                "errors": {kind.value if kind else _UNCLEAR: n for kind, n in own.kinds.items()},
                "habits": tally_habits(saved.line, review, me),
                "lesson": self.story.lesson,
            }
            note_review(self.page.storage, reviewed)

    @property
    def _chosen(self) -> range:
        """Not the plies that were played out automatically."""
        return range(len(self.saved.moves))[: self.saved.played_out]

    @property
    def _move(self) -> coach.Verdict | None:
        moves = self.review.moves if self.review else ()
        return moves[self.ply] if self.ply < len(moves) else None

    @property
    def _why(self) -> Explanation | None:
        """Of an error, or of the good move."""
        if not self._move:
            return None
        good, players = self.story.good_move, self.saved.players
        if not (good and good.index == self.ply):
            return judged_move(self._move, players)["why"]
        why = explanation(players, good.reason.line, good.reason.better_line, good.reason)
        return why | {"words": self._praise()}

    def _praise(self) -> list[Text]:
        if not (good := self.story.good_move):
            return []
        told = good.reason.sentences if good.reason.shows_in_line else good.reason.facts
        return in_words(told, self.saved.players)

    def _analyse(self, game: Game) -> None:
        self.page.go(AnalysisRoute(self.saved.start, format_moves(game.moves), game=self.saved.id))

    def _marks(self) -> list[Mark]:
        if not (move := self._move):
            return []
        played = text("review.played")
        if not move.judgement.blames:
            return [{"hole": move.pit, "kind": "chosen", "tag": "✓", "spoken": played}]
        return [
            {"hole": move.pit, "kind": "mistake", "tag": "?", "spoken": played},
            {"hole": move.best, "kind": "advice", "tag": "★", "spoken": text("hint.bestMove")},
        ]

    def _outlook(self, review: coach.Review) -> list[Text]:
        """What the move cost, and the forecast before it."""
        move, margin = self._move, review.margins[self.ply]
        forecast = describe_outlook(self.saved.players, margin.value, margin.proven)
        if not move:
            return [] if self.game.outcome else [forecast]
        swing = _SWING if move.proven else _LIKELY_SWING
        words = [swing(move.swing)] if move.swing else []
        if cost := move.cost:
            words.append(text("review.exactCost" if move.proven else "review.cost", count=cost))
        return [*words, text("review.beforeMove", forecast=forecast)]

    def _overview(self, review: coach.Review) -> Overview:
        def moment(ply: int, words: list[Text]) -> Action:
            number, pit = number_of(self.saved.line, ply), review.moves[ply].pit
            label = text("review.moment", number=number, pit=pit, words=words)
            return action(label, call(self.on_jump, ply=ply))

        def kind(ply: int) -> Text:
            reason = review.moves[ply].reason
            return _KIND(reason.kind if reason and reason.is_countable else _UNCLEAR)

        good = self.story.good_move
        praise = [text("review.wellPlayed"), *self._praise()]
        return {
            "moments": [moment(ply, [kind(ply)]) for ply in self.story.moments],
            "praise": [moment(good.index, praise)] if good else [],
        }

    def _ways_in(self) -> list[Action]:
        players = self.saved.players
        learn = action(text("review.learn"), call(self.on_learn))
        other = text("review.otherSide", name=players.name(self.side.other))
        return offered(
            (self.story.exercises, learn),
            (True, action(text("review.goThrough"), call(self.on_jump, ply=0))),
            (not players.me, action(other, call(self.on_other_side))),
        )

    def _ways_on(self) -> list[Action]:
        good = self.story.good_move
        moments = [*self.story.moments, *([good.index] if good else [])]
        following = min((ply for ply in moments if ply > self.ply), default=0)
        return offered(
            (following, action(text("review.nextMoment"), call(self.on_jump, ply=following))),
            (True, action(text("review.summary"), call(self.on_summary))),
            (True, action(text("panel.analyse"), call(self.on_analyse))),
        )


@lru_cache(maxsize=8)
def _reviewing(start: str, moves: str) -> coach.Reviewing:
    """Kept, so that a review that is opened again is there at once, or goes on where it stopped."""
    return coach.Reviewing(replay(start, moves))


@lru_cache(maxsize=8)
def _story(start: str, moves: str, chosen: range, side: Side, level: float) -> Story:
    review = _reviewing(start, moves).run().only(chosen)
    return tell_story(replay(start, moves), review, side, level)
