"""A game as the page stores it: the moves, the place in them, and what it counts for."""

from __future__ import annotations

import os
import re
import time
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypedDict, get_args

from bohnen.errors import BohnenError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation import format_moves, format_position, parse_moves, parse_position
from bohnen.rules import TOTAL_BEANS, Pit, Side
from bohnen.session.core.storage import Format, Json, NeedsError, Storage, Unreadable
from bohnen.session.core.views import Hole, Scene, SideName, name_of
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE, Players, is_level

Origin = Literal["new", "link", "import", "edit", "copy"]
Winner = Literal["south", "north", "draw"]

PREFIX = "game:"
_TIMES = range(32_503_680_000_000)
"""In milliseconds since 1970, up to the year 3000."""
_RESULT = r"1/2-1/2|[0-9]{1,2}-[0-9]{1,2}"
_READING_SECONDS = 0.03


class DamagedGameError(BohnenError):
    """A stored game that does not hold together."""

    def __init__(self) -> None:
        super().__init__("the stored game is damaged", "damaged-game")


class FinalStores(TypedDict):
    """The stores after the last move."""

    south: int
    north: int
    over: bool


class Correspondence(NamedTuple):
    """How far a game by link has travelled."""

    id: str | None
    """The name that its links carry, or "" if they carry none. None if version 1 stored the
    game, and so dropped the name if there was one."""
    sent: int
    """The plies that the friend has, or has been sent; -1 before the invitation is. An early end
    counts as one more."""
    by_moves: bool = False
    """Whether a link without an id has arrived in it."""
    is_cut: bool = False
    """Only a cut link has arrived, so the game is not known to its end."""
    heard_name: str = ""
    """The friend's name in the last link. A correction made here holds until that changes."""
    absent: SideName | None = None
    """The friend's side, while the game goes on at one device."""


def new_id() -> str:
    return os.urandom(6).hex()


def _now() -> int:
    return int(time.time() * 1000)


