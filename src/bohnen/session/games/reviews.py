"""What is stored of reviews: how well each game was played, and the errors to practise."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import TypedDict

from bohnen.coach import reasons
from bohnen.coach.mistakes import RIGHT_ANSWERS, Mistake
from bohnen.notation import format_position, parse_position
from bohnen.session.core.storage import Format, Json, Slot, Storage

RECENT_GAMES = 10


class Reviewed(TypedDict):
    """The player's own moves in one game."""

    game: str
    day: str
    """When it was first reviewed."""
    accuracy: int
    moves: int
    errors: dict[str, int]
    """By the kind of their reason, or "unclear"."""


Mistakes = dict[str, Mistake]
"""By their positions as text, oldest first."""


def _load_reviews(stored: Json) -> list[Reviewed]:
    reviews: list[Reviewed] = stored["games"]
    for each in reviews:
        date.fromisoformat(each["day"])
        counts = (each["accuracy"], each["moves"], *each["errors"].values())
        if type(each["game"]) is not str or any(type(n) is not int or n < 0 for n in counts):
            raise ValueError("this is no review")
    return list(reviews)


def _merge_reviews(mine: list[Reviewed], other: list[Reviewed]) -> list[Reviewed]:
    """Of two reviews of a game the one of more moves stays, or else the other's."""
    merged = {each["game"]: each for each in mine}
    for each in other:
        known = merged.setdefault(each["game"], each)
        longer = max(each, known, key=lambda review: review["moves"])
        merged[each["game"]] = longer | {"day": min(each["day"], known["day"])}
    return sorted(merged.values(), key=lambda review: review["day"])


def _load_mistake(position: str, stored: Json) -> Mistake:
    values: Json = stored | {
        "games": tuple(stored["games"]),
        "due": date.fromisoformat(stored["due"]),
    }
    mistake = Mistake(parse_position(position), **values)
    numbers = mistake.played, mistake.best, mistake.needed, mistake.changes
    if not (
        all(type(number) is int for number in numbers)
        and all(type(game) is str for game in mistake.games)
        and {mistake.played, mistake.best} <= set(mistake.position.legal_moves())
        and 0 <= mistake.needed <= RIGHT_ANSWERS
    ):
        raise ValueError("this is no mistake")
    return mistake


def _dump_mistake(mistake: Mistake) -> Json:
    plain = {
        name: getattr(mistake, name) for name in ("played", "best", "games", "needed", "changes")
    }
    return plain | {"due": mistake.due.isoformat()}


def _merge_mistakes(mine: Mistakes, other: Mistakes) -> Mistakes:
    return mine | {key: mine.get(key, each).merged(each) for key, each in other.items()}


REVIEWS: Slot[list[Reviewed]] = Slot(
    Format("reviews", load=_load_reviews, dump=lambda reviews: {"games": reviews}),
    empty=list,
    merge=_merge_reviews,
)
MISTAKES: Slot[Mistakes] = Slot(
    Format(
        "mistakes",
        load=lambda stored: {
            key: _load_mistake(key, each) for key, each in stored["positions"].items()
        },
        dump=lambda mistakes: {
            "positions": {key: _dump_mistake(each) for key, each in mistakes.items()}
        },
    ),
    empty=dict,
    merge=_merge_mistakes,
)


def note_review(storage: Storage, reviewed: Reviewed) -> None:
    REVIEWS.save(storage, _merge_reviews(REVIEWS.load(storage), [reviewed]))


def add_mistakes(storage: Storage, made: Iterable[Mistake]) -> None:
    mistakes = MISTAKES.load(storage)
    for mistake in made:
        key = format_position(mistake.position)
        mistakes[key] = mistakes.get(key, mistake).made_again(mistake)
    MISTAKES.save(storage, mistakes)


def accuracy(storage: Storage) -> int | None:
    """Over the player's moves in the games reviewed last."""
    recent = REVIEWS.load(storage)[-RECENT_GAMES:]
    moves = sum(each["moves"] for each in recent)
    credit = sum(each["accuracy"] * each["moves"] for each in recent)
    return round(credit / moves) if moves else None


def commonest_error(storage: Storage) -> reasons.ReasonKind | None:
    """In the games reviewed last, among the errors that have a reason."""
    counts = Counter[str]()
    for each in REVIEWS.load(storage)[-RECENT_GAMES:]:
        counts.update(each["errors"])
    made = [kind for kind in reasons.ReasonKind if counts[kind.value]]
    return max(made, key=lambda kind: counts[kind.value], default=None)


def due_mistakes(storage: Storage, today: str) -> list[str]:
    """Their positions, the longest due first."""
    mistakes, day = MISTAKES.load(storage), date.fromisoformat(today)
    due = [key for key, mistake in mistakes.items() if mistake.is_due(day)]
    return sorted(due, key=lambda key: mistakes[key].due)
