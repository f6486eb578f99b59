"""Cuts a typed text into lines, and the lines that hold moves into tokens."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from bohnen.errors import BohnenError
from bohnen.game import MAX_PLIES
from bohnen.notation.decoding import DASHES
from bohnen.notation.escapes import unescape_comment, unescape_tag
from bohnen.notation.faults import error_at, excerpt, located
from bohnen.notation.limits import too_long
from bohnen.notation.records import TAG_NAME, standard_tag_name
from bohnen.notation.replay import Token
from bohnen.notation.results import HALF
from bohnen.notation.sheets.lines import SCORE_LABEL, classify, is_words, starts_with_words

_LOOKAHEAD = 200
_QUOTE = "[\"'“”„‟‘’‚«»‹›″]"
_POSITION = rf"(?<![0-9])(?:[0-9]{{1,3}}+[ ]?[{DASHES}][ ]?){{8,20}}[SNsn](?!\w)"
_DASH = rf"(?:[{DASHES}]{{1,2}}|[ ][{DASHES}:][ ])"
# No pit has a number of 0 or above 12, so a pair with such a number is meant as a result.
_NO_PIT = r"(?:0|1[3-9]|[2-7][0-9])"
_TOKEN = re.compile(
    rf"""(?P<letters>[A-Fa-f]++(?![^\W\d_]))
    | (?P<capture>\+[ ]?[0-9]++(?<![^ ]\+[ ][0-9])(?<![^ ]\+[ ][0-9]{{2}})|\(\+[0-9]++\))
    | (?P<position>{_POSITION})
    | (?P<result>\*(?!\*) | (?: {HALF}(?:{_DASH}|:){HALF} | ½ | 0:1
        | {_NO_PIT}(?:{_DASH}|:(?=[0-9]{{2}}|0))[0-9]{{1,2}} | [0-9]{{1,2}}(?:{_DASH}|:){_NO_PIT}
        | (?:(?<=[A-Fa-f][ ])1/2|(?:6[3-9]|7[01]|0):[1-9])(?=[ ]*+$)
      )(?![0-9]|[.)][ ]*+[A-Fa-f0-9](?![^\W\d])))
    | {SCORE_LABEL}(?P<score>(?:{HALF}|[0-9]{{1,2}})(?:{_DASH}|:)(?:{HALF}|[0-9]{{1,2}}))
    | (?P<number>[0-9]++(?:\.?\)|[ ]?[.…][.… ]*+|:))
    | (?P<move>[0-9]++)
    | (?P<tag>\[[^\S\n]*+(?P<name>{TAG_NAME})[ \t\xa0:=]*+(?:
        (?: "(?P<escaped>[^"\\\n]*+(?:\\.[^"\\\n]*+)*)" | {_QUOTE}(?P<quoted>.*?){_QUOTE}
          | (?<=\w\w\w[ ])(?!{_QUOTE})(?P<bare>[^\[\]\n]++) )[^\S\n]*+\] | (?P<open>{_QUOTE}) ))
    | (?P<rule>-{{3,}}+|={{3,}}+) | (?P<annotation>_++|\*++|\$[0-9]*+)
    | (?P<comment>\{{) | (?P<variation>\() | (?P<semicolon>;) | (?P<end>$)
    | (?P<stray>\w++|[}})\ufffd])""",
    re.VERBOSE | re.MULTILINE,
)
# Braces nest if they can. If not, one where a comment would open, or a tag, shows a lost end.
_COMMENT = re.compile(
    r"""\{[^{}]*+(?:\{[^{}]*+\}[^{}]*+)*\}
    | \{(?! [^}]+?(?: (?:\b[A-Fa-f]|[A-F][a-f]|[0-9][.]?|[*)])[!?]*+(?<![^\W\d][ ]a)\s*+\{
                    | \ba[!?]*+\s*+\{(?![ ]) )
          | [ ][^}\n]*\ba[ ]\{ | [^}]*?\n\[\w++[ ]" )[^}]*+\}""",
    re.VERBOSE,
)
# In a variation, a semicolon hides the rest of its line, unless the variation seems to end there.
_BRACKET = re.compile(r"[(){]|(?:(?<=\s);(?!.{0,200}[^-:0-9\n]\))|;(?!.{0,200}[^-:\n]\))).*+")
_LINE = re.compile(r"\S.*+")


class SheetLine(NamedTuple):
    """A line, which a comment or a variation may carry on past its end."""

    whole: Token
    """Its kind is the line's form."""
    tokens: list[Token]


class Scanner:
    def __init__(self, text: str, offset: int) -> None:
        self._text, self._offset = text, offset
        self._breaks = [found.start() for found in re.finditer("\n|\\Z", text)]

    def __iter__(self) -> Iterator[SheetLine]:
        plies = 0
        while found := _LINE.search(self._text, self._offset):
            form, start, number = classify(found[0])
            if form == "words" and (position := re.search(_POSITION, found[0])):
                form, start = "moves", position.start()
            whole, start = self._token(form, found[0], *found.span()), found.start() + start
            if form in ("link", "words", "rule", "remark"):
                self._offset = found.end()
                yield from [SheetLine(whole, [whole])] if form != "remark" else []
                continue
            tokens = [whole._replace(kind="number", text=number, end=start)] if number else []
            for token in self._tokens(start):
                if token.kind == "tag" and tokens:
                    yield SheetLine(whole, tokens)
                    whole, tokens = token, []
                tokens.append(token)
                # An endless game is refused before all is cut up. Row numbers count as moves yet.
                is_new = token.kind in ("tag", "result") or token.text[:2] in ("1.", "1)", "1:")
                plies = 0 if is_new else plies + (token.kind in ("move", "stray"))
                if plies > 3 * MAX_PLIES:
                    is_move = token.kind == "move"
                    raise located(too_long(), line=token.line) if is_move else unreadable(token)
            yield from [SheetLine(whole, tokens)] if tokens else []

    def _tokens(self, offset: int) -> Iterator[Token]:
        semicolons = 0
        while (match := _TOKEN.search(self._text, offset)) and (kind := match.lastgroup):
            (start, offset), text, name = match.span(), match[kind], ""
            if kind == "letters":
                yield from (self._token("move", m, at, at + 1) for at, m in enumerate(text, start))
            elif kind == "tag" and match["open"]:
                raise self._unclosed("tag", "]", start)
            elif kind == "tag":
                text = unescape_tag(match["escaped"] or match["quoted"] or match["bare"] or "")
                name = standard_tag_name(match["name"])
            elif kind == "comment":
                offset = self._comment_end(start)
                text = unescape_comment(self._text[start + 1 : offset - 1])
            elif kind == "variation":
                offset = self._variation_end(start)
            elif kind == "semicolon" and self._opens_comment(start, semicolons := semicolons + 1):
                kind, offset = "comment", self._line_end(start)
                text = self._text[start + 1 : offset].strip()
            if kind not in ("letters", "annotation", "semicolon", "end"):
                yield self._token("result" if kind == "score" else kind, text, start, offset, name)
            rest = self._rest(offset)[:80].lstrip() if kind in ("result", "score") else ""
            if kind == "end" or (rest and rest[0] != ";" and is_words(rest)):
                self._offset = self._line_end(offset)
                return

    def _opens_comment(self, at: int, semicolons: int) -> bool:
        """A line's first or last semicolon does if words follow, but not before a table's move."""
        before, rest = self._text[max(0, at - 20) : at].rpartition("\n")[2], self._rest(at + 1)
        if re.fullmatch(r"\w+; ?[\w+]*", before) or (before.isalnum() and rest[:1] != " "):
            return False
        return starts_with_words(rest) if semicolons == 1 else ";" not in rest and is_words(rest)

    def _comment_end(self, start: int) -> int:
        if comment := _COMMENT.match(self._text, start):
            return comment.end()
        raise self._unclosed("comment", "}", start)

    def _variation_end(self, start: int) -> int:
        offset, depth = start, 0
        while mark := _BRACKET.search(self._text, offset):
            offset = self._comment_end(mark.start()) if mark[0] == "{" else mark.end()
            depth += {"(": 1, ")": -1}.get(mark[0], 0)
            if depth == 0:
                return offset
        raise self._unclosed("variation", ")", start)

    def _token(self, kind: str, text: str, start: int, end: int, name: str = "") -> Token:
        return Token(kind, text, bisect_left(self._breaks, start) + 1, start, end, name)

    def _line_end(self, offset: int) -> int:
        return self._breaks[bisect_left(self._breaks, offset)]

    def _rest(self, offset: int) -> str:
        return self._text[offset : offset + _LOOKAHEAD].partition("\n")[0]

    def _unclosed(self, what: str, closer: str, start: int) -> BohnenError:
        message = f'unclosed {what}: its "{closer}" is missing'
        return error_at(bisect_left(self._breaks, start) + 1, message, "unclosed", what=what)


def unreadable(token: Token) -> BohnenError:
    shown = excerpt(token.text)
    message = f'cannot read "{shown}": it is not a move, and comments go in {{braces}}'
    return error_at(token.line, message, "bad-move", text=shown)
