"""The players of `bohnen match`, and these:

power=8,nodes=20000,data=FOLDER   with a limit (depth, nodes, movetime) or other data files
uci=COMMAND,movetime=600          any UCI engine; power=N is passed on as an option
"""

from functools import partial
from pathlib import Path

from bohnen.ai import POWERS, Limit
from bohnen.arena import bots
from bohnen.arena.players import Entrant, player_of, program

_BOUNDS = ("depth", "nodes", "movetime")


def tool_player(name: str) -> Entrant:
    """Raises ValueError if the text names no player."""
    settings = dict(part.partition("=")[::2] for part in name.split(","))
    if len(settings) == 1 and not settings.keys() & {"power", "data", *_BOUNDS}:
        return player_of(name)
    for key, value in settings.items():
        if not (value.isdecimal() if key in _BOUNDS else key in ("power", "uci", "data")):
            raise ValueError(f"{key}={value} is not a player's setting")
    power = settings.get("power", str(POWERS[-1]))
    player_of(f"power={power}")
    if "uci" in settings:
        go = " ".join(f"{key} {settings[key]}" for key in _BOUNDS if key in settings)
        return program(name, settings["uci"], go, {"Power": power})
    data = Path(settings["data"]) if "data" in settings else None
    if data and not data.is_dir():
        raise ValueError(f"there is no folder {data}")
    depth, nodes, movetime = (int(settings[key]) if key in settings else None for key in _BOUNDS)
    limit = Limit(depth, nodes, None if movetime is None else movetime / 1000)
    # No limit keeps the lower levels off the clock, but Power 8 would then never stop.
    own = None if limit == Limit() and float(power) == POWERS[-1] else limit
    return Entrant(name, partial(bots.computer, float(power), limit=own, data=data))
