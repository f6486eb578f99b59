"""The best move for the game on the board, and why, in few enough words for a phone."""

from collections.abc import Generator

from bohnen.coach.hints import Hint, Hinting
from bohnen.game import Game
from bohnen.rules import Pit
from bohnen.session.core.flow import engine, go_to, in_slices
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Mark
from bohnen.session.games.players import Players
from bohnen.session.games.reasons import (
    Explanation,
    arrow_for,
    capture_arrow,
    explanation,
    why_route,
)

_latest: list[tuple[Game, Hint]] = []
"""Kept for the way back from Show me."""


def find_hint(game: Game, players: Players) -> Generator[None, None, Json]:
    hint = next((found for asked, found in _latest if asked == game), None)
    if not hint:
        hinting = Hinting(game, engine=engine)
        yield from in_slices(hinting)
        hint = hinting.run()
        _latest[:] = [(game, hint)]
    reason = hint.why
    why = explanation(players, reason.line, reason.better_line, reason) if reason else None
    ply = game.position.ply(hint.pit)
    # Beside a capture and equal moves, a phone has no room to warn of another.
    has_room = not (ply.won and hint.equals)
    warns = bool(why and why["gist"] and why["shows_in_line"] and has_room)
    return {
        "words": [*_advice(game, hint), *_reason(why, warns, captures=ply.won > 0)],
        "marks": _marks(hint, why["line"][0] if why and warns else None),
        "arrow": capture_arrow(ply) if ply.won and not warns else arrow_for(why),
        "why": why and go_to(why_route(game.position, players, why)),
    }


def _advice(game: Game, hint: Hint) -> list[Text]:
    others, won = len(game.legal_moves()) - 1, game.position.ply(hint.pit).won
    play = text("hint.capture" if won else "hint.play", pit=hint.pit, won=won)
    if not others:
        return [play, text("hint.onlyMove")]
    if len(hint.equals) == others:
        return [play, text("hint.allEqual" if hint.proven else "hint.aboutEqual")]
    if equals := [*hint.equals]:
        return [play, text("hint.equals", pits=equals, count=len(equals))]
    is_plain = won or (hint.why and hint.why.is_countable)
    return [play] if is_plain else [play, text("hint.hardToSee")]


def _reason(why: Explanation | None, warns: bool, captures: bool) -> list[Text]:
    if not why or (captures and not warns):
        return []
    # Of a bare count one could not tell whether it speaks for the move or against it.
    is_bare = warns and not why["arrow"]
    return [text("hint.notPit", pit=why["line"][0])] * is_bare + why["gist"]


def _marks(hint: Hint, worse: Pit | None) -> list[Mark]:
    marks: list[Mark] = [
        {"hole": pit, "kind": "value", "tag": "★", "spoken": text("hint.asGood")}
        for pit in hint.equals
    ]
    marks.append({"hole": hint.pit, "kind": "advice", "tag": "★", "spoken": text("hint.bestMove")})
    if worse:
        weaker = text("why.worseMove")
        marks.append({"hole": worse, "kind": "mistake", "tag": "?", "spoken": weaker})
    return marks
