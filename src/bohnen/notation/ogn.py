"""The strict reader: Oware Game Notation, as `write_records` writes it."""

import re
from collections.abc import Generator

from bohnen.notation.escapes import unescape_comment, unescape_tag
from bohnen.notation.records import TAG_NAME, Record, standard_tag_name
from bohnen.notation.replay import Token, WrittenGame
from bohnen.notation.results import reads_as_moves

_TOKEN = re.compile(
    rf"""\[(?P<name>{TAG_NAME})[ ]"(?P<tag>[^"\\\n]*+(?:\\.[^"\\\n]*+)*)"\]
    | \{{(?P<comment>[^{{}}]*+)\}}
    | (?P<number>[1-9][0-9]{{0,3}}\.(?:\.\.)?)
    | (?P<move>[A-Fa-f])(?![\w.])
    | (?<=[A-Fa-f])\+(?P<capture>[0-9]{{1,2}})(?!\w)
    | (?P<result>\*|1/2-1/2|[0-9]{{1,2}}-[0-9]{{1,2}})(?!\S)
    | (?P<remark>^%(?!2[35]).*+)
    | (?P<stray>\S)""",
    re.VERBOSE | re.MULTILINE,
)
_UNESCAPE = {"tag": unescape_tag, "comment": unescape_comment}


def read_ogn(text: str) -> Generator[tuple[Record, WrittenGame], None, int]:
    """Each game: its tags, its numbered moves and its result. Raises what breaks the rules.

    Returns where the first game begins that does not fit the notation, or else the text's length.
    """
    game, start, line, offset = WrittenGame(), 0, 1, 0
    for match in _TOKEN.finditer(text):
        line += text.count("\n", offset, match.start())
        kind, offset, name = str(match.lastgroup), match.start(), match["name"] or ""
        value = _UNESCAPE.get(kind, str)(match[kind])
        token = Token(kind, value, line, offset, match.end(), standard_tag_name(name))
        if kind == "tag" and game.result:
            yield game.record(game.replay()), game
            game, start = WrittenGame(), offset
        if _fits(token, game):
            game.add(token)
        elif kind != "remark":
            return start
    if not game.result:
        return start
    yield game.record(game.replay()), game
    return len(text)


def _fits(token: Token, game: WrittenGame) -> bool:
    plies = len(game.moves) + (bool(game.moves) and game.moves[0].text.islower())
    match token.kind:
        case "tag":
            is_plain = token.name != "FEN" or bool(re.fullmatch("[-0-9]+[SN]", token.text))
            return is_plain and token.name not in game.tags and not game.tokens
        case _ if not game.tags or game.result:
            return False
        case "number":
            due = f"{plies // 2 + 1}{'...' if plies % 2 else '.'}"
            return token.text == due or (token.text == "1..." and not game.moves)
        case "move" if game.tokens and game.tokens[-1].kind == "number":
            return token.text.islower() == game.tokens[-1].text.endswith("...")
        case "move":
            return token.text.islower() and plies % 2 == 1
        case "result":
            return not reads_as_moves(token.text)
    return token.kind in ("capture", "comment")
