"""The coach's verdicts as the review and the analysis board show them."""

from typing import TypedDict

from bohnen import coach
from bohnen.errors import BohnenError
from bohnen.session.core.storage import Storage
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.games.move_list import ListedMove
from bohnen.session.games.players import Players
from bohnen.session.games.reasons import Explanation, explanation
from bohnen.session.games.saved import SavedGame, game_to_study, require_game

MOST_PLIES = 1_000
"""Beyond this, a review takes minutes and the analysis board seconds for each step."""
JUDGEMENT = TextGroup("review.judgements", coach.Judgement)
_SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class JudgedMove(TypedDict):
    judgement: str
    why: Explanation | None
    """For an error."""


def refuse_if_too_long(moves: str) -> None:
    if len(moves) > MOST_PLIES:
        raise BohnenError("the game is too long to study", "too-long-to-study", limit=MOST_PLIES)


def studied_game(storage: Storage, game_id: str) -> SavedGame:
    """A game that is refused gets no mark of help."""
    refuse_if_too_long(require_game(storage, game_id).moves)
    return game_to_study(storage, game_id)


def judged_move(move: coach.Verdict, players: Players) -> JudgedMove:
    why = None
    if move.judgement.blames:
        why = explanation(players, move.played_line, move.best_line, move.reason)
    return {"judgement": move.judgement.value, "why": why}


def reason_against(why: Explanation, told: list[Text]) -> list[Text]:
    """An error's reason in these words, unless it cannot be counted."""
    better = text("review.better", pit=why["better_line"][0])
    if not why["gist"]:
        return [better, text("why.hardToSee")]
    return told if why["shows_in_line"] else [better, *told]


def annotate(listed: ListedMove, judgement: str) -> None:
    listed["sign"] = _SIGNS.get(judgement, "")
    listed["spoken"].append(JUDGEMENT(judgement))
