"""A game's state in words, for every screen that shows one."""

from bohnen.ai import POWERS
from bohnen.game import Game, Termination
from bohnen.notation import move_number
from bohnen.rules import Ply, Side, owner
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Hole
from bohnen.session.games.players import Players

_ENDING = TextGroup("play.endings", Termination)
_POWER = TextGroup("play.powers", POWERS)


def describe_result(game: Game, players: Players) -> list[Text]:
    """Why a finished game is over, and who has won it."""
    if game.outcome is None:
        return []
    return [_ENDING(game.outcome.termination), describe_winner(game, players)]


def describe_winner(game: Game, players: Players) -> Text:
    """The winner of a finished game, with the score."""
    winner = game.decided_for
    if winner is None:
        return text("play.draw")
    fewer, more = sorted(map(game.position.store, Side))
    if winner is players.me:
        return text("play.youWin", more=more, fewer=fewer)
    return text("play.sideWins", name=players.name(winner), more=more, fewer=fewer)


def describe_news(game: Game, players: Players) -> list[Text]:
    """Who has won a game that still runs, else what the last move won or who the opponent is."""
    if winner := game.decided_for:
        if winner is players.me:
            return [text("play.youDecided")]
        return [text("play.sideDecided", name=players.name(winner))]
    if not game.plies and players.is_even:
        return [text("play.evenGame")]
    if not game.plies:
        return [_POWER(power) for power in POWERS if power == players.level]
    if not (last := game.plies[-1]).won:
        return []
    if last.side is players.me:
        return [text("play.youWon", count=last.won)]
    return [text("play.sideWon", name=players.name(last.side), count=last.won)]


def describe_turn(game: Game, players: Players) -> Text:
    side = game.turn
    first, last = side.pits[0], side.pits[-1]
    if side is players.computer:
        return text("play.clickStore")
    if side is players.me:
        return text("play.yourTurn", first=first, last=last)
    return text("play.turnOf", name=players.name(side), first=first, last=last)


def why_no_move(game: Game, hole: Hole) -> Text:
    """A gentle word for a press that is no legal move."""
    if game.outcome:
        return text("play.gameOver")
    if not isinstance(hole, int):
        return text("play.noStoreMove")
    return text("play.emptyPit" if owner(hole) is game.turn else "play.otherRow")


def number_of(game: Game, index: int) -> int:
    """The number that a record gives to the ply at this index, without its dots."""
    return int(move_number(game.start, index).rstrip("."))


def describe_capture(ply: Ply) -> Text:
    """Why a move captured, by the pit in which it ended."""
    (pit, beans), *chain = ply.captures
    return text("play.madeChain" if chain else "play.made", pit=pit, count=beans)


def written_result(result: str) -> str:
    """A record's result as it is set in print."""
    return result.replace("1/2", "½").replace("-", "–")
