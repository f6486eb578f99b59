"""What is stored of reviews: how well each game was played, and the errors to practise."""

from collections.abc import Iterable
from datetime import date
from typing import NotRequired, TypedDict

from bohnen.coach.habits import Tally, is_tally
from bohnen.coach.mistakes import MOST_CHANGES, RIGHT_ANSWERS, Mistake
from bohnen.game import MAX_PLIES
from bohnen.notation import format_position, parse_position
from bohnen.session.core.storage import Format, Json, Slot, Storage
from bohnen.session.core.texts import Text, text

RECENT_GAMES = 10
_MOST_EVIDENCE = 100 * MAX_PLIES
"""No move adds as much as 100 to a number of a tally."""


class Reviewed(TypedDict):
    """The player's own moves in one game."""

    game: str
    day: str
    """When it was first reviewed."""
    accuracy: int
    moves: int
    errors: dict[str, int]
    """By the kind of their reason, or "unclear"."""
    habits: NotRequired[Tally]
    """Version 1 has none."""
    lesson: NotRequired[str | None]
    """The one that the game's story leads to."""


Mistakes = dict[str, Mistake]
"""By their positions as text, oldest first."""


def _load_reviews(stored: Json) -> list[Reviewed]:
    reviews: list[Reviewed] = stored["games"]
    if type(reviews) is not list or not all(map(_is_sound, reviews)):
        raise ValueError("these are no reviews")
    return reviews


def _is_sound(review: Reviewed) -> bool:
    limits = [(review["accuracy"], 100), (review["moves"], MAX_PLIES)]
    limits += [(count, MAX_PLIES) for count in review["errors"].values()]
    tally = review.get("habits", {})
    return (
        type(review["game"]) is str
        and isinstance(review.get("lesson"), str | None)
        and date.fromisoformat(review["day"]).isoformat() == review["day"]
        and all(type(number) is int and 0 <= number <= most for number, most in limits)
        and is_tally(tally)
        and all(abs(number) <= _MOST_EVIDENCE for numbers in tally.values() for number in numbers)
    )


def _merge_reviews(mine: list[Reviewed], other: list[Reviewed]) -> list[Reviewed]:
    """Of two reviews of a game the one of more moves stays, then one with habits, then `other`."""
    merged = {each["game"]: each for each in mine}
    for each in other:
        known = merged.setdefault(each["game"], each)
        longer = max(each, known, key=lambda review: (review["moves"], "habits" in review))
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
        and type(stored["games"]) is list
        and all(type(game) is str for game in mistake.games)
        and {mistake.played, mistake.best} <= set(mistake.position.legal_moves())
        and 0 <= mistake.needed <= RIGHT_ANSWERS
        and 0 <= mistake.changes <= MOST_CHANGES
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
    Format("reviews", load=_load_reviews, dump=lambda reviews: {"games": reviews}, upgrades=[dict]),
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


def due_mistakes(storage: Storage, today: str) -> list[str]:
    """Their positions, oldest first."""
    day = date.fromisoformat(today)
    return [key for key, mistake in MISTAKES.load(storage).items() if mistake.is_due(day)]


def whats_waiting(mistakes: Mistakes, today: date) -> Text:
    """How many are due, or when the next one is."""
    waits = [mistake.days_to_wait(today) for mistake in mistakes.values() if mistake.needed]
    if due := waits.count(0):
        return text("mistakes.due", count=due)
    if waits:
        return text("mistakes.nextDue", count=min(waits))
    return text("mistakes.allLearnt" if mistakes else "mistakes.none")
