"""What a player can see on the board by counting: defences and waiting moves."""

import enum

from bohnen.rules import Ply, owner

BIG_CAPTURE = 8
"""What it takes to make sowing a big pit worth while."""


class Defence(enum.Enum):
    """How a move stops a threat."""

    FLEE = "flee"
    """It empties the pit in which the threat's last bean would land."""
    FILL = "fill"
    """It adds beans to that pit."""
    OVERSHOOT = "overshoot"
    """It adds beans to the threatening pit, whose last bean then lands elsewhere."""
    TAKE = "take"
    """It captures one of those two pits."""


def defence_by(ply: Ply, threat: Ply) -> Defence:
    """How a move has stopped a threat."""
    target = threat.sown[-1]
    if {threat.pit, target} & {pit for pit, _ in ply.captures}:
        return Defence.TAKE
    if threat.pit in ply.sown:
        return Defence.OVERSHOOT
    return Defence.FLEE if ply.pit == target else Defence.FILL


def stays_home(ply: Ply) -> bool:
    """Whether this is a waiting move: one that sows no bean into the other row."""
    return all(owner(pit) is ply.side for pit in ply.sown)
