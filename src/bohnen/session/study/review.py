"""The review of a game. After the summary, the board stands before the move that is judged."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import Self, TypedDict

from bohnen import coach
from bohnen.coach.habits import tally_habits
from bohnen.coach.mistakes import Mistake, stands_alone
from bohnen.coach.verdicts import Swing
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves
from bohnen.rules import Side
from bohnen.session.core.flow import SLICE_SECONDS, Screen, Work, call
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, TextGroup, Words, text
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
from bohnen.session.games.describe import describe_result
from bohnen.session.games.move_list import MoveList, list_moves, name_move
from bohnen.session.games.outlook import describe_outlook
from bohnen.session.games.reasons import KIND_NAME, why_route
from bohnen.session.games.reviews import add_mistakes, note_review
from bohnen.session.games.saved import SavedGame, game_to_study, replay
from bohnen.session.routes import AnalysisRoute, MistakesRoute, ReviewRoute, TrialRoute
from bohnen.session.study.findings import (
    JUDGEMENT,
    Findings,
    JudgedMove,
    Margin,
    annotate,
    findings_of,
)

_SWING = TextGroup("review.swings", Swing)
_LIKELY_SWING = TextGroup("review.likelySwings", Swing)


class Graph(TypedDict):
    margins: list[Margin]
    leads: list[int]
    """South's store less North's, at each position."""
    errors: list[int]
    """The plies of the moments that decided the game."""
    names: Names


class SideColumn(TypedDict):
    name: Words
    accuracy: int | None
    errors: int
    kinds: list[Text]


class Overview(TypedDict):
    sides: list[SideColumn]
    title: Text
    moments: list[Action]


class ReviewPanel(TypedDict):
    summary: Overview | None
    graph: Graph | None
    outlook: list[Text]
    actions: list[Action]
    list: MoveList


@dataclass
class ReviewScreen(Screen):
    name = "review"
    route: ReviewRoute
    stored: Json
    progress: float = 0
    findings: Findings | None = None

    @classmethod
    def open(cls, page: Page, route: ReviewRoute) -> Self:
        saved = game_to_study(page.storage, route.game or page.game_id)
        if not saved.moves:
            raise BohnenError("the game has no moves", "no-moves")
        page.require_knowledge()
        route.game = saved.id
        reviewing = _reviewing(saved.start, saved.moves)
        if not reviewing.step(0):
            return cls(page, route, saved.to_json())
        screen = cls(page, route, saved.to_json())
        screen.on_reviewed(findings_of(reviewing.run(), saved))
        return screen

    @cached_property
    def saved(self) -> SavedGame:
        return SavedGame.from_json(self.stored)

    @property
    def has_stepped(self) -> bool:
        """Until then, the summary is shown."""
        return self.route.ply is not None

    @property
    def ply(self) -> int:
        end = len(self.saved.moves)
        return end if self.route.ply is None else min(self.route.ply, end)

    @property
    def game(self) -> Game:
        return self.saved.line.copy(self.ply)

    def scene(self) -> Scene:
        game, players = self.game, self.saved.players
        return {
            **players.scene(game),
            "inviting": [],
            "marks": self._marks(),
            "previews": previews(game),
        }

    def status(self) -> Status:
        if not self.findings:
            return {"next": [text("review.reviewing")], "progress": self.progress}
        move, players = self._judged, self.saved.players
        if not move:
            words = describe_result(self.game, players) or [text("review.lastPosition")]
            return {"next": words, "actions": self._ways_in()}
        named = name_move(self.saved.line, players, self.ply)
        words = [text("review.judged", move=named, judgement=JUDGEMENT(move["judgement"]))]
        why = move["why"]
        if why:
            words += why["words"] or [text("review.better", pit=move["best"])]
        actions = offered(
            (why, action(text("why.show"), call(self.on_show_why), primary=True)),
            (True, action(text("review.tryAgain"), call(self.on_try_again))),
        )
        return {"next": words, "actions": actions}

    def panel(self) -> ReviewPanel:
        findings, line, players = self.findings, self.saved.line, self.saved.players
        moves = list_moves(line, players)
        listed: MoveList = {"moves": moves, "current": self.ply}
        if not findings:
            cancel = [action(text("review.cancel"), call(self.on_escape))]
            return {
                "summary": None,
                "graph": None,
                "outlook": [],
                "actions": cancel,
                "list": listed,
            }
        for entry, judged in zip(moves, findings["moves"], strict=True):
            annotate(entry, judged)
        positions = (*line.positions[:-1], line.position)
        return {
            "summary": None if self.has_stepped else self._overview(findings),
            "graph": {
                "margins": findings["margins"],
                "leads": [position.south_store - position.north_store for position in positions],
                "errors": findings["moments"],
                "names": players.names(),
            },
            "outlook": self._outlook(findings),
            "actions": self._actions() if self.has_stepped else [],
            "list": listed,
        }

    def job(self) -> Call | None:
        return None if self.findings else call(self.job_review)

    def on_press(self, hole: Hole) -> None:
        """Another move than the game's is tried on the analysis board."""
        game = self.game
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

    def on_show_why(self) -> None:
        if self._judged and self._judged["why"]:
            self.page.go(why_route(self.game.position, self.saved.players, self._judged["why"]))

    def on_learn(self) -> None:
        add_mistakes(self.page.storage, self._exercises())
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

    def job_review(self) -> Work:
        self.page.require_knowledge()
        reviewing = _reviewing(self.saved.start, self.saved.moves)
        reported = 0.0
        while not reviewing.step(SLICE_SECONDS):
            share = reviewing.progress
            yield call(self.on_progress, share=share) if share > reported else None
            reported = share
        return call(self.on_reviewed, findings=findings_of(reviewing.run(), self.saved))

    def on_progress(self, share: float) -> None:
        self.progress = share

    def on_reviewed(self, findings: Findings) -> None:
        self.findings = findings
        saved = self.saved
        # A copy repeats its original's moves, and an imported or shared game may be anybody's.
        if saved.players.me and (saved.origin == "new" or saved.players.friend):
            own = findings["summaries"][name_of(saved.players.me)]
            if own["accuracy"] is not None:
                accuracy, moves, errors = own["accuracy"], own["moves"], own["errors"]
                note_review(
                    self.page.storage,
                    {
                        "game": saved.id,
                        "day": self.page.today,
                        "accuracy": accuracy,
                        "moves": moves,
                        "errors": errors,
                        "habits": tally_habits(
                            saved.line,
                            _reviewing(saved.start, saved.moves)
                            .run()
                            .only(range(saved.played_out or len(saved.moves))),
                            saved.players.me,
                        ),
                    },
                )

    @property
    def _judged(self) -> JudgedMove | None:
        moves = self.findings["moves"] if self.findings else []
        return moves[self.ply] if self.ply < len(moves) else None

    def _analyse(self, game: Game) -> None:
        self.page.go(AnalysisRoute(self.saved.start, format_moves(game.moves), game=self.saved.id))

    def _marks(self) -> list[Mark]:
        move = self._judged
        if not move:
            return []
        pit, played = self.saved.line.moves[self.ply], text("review.played")
        if not move["why"]:
            return [{"hole": pit, "kind": "chosen", "tag": "✓", "spoken": played}]
        return [
            {"hole": pit, "kind": "mistake", "tag": f"−{move['cost']}", "spoken": played},
            {"hole": move["best"], "kind": "advice", "tag": "★", "spoken": text("hint.bestMove")},
        ]

    def _outlook(self, findings: Findings) -> list[Text]:
        """What an error cost, then the forecast, and then the stores, which are another thing."""
        move, players, position = self._judged, self.saved.players, self.game.position
        if self.game.outcome or not self.has_stepped:
            return []
        words = []
        if move and move["cost"]:
            words += _swing(move)
            cost = move["cost"]
            words.append(text("review.exactCost" if move["proven"] else "review.cost", count=cost))
        margin = findings["margins"][self.ply]
        forecast = describe_outlook(players, margin["value"], margin["proven"])
        south, north = (
            text("why.share", name=players.name(side), count=position.store(side)) for side in Side
        )
        return [
            *words,
            text("review.beforeMove", forecast=forecast) if move else forecast,
            text("review.inStores", south=south, north=north),
        ]

    def _overview(self, findings: Findings) -> Overview:
        players = self.saved.players
        sides: list[SideColumn] = []
        for side in sorted(Side, key=lambda side: side is not players.me):
            summary = findings["summaries"][name_of(side)]
            errors = summary["errors"]
            kinds = [text("review.kind", kind=KIND_NAME(k), count=n) for k, n in errors.items()]
            sides.append(
                {
                    "name": players.name(side),
                    "accuracy": summary["accuracy"],
                    "errors": sum(errors.values()),
                    "kinds": kinds,
                }
            )
        moments = [self._moment(ply, findings["moves"][ply]) for ply in findings["moments"]]
        title = text("review.moments" if self.saved.line.outcome else "review.momentsSoFar")
        return {"sides": sides, "title": title, "moments": moments}

    def _moment(self, ply: int, move: JudgedMove) -> Action:
        named = name_move(self.saved.line, self.saved.players, ply)
        cost = move["cost"]
        lost = text("review.lost" if move["proven"] else "review.lostAbout", count=cost)
        harm, *_ = *_swing(move), lost
        return action(text("review.moment", move=named, harm=harm), call(self.on_jump, ply=ply))

    def _own_errors(self) -> dict[int, JudgedMove]:
        """Those of the people at this device, by their plies."""
        saved = self.saved
        chosen = self.findings["moves"][: saved.played_out] if self.findings else []
        return {
            index: move
            for index, (ply, move) in enumerate(zip(saved.line.plies, chosen, strict=False))
            if move["why"] and saved.players.is_here(ply.side)
        }

    def _exercises(self) -> list[Mistake]:
        line, today = self.saved.line, date.fromisoformat(self.page.today)
        return [
            Mistake(line.positions[ply], line.moves[ply], move["best"], (self.saved.id,), today)
            for ply, move in self._own_errors().items()
            if stands_alone(line.copy(ply))
        ]

    def _ways_in(self) -> list[Action]:
        learn = action(text("review.learn"), call(self.on_learn), primary=True)
        go_through = action(text("review.goThrough"), call(self.on_jump, ply=0))
        return offered((self._exercises(), learn), (not self.has_stepped, go_through))

    def _actions(self) -> list[Action]:
        errors = self._own_errors()
        following = min(errors, key=lambda ply: (ply <= self.ply, ply), default=0)
        label = text("review.myNextMistake" if self.saved.players.me else "review.nextMistake")
        return offered(
            (errors, action(label, call(self.on_jump, ply=following))),
            (True, action(text("review.summary"), call(self.on_summary))),
            (True, action(text("panel.analyse"), call(self.on_analyse))),
        )


@lru_cache(maxsize=8)
def _reviewing(start: str, moves: str) -> coach.Reviewing:
    """Kept, so that a review that is opened again is there at once, or goes on where it stopped."""
    return coach.Reviewing(replay(start, moves))


def _swing(move: JudgedMove) -> list[Text]:
    worded = _SWING if move["proven"] else _LIKELY_SWING
    return [worded(move["swing"])] if move["swing"] else []