@dataclass(frozen=True)
class SavedGame:
    start: str
    moves: str
    ply: int
    """How many of the moves are on the board; Redo brings back the rest."""
    end: FinalStores
    """Follows from the moves. It is kept so that a long list of games needs no replay."""
    players: Players
    origin: Origin
    undone: bool = False
    """Whether Undo led here, and not a look through the moves."""
    power: float | None = None
    """The lowest Power at which the computer has moved."""
    helped: bool = False
    verdict: Winner | None = None
    """The latest result reached. Taking moves back keeps it, so that a lost game still counts."""
    played_out: int | None = None
    """The ply from which the rest was played automatically."""
    tags: dict[str, str] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    """By the number of plies before them, written as text because JSON keys are."""
    link: Correspondence | None = None
    id: str = field(default_factory=new_id)
    created: int = field(default_factory=_now)
    """In milliseconds since 1970."""
    changed: int = field(default=0, compare=False)
    """When the last new move was made, by which an import tells the later of two versions."""
    result: str | None = None
    """How a game ended that was not played out, as in `Record.result`."""
    unaided: Winner | None = None
    """The first result, if it was reached without help. The level goes by it, whatever follows."""

    @classmethod
    def of(cls, game: Game, players: Players, origin: Origin) -> SavedGame:
        start = format_position(game.start)
        return cls(start, "", 0, _end(game), players, origin).with_line(game)

    @classmethod
    def from_json(cls, stored: Json) -> SavedGame:
        """Checks all but the moves, which `verified` replays."""
        try:
            values: Json = {name: stored[name] for name in _FIELDS}
            values["link"] = None if stored["link"] is None else Correspondence(**stored["link"])
            values["players"] = Players.from_json(stored["players"])
            saved = cls(**values)
            if saved._is_sound():
                return saved
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise DamagedGameError from error
        raise DamagedGameError

    def to_json(self) -> Json:
        values = {name: getattr(self, name) for name in _FIELDS}
        return values | {
            "players": self.players.to_json(),
            "link": self.link and self.link._asdict(),
        }

    def verified(self) -> SavedGame:
        try:
            if self.result:
                # Imported late: few games end early.
                from bohnen.notation.results import stated_result

                stated_result(self.result, self.line, self.tags)
            if len(self.line.plies) == len(self.moves):
                return self
        except BohnenError as error:
            raise DamagedGameError from error
        raise DamagedGameError

    @property
    def key(self) -> str:
        return PREFIX + self.id

    @property
    def line(self) -> Game:
        """The game with all its moves. It is shared: copy it before playing on."""
        return replay(self.start, self.moves)

    @cached_property
    def game(self) -> Game:
        """The game as it stands on the board. It is shared too."""
        return self.line.copy(self.ply)

    @property
    def is_blank(self) -> bool:
        """A game that nobody has moved in is not worth a place in the list."""
        return self.origin == "new" and not self.moves

    @property
    def original_id(self) -> str:
        """What the versions of a game that two tabs have played on in have in common."""
        return self.id.partition("~")[0]

    @property
    def counts(self) -> bool:
        """Whether the game belongs in the score against the computer."""
        is_own = self.players.computer is not None and self.origin == "new"
        return is_own and self.power is not None and self.verdict is not None

    @property
    def is_over(self) -> bool:
        """By the rules or early, wherever the board stands."""
        return self.end["over"] or self.result is not None

    @property
    def is_at_its_end(self) -> bool:
        return self.is_over and self.ply == len(self.moves)

    @property
    def is_computers_turn(self) -> bool:
        return self.game.turn is self.players.computer and not self.is_at_its_end

    @property
    def is_my_turn(self) -> bool:
        is_known = not (self.link and self.link.is_cut)
        return self.players.is_here(self.game.turn) and is_known and not self.is_at_its_end

    @property
    def to_send(self) -> int:
        """What `link.sent` is once the friend has all."""
        return len(self.moves) + bool(self.result)

    @property
    def is_unsent(self) -> bool:
        """Whether the friend has yet to be sent the last move, the invitation or an early end."""
        return bool(self.players.friend and self.link and self.link.sent < self.to_send)

    @property
    def keeps_a_friend_waiting(self) -> bool:
        """It follows from the count of the moves, without a replay."""
        if not (self.link and self.players.friend) or self.link.is_cut:
            return False
        has_begun = self.start.endswith("S") == (self.players.me is Side.SOUTH)
        return self.is_unsent or (has_begun == (len(self.moves) % 2 == 0) and not self.is_over)

    @property
    def allows_advice(self) -> bool:
        """Between friends by link, hints and analysis wait for the end."""
        return not self.players.friend or (self.is_over and not self.is_unsent)

    def scene(self) -> Scene:
        """The board with its players. It is stored too, for the page to draw while Python loads."""
        game, players = self.game, self.players
        inviting: list[Hole] = [*game.legal_moves()] if self.is_my_turn else []
        scene = players.scene(game)
        scene["board"]["over"] = self.is_at_its_end
        scene["inviting"] = [name_of(game.turn)] if self.is_computers_turn else inviting
        return scene

    def with_line(self, game: Game) -> SavedGame:
        """With this game's moves, all of them on the board."""
        moves = format_moves(game.moves)
        played = replace(self, moves=moves, ply=len(moves), end=_end(game), result=None)
        return played._changed(_verdict(game))

    def ended_by(self, loser: Side) -> SavedGame:
        """Given up where the board stands."""
        cut = self.branch()
        result = "0-1" if loser is Side.SOUTH else "1-0"
        return replace(cut.with_line(cut.game), result=result)._changed(name_of(loser.other))

    def reopened(self) -> SavedGame:
        """Without its early end, which may have been a slip of the finger."""
        verdict = _verdict(self.line)
        # A loss that was taken back before the game was given up stays, and is known by the help.
        kept = self if self.helped else replace(self, verdict=None, unaided=None)
        return replace(kept, result=None)._changed(verdict)

    def _changed(self, verdict: Winner | None) -> SavedGame:
        return replace(
            self,
            verdict=verdict or self.verdict,
            unaided=self.unaided or (None if self.helped else verdict),
            # Later than before, even if this device's clock is behind the last one's.
            changed=max(_now(), self.changed + 1),
        )

    def follows_line(self, pit: Pit) -> bool:
        return self.moves[self.ply :].startswith(format_moves([pit]))

    def after(self, pit: Pit, power: float | None = None) -> SavedGame:
        """Play a move, the computer's if it has a Power. A new move cuts the line."""
        follows_line = self.follows_line(pit)
        saved = self if follows_line else self.branch()
        if self.ply < len(self.moves):
            saved = saved.with_help()
        is_settled = self.game.decided_for or (follows_line and self.is_over)
        if power is not None and not is_settled:
            saved = replace(saved, power=power if saved.power is None else min(power, saved.power))
        if follows_line:
            return replace(saved, ply=self.ply + 1)
        game = self.game.copy()
        game.play(pit)
        return saved.with_line(game)

    def with_help(self) -> SavedGame:
        """After a take-back or advice, unless that came too late to change the result."""
        too_late = self.line.outcome or self.result or self.game.decided_for
        return self if too_late else replace(self, helped=True)

    def as_copy(self) -> SavedGame:
        """A game of its own, which does not count, and has not ended as the record did."""
        tags = {name: text for name, text in self.tags.items() if name.lower() != "termination"}
        copy = replace(self, id=new_id(), created=_now(), origin="copy", tags=tags, link=None)
        return replace(copy, players=self.players.at_one_device())

    def branch(self) -> SavedGame:
        """Without the moves after the board. Only Undo gives moves up; else this is a copy."""
        if self.ply == len(self.moves):
            return self.as_copy() if self.result else self
        still_played_out = self.played_out is not None and self.played_out < self.ply
        cut = replace(
            self,
            moves=self.moves[: self.ply],
            undone=False,
            result=None,
            played_out=self.played_out if still_played_out else None,
            comments={ply: text for ply, text in self.comments.items() if int(ply) <= self.ply},
        )
        return cut if self.undone and self.origin != "import" else cut.as_copy()

    def previous_decision(self) -> int | None:
        """The ply that Undo goes back to: the last one at which a person here chose the move."""
        if self.players.friend:
            return len(self.moves) - 1 if self.is_unsent and self.moves else None
        plies = self.line.plies
        chosen = self.ply if self.played_out is None else min(self.ply, self.played_out)
        own = (ply for ply in reversed(range(chosen)) if self.players.is_here(plies[ply].side))
        return next(own, None)

    def next_decision(self) -> int:
        """The ply that Redo goes on to."""
        plies = self.line.plies
        chosen = len(plies) if self.played_out is None else self.played_out + 1
        later = range(self.ply + 1, min(chosen, len(plies)))
        return next((ply for ply in later if self.players.is_here(plies[ply].side)), len(plies))

    def _is_sound(self) -> bool:
        plies, stores = range(len(self.moves) + 1), range(TOTAL_BEANS + 1)
        ranges = (
            (self.ply, plies),
            (0 if self.played_out is None else self.played_out, plies),
            (self.created, _TIMES),
            (self.changed, _TIMES),
            (self.end["south"], stores),
            (self.end["north"], stores),
        )
        texts = (self.start, self.moves, self.id, *self.tags.values(), *self.comments.values())
        return (
            all(type(number) is int and number in allowed for number, allowed in ranges)
            and {type(self.helped), type(self.undone), type(self.end["over"])} == {bool}
            and set(map(type, texts)) == {str}
            and len(self.moves) <= MAX_PLIES
            and (self.result is None or re.fullmatch(_RESULT, self.result) is not None)
            and is_level(self.power)
            and (_is_sound(self.link) if self.link else not self.players.friend)
            and self.origin in _ORIGINS
            and {self.verdict, self.unaided} <= _VERDICTS
            and all(int(ply) in plies for ply in self.comments)
        )


