"""Tells move numbers from pits, and holds them against the moves between them."""

import re
from itertools import pairwise
from typing import NamedTuple

from bohnen.errors import BohnenError
from bohnen.notation.faults import error_at
from bohnen.notation.replay import Token
from bohnen.rules import PITS, TOTAL_BEANS, Side, owner


class MoveNumber(NamedTuple):
    value: int
    plies: int
    """How many plies stand before it."""
    line: int
    is_norths: bool = False
    """Whether it is written `3...`."""


def value(token: Token) -> int:
    return int(re.split("[^0-9]", token.text[:9])[0] or -1)


def is_norths(number: Token) -> bool:
    return number.text.count(".") > 1 or "…" in number.text


def side_of(move: str) -> Side | None:
    """The side that a move names by its pit number or its letter case."""
    if move.isalpha():
        return Side.SOUTH if move.isupper() else Side.NORTH
    return owner(int(move)) if len(move) < 3 and int(move) in PITS else None


def alternate(moves: list[str]) -> bool:
    sides = list(map(side_of, moves))
    return None not in sides and all(one is not other for one, other in pairwise(sides))


def is_caseless(moves: list[str]) -> bool:
    letters = "".join(filter(str.isalpha, moves))
    return letters.islower() or letters.isupper()


def with_row_numbers(tokens: list[Token]) -> list[Token]:
    """The tokens, with a table's first column turned from pits into move numbers."""
    tokens = _without_false_scores(tokens)
    places = [at for at, token in enumerate(tokens) if token.kind in ("move", "number")]
    cells = [tokens[at] for at in places]
    has_header = bool(places) and any(token.kind == "words" for token in tokens[: places[0]])
    for index in _first_column(cells, has_header):
        tokens[places[index]] = cells[index]._replace(kind="number")
    return tokens


def _without_false_scores(tokens: list[Token]) -> list[Token]:
    """After row 12, `13 - 5` is a row and its first move."""
    mended: list[Token] = []
    row = line = 0
    for token in tokens:
        pair = re.findall("[0-9]+", token.text) if token.kind == "result" else []
        is_row = len(pair) == 2 and token.line > line and 1 < int(pair[0]) == row + 1
        if is_row and side_of(pair[1]) and sum(map(int, pair)) != TOTAL_BEANS:
            mended += [token._replace(kind="move", text=text) for text in pair]
        else:
            mended.append(token)
        if token.line > line and token.kind in ("move", "number", "result"):
            row, line = value(token), token.line
    return mended


def _first_column(cells: list[Token], has_header: bool) -> list[int]:
    """The indices of the bare numbers that count rows."""
    bare = [at for at, cell in enumerate(cells) if cell.kind == "move" and cell.text.isdigit()]
    if not bare or len(cells) < 2:
        return []
    if written := [at for at, cell in enumerate(cells) if cell.kind == "number"]:
        # Among numbers with a full stop, a bare one before letters has lost its own.
        heads = sorted(written + bare)
        counts = all(value(cells[b]) == value(cells[a]) + 1 for a, b in pairwise(heads))
        return bare if counts and all(cells[at - 1].text.isalpha() for at in bare) else []

    openers = [at for at in bare if at == 0 or cells[at].line > cells[at - 1].line]
    is_narrow = all(b - a <= 3 for a, b in pairwise([*openers, len(cells)]))
    after_letters = [at for at in bare if cells[at - 1].text.isalpha()]
    heads = openers if is_narrow else sorted({*openers, *after_letters})
    if heads[:1] != [0] or heads[1:2] == [1]:
        return []
    values = [value(cells[at]) for at in heads]
    if heads[-1] == len(cells) - 1 and values[-1] != values[-2] + 1:
        del heads[-1], values[-1]  # no spare row, but a move without its number
    # A missing row or a new game must not hide that the others count.
    counting = sum(b - a in (1, 2) or b == 1 < a for a, b in pairwise(values))
    if 2 * counting < len(values) - 1 + (len(values) > 2) or (len(values) == 1 and values != [1]):
        return []
    has_letters, has_rows = len(bare) < len(cells), len(openers) > 1
    if not alternate([cell.text for cell in cells]):
        return heads if has_letters or has_rows or (has_header and is_narrow) else []
    # As moves, they would be South's pit numbers between North's letters.
    from_one = values[:2] == [1, 2] and (has_rows or values[2:3] == [3])
    is_table = from_one or (has_rows and values[:2] == [1, 3]) or (has_header and is_narrow)
    return heads if has_letters and is_table and len(heads) == len(bare) else []


