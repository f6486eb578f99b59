"""Says what a line is, from its text alone: moves, words, or something that may be either."""

import re

from bohnen.notation.decoding import DASHES
from bohnen.notation.links import holds_link

SAMPLE_LENGTH = 400

# Words in English and German, the languages of the page.
_SPELLED_LIKE_MOVES = """ab|abb|abc|abe|ace|ad|ada|add|ade|affe|babe|bad|be|bea|bead|bed|bee|beef
    |cab|cafe|da|dad|de|dead|deaf|deb|dec|decade|dee|ebba|ebbe|ed|edda|ede|fa|fab|face|fade|fe|feb
    |fed|fee|feed"""
GAME = "game|match|partie|spiel"
TURN = "move|zug|halbzug|ply|turn"
COUNTED = f"""{GAME}|round|runde|power|level|stufe|board|brett|table|tisch|group|gruppe|team|plan
    |class|klasse|room|raum|page|seite|day|tag|age|alter|moves|züge|score|nr|no|player|spieler
    |finale?|variante?|variation|note|zeit|time|stand|mrs?|gruß|grüße|lg|dauer|bohnen|beans
    |winner|sieger|option|vorrunde|week|woche|problem|sheet|blatt"""
SCORE_LABEL = r"(?i:result|score|ergebnis|endstand)[ \t:]++"

WORD_OF_MOVES = rf"(?=[A-Fa-f][a-f]++\b|[A-F]++\b)(?ix:{_SPELLED_LIKE_MOVES})\b"
PIT = r"(?:1[0-2]|0?[1-9])"
MOVE = rf"(?:[A-Fa-f]|{PIT})(?:\+[0-9]++)?(?!\w|-[^\W\d]{{3}})"
CLOCK = r"[0-9]{1,2}(?::[0-9]{2}){1,2}(?:\s?[AaPp][Mm])?"
_YEAR = r"(?:19|20)[0-9]{2}"
_SHORT_DAY = r"[0-9]{1,2}[./][0-9]{1,2}\.?"
# A year of two digits is told from a pit by its size.
DAY = rf"""(?: (?:[0-9]{{1,2}}[-./][ ]?){{2}}{_YEAR} | {_YEAR}(?:[-./][0-9]{{2}}){{2}}
    | (?:[0-9]{{1,2}}[./]){{2}}[2-9][0-9] )(?![0-9])"""
DATE = rf"""(?: {DAY} | [0-9. ]*+(?:Feb|Dec)\b.*{_YEAR}
    | (?:{_SHORT_DAY}|{CLOCK})[-, ]++[^\W\d]{{3}} )"""
_RUN = rf"""(?: 1\.[. ]*+{MOVE}(?![.:][0-9]) | [A-F](?:\+[0-9]++)?[ ][a-f](?!\w)
    | [0-9]{{1,4}}\.++[ ]++{MOVE}(?:[ ]++{MOVE}(?![.:][0-9])|\s*+$)
    | (?:{MOVE}[ ,;]++){{3}}{MOVE} | [A-Fa-f]{{7,}}+(?!\w) )"""
