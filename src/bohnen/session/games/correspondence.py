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
from bohnen.rules import Side
from bohnen.session.core.storage import Storage
from bohnen.session.core.texts import Text, text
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
    link = Correspondence(game_id or new_id(), sent=0 if i_begin else -1)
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
    return invitation(names[0], saved.line.start.turn is friend, game_id, names[1])


def as_sent(saved: SavedGame) -> SavedGame:
    """In a game of version 1, sending shows which side is the friend's."""
    assert saved.link
    players, link = saved.players, saved.link
    if not players.friend:
        saved = saved.with_line(saved.game)
        players = _with_friend(players, saved.game.turn)
    return replace(saved, players=players, link=link._replace(sent=len(saved.moves)))


def outgoing_link(saved: SavedGame) -> str:
    assert saved.link
    south, north = (player.name[:NAME_LENGTH] for player in saved.players)
    return write_addressed_link(saved.line, Envelope(saved.link.id or "", south, north))


def at_one_device(saved: SavedGame) -> SavedGame:
    """It keeps its id, so that a late link still finds it."""
    assert saved.link
    link = saved.link._replace(id=saved.link.id or "")
    return replace(saved, players=saved.players.at_one_device(), link=link)


def with_my_name(saved: SavedGame, name: str) -> SavedGame:
    named = (p._replace(name=clean_name(name)) if p.role == "person" else p for p in saved.players)
    return replace(saved, players=Players(*named))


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
        me = envelope.name(game.turn) or my_last_name(storage)
        return Arrival(_received(link, envelope, me), news=min(len(moves), 1))
    known = stored.link
    assert known
    if not _agrees(stored, format_position(game.start), moves):
        notice = text("friend.contradicts", number=number_of(game, _shared(stored, moves)))
        return Arrival(_received(link, envelope, envelope.name(game.turn)), notice=notice)
    if is_cut(link):
        return Arrival(stored)
    if len(moves) < len(stored.moves):
        is_mine = game.turn is stored.players.friend
        word = text("friend.ownOldLink" if is_mine else "friend.oldLink")
        # The link that version 1 opened and answered names the game, and tells the sides.
        if envelope.id and known.id is None and len(moves) + 1 == len(stored.moves):
            stored = _joined(stored, game, envelope, sent=max(known.sent, len(moves)))
        return Arrival(stored, word=word)
    if moves == stored.moves and not (stored.players.friend or known.id is None):
        return Arrival(stored, word=text("friend.oldLink"))
    if moves == stored.moves and known.id is None and not (envelope.id or stored.players.me):
        # Version 1 did not note whose link this was.
        return Arrival(stored)
    saved = _joined(stored.with_line(game), game, envelope, sent=len(moves))
    if game.turn is saved.players.friend:
        return Arrival(saved, word=text("friend.ownLink"))
    return Arrival(saved, news=min(len(moves), 1))


def is_cut(link: Link) -> bool:
    return link.damage is not None and link.damage.code == "link-cut"


def _received(link: Link, envelope: Envelope, my_name: str) -> SavedGame:
    game = link.game
    players = _players(game.turn, my_name, envelope.name(game.turn.other))
    facts = Correspondence(envelope.id, len(game.moves), not envelope.id, is_cut(link))
    if facts.is_cut:
        # Neither the sides nor the names are certain.
        players = _players(game.turn, "", "")
    return replace(SavedGame.of(game, players, "link"), link=facts)


def _joined(saved: SavedGame, game: Game, envelope: Envelope, sent: int) -> SavedGame:
    """With what a whole link to `game` says of the players and the id."""
    assert saved.link
    players = saved.players
    if saved.link.is_cut or not players.friend:
        players = _with_friend(players, game.turn.other)
    south, north = (
        # Each knows their own name best.
        p._replace(name=(p.name or given) if p.role == "person" else (given or p.name))
        for p, given in zip(players, map(clean_name, (envelope.south, envelope.north)), strict=True)
    )
    game_id = envelope.id or saved.link.id
    link = Correspondence(game_id, sent, saved.link.by_moves or not envelope.id)
    return replace(saved, players=Players(south, north), link=link)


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
