"""Links that arrive: a friend's move, or a game to look at."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from typing import TypedDict

from bohnen.notation import format_moves
from bohnen.notation.links import Link, read_addressed_link
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import problem_text, text
from bohnen.session.games import correspondence
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE
from bohnen.session.games.saved import SavedGame, read_game, write_game
from bohnen.session.routes import LinkRoute, PlayRoute, WhichGameRoute


class Guess(TypedDict):
    """A short link without an id has been placed in the one game that it fits."""

    link: str
    before: Json
    """That game as it stood."""


def open_link(page: Page, route: LinkRoute) -> tuple[PlayRoute, Guess | None]:
    """Store a link's game, and give the way to it."""
    link, envelope = read_addressed_link(route.link)
    if not link.two_players:
        if link.damage:
            page.notify(problem_text(link.damage))
        return _open_to_look_at(page, link), None
    fitting = correspondence.fitting_games(page.storage, link, envelope)
    if fitting and correspondence.is_cut(link):
        page.notify(text("friend.cutShort"))
    elif link.damage and (correspondence.is_cut(link) or not envelope.id):
        # A link with an id says how long it is, so a message's words around it do no harm.
        page.notify(problem_text(link.damage))
    if route.chosen is not None:
        fitting = [saved for saved in fitting if saved.id == route.chosen]
    if len(fitting) > 1 and not correspondence.is_cut(link):
        page.go(WhichGameRoute(route.link))
        return PlayRoute(), None

    stored = fitting[-1].verified() if fitting else None
    saved, news, word, notice = correspondence.arrive(page.storage, link, envelope, stored)
    if saved != stored:
        write_game(page.storage, saved)
    page.animate(saved.line, news)
    if word:
        page.say(word)
    if notice:
        page.notify(notice)
    is_open = route.chosen is None and len(link.game.moves) < correspondence.COMMON_PLIES
    if (
        stored
        and stored.link
        and is_open
        and not link.damage
        and not (envelope.id and envelope.id == stored.link.id)
    ):
        return PlayRoute(saved.id), {"link": route.link, "before": stored.to_json()}
    return PlayRoute(saved.id), None


def _open_to_look_at(page: Page, link: Link) -> PlayRoute:
    """An open game goes on against the computer. The same link finds the same game again."""
    players = AGAINST_COMPUTER.at_level(page.settings["power"])
    if link.game.outcome or link.result:
        players = TWO_PEOPLE
    opened = replace(SavedGame.of(link.game, players, "link"), result=link.result, changed=0)
    moves = format_moves(link.game.moves)
    name = f"{opened.start} {moves}{link.result or ''}"
    while True:
        name = hashlib.sha256(name.encode()).hexdigest()[:12]
        opened = replace(opened, id=name)
        if page.storage.text(opened.key) is None:
            write_game(page.storage, opened)
            return PlayRoute(name)
        stored = read_game(page.storage, name)
        if stored and stored.moves.startswith(moves):
            return PlayRoute(name, ply=len(moves))
