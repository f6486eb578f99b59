"""A whole game in a URL's fragment, and what messengers do to it."""

import base64
import re
from dataclasses import dataclass
from typing import NamedTuple

from bohnen.errors import BohnenError, NotationError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation.decoding import plain_dashes
from bohnen.notation.faults import excerpt, located, require_text, wrong_type
from bohnen.notation.limits import require_size, too_long
from bohnen.notation.moves import format_moves, move_number, parse_move
from bohnen.notation.positions import format_position, parse_position
from bohnen.notation.results import stated_result
from bohnen.rules import Position, Side

VERSION = 1
_TWO_PLAYERS = "two"
_VALUES = {
    "v": re.compile(r"[0-9]{0,9}"),
    "n": re.compile(r"[0-9]{0,9}"),
    "from": re.compile(r"[-0-9]*+[SN]?"),
    "mode": re.compile(r"[a-z]*+"),
    "moves": re.compile(r"(?:[,+-]?(?:[A-Fa-f]++|[0-9]++))*"),
}
_NAME = f"(?:{'|'.join(_VALUES)})"
"""The parameters by which a link is known."""
_VALUES["result"] = re.compile(r"1/2-1/2|[0-9]{1,2}-[0-9]{1,2}")
NAME_LENGTH = 24
# Version 1's reader passes over these, as long as they hold no blank: so names are in base64url.
_ENVELOPE = {
    "game": re.compile(r"[0-9a-f]{12}"),
    "south": re.compile(r"[\w-]{0,200}", re.ASCII),
    "north": re.compile(r"[\w-]{0,200}", re.ASCII),
    "to": re.compile(r"south|north"),
}
_MOVE = re.compile(r"[A-Fa-f]|[0-9]+")
# The parameters begin at a "#", or in its absence at the start of a word or of a query.
_FRAGMENTS = [
    re.compile(rf"{opening}((?:[^\s#&]{{0,99}}&){{0,9}}?{_NAME}=[^\s#]*+|v$)")
    for opening in ("#[!/?]?", r"(?:^|(?<=[\s?]))")
]
_LINK_IN_TEXT = re.compile(
    rf"""(?!\#\s|%(?!2[35])|//)                                    # not in a remark,
    (?: [^{{\[;] | ;-?\) | \[[^\[\]"=]*+\] | \[(?=https?:) )*?     # a comment or a tag
    (?: (?:^|(?:\#|%23|%2523)(?:[^\s\#]{{0,99}}?[&!/?])??){_NAME}(?:=|%3[Dd]|%253[Dd])
      | [?&](?:moves=|from=(?:[0-9]++-){{14}})  # in a query, other sites use the other names too
    )""",
    re.VERBOSE,
)
_POSITION_ADDRESS = re.compile(r"#/(?:analysis|puzzle)/(?:[0-9]{1,3}-){14}[SN](?:/[A-Fa-f]++)?")
_PERCENT_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x26;)+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ELLIPSIS = re.compile(r"\[?(?:…|\.\.\.)")
_MOST_ENCODINGS = 3


@dataclass(frozen=True, slots=True)
class Link:
    """What a link holds. `damage` says that it was cut short or decorated on its way."""

    game: Game
    two_players: bool = False
    damage: NotationError | None = None
    result: str | None = None
    """How the game was ended early, as in `Record.result`. A cut link has none."""


class Envelope(NamedTuple):
    """What a link between friends says besides the game: its id, and their names."""

    id: str = ""
    south: str = ""
    north: str = ""
    to: Side | None = None
    """Whom it is for, where the game does not tell."""

    def name(self, side: Side) -> str:
        return self.south if side is Side.SOUTH else self.north


def write_link(game: Game | Position, two_players: bool = False, result: str | None = None) -> str:
    """The fragment to append to the page's address. `result` is as in a `Record`."""
    if isinstance(game, Position):
        game = Game(start=game)
    if not isinstance(game, Game):
        raise wrong_type("game", "a Game or a Position", game)
    if isinstance(two_players, str):
        raise wrong_type("two_players", "True or False", two_players)
    if not isinstance(result, str | None):
        raise wrong_type("result", 'a str such as "1-0", or None', result)
    return _write(game, [f"mode={_TWO_PLAYERS}"] if two_players else [], result)


def write_addressed_link(game: Game, envelope: Envelope, result: str | None = None) -> str:
    """The link to a friend. The id comes first, so that a cut link still names its game."""
    names = [
        f"{side.value}={base64.urlsafe_b64encode(name.encode()).decode().rstrip('=')}"
        for side in Side
        if (name := envelope.name(side))
    ]
    to = [f"to={envelope.to.value}"] if envelope.to else []
    return _write(game, [f"mode={_TWO_PLAYERS}", *names, *to], result, envelope.id)


