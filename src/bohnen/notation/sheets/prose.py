"""Refuses a game that may begin or go on in the words around it, which skipping would lose."""

import re
from dataclasses import replace

from bohnen.game import Game
from bohnen.notation.moves import format_moves
from bohnen.notation.replay import Token
from bohnen.notation.sheets.lines import (
    CLOCK,
    COUNTED,
    DAY,
    GAME,
    MOVE,
    SAMPLE_LENGTH,
    TURN,
    is_word,
    speaker,
)
from bohnen.notation.sheets.numbering import alternate, is_caseless, side_of
from bohnen.notation.sheets.sheet import Sheet, maybe_moves
from bohnen.rules import Side

_UNIT = """uhr|[ap]m|min|sec|sek|hour|stund|bean|bohne|point|punkt|move|züge|games|partie|spiele
    |pits|player|round|runde|jan|feb|mar|mär|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]"""
_PLAYS = """feld|mulde|grube|pit|hole|house|süd|nord|south|north|spielte?|zieht|plays
    |played|opening|eröffnung|dann|danach|zuletzt|noch|then|finally|und|and|mit|with"""
_NO_MOVES = re.compile(
    rf"""\{{[^{{}}]*+\}} | {DAY} | ^[0-9]++[./][0-9]++[./ ] | {CLOCK} | \b\w-[^\W\d]{{3}}
    | (?i: \b(?:(?:{COUNTED})[ ,:.\#]++)+\w\w?\b | \b[0-9]++\.?[ ]?(?:{_UNIT}|(?:{GAME})$)
      | \b\w[ ](?:vs|gegen)\b.* | \b[0-9]++[ ]?:[ ]?[0-9]++$ | \b(?:at|um)[ ][0-9]++ )
    | (?<=[^\W\d]{{2}}[ ])a(?=[ ][^\W\d]{{2}})                     # "what a game"
    | \b[Aa](?=[ ](?!\w*s[ ]|and|then?\b)(?:[\w']++[ ]){{0,2}}\w*(?i:{GAME})\b(?![ ]over))
    | ^A(?=[ ][a-z]++(?<![st])[ ](?!the)[a-z]{{4}})                # "A tough fight"
    | (?<=.)\b[A-F]\.(?=[ ]?[^\W\d]) | \b[A-Z]\w++[,.]?[ ][A-F]\.  # initials
    | \b[a-z]\.[ ]?[A-Za-z]\. | \bca\.""",
    re.X,
)
_LETTERS = r"""(?<![^\s,;:(\[*>"|])(?:[A-F]?(?:[a-f][A-F])*[a-f]?|[a-f]++|[A-F]{4,}+)
    (?<=[A-Fa-f])(?![\w'’@]|[-./]\w\w)"""
_MENTION = re.compile(
    rf"""({_LETTERS}) | (?: ^\W*+ | :[ ]*+ | \b(?i:{_PLAYS})\W*+ | \w[ ](?i:{TURN})[ ]
    | ,[ ](?={MOVE}[ ]) ) ({MOVE}(?:[ ,;]++{MOVE})*)(?!\.\s*+\w)""",
    re.X,
)
_ANY_MENTION = re.compile(rf"({_LETTERS}) | (?<![\w+])(?<![0-9][-./:])({MOVE})(?![-./:'’]\w)", re.X)
_ROW_NUMBER = re.compile(rf"(?i)\W*+(?:(?:{TURN}|runde|round|nr|no)\W*+)?([0-9]{{1,5}})[.:),;\t| ]")


def refuse_moves_above(sheet: Sheet, lines: list[str]) -> None:
    """Words above a game are its title, unless the game may begin in them."""
    first = sheet.numbers[0] if sheet.numbers and sheet.numbers[0].plies == 0 else None
    if not sheet.above or (first and first.value <= 1 and not first.is_norths):
        return
    speakers = [speaker(lines, move.line) for move in sheet.moves[:2]]
    top = sheet.moves[0] if sheet.moves else sheet.above[0]
    row = first.value if first else _row_number(top._replace(text=lines[top.line]))
    mentions = []
    for line in sheet.above:
        name, moves = speaker(lines, line.line), mentioned_moves(line, any_number=True)
        # A title may end in a number, but North seldom begins.
        is_reply = bool(sheet.moves) and side_of(top.text) is Side.NORTH
        is_next = line.line + 1 == top.line and (len(moves) > 1 or (is_reply and _is_short(line)))
        moves = moves if is_next or (name and any(speakers)) else mentioned_moves(line)
        moves = moves or _opening_pair(line, sheet)
        is_row = row and _row_number(line) in (row - 1, 1 if first else -1)
        if is_row or _is_in_turn(name, speakers, sheet, moves):
            raise maybe_moves(line)
        mentions += [line._replace(text=move) for move in moves]
    if mentions and _may_adjoin(mentions[-1].text, sheet, 0):
        last_line = [move for move in mentions if move.line == mentions[-1].line]
        for opening in (mentions, last_line):
            longer = replace(sheet, moves=opening + sheet.moves, numbers=[], captures={})
            if longer.is_legal() or (opening is last_line and not sheet.is_legal()):
                raise maybe_moves(opening[0]._replace(text=lines[opening[0].line]))


