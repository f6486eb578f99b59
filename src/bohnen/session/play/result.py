"""The result card: who has won and how, and where the beans came from."""

from __future__ import annotations

from bohnen.game import Game, Termination
from bohnen.notation.records import EarlyEnd, Record, early_end
from bohnen.notation.results import WINNERS
from bohnen.rules import Side
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Headline, Status, swept_by
from bohnen.session.games.describe import describe_result, describe_winner, written_result
from bohnen.session.games.players import TWO_PEOPLE, Players
from bohnen.session.games.saved import SavedGame


def result_card(saved: SavedGame) -> Status:
    """The status of a game that is decided or over, without its buttons."""
    game, players = saved.game, _those_who_played(saved)
    card: Status = {"result": _headline(saved, players), "next": []}
    if game.outcome:
        card["news"] = [_why_it_ended(game, players), *_shares(game, players)]
    elif saved.result:
        card["news"] = [_why_it_ended_early(saved, players)]
    else:
        card["news"], card["next"] = [_past_half(game)], [text("result.finishOrPlayOn")]
    return card


def describe_end(saved: SavedGame) -> list[Text]:
    """The same in one line."""
    players = _those_who_played(saved)
    if saved.game.outcome:
        return describe_result(saved.game, players)
    return [_why_it_ended_early(saved, players), _headline(saved, players)["words"]]


def _those_who_played(saved: SavedGame) -> Players:
    """A link to look at does not say who played, and the computer here has had no part in it."""
    is_only_seen = saved.origin == "link" and not (saved.link or saved.changed or saved.power)
    return TWO_PEOPLE if is_only_seen else saved.players


def _early_end(saved: SavedGame) -> EarlyEnd | None:
    return early_end(Record(saved.line, saved.tags, result=saved.result))


def _headline(saved: SavedGame, players: Players) -> Headline:
    end = _early_end(saved)
    winner = end.winner if end else saved.game.decided_for
    if saved.game.outcome:
        words = describe_winner(saved.game, players)
    elif end and end.result not in WINNERS and not saved.game.decided_for:
        winner, words = None, text("result.stopped")
    elif winner is None:
        words = text("result.drawn")
    elif winner is players.me:
        words = text("result.youHaveWon")
    else:
        words = text("result.sideHasWon", name=players.name(winner))
    if winner is None:
        return {"words": words, "tone": "drawn"}
    return {"words": words, "tone": "won" if players.is_here(winner) else "lost"}


def _past_half(game: Game) -> Text:
    return text("result.pastHalf", count=max(map(game.position.store, Side)))


def _why_it_ended_early(saved: SavedGame, players: Players) -> Text:
    end = _early_end(saved)
    assert end
    winner = end.winner
    if end.reason == "forfeit" and winner:
        # A referee gives the cause as the last comment.
        cause = saved.comments.get(str(saved.ply), "")
        return text("result.forfeit", name=players.name(winner.other), cause=cause)
    if winner is saved.game.decided_for is not None:
        return _past_half(saved.game)
    if end.reason != "resignation" or winner is None:
        return text("play.recordEnds", result=written_result(end.result))
    if winner.other is players.me:
        return text("result.youResigned")
    return text("result.sideResigned", name=players.name(winner.other))


def _why_it_ended(game: Game, players: Players) -> Text:
    """It also says who got the beans that were still on the board."""
    if game.outcome and game.outcome.termination is Termination.REPETITION:
        return text("result.repetition")
    starved, taker = game.turn, game.turn.other
    count = swept_by(game, taker)
    if not count:
        return text("result.emptyBoard")
    if taker is players.me:
        return text("result.youSweep", starved=players.name(starved), count=count)
    if starved is players.me:
        return text("result.youStarve", taker=players.name(taker), count=count)
    return text(
        "result.sideSweeps", starved=players.name(starved), taker=players.name(taker), count=count
    )


def _shares(game: Game, players: Players) -> list[Text]:
    """What each side had captured before the sweep, if there was one."""
    if not any(swept_by(game, side) for side in Side):
        return []
    mine = players.me or Side.SOUTH
    first, second = (
        text("result.share", name=players.name(side), count=game.positions[-1].store(side))
        for side in (mine, mine.other)
    )
    return [text("result.tally", first=first, second=second)]