def _write(game: Game, players: list[str], result: str | None, game_id: str = "") -> str:
    count = [f"n={len(game.moves)}"]
    setting = [f"from={format_position(game.start)}"] if game.start != Position() else []
    setting += players
    if stated := stated_result(result or "*", game, ()):
        setting.append(f"result={stated}")
    # No beginning of a link may look like a whole link to another game: `n` announces moves
    # ahead of everything else, and `n=0` must not hide a `from` that is still to come.
    parts = (
        [*count, *setting, f"moves={format_moves(game.moves)}"] if game.moves else setting + count
    )
    return "&".join([f"#v={VERSION}", *([f"game={game_id}"] if game_id else []), *parts])


def holds_link(line: str) -> bool:
    """Whether a line of text has a game's link in it, outside tags and comments."""
    return ("=" in line or "%" in line) and _LINK_IN_TEXT.match(line) is not None


def find_links(text: str) -> list[str]:
    """Our links in a text such as a copied chat, in its order, each as a fragment with its `#`.

    They are links to games, which may be faulty, and addresses of positions (`#/analysis/…`,
    `#/puzzle/…`). Percent-encoding is undone.
    """
    found = []
    for line in text.splitlines():
        for word in re.findall(r"[^\s#]*+#?[^\s#]*+", _undecorated(line)):
            if address := _POSITION_ADDRESS.search(word):
                found.append(address[0])
            elif (link := _fragment(word)) and re.search(r"(?:^|&)v=[0-9]", link[1]):
                is_ours = "#" in word or "moves=" in word or "from=" in word
                found += [f"#{link[1]}"] if is_ours else []
    return found


def newest_link(text: str) -> str | None:
    """The last of a text's links, or one above it that takes the same game further.

    A chat quotes old messages below new ones.
    """
    *earlier, newest = find_links(text) or [""]
    reached = _course(newest)
    for fragment in reversed(earlier):
        if reached and (course := _course(fragment)).startswith(reached) and course != reached:
            newest, reached = fragment, course
    return newest or None


def _course(fragment: str) -> str:
    """A text that grows as a link's game goes on; empty if the link cannot be read."""
    try:
        link, envelope = read_addressed_link(fragment)
    except BohnenError:
        return ""
    start, moves = format_position(link.game.start), format_moves(link.game)
    return f"{envelope.id} {link.two_players} {start} {moves}{link.result or ''}"


def read_link(text: str) -> Link:
    """The game in a fragment or a whole address, as far as it is certain."""
    return read_addressed_link(text)[0]


def read_addressed_link(text: str) -> tuple[Link, Envelope]:
    require_text(text)
    require_size(text)
    parameters = _Parameters(text.strip())
    _check_version(parameters)
    start = _start(parameters)
    two_players = _two_players(parameters)
    game = Game(start=start)
    for plies, move in enumerate(_moves(parameters)):
        try:
            game.play(parse_move(move))
        except BohnenError as error:
            raise located(error, move=excerpt(f"{move_number(start, plies)} {move}")) from None
    envelope = _envelope(parameters) if two_players else Envelope()
    # Links to friends always say how long they are.
    parameters.cut |= bool(parameters.envelope) and two_players and not parameters.values.get("n")
    parameters.decorated |= bool(parameters.envelope) and not two_players
    result = _result(parameters, game)
    return Link(game, two_players, _damage(parameters, len(game.moves)), result), envelope


class _Parameters:
    """A link's parameters, each split into its value and the rest that clings to it."""

    def __init__(self, text: str) -> None:
        plain = _undecorated(text)
        fragment = _fragment(plain)
        if fragment is None:
            raise NotationError("the link holds no game", "no-game")
        self.values: dict[str, str] = {}
        self.rests: dict[str, str] = {}
        self.envelope: dict[str, str] = {}
        self.last = ""
        self.cut = False
        self.decorated = _undecorated(own := text[max(0, text.find("#")) :]) != own
        self.decorated |= fragment.end() < len(plain)
        for part in re.split(r"[&?]", fragment[1]):
            self._add(part)

    def _add(self, part: str) -> None:
        name, equals, written = part.partition("=")
        self.last = name if equals else _ELLIPSIS.split(name)[0]
        if equals and name in _ENVELOPE and _ENVELOPE[name].fullmatch(written):
            self.envelope.setdefault(name, written)
            return
        if name not in _VALUES or not equals:
            if equals and name.lower() in _VALUES:
                raise _bad_parameter(name.lower())
            self.decorated = True
            return
        match = _VALUES[name].match(written)
        value = match[0] if match else ""
        if self.values.setdefault(name, value) != value:
            raise _bad_parameter(name)
        self.rests[name] = rest = written[len(value) :]
        self.cut |= bool(_ELLIPSIS.match(rest)) and name == "moves" and "n" not in self.values
        self.decorated |= bool(rest)

    def ends_in(self, name: str) -> bool:
        """Whether the link stops within this parameter's name or value."""
        if name in self.values:
            return self.last == name and not self.rests[name][:1].isalnum()
        return bool(self.last) and name.startswith(self.last)

    def number(self, name: str) -> int:
        value = self.values.get(name)
        if not value and self.ends_in(name):
            raise _cut()
        if not value or self.rests[name][:1].isalnum() or re.match(r"\.\d", self.rests[name]):
            raise _bad_parameter(name)
        return int(value)


