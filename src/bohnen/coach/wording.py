"""From the coach's sentences to texts, which the page and `bohnen.texts.say` put into words."""

from collections.abc import Iterable, Mapping
from typing import Any

from bohnen.coach.facts import LISTED_PITS
from bohnen.coach.habits import Diagnosis, Habit
from bohnen.coach.reasons import Sentence
from bohnen.coach.story import Cause
from bohnen.rules import Side

_ABOUT_PITS = (
    *("captures", "captures-now", "captures-less", "prepares", "empties-target", "changes-target"),
    *("gives-less", "gives-none"),
    *("misses-capture", "misses-later", "misses-starving", "misses-squeeze"),
)
_ABOUT_A_SIDE = (
    *("leaves-targets", "allows-capture", "ignores-threat", "bait", "safe", "safe-twice"),
    *("answer-prepares", "threatens", "threatens-more", "opens", "opens-more", "held-to"),
    *("captures-safe", "captures-safe-twice", "answer-squeezes-more"),
    *("starves", "starves-soon", "answer-starves", "answer-starves-soon"),
    *("plays-on", "starves-for-less", "feeds"),
    *("squeezes", "squeezes-soon", "answer-squeezes", "answer-waits", "answer-gives-less"),
    *("gives", "captures-but-gives", "waits-twice"),
    *("holds", "holds-soon", "holds-more", "leads-soon", "leads-more"),
    *("later-captures", "later-captures-less", "later-starves", "later-plays-on"),
    *("later-ends", "later-holds", "later-holds-more"),
    *(f"habit-{habit.value}" for habit in Habit),
    *(f"story-{cause.value}" for cause in Cause),
)
_PHRASES = (
    *("pits", "chain", "left", "only", "most", "nothing", "moves", "ahead", "behind", "level"),
    *("computer", "friend"),
)

KEYS = (
    *_ABOUT_PITS,
    *(f"{key}.{person}" for key in _ABOUT_A_SIDE for person in ("you", "they")),
    *(f"phrases.{key}" for key in _PHRASES),
    *(f"habits.{habit.value}" for habit in Habit),
)
"""All entries of `coach.json`."""


def worded(
    sentences: Iterable[Sentence], names: Mapping[Side, object], me: Side | None = None
) -> list[Any]:
    """A text for each sentence. `me` is spoken to, and the other side is called by its name."""
    return [_text(each, names, me) for each in sentences]


def phrase(key: str, **values: object) -> Any:
    """A part of a sentence. `computer` and `friend` are names with their articles."""
    return {"key": f"coach.phrases.{key}", "values": values}


def habit_name(habit: Habit) -> Any:
    return {"key": f"coach.habits.{habit.value}", "values": {}}


def habit_evidence(diagnosis: Diagnosis, name: object = None) -> Any:
    """What the player of this name keeps doing. Without a name, the player is spoken to."""
    key = f"coach.habit-{diagnosis.habit.value}.{'you' if name is None else 'they'}"
    return {"key": key, "values": {"who": name or "", "lapses": diagnosis.lapses}}


def _text(told: Sentence, names: Mapping[Side, object], me: Side | None) -> Any:
    key, values = told.key, dict[str, Any](told.values)
    if who := values.get("who"):
        key, values["who"] = f"{key}.{'you' if who is me else 'they'}", names[who]
    if counts := values.get("counts"):
        pairs = zip(values["targets"], counts, strict=True)
        values["counts"] = [phrase("left", pit=pit, beans=beans) for pit, beans in pairs]
    if targets := values.get("targets"):
        values["targets"] = (
            phrase("chain", count=len(targets), first=targets[0], last=targets[-1])
            if len(targets) > LISTED_PITS
            else phrase("pits", pits=list(targets), count=len(targets))
        )
    for name in values.keys() & {"only", "most"}:
        values[name] = phrase(name, count=values[name]) if values[name] else phrase("nothing")
    if (lead := values.get("lead")) is not None:
        key_of_lead = "ahead" if lead > 0 else "behind" if lead else "level"
        values["lead"] = phrase(key_of_lead, count=abs(lead))
    if "moves" in values:
        values["moves"] = phrase("moves", count=values["moves"])
    values.pop("after", None)
    return {"key": f"coach.{key}", "values": values}
