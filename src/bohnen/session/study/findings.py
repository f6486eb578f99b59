"""A review as the page keeps it, and its summary."""

from dataclasses import replace
from typing import TypedDict

from bohnen import coach
from bohnen.coach.verdicts import Summary
from bohnen.rules import Pit
from bohnen.session.core.texts import TextGroup
from bohnen.session.core.views import SideName, name_of
from bohnen.session.games.move_list import ListedMove
from bohnen.session.games.players import Players
from bohnen.session.games.reasons import UNCLEAR, Explanation, explanation
from bohnen.session.games.saved import SavedGame

JUDGEMENT = TextGroup("review.judgements", coach.Judgement)
_SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class Margin(TypedDict):
    value: float
    proven: bool


class JudgedMove(TypedDict):
    best: Pit
    cost: int
    proven: bool
    judgement: str
    swing: str | None
    best_line: list[Pit]
    why: Explanation | None
    """For an error."""


class SideSummary(TypedDict):
    accuracy: int | None
    moves: int
    errors: dict[str, int]
    """By kind, the commonest first."""


class Findings(TypedDict):
    margins: list[Margin]
    moves: list[JudgedMove]
    turning_point: int | None
    moments: list[int]
    summaries: dict[SideName, SideSummary]


def findings_of(review: coach.Review, saved: SavedGame) -> Findings:
    """The summary leaves out the moves that were played out automatically."""
    chosen = replace(review, moves=review.moves[: saved.played_out])
    return {
        "margins": [{"value": each.value, "proven": each.proven} for each in review.margins],
        "moves": [judged_move(move, saved.players) for move in review.moves],
        "turning_point": review.turning_point,
        "moments": list(chosen.moments),
        "summaries": {name_of(side): _summary(each) for side, each in chosen.summaries.items()},
    }


def judged_move(move: coach.MoveReview, players: Players) -> JudgedMove:
    why = explanation(players, move.played_line, move.best_line, move.reason)
    return {
        "best": move.best,
        "cost": move.cost,
        "proven": move.proven,
        "judgement": move.judgement.value,
        "swing": move.swing.value if move.swing else None,
        "best_line": list(move.best_line),
        "why": why if move.judgement.blames else None,
    }


def annotate(listed: ListedMove, move: JudgedMove) -> None:
    listed["sign"] = _SIGNS.get(move["judgement"], "")
    listed["spoken"].append(JUDGEMENT(move["judgement"]))


def _summary(summary: Summary) -> SideSummary:
    kinds = summary.kinds.most_common()
    return {
        "accuracy": summary.accuracy,
        "moves": summary.judgements.total(),
        "errors": {kind.value if kind else UNCLEAR: count for kind, count in kinds},
    }
