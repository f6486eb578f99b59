"""A game with its tags and comments, and how it is written."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bohnen.errors import NotationError
from bohnen.game import Game
from bohnen.notation.escapes import escape_comment, escape_tag
from bohnen.notation.faults import excerpt, wrong_type
from bohnen.notation.moves import format_move, move_number
from bohnen.notation.positions import format_position
from bohnen.notation.results import WINNERS, reads_as_moves, stated_result
from bohnen.rules import Position, Side, whole_number

VARIANT = "Bohnenspiel"
TAG_NAME = r"[^\W\d_][\w-]{0,63}+"
_LEADING_TAGS = ("Event", "Site", "Date", "Round", "South", "North")
DERIVED_TAGS = ("Variant", "Result", "FEN")
_STANDARD_TAGS = {name.lower(): name for name in _LEADING_TAGS + DERIVED_TAGS}
_LINE_WIDTH = 80


@dataclass(slots=True)
class Record:
    """A game, its tags, and its comments, each under the number of plies before it.

    `Variant`, `Result` and `FEN` are not among the tags.
    """

    game: Game
    tags: dict[str, str] = field(default_factory=dict)
    comments: dict[int, str] = field(default_factory=dict)
    result: str | None = None
    """How a game ended that was not played out: `1-0`, `0-1`, `1/2-1/2` or its score."""

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise wrong_type("game", "a Game", self.game)


class EarlyEnd(NamedTuple):
    """The result of a game that was not played out. A draw has no `winner`."""

    result: str
    winner: Side | None
    reason: Literal["forfeit", "resignation", "agreed", "stopped"]


def early_end(record: Record) -> EarlyEnd | None:
    """The result that a record states, and why; None if its game runs or was played out.

    A `forfeit` has PGN's `Termination` tag for one. A game is `stopped` if the record gives its
    score, or if the winner's store had passed 36. Any other win is by `resignation`, and any
    other draw is `agreed`.
    """
    result = stated_result(record.result or "*", record.game, record.tags)
    if result is None:
        return None
    if result not in WINNERS:
        south, north = map(int, result.split("-"))
        leader = Side.SOUTH if south > north else Side.NORTH
        return EarlyEnd(result, None if south == north else leader, "stopped")
    winner = WINNERS[result]
    if winner is None:
        return EarlyEnd(result, None, "agreed")
    termination = {name.lower(): text for name, text in record.tags.items()}.get("termination", "")
    if re.search("(?i)forfeit|infraction|abandoned", termination):
        return EarlyEnd(result, winner, "forfeit")
    is_decided = record.game.decided_for is winner
    return EarlyEnd(result, winner, "stopped" if is_decided else "resignation")


def write_records(records: Iterable[Record | Game] | Record | Game) -> str:
    """The text of an `.ogn` file."""
    if isinstance(records, Record | Game):
        records = [records]
    if not isinstance(records, Iterable):
        raise wrong_type("records", "a list of Records or Games", records)
    return "\n".join(_written(Record(each) if isinstance(each, Game) else each) for each in records)


def format_result(game: Game) -> str:
    """The final beans, South's first, or `*` while the game runs."""
    return str(game.outcome or "*")


def standard_tag_name(name: str) -> str:
    return _STANDARD_TAGS.get(name.lower(), name)


def _written(record: Record) -> str:
    _check_types(record)
    stated = stated_result(record.result or "*", record.game, record.tags)
    result = stated or format_result(record.game)
    words = [*_move_section(record), "*" if reads_as_moves(result) else result]
    return f"{_tag_section(record, result)}\n{_wrapped(words)}\n"


def _check_types(record: Record) -> None:
    if not isinstance(record, Record):
        raise wrong_type("each of the records", "a Record or a Game", record)
    if not isinstance(record.result, str | None):
        raise wrong_type("result", 'a str such as "1-0", or None', record.result)
    for argument, texts in (("tags", record.tags), ("comments", record.comments)):
        if not isinstance(texts, Mapping):
            raise wrong_type(argument, "a dict", texts)
    for name, value in record.tags.items():
        if not isinstance(name, str):
            raise wrong_type("a key of tags", "a str", name)
        if not isinstance(value, str) and standard_tag_name(name) not in DERIVED_TAGS:
            raise wrong_type(f"tags[{name!r}]", "a str", value)
    for plies, comment in record.comments.items():
        if whole_number(plies) is None:
            raise wrong_type("a key of comments", "a number of plies", plies)
        if comment and not isinstance(comment, str):
            raise wrong_type(f"comments[{plies}]", "a str", comment)


def _tag_section(record: Record, result: str) -> str:
    given = {standard_tag_name(name): value for name, value in record.tags.items()}
    tags = {"Variant": VARIANT} | {name: given[name] for name in _LEADING_TAGS if name in given}
    tags["Result"] = result
    if record.game.start != Position():
        tags["FEN"] = format_position(record.game.start)
    tags |= {name: value for name, value in given.items() if name not in DERIVED_TAGS}
    return "".join(_tag_line(name, value) for name, value in tags.items())


def _tag_line(name: str, value: str) -> str:
    if not re.fullmatch(TAG_NAME, name):
        shown = excerpt(name)
        raise NotationError(
            f'"{shown}" cannot name a tag: use one word of letters and digits',
            "bad-tag",
            text=shown,
        )
    return f'[{name} "{escape_tag(value)}"]\n'


def _move_section(record: Record) -> Iterator[str]:
    game, plies = record.game, record.game.plies
    comments = {at: f"{{{escape_comment(text)}}}" for at, text in record.comments.items() if text}
    for index, ply in enumerate(plies):
        comment = comments.pop(index, None)
        if comment:
            yield comment
        move = format_move(ply.pit) + (f"+{ply.won}" if ply.won else "")
        numbered = ply.side is Side.SOUTH or index == 0 or comment
        yield f"{move_number(game.start, index)} {move}" if numbered else move
    # Comments on moves that were since taken back are kept, at the end.
    yield from (comments[at] for at in sorted(comments))


def _wrapped(words: Iterable[str]) -> str:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < _LINE_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)
