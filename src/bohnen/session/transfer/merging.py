"""Gives an imported game its place among the stored ones, losing the moves of neither."""

from dataclasses import replace
from typing import Literal

from bohnen.session.core.storage import Storage
from bohnen.session.games.correspondence import COMMON_PLIES
from bohnen.session.games.saved import GAME, SavedGame, read_game, write_game
from bohnen.session.transfer.game_records import digest

Fate = Literal["added", "updated", "known"]


class Merger:
    def __init__(self, storage: Storage, earlier: list[SavedGame]) -> None:
        self._storage = storage
        # Without those of this import: what one browser kept apart stays apart.
        self._earlier_by_link = [stored for stored in earlier if stored.link]

    def merge(self, saved: SavedGame) -> tuple[SavedGame, Fate]:
        """The game under the id that it has here, and what became of it."""
        storage = self._storage
        if saved.link and (same := self._same_game_by_link(saved)):
            if _distance(saved) <= _distance(same):
                return same, "known"
            saved = replace(saved, id=same.id, created=min(saved.created, same.created))
            write_game(storage, saved)
            return saved, "updated"
        stored = storage.read(GAME, saved.key)
        if stored is None:
            if storage.text(saved.key) is not None:
                return self.merge(replace(saved, id=digest(saved.id, saved.moves)))
            write_game(storage, saved)
            return saved, "added"
        if not stored.link and _supersedes(saved, stored):
            if not saved.moves.startswith(stored.moves) and read_game(storage, stored.id):
                self.merge(twin(stored, stored.moves))
            write_game(storage, saved)
            return saved, "updated"
        # An imported game that was played on here is not what the file holds.
        is_part = stored.moves.startswith(saved.moves) and saved.origin != "import"
        if stored.moves == saved.moves or is_part:
            return saved, "known"
        return self.merge(twin(saved, saved.moves))

    def _same_game_by_link(self, saved: SavedGame) -> SavedGame | None:
        """Each browser that opens a link stores its game under an id of its own."""
        found = [stored for stored in self._earlier_by_link if _is_same(saved, stored)]
        found.sort(key=lambda stored: stored.id != saved.id)
        return next(filter(None, (read_game(self._storage, each.id) for each in found)), None)


def twin(saved: SavedGame, mark: object) -> SavedGame:
    """A second version of a game, which must neither count nor be answered a second time."""
    origin = "copy" if saved.origin == "new" or saved.link else saved.origin
    players = saved.players.at_one_device()
    return replace(saved, id=digest(saved.id, mark), origin=origin, players=players, link=None)


def _supersedes(saved: SavedGame, stored: SavedGame) -> bool:
    """Whether a file's version of a game is a later one. Help, once taken, stays."""
    is_longer = len(saved.moves) > len(stored.moves) and saved.moves.startswith(stored.moves)
    is_shorter = len(saved.moves) < len(stored.moves) and stored.moves.startswith(saved.moves)
    if (is_longer and not stored.helped) or (is_shorter and not saved.helped):
        return is_longer  # no move was taken back between the two
    return (saved.changed, saved.helped, is_longer) > (stored.changed, stored.helped, is_shorter)


def _is_same(saved: SavedGame, stored: SavedGame) -> bool:
    assert saved.link and stored.link
    shorter, longer = sorted(map(_binding_moves, (saved, stored)), key=len)
    if saved.start != stored.start or not longer.startswith(shorter):
        return False
    if saved.link.id and stored.link.id:
        return saved.link.id == stored.link.id
    return saved.id == stored.id or len(shorter) >= COMMON_PLIES


def _binding_moves(saved: SavedGame) -> str:
    """Those that cannot be taken back, since the friend has them."""
    return saved.moves[: max(saved.link.sent, 0)] if saved.link and saved.is_unsent else saved.moves


def _distance(saved: SavedGame) -> tuple[int, ...]:
    """How far a game by link has come. Clocks decide last, since two devices' may differ."""
    assert saved.link
    lengths = len(_binding_moves(saved)), saved.to_send
    return *lengths, not saved.link.is_cut, bool(saved.link.id), saved.link.sent, saved.changed
