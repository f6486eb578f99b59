"""The list of games, and the score against each Power."""

from collections.abc import Iterable
from typing import TypedDict, get_args

from bohnen.ai import POWERS
from bohnen.notation import parse_position
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Names
from bohnen.session.games.describe import written_result
from bohnen.session.games.players import TWO_PEOPLE
from bohnen.session.games.saved import SavedGame, Verdict, all_games, named_by

_RESULT = TextGroup("menu.verdicts", get_args(Verdict))
_ORIGIN = TextGroup("menu.origins", ("link", "import", "edit", "copy"))


class ListedGame(TypedDict):
    id: str
    names: Names
    south: int
    north: int
    created: int
    facts: list[Text]


class Tally(TypedDict):
    games: int
    helped: int


class ScoreRow(TypedDict):
    power: int | None
    """None for the even games, whose levels are too many for a row each."""
    tallies: list[Tally]
    """Won, drawn and lost."""


class GameList(TypedDict):
    games: list[ListedGame]
    """Running games with friends come first, and else the newest."""
    score: list[ScoreRow]


def list_games(page: Page) -> GameList:
    games = all_games(page.storage)
    counting = counting_games(games)
    counted = {saved.id for saved in counting}
    ordered = sorted(games, key=lambda saved: (_whose_turn(saved) is None, -saved.created))
    return {
        "games": [_listed(saved, saved.id in counted, page.game_id) for saved in ordered],
        "score": score(counting),
    }


def counting_games(games: Iterable[SavedGame]) -> list[SavedGame]:
    """Of the versions that two tabs have made of one game, only the first counts."""
    first: dict[str, SavedGame] = {}
    for saved in sorted(games, key=lambda saved: (saved.created, saved.id)):
        if saved.counts:
            first.setdefault(saved.family, saved)
    return list(first.values())


def score(counting: list[SavedGame]) -> list[ScoreRow]:
    def row_of(saved: SavedGame) -> int | None:
        is_at_a_power = saved.power in POWERS and not saved.players.is_even
        return int(saved.power or 0) if is_at_a_power else None

    def tally(power: int | None, verdict: Verdict) -> Tally:
        ended = [saved for saved in counting if (row_of(saved), saved.verdict) == (power, verdict)]
        return {"games": len(ended), "helped": sum(saved.helped for saved in ended)}

    rows = set(map(row_of, counting))
    verdicts: tuple[Verdict, ...] = ("south", "draw", "north")
    return [
        {"power": power, "tallies": [tally(power, verdict) for verdict in verdicts]}
        for power in (*POWERS, None)
        if power in rows
    ]


def listed(saved: SavedGame) -> ListedGame:
    """A game with the facts that hold wherever it is stored."""
    # A record without names was not played by those who may play on in it here.
    is_anonymous = saved.origin == "import" and saved.power is None and "North" not in saved.tags
    players = named_by(saved.tags, TWO_PEOPLE) if is_anonymous else saved.players
    facts = [
        saved.result and text("menu.result", result=written_result(saved.result)),
        not (saved.end["over"] or saved.result or saved.players.friend) and text("menu.unfinished"),
    ]
    return {
        "id": saved.id,
        "names": players.names(),
        "south": saved.end["south"],
        "north": saved.end["north"],
        "created": saved.created,
        "facts": [fact for fact in facts if fact],
    }


def _listed(saved: SavedGame, counts: bool, own_id: str) -> ListedGame:
    could_count = saved.origin == "new" and saved.players.computer and not saved.counts
    game = listed(saved)
    facts = [
        _whose_turn(saved),
        saved.power is not None and text("menu.power", power=saved.power),
        counts and saved.verdict and _RESULT(saved.verdict),
        *game["facts"],
        saved.helped and text("menu.helped"),
        saved.origin != "new" and _ORIGIN(saved.origin),
        not (counts or could_count or saved.players.friend) and text("menu.uncounted"),
        saved.id == own_id and text("menu.onBoard"),
    ]
    game["facts"] = [fact for fact in facts if fact]
    return game


def _whose_turn(saved: SavedGame) -> Text | None:
    """In a game with a friend. It follows from the count of the moves, without a replay."""
    if saved.is_unsent:
        return text("friend.unsent")
    if not (saved.link and saved.players.friend) or saved.end["over"]:
        return None
    beginner = parse_position(saved.start).turn
    is_mine = (beginner is saved.players.me) == (len(saved.moves) % 2 == 0)
    return text("friend.yourMove" if is_mine and not saved.link.is_cut else "friend.awaited")
