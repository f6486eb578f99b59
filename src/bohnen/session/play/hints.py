"""The best move for the game on the board, and why, in words."""

from collections.abc import Generator

from bohnen.coach.hints import Hint, Hinting
from bohnen.coach.reasons import ReasonKind
from bohnen.game import Game
from bohnen.session.core.flow import engine, go_to, in_slices
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.games.players import Players
from bohnen.session.games.reasons import explanation, why_route


def find_hint(game: Game, players: Players) -> Generator[None, None, Json]:
    hinting = Hinting(game, engine=engine)
    yield from in_slices(hinting)
    hint, others = hinting.run(), len(game.legal_moves()) - 1
    why = hint.why and explanation(players, hint.why.line, hint.why.better_line, hint.why)
    words = [_advice(game, hint)]
    if why:
        words += [text("hint.notPit", pit=why["line"][0])] * why["shows_in_line"] + why["words"]
    elif not others:
        words.append(text("hint.onlyMove"))
    elif len(hint.equals) == others:
        words.append(text("hint.allEqual" if hint.proven else "hint.aboutEqual"))
    else:
        words.append(text("hint.showsLate"))
    show = why and go_to(why_route(game.position, players, why))
    return {"pit": hint.pit, "words": words, "why": show}


def _advice(game: Game, hint: Hint) -> Text:
    """A capture is worth telling even where it is too small a part of the gain to be the reason."""
    won = game.position.ply(hint.pit).won
    if won and not (hint.why and hint.why.kind is ReasonKind.MISSED_CAPTURE):
        return text("hint.capture", pit=hint.pit, won=won)
    return text("hint.play", pit=hint.pit)
