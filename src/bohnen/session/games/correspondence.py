"""A game with a friend by link: beginning one, sending a move, and placing a link that arrives.

A link holds the whole game, and its receiver is the side to move. Its id names the game. A link
without one comes from version 1, and is placed by its moves.
"""

from __future__ import annotations

import hashlib
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from bohnen.game import Game
from bohnen.notation import format_moves, format_position
from bohnen.notation.links import NAME_LENGTH, Envelope, Link, write_addressed_link
from bohnen.notation.results import WINNERS
from bohnen.rules import Side
from bohnen.session.core.storage import Storage
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import name_of
from bohnen.session.games.describe import number_of
from bohnen.session.games.players import Player, Players
from bohnen.session.games.saved import Correspondence, SavedGame, all_games, new_id

COMMON_PLIES = 6
"""Unrelated games may well share fewer plies than this."""


class Arrival(NamedTuple):
    saved: SavedGame
    """The game as it is to be stored."""
    news: int = 0
    """How many of its last plies to show."""
    word: Text | None = None
    notice: Text | None = None


def invitation(name: str, i_begin: bool, game_id: str | None = None, friend: str = "") -> SavedGame:
    """South begins. Nothing has been sent yet, not even the start."""
    players = _players(Side.SOUTH if i_begin else Side.NORTH, name, friend)
    link = Correspondence(game_id or new_id(), 0 if i_begin else -1, heard_name=clean_name(friend))
    return replace(SavedGame.of(Game(), players, "link"), link=link)


def rematch(storage: Storage, saved: SavedGame) -> SavedGame:
    """The other begins. Both friends come to the same id, so two offers make one game."""
    me, friend, link = saved.players.me, saved.players.friend, saved.link
    assert me and friend and link
    game_id = hashlib.sha256((link.id or saved.start + saved.moves).encode()).hexdigest()[:12]
    for other in all_games(storage):
        if other.link and other.link.id == game_id:
            return other.verified()
    names = saved.players.of(me).name, saved.players.of(friend).name
    invited = invitation(names[0], saved.line.start.turn is friend, game_id, names[1])
    assert invited.link
    return replace(invited, link=invited.link._replace(heard_name=link.heard_name))


def as_sent(saved: SavedGame) -> SavedGame:
    """In a game of version 1, sending shows which side is the friend's."""
    assert saved.link
    players, link = saved.players, saved.link
    if not players.friend:
        saved = saved.with_line(saved.game)
        players = _with_friend(players, saved.game.turn)
    return replace(saved, players=players, link=link._replace(sent=saved.to_send))


def outgoing_link(saved: SavedGame) -> str:
    assert saved.link
    south, north = (player.name[:NAME_LENGTH] for player in saved.players)
    # Either friend can end a decided game, so neither its turn nor its result tells who did.
    to = saved.players.friend if saved.result and saved.line.decided_for else None
    envelope = Envelope(saved.link.id or "", south, north, to)
    return write_addressed_link(saved.line, envelope, saved.result)


def at_one_device(saved: SavedGame) -> SavedGame:
    """It keeps its id, so that a late link still finds it, and `by_link_again` can undo this."""
    assert saved.link and saved.players.friend
    link = saved.link._replace(id=saved.link.id or "", absent=name_of(saved.players.friend))
    return replace(saved, players=saved.players.at_one_device(), link=link)


def by_link_again(saved: SavedGame) -> SavedGame:
    """The next link carries the moves that were made meanwhile."""
    assert saved.link and saved.link.absent
    friend, plies = Side(saved.link.absent), len(saved.moves)
    is_mine_to_move = saved.line.turn is not friend and not saved.is_over
    sent = plies if is_mine_to_move else min(saved.link.sent, saved.to_send)
    link = saved.link._replace(sent=sent, absent=None)
    players = _with_friend(saved.players, friend)
    return replace(saved, players=players, link=link, ply=plies, undone=False)


def clean_name(name: str) -> str:
    whole = name.encode(errors="ignore").decode()
    return " ".join(whole.split())[:NAME_LENGTH].strip()


def my_last_name(storage: Storage) -> str:
    games = (saved.players for saved in reversed(all_games(storage)) if saved.players.friend)
    return next((each.of(each.me).name for each in games if each.me), "")


def fitting_games(storage: Storage, link: Link, envelope: Envelope) -> list[SavedGame]:
    """The stored games that a link may belong to. Of those with its id, the closest."""
    games = [saved for saved in all_games(storage) if saved.link]
    start, moves = format_position(link.game.start), format_moves(link.game.moves)
    own = [saved for saved in games if envelope.id and saved.link and saved.link.id == envelope.id]
    if own:
        return [max(own, key=lambda saved: (_agrees(saved, start, moves), _shared(saved, moves)))]
    return [
        saved
        for saved in games
        if _agrees(saved, start, moves) and _fits_by_moves(saved, link.game, bool(envelope.id))
    ]