_HOLDS_MOVES = re.compile(
    rf"^[\W_]*+(?:[0-9]++[.):][\W_]*+{MOVE}|{MOVE}[\W_]++{MOVE}) | (?<![\w.]){_RUN}", re.X
)
_FEW_MOVES = re.compile(
    rf"(?:[0-9]++[.)][. ]*+)?(?:(?:[A-Fa-f]++|{PIT}(?![0-9]))(?:\+[0-9]++)?[^\w{{(\[:]*+)+"
)
_PLAIN_FORMS = re.compile(
    rf"""(?P<rule>(?![^*]*+\*[^*]*+$|\#\s*+$)(?=.*[{DASHES}=_*~\#/+.…·•`─-╿])(?:[^\w{{}}()]|_)+)
    | (?P<remark>(?:%|//|\#(?![0-9]++[ ]{MOVE}[^g-z]*+$)).*+)
    | (?P<words>\W*+(?: (?=.*(?:00|1[3-9]|[2-5][0-9])){CLOCK}[ ]?[-–][ ]?{CLOCK}
        | [0-9:.]++[ ]?(?:h[0-9]*+|[ap]\.?m)
        | (?=.*[a-f]{{2}})(?:{WORD_OF_MOVES}[^\w:]++)+(?:{WORD_OF_MOVES}|[0-9]++) )\W*+)
    | (?P<ambiguous>[^\w{{(\[]*+(?: {_SHORT_DAY} | {CLOCK} | {_YEAR} | [0-9]++[A-Fa-f]
        | (?:[A-F]\.[ ]?){{1,3}} | {WORD_OF_MOVES} )\W*+)""",
    re.X,
)
_STAMP = rf"""\u200e?(?: \[[^\[\]]{{0,16}}?{CLOCK}[^\[\]]{{0,16}}\] | {DAY}(?:,?[ ]{CLOCK})?
    | {CLOCK}(?=[- ]++(?:[^\W\d]|1\.[ ])) )[-:,\s]*+"""
_ROUND = r"(?:runde|round|n[or]\.)"
_LABEL = re.compile(  # Each group is a move number.
    rf"""(?:{_STAMP})? (?: \W*?(?i:
          (?:{TURN})[ ]?\#?([0-9]++)(?:[.:)]|(?=[ ]++[a-f]\b|[ ][-–][ ]))
        | ([0-9]++)(?:\.|st|nd|rd|th)?[ ]?(?:{TURN})\b[ ]?[:=]?
        | (?:{_ROUND}[ ]([0-9]++)|([0-9]++)\.[ ]{_ROUND})
          (?=(?::[ ]*+|[-: ]++{MOVE}[ ,]++){MOVE}\W*+(?:$|(?<=[{{(]))):?
        | (?:\(([0-9]++)\)|\#([0-9]++)[ ])(?![^{{(;]*[g-z])
        | ([0-9]++)[,;\t](?:south|süd)[,;\t]
        | ([0-9]++)(?:(?:,,|;;)(?=[a-f])|[,;\t](?:north|nord)[,;\t])(?={MOVE}\W*+$)
      )[-\s]*+(?={MOVE}|[A-Fa-f]++\b)(?![0-9]++\.[. ]*+\w)
    | (?i:moves|züge):[ \t]*+(?=[A-Fa-f]++(?![^\W\d])|{MOVE}[\W_]++{MOVE})
    | \*[ ](?={MOVE}|[0-9]++\.)  # a bullet, not a result
    | (?={SCORE_LABEL}[0-9½][0-9/]*+[ ]?[^\w\s]) )""",
    re.X,
)
_SENDER = re.compile(
    rf"""(?P<stamp>{_STAMP})? (?: (?!\W*+[0-9]{{1,3}}\W*:)(?P<name>[^{{(\[:;]{{1,40}})
    (?:\({CLOCK}\))?:(?!(?<=[0-9]:)[0-9]{{2}}$) | <(?P<nick>[^<>]++)> )?\s*+""",
    re.X,
)
CHAT_HEADING = re.compile(
    rf"([^\W\d]{{2,}}+)[ ,—-]++(?:[^\W\d]{{2,}}+[ ,—-]++){{0,4}}\[?(?:{DAY},?[ ])?{CLOCK}\]?\s*$",
    re.X,
)
"""A line above each message, such as `Anna, [24.12.26 18:02]`."""
_COUNTER = re.compile(rf"(?ix)[\W0-9]*+(?:{COUNTED})[\W0-9]*+")
_COMMENT_OR_TAG = re.compile(r"[{(]|\[ *+\w++[ :=]*+[\"'“”„‘’‚«»]|^\W*?\[ *+\w++ [^\[\]]*+\]")