_FIELDS = [each.name for each in fields(SavedGame)]
_ORIGINS, _VERDICTS = get_args(Origin), {None, *get_args(Winner)}


@lru_cache(maxsize=4)
def replay(start: str, moves: str) -> Game:
    """The game of a position and letters. It is shared: copy it before playing on."""
    return Game(parse_moves(moves), parse_position(start))


def named_by(tags: dict[str, str], players: Players) -> Players:
    """The players with the names that a record gives them. The computer keeps its own."""
    names = (tags.get(side.name.title(), "").strip() for side in Side)
    return Players(
        *(
            player._replace(name=name) if name != "?" and player.role != "computer" else player
            for player, name in zip(players, names, strict=True)
        )
    )


def _with_players(stored: Json) -> Json:
    """Which side of a game by link is played here shows only with its next link."""
    by_mode = {"computer": AGAINST_COMPUTER, "two": TWO_PEOPLE}[stored["mode"]]
    players = named_by(stored["tags"], by_mode)
    is_by_link = (stored["mode"], stored["origin"]) == ("two", "link")
    link = Correspondence(None, 0)._asdict() if is_by_link else None
    return stored | {"players": players.to_json(), "link": link, "changed": 0, "result": None}


def _with_unaided(stored: Json) -> Json:
    return stored | {"unaided": None if stored["helped"] else stored["verdict"]}


