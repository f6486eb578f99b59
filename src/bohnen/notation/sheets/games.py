"""Sorts a typed text into games. A game begins at its tags, at `1.` or at a link."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from bohnen.notation.faults import at_line
from bohnen.notation.links import read_link
from bohnen.notation.records import Record
from bohnen.notation.replay import Token
from bohnen.notation.sheets import numbering, prose
from bohnen.notation.sheets.lines import SAMPLE_LENGTH, speaker
from bohnen.notation.sheets.names import player_names
from bohnen.notation.sheets.numbering import alternate, is_norths, value
from bohnen.notation.sheets.scanner import Scanner, SheetLine
from bohnen.notation.sheets.sheet import Sheet, maybe_moves
from bohnen.rules import TOTAL_BEANS, Side

_MOST_PLIES_IN_A_TITLE = 5
_UNSURE = ("short message", "ambiguous")
_NO_MOVES = ("words", "rule", "tag", *_UNSURE)


def read_sheets(text: str, offset: int, with_names: bool) -> Iterator[tuple[Record, Sheet]]:
    """Each game from an offset on."""
    lines = [line[:SAMPLE_LENGTH] for line in f"\n{text}".split("\n")]  # by their numbers
    titles: list[Token] = []
    between: list[Token] = []
    is_found = offset > 0
    for sheet in _sheets(Scanner(text, offset)):
        titles += sheet.above
        if not (sheet.tags or sheet.moves or sheet.link):
            continue
        _refuse_odd_lines(sheet, lines)
        sheet.refuse_two_games(lines)
        prose.refuse_moves_above(sheet, lines)
        record = _linked(sheet.link) if sheet.link else sheet.record(sheet.played())
        prose.refuse_moves_below(sheet, lines, record.game)
        for words in (titles, sheet.below):
            prose.refuse_hidden_game(words, record.game)
        if with_names and not record.tags.keys() & {"South", "North"}:
            first = int(record.game.start.turn is Side.NORTH)
            sides = ({move.line for move in sheet.moves[at::2]} for at in (first, 1 - first))
            speakers = [{speaker(lines, line) for line in side} for side in sides]
            record.tags |= player_names([line.text for line in between + titles], speakers)
        between, titles, is_found = sheet.below, [], True
        yield record, sheet
    if not is_found and (line := next(filter(prose.mentioned_moves, titles), None)):
        raise maybe_moves(line)


def _refuse_odd_lines(sheet: Sheet, lines: list[str]) -> None:
    """A short first or last line that is unlike the others may be a title or a page number."""
    numbered = {number.line for number in sheet.numbers}
    for move in sheet.moves[:1] + sheet.moves[-1:]:
        own = [each.text.isalpha() for each in sheet.moves if each.line == move.line]
        others = [each.text.isalpha() for each in sheet.moves if each.line != move.line]
        is_respelled = len(set(others)) == 1 < len(others) and set(own) != set(others)
        is_apart = numbered and not (lines[move.line - 1].strip() or sheet.closed_at)
        is_heading = (
            is_apart and move.line > min(numbered) and any(lines[move.line + 1 : move.line + 3])
        )
        if len(own) < 3 and move.line not in numbered and (is_respelled or is_heading):
            raise maybe_moves(move._replace(text=lines[move.line]))


def _linked(token: Token) -> Record:
    with at_line(token.line):
        link = read_link(token.text)
        if link.damage and link.damage.code == "link-cut":
            raise link.damage
    return Record(link.game, result=link.result)


def _sheets(lines: Iterable[SheetLine]) -> Iterator[Sheet]:
    for section, is_game in _sections(lines):
        parts = list(_games(numbering.with_row_numbers(_tokens(section, is_game))))
        sheet = Sheet()
        for part in parts:
            if not (sheet.moves or (is_game and part is parts[-1])) and _is_title(part):
                part = [token for token in part if token.kind in (*_NO_MOVES, "position", "link")]
            elif sheet.moves:
                yield sheet
                sheet = Sheet()
            for token in numbering.with_final_pits(part):
                sheet.take(token)
        yield sheet


def _sections(lines: Iterable[SheetLine]) -> Iterator[tuple[list[SheetLine], bool]]:
    """The lines from each set of tags or link on, and whether they must end in a game."""
    tags: set[str] = set()
    section: list[SheetLine] = []
    has_game = False
    for line in lines:
        first = line.tokens[0]
        is_repeated = first.name in tags and first.line > section[-1].whole.line + 1
        if first.kind == "link" or (first.kind == "tag" and (has_game or is_repeated or not tags)):
            yield section, bool(tags)
            tags, section, has_game = set(), [], False
        tags |= {first.name} - {""}
        section.append(line)
        has_game |= any(token.kind in ("move", "result", "link") for token in line.tokens)
    yield section, True


def _tokens(section: list[SheetLine], is_game: bool) -> list[Token]:
    """The tokens, once each line that may be moves or words has become one or the other."""
    rows = [line for line in section if line.whole.kind in _UNSURE or _moves(line.tokens)]
    said = _moves(token for row in rows for token in row.tokens)
    is_chat = (
        all("message" in row.whole.kind for row in rows) and len(set(map(str.isalpha, said))) == 1
    )
    for before, row, after in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        goes_on = after and after.whole.kind not in _UNSURE and value(after.tokens[0]) != 1
        if row.whole.kind not in _UNSURE or (before and _moves(before.tokens) and goes_on):
            continue
        if row.whole.kind == "short message":
            is_moves = is_chat and (len(said) > 1 if is_game else len(rows) > 2)
        elif row.tokens[0].kind == "result":
            is_moves = bool(before) or not re.search(r"[0-9]:[0-5][0-9]", row.whole.text)
        else:
            pairs = pairwise(filter(None, (before, row, after)))
            is_moves = (is_game and len(rows) == 1) or any(_are_alike(*pair) for pair in pairs)
        if not is_moves:
            row.tokens[:] = [row.whole]
    return [token for line in section for token in line.tokens]


def _are_alike(upper: SheetLine, lower: SheetLine) -> bool:
    """Whether two lines are written in the same way, or count on."""
    texts = upper.whole.text.strip(), lower.whole.text.strip()
    if all(re.fullmatch("[A-Fa-f]{2,}(?: [A-Fa-f]{2,})*", text) for text in texts):
        is_wrapped = lower.whole.line == upper.whole.line + 1 and len(texts[0]) > len(texts[1])
        return is_wrapped or len(texts[0]) == len(texts[1])
    first, second = upper.tokens[0], lower.tokens[0]
    counts_on = first.kind == second.kind and value(second) == value(first) + 1
    return counts_on or len({re.sub("[0-9]{1,2}|[A-Fa-f]", "0", text) for text in texts}) == 1


def _games(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens, cut before each `1.` that begins a game."""
    start = 0
    numbers = [at for at, token in enumerate(tokens) if token.kind == "number"]
    for index, (at, end) in enumerate(pairwise([*numbers, len(tokens)])):
        if value(tokens[at]) != 1 or not (moves := _moves(tokens[at:end])):
            continue
        earlier = _moves(tokens[start:at])
        is_numbered = index > 0 and numbers[index - 1] >= start
        from_zero = is_numbered and value(tokens[numbers[index - 1]]) == 0 and len(earlier) <= 2
        # In "1. E 1. f" both plies of the first move have its number.
        is_reply = len(earlier) == 1 and (is_norths(tokens[at]) or len(moves) == 1)
        is_reply = is_reply and (alternate(earlier + moves[:1]) or is_numbered)
        is_apart = at > start and tokens[at - 1].line < tokens[at].line
        if (is_apart or (is_numbered and earlier)) and not (is_reply or from_zero):
            yield tokens[start:at]
            start = at
    yield tokens[start:]


