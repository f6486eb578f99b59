"""What the strategy lessons are about."""

import enum

from bohnen.coach.reasons import ReasonKind


class Topic(enum.Enum):
    """The lessons, in the order in which they build on each other."""

    THREATS = "threats"
    DEFENCE = "defence"
    BAIT = "bait"
    PREPARE = "prepare"
    DOUBLE = "double"
    BIG_PIT = "big-pit"
    WAITING = "waiting"
    STARVE = "starve"
    HUNGER = "hunger"
    COUNTING = "counting"
    OPENING = "opening"


TOPIC_BY_KIND = {
    ReasonKind.IGNORED_THREAT: Topic.THREATS,
    ReasonKind.ALLOWED_CAPTURE: Topic.THREATS,
    ReasonKind.ALLOWED_THREAT: Topic.DEFENCE,
    ReasonKind.BAIT: Topic.BAIT,
    ReasonKind.MISSED_CAPTURE: Topic.PREPARE,
    ReasonKind.MISSED_THREAT: Topic.PREPARE,
    ReasonKind.BIG_PIT: Topic.BIG_PIT,
    ReasonKind.WAITING_MOVES: Topic.WAITING,
    ReasonKind.GAVE_BEANS: Topic.WAITING,
    ReasonKind.FED_ROW: Topic.STARVE,
    ReasonKind.STARVED: Topic.HUNGER,
    ReasonKind.SWEEP: Topic.COUNTING,
}