def _with_first_view(saved: SavedGame) -> Json:
    """The page draws these two while Python loads, and reads nothing else of a game."""
    controls = {"level": saved.players.level, "is_even": True} if saved.players.is_even else {}
    return saved.to_json() | {"scene": saved.scene(), "controls": controls}


GAME = Format(
    "game", load=SavedGame.from_json, dump=_with_first_view, upgrades=[_with_players, _with_unaided]
)
_decoded: dict[str, tuple[str, SavedGame | Unreadable]] = {}
"""By key, the text that was last read there, and what it holds."""


def read_game(storage: Storage, game_id: str) -> SavedGame | None:
    """The stored game, replayed. None if there is none or, with a fault noted, it is unreadable."""
    key = PREFIX + game_id
    saved = storage.read(GAME, key) if game_id else None
    try:
        if saved and saved.id != game_id:
            raise DamagedGameError
        return saved and saved.verified()
    except DamagedGameError:
        storage.faults[key] = "damaged"
        return None


def require_game(storage: Storage, game_id: str) -> SavedGame:
    saved = read_game(storage, game_id)
    if saved is None:
        if PREFIX + game_id in storage.faults:
            raise DamagedGameError
        raise BohnenError("there is no such game in this browser", "no-such-game")
    return saved


def all_games(storage: Storage) -> list[SavedGame]:
    """Every readable game but the blank ones, oldest first. Their moves are not checked.

    Thousands take too long for one slice. So each is decoded once, and when the time is up the
    request is given back to be asked again.
    """
    games, deadline = [], time.monotonic() + _READING_SECONDS
    for key, text in storage.texts_from(PREFIX).items():
        if key not in _decoded or _decoded[key][0] != text:
            found = storage.read(GAME, key)
            fault = storage.faults.get(key, "damaged")
            _decoded[key] = text, found if found and found.key == key else fault
            if key not in storage.writes and time.monotonic() > deadline:
                raise NeedsError("time")
        saved = _decoded[key][1]
        if isinstance(saved, str):
            storage.faults[key] = saved
        elif not saved.is_blank:
            games.append(saved)
    return sorted(games, key=lambda saved: saved.created)


def write_game(storage: Storage, saved: SavedGame) -> None:
    storage.write(GAME, saved.key, saved)


def game_to_study(storage: Storage, game_id: str) -> SavedGame:
    """The game for a review or an analysis, which in an open game are as much help as a hint."""
    saved = require_game(storage, game_id)
    if not saved.allows_advice:
        raise BohnenError("advice waits for the end of a game by link", "advice-off")
    if saved.moves and saved.with_help() != saved:
        write_game(storage, saved.with_help())
    return saved


def _is_sound(link: Correspondence) -> bool:
    return (
        isinstance(link.id, str | None)
        and list(map(type, link[1:5])) == [int, bool, bool, str]
        and -1 <= link.sent <= MAX_PLIES + 1
        and link.absent in (None, *get_args(SideName))
    )


def _end(game: Game) -> FinalStores:
    position = game.position
    return {
        "south": position.south_store,
        "north": position.north_store,
        "over": bool(game.outcome),
    }


def _verdict(game: Game) -> Winner | None:
    if game.decided_for:
        return name_of(game.decided_for)
    return "draw" if game.outcome else None