def refuse_moves_below(sheet: Sheet, lines: list[str], game: Game) -> None:
    """Words below a game are a signature or a note, unless the game may go on in them."""
    if game.outcome or not (sheet.below and sheet.moves):
        return
    speakers = [speaker(lines, move.line) for move in sheet.moves[:-3:-1]]
    last = sheet.moves[-1]
    row = max((n.value for n in sheet.numbers if n.plies < len(sheet.moves)), default=0)
    needs_number = row > 0 and game.turn is Side.SOUTH
    columns = {_columns(lines[line]) for line in {move.line for move in sheet.moves}}
    is_table = not row and columns != {""}
    row = row or _row_number(last._replace(text=lines[last.line])) or 0
    for line in sheet.below:
        if 0 < sheet.closed_at <= line.line or (needs_number and re.match("A [a-z]", line.text)):
            continue
        name, is_alike = speaker(lines, line.line), columns == {_columns(line.text)} != {""}
        is_next = line.line == last.line + 1 and not needs_number and _is_short(line)
        moves = mentioned_moves(line, is_next or is_alike or bool(name and any(speakers)))
        moves = moves or _opening_pair(line, sheet)
        is_row = row > 0 and _row_number(line) in ({row + 1, row} if moves else {row + 1})
        is_row &= bool(moves) or line.text[0].isalpha() == lines[last.line][0].isalpha()
        may_go_on = (is_alike and is_table) or any(_may_adjoin(move, sheet, -1) for move in moves)
        if is_row or may_go_on or _is_in_turn(name, speakers, sheet, moves):
            raise maybe_moves(line)


def refuse_hidden_game(lines: list[Token], game: Game) -> None:
    """Words may quote the game beside them, but must not hide another."""
    lines = [line for line in lines if line.kind != "ambiguous" and mentioned_moves(line)]
    played = format_moves(game.moves).lower() if lines else ""
    for group in [lines, *([line] for line in lines)] if lines else []:
        moves = [line._replace(text=move) for line in group for move in mentioned_moves(line)]
        written = "".join(move.text for move in moves)
        fewest = 2 if _row_number(group[0]) == 1 else 4 if written.isupper() else 3
        if len(moves) >= fewest and written.lower() not in played and Sheet(moves=moves).is_legal():
            raise maybe_moves(group[0])


def mentioned_moves(line: Token, any_number: bool = False) -> list[str]:
    """What may be meant as moves in a line of words, as in `f, then we stopped`."""
    text = line.text[:SAMPLE_LENGTH]
    if line.kind == "ambiguous":
        moves = [] if re.search(r"[0-9](?::|\.$)", text) else re.findall("[A-Fa-f]|[0-9]+", text)
        return moves if alternate(moves) or is_caseless(moves) or "/" in text else []
    row = _ROW_NUMBER.match(text)
    if row and _row_number(line) and not (any_number and "." not in row[0]):
        cells = mentioned_moves(line._replace(text=f"~ {text[row.end() :]}"), any_number=True)
        if cells or " " not in row[0][-1]:
            return cells
    found = (_ANY_MENTION if any_number else _MENTION).findall(_NO_MOVES.sub("~", text))
    words = [letters or pits for letters, pits in found if not is_word(letters)]
    return re.findall(r"[A-Fa-f]|(?<![0-9+])[0-9]+", " ".join(words))


def _is_in_turn(name: str, speakers: list[str], sheet: Sheet, moves: list[str]) -> bool:
    """Whether a chat's message may be the move beside the first of `speakers`, in any words."""
    is_one_a_line = len({move.line for move in sheet.moves[:4]}) == len(sheet.moves[:4])
    if is_one_a_line and speakers[1:]:
        return bool(name) and name == speakers[1]
    is_other = len(sheet.moves) == 1 and (name == "@" or name != speakers[0])
    return bool(name and (moves or is_other)) and any(speakers)


def _may_adjoin(move: str, sheet: Sheet, end: int) -> bool:
    """Whether a move could stand at an end of the game, in the way that the game is written."""
    moves = [each.text for each in (sheet.moves[-20:] if end else sheet.moves[:20])]
    if not moves or move.isalpha() != moves[end].isalpha():
        return not moves and move.isalpha()
    if move.isalpha() and is_caseless(moves):
        return side_of(move) is side_of(moves[end]) or len(moves) == 1
    return alternate([move, moves[end]])


def _row_number(line: Token) -> int | None:
    """The number with which a line opens, if it does so like a row of a score sheet."""
    text = line.text[:SAMPLE_LENGTH]
    row = _ROW_NUMBER.match(text)
    is_row = row and re.search(rf"\b(?:[0-9]|{MOVE})", _NO_MOVES.sub("~", text))
    return int(row[1]) if row and is_row else None


def _opening_pair(line: Token, sheet: Sheet) -> list[str]:
    """Beside a game that is written as `Ef Bc`, an opening `Be` or `Ed` is no word."""
    is_joined = len(sheet.moves) > 1 and sheet.moves[0].end == sheet.moves[1].start
    return list(line.text[:2]) if is_joined and re.match("[A-F][a-f] ", line.text) else []


def _is_short(line: Token) -> bool:
    """Whether a line is like `Ben takes 8` or opens with a number, not like a signature."""
    return line.text[0].isdigit() or len(re.findall(r"\w+", line.text[:SAMPLE_LENGTH])) < 4


def _columns(line: str) -> str:
    return "".join(re.findall(r"[\t|]|[,;](?! )", line[:SAMPLE_LENGTH].strip()))
