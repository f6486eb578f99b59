"""The engine's forecast in words."""

from bohnen.rules import Side
from bohnen.session.core.texts import Text, text
from bohnen.session.games.players import Players


def describe_outlook(players: Players, south_margin: float, proven: bool) -> Text:
    lead = round(abs(south_margin))
    if not lead:
        return text("panel.provenDraw" if proven else "panel.even")
    name = players.name(Side.SOUTH if south_margin > 0 else Side.NORTH)
    return text("panel.provenWin" if proven else "panel.ahead", name=name, lead=lead)