def with_final_pits(tokens: list[Token]) -> list[Token]:
    """In `5.12.2` and in `5, 12, 2.` what looks like a move's number is a move."""
    moves = [at for at, token in enumerate(tokens) if token.kind == "move"]
    numbers = [at for at, token in enumerate(tokens) if token.kind == "number"]
    if not numbers or any(tokens[at].text.isalpha() for at in moves):
        return tokens
    pits, last = [], tokens[numbers[-1]]
    if len(numbers) > 1 and len(moves) <= 1 and all(at > numbers[-1] for at in moves):
        pits = numbers
    elif moves and numbers[-1] > moves[-1] and not last.text.isdigit():
        before = tokens[numbers[-1] - 1]
        counts_on = numbers[1:] and value(last) - value(tokens[numbers[-2]]) == 1 - is_norths(last)
        is_own_row = before.line < last.line or (counts_on and before.kind != "number")
        pits = [] if numbers[1:] and is_own_row else numbers[-1:]
    for at in pits:
        tokens[at] = tokens[at]._replace(kind="move", text=tokens[at].text.rstrip(".…): "))
    return tokens


def misnumbering(
    numbers: list[MoveNumber], plies: int, beginner: Side, from_position: bool
) -> tuple[int, BohnenError] | None:
    """The first number that does not fit the moves: the plies before it, and the error."""
    numbers = [number for number in numbers if number.plies < plies]  # not a sheet's spare rows
    if not numbers:
        return None
    first = numbers[0]
    if not from_position and first.value > first.plies + 1:
        return first.plies, _wrong_number(first, expected=first.plies // 2 + 1)
    # Each scheme is the plies to a number, and how many of them the first number lacks.
    schemes = [(2, 0), (2, 1)] if beginner is Side.NORTH else [(2, 0)]
    step = numbers[1].plies - first.plies if numbers[1:] else 1
    if len(numbers) != 2 or step == plies - numbers[1].plies == 1:  # "1. E f 3. C b" lacks a row
        schemes.append((1, 0))
    if step > 2 and step % 2 == 0:
        schemes.append((step, 0))
    if first.plies and not from_position:
        numbers.insert(0, MoveNumber(1, 0, first.line))
    misfits = (
        [pair for pair in pairwise(numbers) if not _follows(*pair, step, shift, beginner)]
        for step, shift in schemes
    )
    if not (fewest := min(misfits, key=len)):
        return None
    before, number = fewest[0]
    if number.value != before.value + 1:
        return number.plies, _wrong_number(number, expected=before.value + 1)
    count = number.plies - before.plies
    text = f"a move is missing or doubled: number {before.value} has {count} before the next"
    return number.plies, error_at(before.line, text, "wrong-row", number=before.value, count=count)


def _follows(before: MoveNumber, number: MoveNumber, step: int, shift: int, beginner: Side) -> bool:
    rows, column = divmod(number.plies + shift, step)
    if number.value - before.value != rows - (before.plies + shift) // step:
        return False
    is_souths_turn = number.plies % 2 == (beginner is Side.NORTH)
    if number.is_norths and not before.is_norths:
        return not is_souths_turn
    is_level = column == (before.plies + shift) % step and not before.is_norths
    return column == 0 or is_level or number.is_norths or number.value == before.value


def _wrong_number(number: MoveNumber, expected: int) -> BohnenError:
    text = f"moves are missing or out of order: {number.value} stands where {expected} is due"
    return error_at(number.line, text, "wrong-number", written=number.value, expected=expected)