def _is_title(tokens: list[Token]) -> bool:
    """Whether what stands above a game's tags or its `1.` is no game, as `3` or `A - B` is."""
    tokens = [token for token in tokens if token.kind not in _NO_MOVES]
    moves = _moves(tokens)
    kinds = {token.kind for token in tokens}
    strays = [token.text for token in tokens if token.kind == "stray"]
    if len(moves) > _MOST_PLIES_IN_A_TITLE or any(re.match("[A-F][a-f][A-F]", s) for s in strays):
        return False
    if not moves:  # A result such as `3-0` is the standing of a match.
        sums = {sum(map(int, re.findall("[0-9]+", t.text))) for t in tokens if t.kind == "result"}
        return not (sums & {0, 1, TOTAL_BEANS} or "comment" in kinds)
    if tokens[0].kind == "number":
        return bool(strays) and value(tokens[0]) != 1
    if tokens[-1].kind == "result" and not strays:
        return False
    letters, is_word = "".join(moves), tokens[-1].end - tokens[0].start == len(moves)
    if len(set(map(str.isalpha, moves))) > 1 and len(moves) < 4 and "number" not in kinds:
        return True
    is_long = len(moves) > 2 and (not is_word or (letters.isupper() and len(moves) > 3))
    is_game = (is_long or letters.islower()) and not strays
    is_game |= len(moves) > 1 and alternate(moves[:2])
    if is_game and len(moves) < 3:
        raise maybe_moves(tokens[0]._replace(text=" ".join(moves)))
    return not is_game


def _moves(tokens: Iterable[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind == "move"]
