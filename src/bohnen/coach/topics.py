"""What the strategy lessons are about."""

import enum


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
