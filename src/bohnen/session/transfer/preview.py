"""What Import shows before it adds anything: the games, all that it skips, or the fault."""

from collections.abc import Iterator
from typing import TypedDict

from bohnen.notation.skipped import Skipped
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import SideName
from bohnen.session.games.describe import number_of
from bohnen.session.games.saved import SavedGame
from bohnen.session.transfer.importing import Batch
from bohnen.session.transfer.listing import facts_of, title_of

PREVIEWED_GAMES = 5
# Numbering more would slow typing down, so a longer text is taken as a file.
MOST_SHOWN_LINES = 2000
MOST_SHOWN_CHARACTERS = 200_000
_NAMED_LINES = 8
_LINES_AROUND_A_FAULT = 5
_LONGEST_LINE_AROUND_A_FAULT = 1000


class Excerpt(TypedDict):
    text: str
    first_line: int
    is_whole: bool
    """Whether it is all that was chosen, and so can be edited in the file's place."""


class SkippedSpan(TypedDict):
    line: int
    column: int
    length: int


class PreviewedGame(TypedDict):
    title: Text
    facts: list[Text]


class Preview(TypedDict):
    problem: Text | None
    faulty_line: int
    """0 for none."""
    excerpt: Excerpt | None
    """Of a chosen file."""
    skipped: list[SkippedSpan]
    games: list[PreviewedGame]
    """The first few."""
    notes: list[Text]
    names: dict[SideName, str] | None
    """Those of a single game, which the player may change."""
    link: str | None
    """If the text is a link to follow, and no record to import."""
    label: Text
    """Of the button that goes ahead."""


def is_short(written: str) -> bool:
    return len(written) <= MOST_SHOWN_CHARACTERS and written.count("\n") < MOST_SHOWN_LINES


def refusal(
    problem: Text | None, written: str = "", line: int = 0, is_alone: bool = True
) -> Preview:
    excerpt = (_whole(written) if is_alone else None) or _around(written, line) if line else None
    return {
        "problem": problem,
        "faulty_line": line,
        "excerpt": excerpt,
        "skipped": [],
        "games": [],
        "notes": [],
        "names": None,
        "link": None,
        "label": text("menu.import"),
    }


def preview_of(batch: Batch, written: str | None) -> Preview:
    """`written` is the batch's text, if it has only one."""
    preview, count = refusal(None), len(batch.games)
    if written is not None and is_short(written):
        preview["excerpt"] = None if batch.is_backup else _whole(written)
        preview["skipped"] = [span for each in batch.skipped for span in _spans(each)]
    if batch.single:
        tags = batch.single.tags
        preview["names"] = {"south": tags.get("South", ""), "north": tags.get("North", "")}
    more = [text("transfer.more", count=count - PREVIEWED_GAMES)] * (count > PREVIEWED_GAMES)
    preview["games"] = [_previewed(saved) for saved in batch.games[:PREVIEWED_GAMES]]
    preview["notes"] = [*more, *_about_skipped(batch.skipped), *batch.news(is_done=False)]
    preview["label"] = (
        text("transfer.addBackup") if batch.is_backup else text("transfer.add", count=count)
    )
    return preview


def _previewed(saved: SavedGame) -> PreviewedGame:
    moves = number_of(saved.line, len(saved.moves) - 1) if saved.moves else 0
    return {
        "title": title_of(saved),
        "facts": [text("transfer.moves", count=moves), *facts_of(saved)],
    }


def _about_skipped(skipped: list[Skipped]) -> list[Text]:
    def lines_with(kind: str) -> tuple[int, Text]:
        lines = list(dict.fromkeys(each.line for each in skipped if each.kind == kind))
        named, rest = lines[:_NAMED_LINES], len(lines) - _NAMED_LINES
        if rest > 0:
            return len(lines), text("transfer.manyLines", first=lines[0], count=len(lines))
        return len(lines), text("transfer.lines", lines=named, count=len(lines))

    (whole, lines), (parts, part_lines), (variations, variation_lines) = map(
        lines_with, ("line", "part", "variation")
    )
    notes = [
        whole and text("transfer.skippedLines", lines=lines),
        parts and text("transfer.skippedParts", lines=part_lines),
        variations and text("transfer.droppedVariations", lines=variation_lines),
    ]
    return [note for note in notes if note]


def _spans(skipped: Skipped) -> Iterator[SkippedSpan]:
    for offset, part in enumerate(skipped.text.split("\n")):
        column = 0 if offset else skipped.column
        yield {"line": skipped.line + offset, "column": column, "length": len(part)}


def _whole(written: str) -> Excerpt | None:
    return {"text": written, "first_line": 1, "is_whole": True} if is_short(written) else None


def _around(written: str, line: int) -> Excerpt:
    first = max(1, line - _LINES_AROUND_A_FAULT)
    lines = written.split("\n")[first - 1 : line + _LINES_AROUND_A_FAULT]
    shown = "\n".join(each[:_LONGEST_LINE_AROUND_A_FAULT] for each in lines)
    return {"text": shown, "first_line": first, "is_whole": False}
