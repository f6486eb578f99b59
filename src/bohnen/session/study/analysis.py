"""The analysis board: move for both sides, in variations, with live values and reasons."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self, TypedDict

from bohnen import ai
from bohnen.coach.review import review_move
from bohnen.coach.searches import TRUSTED_PLIES, Sliced
from bohnen.coach.steps import cost_between
from bohnen.coach.verdicts import Judgement
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves, format_position, parse_moves
from bohnen.rules import Pit, Side
from bohnen.session.core.flow import SLICE_SECONDS, Job, Screen, call, engine, go_to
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
from bohnen.session.games.describe import describe_result, number_of, why_no_move
from bohnen.session.games.move_list import ListedMove, MoveList, list_move
from bohnen.session.games.players import TWO_PEOPLE
from bohnen.session.games.reasons import Explanation, arrow_for, question_route, why_route
from bohnen.session.games.saved import read_game, replay
from bohnen.session.routes import AnalysisRoute, EditorRoute, ShareRoute, TrialRoute
from bohnen.session.study import variations
from bohnen.session.study.findings import (
    JUDGEMENT,
    JudgedMove,
    annotate,
    judged_move,
    reason_against,
    refuse_if_too_long,
    studied_game,
)
from bohnen.session.study.outlook import describe_outlook
from bohnen.session.study.variations import VARIATIONS

# It stops by itself, so that a forgotten tab does not drain a battery.
LIMIT = ai.Limit(seconds=15)
# The values change many times a second at first, which no screen reader could follow.
_SETTLED_SECONDS = 0.7


class PitValue(TypedDict):
    pit: Pit
    value: float
    proven: bool
    line: list[Pit]


class Found(TypedDict):
    values: list[PitValue]
    depth: int
    judged: JudgedMove | None
    """The move that has led here."""


class AnalysisPanel(TypedDict):
    outlook: list[Text]
    actions: list[Action]
    list: MoveList


@dataclass
class AnalysisScreen(Screen):
    name = "analysis"
    route: AnalysisRoute
    key: str
    """That of the stored tree."""
    main: str = ""
    """The game's own moves."""
    lines: variations.Lines = field(default_factory=list)
    deletions: list[tuple[variations.Lines, str]] = field(default_factory=list)
    """The tree and the path before each of the latest deletions."""
    judged: dict[str, JudgedMove] = field(default_factory=dict)
    """By their paths, the moves after which the board has stood for long enough."""
    approved: dict[str, list[Pit]] = field(default_factory=dict)
    """By path, the moves that the board has shown as the best there. They are never blamed."""
    values: list[PitValue] = field(default_factory=list)
    depth: int = 0
    is_final: bool = False

    @classmethod
    def open(cls, page: Page, route: AnalysisRoute) -> Self:
        """The `POSITION` or `POSITION/MOVES` of the address, or else a game's board."""
        refuse_if_too_long(route.moves)
        game_id = route.game or ("" if route.start else page.game_id)
        saved = read_game(page.storage, game_id) and studied_game(page.storage, game_id)
        board = saved.game if saved else Game()
        game = replay(route.start, route.moves) if route.start else board
        route.start, route.moves = format_position(game.start), format_moves(game.moves)
        if not saved or saved.is_blank:
            route.game, screen = "", cls(page, route, route.start)
        else:
            # A game by link has another id in each browser, but its links have one.
            route.game = saved.id
            screen = cls(page, route, (saved.link and saved.link.id) or saved.id, saved.moves)
        screen.on_refresh()
        if route.game and not screen.main.startswith(route.moves):  # a move tried in the review
            screen._store()
        return screen

    @property
    def path(self) -> str:
        return self.route.moves

    @property
    def line(self) -> str:
        """The one that the arrows step along."""
        return self.path + self.route.onward

    @property
    def ply(self) -> int:
        return len(self.path)

    @property
    def game(self) -> Game:
        """It is shared: copy it before playing on."""
        return replay(self.route.start, self.path)

    def scene(self) -> Scene:
        game, best = self.game, self._best_pits()
        return {
            **TWO_PEOPLE.scene(game),
            "inviting": game.legal_moves(),
            "marks": [_mark(move, move["pit"] in best) for move in self.values],
            "arrow": arrow_for(self._error, game.moves[-1:]),
            "previews": previews(game),
        }

    def status(self) -> Status:
        if self.deletions:
            restore = action(text("analysis.restore"), call(self.on_undo), primary=True)
            return {"next": [text("analysis.deleted")], "actions": [restore]}
        game, actions = self.game, []
        if self._error:
            actions.append(action(text("why.show"), call(self.on_show_error)))
        elif len(self._best_pits()) < len(self.values):
            best = self.values[0]["pit"]
            why_best = text("analysis.whyBest", pit=best)
            actions.append(action(why_best, call(self.on_ask_why, pit=best)))
        editor = EditorRoute(format_position(game.position))
        actions.append(action(text("editor.title"), go_to(editor)))
        if game.outcome:
            result = describe_result(game, TWO_PEOPLE)
            return {"news": self._reason(), "next": result, "actions": actions}
        words = self._reason() or [self._outlook(), *self._equals()]
        return {"next": words, "actions": actions, "silent": True}

    def panel(self) -> AnalysisPanel:
        is_variation = not self.lines[0].startswith(self.path)
        play = action(
            text("panel.playFromHere"), go_to(TrialRoute(start=self.route.start, moves=self.path))
        )
        share = ShareRoute(link=self.route.address())
        return {
            "outlook": self._best_line(),
            "actions": offered(
                (is_variation, action(text("analysis.promote"), call(self.on_promote))),
                (self.ply, action(text("analysis.delete"), call(self.on_delete))),
                (not self.game.outcome, play),
                (True, action(text("analysis.link"), go_to(share))),
            ),
            "list": self._move_list(),
        }

    def job(self) -> Call | None:
        return None if self.is_final else call(self.job_search, path=self.path)

    def on_press(self, hole: Hole) -> None:
        game = self.game
        if not isinstance(hole, int) or hole not in game.legal_moves():
            self.page.say(why_no_move(game, hole))
            return
        path = self.path + format_moves([hole])
        refuse_if_too_long(path)
        self._change(variations.with_line(self.lines, path))
        self._go_to(path)

    def on_step(self, plies: int) -> None:
        self._go_to(self.line[: max(0, self.ply + plies)])

    def on_jump(self, index: int) -> None:
        """A move of the list was chosen."""
        paths = [path for run in variations.runs(self.lines) for path in run.paths]
        # A second click can come before the list shows a deletion.
        if index < len(paths):
            self._go_to(paths[index])
            self._follow(variations.line_through(self.lines, self.path))

    def on_promote(self) -> None:
        self._change(variations.promoted(self.lines, self.path))

    def on_delete(self) -> None:
        if path := self.path:
            deletions = [*self.deletions, (self.lines, path)]
            self._change(variations.without_move(self.lines, path))
            self._go_to(path[:-1])
            self.deletions = deletions

    def on_show_error(self) -> None:
        if self._error:
            self.page.go(why_route(self.game.positions[-2], TWO_PEOPLE, self._error))

    def on_ask_why(self, pit: Pit) -> None:
        """It is compared with the best of the worse moves, by the values that are on show."""
        for asked in (move for move in self.values if move["pit"] == pit):
            if rival := next((move for move in self.values if self._cost(asked, move)), None):
                route = question_route(self.game.position, TWO_PEOPLE, rival["pit"], pit)
                route.values = [{**asked}, {**rival}]
                self.page.go(route)

    def on_undo(self) -> None:
        """Bring back what was just deleted, or else step back."""
        if not self.deletions:
            self.on_step(-1)
            return
        *earlier, (lines, path) = self.deletions
        self._change(lines)
        self._go_to(path)
        self.deletions = earlier

    def on_refresh(self) -> None:
        """The stored tree, with what the game has gained since and the moves of this place."""
        tree = VARIATIONS.load(self.page.storage).get(self.key)
        lines = [line for line in tree["lines"] if self._is_playable(line)] if tree else []
        if not (tree and lines and tree["main"] == self.main):
            lines = variations.with_line(lines, self.main)
        self.lines = variations.with_line(lines, self.line)
        self._follow(variations.line_through(self.lines, self.line))

    def job_search(self, path: str) -> Job:
        """The values improve and the last move is judged, a slice of each in turn.

        Each report holds all that is known, since the page drops one that the next overtakes.
        """
        game = replay(self.route.start, path)
        analysis = None if game.outcome else engine.analyse(game, LIMIT)
        judging = None
        if path and path not in self.judged:
            judging = Sliced(review_move(engine, game.copy(len(path) - 1), game.moves[-1]))
        found: Found = {"values": [], "depth": 0, "judged": None}
        has_spoken = False
        while analysis or judging:
            news, speaks = found.copy(), False
            if analysis:
                is_done = analysis.step(SLICE_SECONDS)
                if is_done or analysis.depth != found["depth"]:
                    news["values"], news["depth"] = _values(analysis), analysis.depth
                    speaks = not has_spoken and analysis.seconds > _SETTLED_SECONDS
                analysis = None if is_done else analysis
            if judging and judging.step(SLICE_SECONDS):
                news["judged"], judging = judged_move(judging.run()[1], TWO_PEOPLE), None
            has_news, found, has_spoken = news != found, news, has_spoken or speaks
            yield call(self.on_found, found=found, speaks=speaks) if has_news else None
        return call(self.on_found, found=found, speaks=True, is_final=True)

    def on_found(self, found: Found, speaks: bool, is_final: bool = False) -> None:
        self.values, self.depth, self.is_final = found["values"], found["depth"], is_final
        words = [self._outlook(), *self._best_line()] if speaks and self.values else []
        if self.values and (speaks or self.path in self.approved):
            self.approved[self.path] = self._best_pits()
        if found["judged"] and self.path not in self.judged:
            is_approved = self.game.moves[-1] in self.approved.get(self.path[:-1], ())
            best: JudgedMove = {"judgement": Judgement.BEST.value, "why": None}
            self.judged[self.path] = best if is_approved else found["judged"]
            words = self._reason() + words
        if words:
            self.page.announce(*words)

    def _is_playable(self, line: str) -> bool:
        try:
            refuse_if_too_long(line)
            return line in self.lines or bool(replay(self.route.start, line))
        except BohnenError:
            return False

    def _change(self, lines: variations.Lines) -> None:
        if lines != self.lines:
            self.lines = lines
            self._store()

    def _store(self) -> None:
        storage, tree = self.page.storage, variations.Tree(lines=self.lines, main=self.main)
        if (trees := VARIATIONS.load(storage)).get(self.key) != tree:
            VARIATIONS.save(storage, trees | {self.key: tree})

    def _follow(self, line: str) -> None:
        self.route.onward = line[self.ply :]

    def _go_to(self, path: str) -> None:
        """The arrows stay on their line for as long as the move is on it."""
        before, line, self.deletions = self.path, self.line, []
        self.route.moves = path
        is_on_it = line in self.lines and line.startswith(path)
        self._follow(line if is_on_it else variations.line_through(self.lines, path))
        if path != before:
            self.values, self.is_final = [], False
            self.page.animate(self.game, int(path[:-1] == before))

    @property
    def _error(self) -> Explanation | None:
        return self.judged[self.path]["why"] if self.path in self.judged else None

    def _reason(self) -> list[Text]:
        if not (why := self._error):
            return []
        judgement = JUDGEMENT(self.judged[self.path]["judgement"])
        judged = text("review.judged", pit=why["line"][0], judgement=judgement)
        return [judged, *reason_against(why, why["gist"])]

    def _cost(self, better: PitValue, worse: PitValue) -> int:
        values = (ai.MoveValue(m["pit"], m["value"], m["proven"], ()) for m in (better, worse))
        return cost_between(self.game.position, *values)

    def _best_pits(self) -> list[Pit]:
        return sorted(move["pit"] for move in self.values if not self._cost(self.values[0], move))

    def _equals(self) -> list[Text]:
        pits, is_exact = self._best_pits(), all(move["proven"] for move in self.values)
        equal = text("analysis.equal" if is_exact else "analysis.aboutEqual", pits=pits)
        return [equal] if len(pits) > 1 else []

    def _move_list(self) -> MoveList:
        moves: dict[str, ListedMove] = {}
        game = self.game
        after = {"": game.start}
        for depth, paths in variations.runs(self.lines):
            for path in paths:
                ply = after[path[:-1]].ply(*parse_moves(path[-1]))
                after[path] = ply.after
                moves[path] = list_move(ply, number_of(game, len(path) - 1), TWO_PEOPLE)
                if depth:
                    moves[path]["spoken"].insert(0, text("analysis.variation"))
                if path in self.judged:
                    annotate(moves[path], self.judged[path]["judgement"])
            moves[paths[0]]["begins_run"] = depth
        current = ["", *moves].index(self.path) - 1
        return {"moves": list(moves.values()), "first": 0, "current": current}

    def _outlook(self) -> Text:
        if not self.values:
            return text("analysis.analysing")
        best = self.values[0]["value"]
        margin = best if self.game.turn is Side.SOUTH else -best
        return describe_outlook(TWO_PEOPLE, margin, all(move["proven"] for move in self.values))

    def _best_line(self) -> list[Text]:
        if not self.values:
            return []
        line = text("panel.bestLine", line=self.values[0]["line"])
        return [line, text("analysis.depth", count=(self.depth + 1) // 2)]


def _values(analysis: ai.Analysis) -> list[PitValue]:
    return [
        {"pit": m.pit, "value": m.value, "proven": m.proven, "line": [*m.line[:TRUSTED_PLIES]]}
        for m in analysis.moves
    ]


def _mark(move: PitValue, is_best: bool) -> Mark:
    value = move["value"]
    if move["proven"]:
        tag = text("analysis.proven", value=value)
    else:
        tag = text("analysis.whole" if abs(value) >= 9.95 else "analysis.tenths", value=value)
    spoken = text("analysis.best", value=tag) if is_best else tag
    return {
        "hole": move["pit"],
        "kind": "advice" if is_best else "value",
        "tag": tag,
        "spoken": spoken,
    }
