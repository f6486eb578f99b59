"""A game in one line, for the list of games and the preview of an import."""

from bohnen.rules import Side
from bohnen.session.core.texts import Text, text
from bohnen.session.games.describe import written_result
from bohnen.session.games.players import TWO_PEOPLE
from bohnen.session.games.saved import SavedGame, named_by


def title_of(saved: SavedGame) -> Text:
    # A record without names was not played by those who may play on in it here.
    is_anonymous = saved.origin == "import" and saved.power is None and "North" not in saved.tags
    players = named_by(saved.tags, TWO_PEOPLE) if is_anonymous else saved.players
    south, north = map(players.name, Side)
    end = saved.end
    return text("menu.game", south=south, north=north, first=end["south"], second=end["north"])


def facts_of(saved: SavedGame) -> list[Text]:
    """Those that hold wherever the game is stored."""
    if saved.result:
        return [text("menu.result", result=written_result(saved.result))]
    return [] if saved.is_over or saved.players.friend else [text("menu.unfinished")]
