"""Reads records, and holds what they say against the rules.

One rule governs the reader: a line that may hold the game's moves is played, or the error names it.
"""

import os
import re
from collections.abc import Iterator

from bohnen.errors import BohnenError, NotationError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation.decoding import plain_text
from bohnen.notation.doubts import (
    maybe_moves,
    named_moves,
    refuse_another_game,
    refuse_lone_number,
    refuse_moves_above,
    refuse_moves_below,
)
from bohnen.notation.drafts import Draft, drafts
from bohnen.notation.faults import at_line, excerpt, located, wrong_type
from bohnen.notation.limits import MAX_BYTES, require_size, too_long
from bohnen.notation.links import read_link
from bohnen.notation.names import player_names
from bohnen.notation.records import VARIANT, Record
from bohnen.notation.replay import is_given, move_label, replay
from bohnen.notation.results import WINNERS, stated_result, wrong_result
from bohnen.notation.scanner import Scanner, Token
from bohnen.rules import Side

Source = bytes | str | os.PathLike[str]


def read_records(data: Source) -> list[Record]:
    """Every game in a text, a file's content or the file at a `Path`. One fault refuses all."""
    return list(iter_records(data))


def iter_records(data: Source, with_names: bool = False) -> Iterator[Record]:
    """The games one by one. A fault is raised when it is reached, after the games before it.

    `with_names`, a typed game's heading, such as `Anna - Ben`, stands in for missing tags.
    """
    text = _text(data)
    lines = text.split("\n") if with_names else []
    between: list[Token] = []
    titles: list[Token] = []
    found = False
    for draft in drafts(Scanner(text)):
        if not draft.is_game:
            titles += draft.above
            continue
        record = _record(draft)
        for words in (titles + draft.above, draft.below):
            refuse_another_game(words, record.game)
        if with_names and not record.tags.keys() & {"South", "North"}:
            record.tags |= _names(draft, record.game, [*between, *titles, *draft.above], lines)
        between, titles, found = draft.below, [], True
        yield record
    if not found:
        if line := next(filter(named_moves, titles), None):
            raise maybe_moves(line)
        raise NotationError("no game found: the text has no moves and no tags", "no-game")


def _names(draft: Draft, game: Game, heading: list[Token], lines: list[str]) -> dict[str, str]:
    plies = list(zip(draft.moves, game.plies, strict=False))
    numbers = ({move.line for move, ply in plies if ply.side is side} for side in Side)
    souths, norths = ([lines[number - 1] for number in each] for each in numbers)
    return player_names([line.text for line in heading], souths, norths)


def _text(data: Source) -> str:
    if isinstance(data, os.PathLike):
        with open(data, "rb") as file:  # noqa: PTH123 (the page's Python need not load pathlib)
            data = file.read(MAX_BYTES + 1)
    if not isinstance(data, str | bytes | bytearray | memoryview):
        advice = "pass file.read()" if hasattr(data, "read") else ""
        raise wrong_type("data", "bytes, a str or a Path", data, advice)
    require_size(data)
    return plain_text(data)


def _record(draft: Draft) -> Record:
    _check_variant(draft.tags.get("Variant"))
    if len(draft.moves) > MAX_PLIES:
        raise located(too_long(), line=draft.moves[MAX_PLIES].line)
    if draft.fault:
        raise draft.fault
    if draft.link:
        return _linked_game(draft.link)
    refuse_lone_number(draft.moves)
    refuse_moves_above(draft)
    game = replay(draft)
    refuse_moves_below(draft, game)
    return Record(
        game,
        {n: tag.text for n, tag in draft.tags.items() if n not in ("Variant", "Result", "FEN")},
        {at: " ".join(filter(None, texts)) for at, texts in draft.comments.items() if any(texts)},
        _result(draft, game),
    )


def _check_variant(tag: Token | None) -> None:
    if tag and is_given(tag) and not re.search("(?i)bohnen|bean game", tag.text):
        shown = excerpt(tag.text)
        message = f'this is a game of "{shown}", not of {VARIANT}'
        raise located(NotationError(message, "wrong-variant", text=shown), line=tag.line)


def _linked_game(token: Token) -> Record:
    with at_line(token.line):
        link = read_link(token.text)
        if link.damage and link.damage.code == "link-cut":
            raise link.damage
    return Record(link.game, result=link.result)


def _result(draft: Draft, game: Game) -> str | None:
    """What the record states after its moves or in its tag. Who won counts before a score."""
    result = None
    for claim in filter(None, (draft.result, draft.tags.get("Result"))):
        try:
            stated = stated_result(claim.text, game, draft.tags)
            if result and result != stated and {result, stated} <= WINNERS.keys():
                raise wrong_result(claim.text, f"the moves end with {result}", actual=result)
        except BohnenError as error:
            if not draft.moves:
                raise located(error, line=claim.line) from None
            last = move_label(draft.moves[-1], game.start, len(draft.moves) - 1)
            raise located(error, line=claim.line, move=last) from None
        result = result if result in WINNERS else stated or result
    return result
