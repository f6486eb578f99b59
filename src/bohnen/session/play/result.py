"""The result card: who has won and how, where the beans came from, and what to do next."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from bohnen.ai import POWERS
from bohnen.game import Game, Termination
from bohnen.rules import Side
from bohnen.session.core.storage import Storage
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Call, Result, Status, action, swept_by
from bohnen.session.games.describe import describe_winner
from bohnen.session.games.level import describe_level, next_power
from bohnen.session.games.players import Players
from bohnen.session.games.saved import SavedGame


class Events(NamedTuple):
    """What the card's buttons can send."""

    finish: Call
    again: Call
    review: Call
    even: Call
    at_power: Callable[[int], Call]
    way_back: Action | None
    """To the screen from which the game was started."""


def result_card(saved: SavedGame, plain: Status, events: Events, storage: Storage) -> Status:
    """The status of a game that is decided or over, in place of the plain line."""
    game, players = saved.game, saved.players
    due = next_power(storage, saved) if game.outcome else None
    card: Status = {
        "result": _result(game, players),
        "next": plain["next"],
        "actions": plain.get("actions", []) if players.friend else _steps(saved, events, due),
    }
    if not game.outcome:
        card["news"] = [text("result.pastHalf", count=max(map(game.position.store, Side)))]
        return card
    card["news"] = [_why_it_ended(game, players), _tally(game)]
    if not saved.is_unsent:
        card["next"] = [text("result.due", power=due)] if due else describe_level(storage, saved)
    return card


def _steps(saved: SavedGame, events: Events, due: int | None) -> list[Action]:
    """The card's buttons, the obvious one first. A phone has room for three."""
    steps = [events.way_back or action(text("result.again"), events.again)]
    if saved.moves:
        steps.append(action(text("result.review"), events.review))
    if not saved.game.outcome:
        steps.insert(0, action(text("result.finish"), events.finish))
    elif not events.way_back and (other := _other_opponent(saved, events)):
        steps.insert(0 if due else len(steps), other)
    steps[0]["primary"] = True
    return steps


def _other_opponent(saved: SavedGame, events: Events) -> Action | None:
    """A Power down after a loss, else one up. Only the even game goes below the first."""
    level = saved.players.level
    if level is None or saved.players.is_even or level not in POWERS:
        return None
    power = int(level) + (-1 if saved.game.decided_for is saved.players.computer else 1)
    if power in POWERS:
        return action(text("result.tryPower", power=power), events.at_power(power))
    return action(text("result.tryEven"), events.even) if power < POWERS[0] else None


def _result(game: Game, players: Players) -> Result:
    winner = game.decided_for
    if game.outcome or winner is None:
        headline = describe_winner(game, players)
    elif winner is players.me:
        headline = text("result.youHaveWon")
    else:
        headline = text("result.sideHasWon", name=players.name(winner))
    if winner is None:
        return {"headline": headline, "tone": "drawn"}
    return {"headline": headline, "tone": "won" if players.is_here(winner) else "lost"}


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


def _tally(game: Game) -> Text:
    """The winner's figures come first, as in the headline."""
    first = game.decided_for or Side.SOUTH
    unswept = game.positions[-1]
    return text(
        "result.tally",
        captured=unswept.store(first),
        otherCaptured=unswept.store(first.other),
        swept=swept_by(game, first),
        otherSwept=swept_by(game, first.other),
    )