def _fragment(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.search(text) for form in _FRAGMENTS)), None)


def _undecorated(text: str) -> str:
    for _ in range(_MOST_ENCODINGS):
        text = _PERCENT_ESCAPES.sub(_percent_decoded, text)
    return plain_dashes(_INVISIBLE.sub("", _AMPERSAND.sub("&", text)))


def _percent_decoded(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")


def _check_version(parameters: _Parameters) -> None:
    version = parameters.number("v")
    if version > VERSION:
        raise NotationError(
            f"the link is of version {version}, and needs a newer release than this one",
            "newer-link",
            version=version,
        )
    if version < VERSION:
        raise _bad_parameter("v")


def _start(parameters: _Parameters) -> Position:
    values = parameters.values
    if "from" in values:
        if parameters.ends_in("from") and not values["from"].endswith(("S", "N")):
            raise _cut()
        whole = values["from"].endswith(("S", "N"))
        return parse_position(values["from"] + ("" if whole else parameters.rests["from"]))
    # Writers put `from` before these, so only they prove that it is not lost.
    usual_start = "moves" in values or "mode" in values or values.get("n") == "0"
    is_bare = values.keys() == {"v"} and not (parameters.decorated or parameters.envelope)
    if not (usual_start or is_bare) or parameters.ends_in("from"):
        raise _cut()
    return Position()


def _two_players(parameters: _Parameters) -> bool:
    mode = parameters.values.get("mode")
    if mode is None or mode == _TWO_PLAYERS:
        return mode is not None
    if parameters.ends_in("mode") and _TWO_PLAYERS.startswith(mode):
        parameters.cut = True
        return True
    parameters.decorated = True
    return False


def _envelope(parameters: _Parameters) -> Envelope:
    def name(side: Side) -> str:
        written = parameters.envelope.get(side.value, "")
        # A last character that holds no whole byte is what a cut has left.
        whole = written[:-1] if len(written) % 4 == 1 else written
        return base64.urlsafe_b64decode(whole + "==").decode(errors="ignore")

    game_id, to = (parameters.envelope.get(each, "") for each in ("game", "to"))
    return Envelope(game_id, name(Side.SOUTH), name(Side.NORTH), Side(to) if to else None)


def _moves(parameters: _Parameters) -> list[str]:
    moves = _MOVE.findall(parameters.values.get("moves", ""))
    rest = parameters.rests.get("moves", "")
    if len(moves) > MAX_PLIES:
        raise too_long()
    if "n" in parameters.values and (parameters.values["n"] or not parameters.ends_in("n")):
        promised = parameters.number("n")
        parameters.cut |= len(moves) < promised
        if len(moves) >= promised:
            parameters.decorated |= len(moves) > promised
            return moves[:promised]
    if rest[:1].isalnum():
        return [*moves, rest[0]]  # no move, and reported as such in its place
    parameters.cut |= any(map(str.isalnum, rest))
    return moves


def _result(parameters: _Parameters, game: Game) -> str | None:
    written = parameters.values.get("result")
    if written is None or parameters.cut:
        return None
    try:
        if written:
            return stated_result(written, game, ())
    except NotationError:
        pass
    if parameters.last != "result":
        raise _bad_parameter("result")
    parameters.cut = True
    return None


def _damage(parameters: _Parameters, plies: int) -> NotationError | None:
    if parameters.cut or ("moves" not in parameters.values and parameters.ends_in("moves")):
        return _cut(plies)
    if parameters.decorated:
        return NotationError(
            "the link was changed on its way; what did not belong to it is left out",
            "link-decorated",
            plies=plies,
        )
    return None


def _cut(plies: int | None = None) -> NotationError:
    if plies is None:
        return NotationError("the link is cut short before its game begins", "link-lost")
    return NotationError(f"the link is cut short after {plies} plies", "link-cut", plies=plies)


def _bad_parameter(name: str) -> NotationError:
    return NotationError(f'the link\'s "{name}" is missing or wrong', "bad-link", text=name)