def arrive(storage: Storage, link: Link, envelope: Envelope, stored: SavedGame | None) -> Arrival:
    """What a link makes of the stored game that it belongs to, or of none."""
    game, moves = link.game, format_moves(link.game.moves)
    if stored is None:
        me = envelope.name(_receiver(link, envelope)) or my_last_name(storage)
        return Arrival(_received(link, envelope, me), news=min(len(moves), 1))
    known = stored.link
    assert known
    start = format_position(game.start)
    if stored.is_unsent and known.sent < len(moves) and not _agrees(stored, start, moves):
        # The move that counts was sent from another device.
        stored = stored.with_line(stored.line.copy(max(known.sent, 0)))
    if not _agrees(stored, start, moves):
        notice = text("friend.contradicts", number=number_of(game, _shared(stored, moves)))
        return Arrival(
            _received(link, envelope, envelope.name(_receiver(link, envelope))), notice=notice
        )
    if is_cut(link):
        return Arrival(stored)
    if stored.result and not stored.is_unsent:
        return Arrival(stored, word=None if link.result else text("friend.hasEnded"))
    # A friend can give up while the answer to the last move is on its way.
    if link.result and len(moves) + 1 >= len(stored.moves):
        news = int(len(moves) > len(stored.moves))
        ended = replace(stored.with_line(game), result=link.result)
        return Arrival(_joined(ended, link, envelope), news=news)
    if stored.result and moves == stored.moves:
        return Arrival(stored, word=text("friend.oldLink"))
    if len(moves) < len(stored.moves):
        is_mine = game.turn is stored.players.friend
        word = text("friend.ownOldLink" if is_mine else "friend.oldLink")
        # The link that version 1 opened and answered names the game, and tells the sides.
        if envelope.id and known.id is None and len(moves) + 1 == len(stored.moves):
            stored = _joined(stored, link, envelope, sent=known.sent)
        return Arrival(stored, word=word)
    if moves == stored.moves and not (stored.players.friend or known.id is None):
        return Arrival(stored, word=text("friend.oldLink"))
    if moves == stored.moves and known.id is None and not (envelope.id or stored.players.me):
        # Version 1 did not note whose link this was.
        return Arrival(stored)
    saved = _joined(stored.with_line(game), link, envelope)
    if (
        stored.result
        and not game.outcome
        and game.decided_for in (None, WINNERS.get(stored.result))
    ):
        saved = replace(saved, result=stored.result)  # it is still to be sent
    if game.turn is saved.players.friend:
        return Arrival(saved, word=text("friend.ownLink"))
    return Arrival(saved, news=min(len(moves), 1))


def is_cut(link: Link) -> bool:
    return link.damage is not None and link.damage.code == "link-cut"


def _receiver(link: Link, envelope: Envelope) -> Side:
    """Unless the link says, the side to move or the winner by resignation."""
    if envelope.to:
        return envelope.to
    if link.result in ("1-0", "0-1") and not link.game.decided_for:
        return Side.SOUTH if link.result == "1-0" else Side.NORTH
    return link.game.turn


def _received(link: Link, envelope: Envelope, my_name: str) -> SavedGame:
    game, me = link.game, _receiver(link, envelope)
    # In a cut link, neither the sides nor the names are certain.
    mine, friends = ("", "") if is_cut(link) else (my_name, clean_name(envelope.name(me.other)))
    sent = len(game.moves) + bool(link.result)
    facts = Correspondence(envelope.id, sent, not envelope.id, is_cut(link), friends)
    saved = SavedGame.of(game, _players(me, mine, friends), "link")
    return replace(saved, link=facts, result=link.result)


def _joined(saved: SavedGame, link: Link, envelope: Envelope, sent: int = 0) -> SavedGame:
    """With what a whole link says of the players and the id."""
    players, known = saved.players, saved.link
    assert known
    if known.is_cut or not players.friend:
        players = _with_friend(players, _receiver(link, envelope).other)
    me, friend = players.me, players.friend
    assert me and friend
    heard = clean_name(envelope.name(friend))
    if not players.of(me).name:
        players = players.renamed(me, clean_name(envelope.name(me)))
    # The player's own link only repeats what the friend is called here.
    if heard and heard != known.heard_name and (_receiver(link, envelope) is me or link.result):
        players = players.renamed(friend, heard)
    else:
        heard = known.heard_name
    sent = max(sent, len(link.game.moves) + bool(link.result))
    facts = Correspondence(envelope.id or known.id, sent, known.by_moves or not envelope.id)
    return replace(saved, players=players, link=facts._replace(heard_name=heard))


def _fits_by_moves(saved: SavedGame, game: Game, has_id: bool) -> bool:
    """Whether a link that agrees with a stored game, but lacks its id, is taken to belong to it."""
    link, friend, plies = saved.link, saved.players.friend, len(game.moves)
    assert link
    if has_id and link.id is not None:
        return False
    if link.is_cut:
        return not link.id
    if plies > len(saved.moves):
        is_awaited = game.turn.other is friend and link.sent == len(saved.moves)
        return plies == len(saved.moves) + 1 and (is_awaited or (not friend and not link.id))
    if not plies:
        return game.turn is not friend and (not link.id or link.by_moves)
    return not link.id or link.by_moves or plies >= COMMON_PLIES


def _agrees(saved: SavedGame, start: str, moves: str) -> bool:
    return saved.start == start and _shared(saved, moves) in (len(moves), len(saved.moves))


def _shared(saved: SavedGame, moves: str) -> int:
    pairs = zip(saved.moves, moves, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _players(me: Side, my_name: str, friends_name: str) -> Players:
    mine, other = Player("person", clean_name(my_name)), Player("friend", clean_name(friends_name))
    return Players(mine, other) if me is Side.SOUTH else Players(other, mine)


def _with_friend(players: Players, friend: Side) -> Players:
    return _players(friend.other, players.of(friend.other).name, players.of(friend).name)
