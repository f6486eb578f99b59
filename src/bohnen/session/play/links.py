"""Links that arrive, and the link by which a game or a position is shown to somebody."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

from bohnen.game import Game
from bohnen.notation import format_moves
from bohnen.notation.links import Link, read_addressed_link, write_link
from bohnen.rules import Side
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, problem_text, text
from bohnen.session.games import correspondence
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.saved import SavedGame, all_games, read_game, require_game, write_game


class Doubt(TypedDict):
    """A link without an id that could also belong elsewhere."""

    link: str
    games: list[str]
    """The ids of the games to choose from, if it has not been placed."""
    before: Json | None
    """The game into which it has been placed, as that stood."""


class Opened(NamedTuple):
    saved: SavedGame | None
    """None while the player has to choose."""
    look: int | None = None
    doubt: Doubt | None = None


def open_link(page: Page, written: str, chosen: str | None = None) -> Opened:
    """Store a link's game. `chosen` is the id of the game that it belongs to, or "" for none."""
    link, envelope = read_addressed_link(written)
    if not link.two_players:
        if link.damage:
            page.notify(problem_text(link.damage))
        return _open_to_look_at(page, link)
    fitting = correspondence.fitting_games(page.storage, link, envelope)
    if fitting and correspondence.is_cut(link):
        page.notify(text("friend.cutShort"))
    elif link.damage and (correspondence.is_cut(link) or not envelope.id):
        # A link with an id says how long it is, so a message's words around it do no harm.
        page.notify(problem_text(link.damage))
    if chosen is not None:
        fitting = [saved for saved in fitting if saved.id == chosen]
    if len(fitting) > 1 and not correspondence.is_cut(link):
        ids = [saved.id for saved in fitting]
        return Opened(None, doubt={"link": written, "games": ids, "before": None})

    stored = fitting[-1].verified() if fitting else None
    saved, news, word, notice = correspondence.arrive(page.storage, link, envelope, stored)
    if saved != stored:
        write_game(page.storage, saved)
    page.animate(saved.line, news)
    if word:
        page.say(word)
    if notice:
        page.notify(notice)
    doubt: Doubt | None = None
    is_short = len(link.game.moves) < correspondence.COMMON_PLIES
    if stored and stored.link and is_short and chosen is None and not link.damage:
        is_named = envelope.id and envelope.id == stored.link.id
        doubt = None if is_named else {"link": written, "games": [], "before": stored.to_json()}
    return Opened(saved, doubt=doubt)


def describe_choices(page: Page, ids: list[str]) -> list[tuple[str, Text]]:
    """The games that a link may answer, and last a new one, each by its id and in words."""
    choices = []
    games = (saved for saved in all_games(page.storage) if saved.id in ids)
    for number, saved in enumerate(games, 1):
        south, north = map(saved.players.name, Side)
        label = text(
            "friend.choice", number=number, south=south, north=north, created=saved.created
        )
        choices.append((saved.id, label))
    return [*choices, ("", text("friend.newGame"))]


def share(page: Page, what: Literal["game", "position"]) -> str:
    """A link to this tab's game, for looking at. Nothing changes by it."""
    game = require_game(page.storage, page.game_id).game
    return write_link(game if what == "game" else Game(start=game.positions[-1]))


def my_name(page: Page) -> str:
    """The name that the player gave in the last game with a friend."""
    return correspondence.my_last_name(page.storage)


def _open_to_look_at(page: Page, link: Link) -> Opened:
    """It goes on against the computer. The same link finds the same game, and shows its place."""
    players = AGAINST_COMPUTER.at_level(page.settings["power"])
    opened, moves = SavedGame.of(link.game, players, "link"), format_moves(link.game.moves)
    name = f"{opened.start} {moves}"
    while True:
        name = hashlib.sha256(name.encode()).hexdigest()[:12]
        opened = replace(opened, id=name)
        if page.storage.text(opened.key) is None:
            write_game(page.storage, opened)
            return Opened(opened)
        stored = read_game(page.storage, name)
        if stored and stored.moves.startswith(moves):
            look = None if stored.ply == len(moves) else len(moves)
            return Opened(stored, look)