def classify(line: str) -> tuple[str, int, str]:
    """A line's form, where its moves begin, and the move number that its label gives.

    It is a `link`, a `remark`, a `rule`, `words`, `moves`, or a chat's `message` of moves. The
    lines around decide on a `short message` (`Ben: 7`) and on what is `ambiguous` (`Ed`, `5/12`).
    """
    if holds_link(line):
        return "link", 0, ""
    line = line[:SAMPLE_LENGTH]
    if plain := _PLAIN_FORMS.fullmatch(line):
        return str(plain.lastgroup), 0, ""
    if label := _LABEL.match(line):
        dots = "..." if label.lastindex == _LABEL.groups else "."
        return "moves", label.end(), label[label.lastindex] + dots if label.lastindex else ""
    name, stamp, start = _sender(line)
    said = line[start:]
    opens_with_a_move = re.match(rf"{MOVE}\s++\w\w", name) and not said.startswith("1.")
    if start and not (opens_with_a_move or _HOLDS_MOVES.search(name)):
        is_run, is_few = re.match(_RUN, said, re.X), _FEW_MOVES.fullmatch(_head(said))
        is_long = is_run or (is_few and re.findall("[A-Fa-f]|[0-9]+", said)[2:])
        if is_long and re.fullmatch(rf"(?i)(?=.*[0-9])[\W0-9]*+(?:{GAME})[\W0-9]*+", name):
            return "moves", start, "" if re.match(r"[0-9]++\.", said) else "1."
        if is_run or (is_few and stamp and (name or "[" in stamp)):
            return "message", start, ""
        is_title = (len(said) < 3 and _COUNTER.fullmatch(name)) or is_word(said.strip())
        if is_few and not is_title and (_has_words(name) or is_word(name) or not name):
            return "short message", start, ""
    return "words" if is_words(line) else "moves", 0, ""


def speaker(lines: list[str], number: int) -> str:
    """Who wrote a line of a chat; `@` if there is only a time or a bullet; else an empty text."""
    if heading := CHAT_HEADING.match(lines[number - 1]):
        return heading[1]
    name, stamp, _ = _sender(line := lines[number].strip())
    is_marked = stamp not in ("", line) or line.startswith(("- ", "* ", "• "))
    return "" if CHAT_HEADING.match(line) else name or ("@" if is_marked else "")


def _sender(line: str) -> tuple[str, str, int]:
    """The name and the time before a chat's message, which may be empty, and where they end."""
    found = _SENDER.match(line[:SAMPLE_LENGTH])
    assert found
    return (found["name"] or found["nick"] or "").strip(), found["stamp"] or "", found.end()


def is_words(line: str) -> bool:
    """Whether a line is words, with no more than a move or two among them."""
    head = _head(line)
    before, _, after = head.partition(";")
    head = before if starts_with_words(after) else head
    said = head[len(_sender(head)[1]) :]
    is_dated = re.match(rf"[\W_]*+{DATE}", head, re.X)
    return bool(is_dated) or (_has_words(said) and not _HOLDS_MOVES.search(said))


def starts_with_words(text: str) -> bool:
    return _has_words(_head(text).partition(";")[0])


def is_word(letters: str) -> bool:
    return re.fullmatch(WORD_OF_MOVES, letters) is not None


def _head(line: str) -> str:
    return _COMMENT_OR_TAG.split(line[:SAMPLE_LENGTH], maxsplit=1)[0]


def _has_words(text: str) -> bool:
    """Whether the letters are more than moves with a slip of the finger."""
    letters = re.sub(r"[\W\d_]+", "", text) if re.search(r"[^\W\d_]{2}", text) else ""
    foreign = len(re.sub("[A-Fa-f]+", "", letters))
    has_name = foreign > 0 and re.search(r"\b[A-Z][a-z]{2,7}\b", text) is not None
    return has_name or foreign >= max(2, len(letters) / 4)
