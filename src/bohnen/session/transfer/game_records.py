"""A stored game as a record, and back. The `Backup` tag holds what a record does not tell."""

import hashlib
import json
import re
import time
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from bohnen.errors import BohnenError
from bohnen.notation import Record
from bohnen.rules import Side
from bohnen.session.core.forms import Fields
from bohnen.session.core.storage import Json, UnreadableError
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE, Players
from bohnen.session.games.saved import GAME, DamagedGameError, SavedGame, named_by

BACKUP_TAG = "Backup"
_IN_THE_RECORD = ("start", "moves", "end", "result", "tags", "comments")
# The other values are JSON.
_PLAIN_TEXTS = ("id", "mode", "origin", "verdict", "unaided")
_ROLE_TAG = "NorthType"
"""PGN's way to say who played: "program" or "human"."""
_COMPUTERS_NAME = r"Computer(?: \(Power [0-8](?:\.[0-9])?\))?"
"""What the releases without that tag wrote."""


def to_record(saved: SavedGame, stand_ins: dict[str, str], as_backup: bool) -> Record:
    """`stand_ins` are the page's words for the players without a name."""
    tags, players = dict(saved.tags), saved.players
    # Nobody knows who played an imported game without tags, or when.
    if not tags and saved.origin != "import":
        tags = {"Date": time.strftime("%Y.%m.%d", time.localtime(saved.created / 1000))}
        for side in Side:
            name = players.of(side).name or stand_ins[players.stand_in(side)]
            has_power = side is players.computer and saved.power is not None
            tags[side.name.title()] = f"{name} (Power {saved.power:g})" if has_power else name
        tags[_ROLE_TAG] = "program" if players.computer is Side.NORTH else "human"
    if as_backup:
        tags[BACKUP_TAG] = _backup_tag(saved)
    comments = {int(ply): words for ply, words in saved.comments.items()}
    return Record(saved.line, tags, comments, saved.result)


def from_record(record: Record) -> SavedGame:
    """Restore a game of a backup, or import any other. Equal records get equal ids."""
    tags = dict(record.tags)
    backup = tags.pop(BACKUP_TAG, None)
    saved = replace(
        SavedGame.of(record.game, named_by(tags, _players(record)), "import"),
        tags=tags,
        comments={str(ply): words for ply, words in record.comments.items()},
        result=record.result,
        changed=0,
    )
    if backup is not None:
        return _restored(backup, saved)
    contents = [saved.start, saved.moves, saved.tags, saved.comments]
    return replace(saved, id=digest(*contents, *filter(None, [saved.result])))


def rename(tags: dict[str, str], names: Fields) -> None:
    """Whoever is named as North in place of another is a person, unless the name says otherwise."""
    for side, name in names.items():
        if side == "north" and name.strip() != tags.get("North", ""):
            tags.pop(_ROLE_TAG, None)
        if name.strip():
            tags[side.title()] = name.strip()
        else:
            tags.pop(side.title(), None)


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]


def newer_backup() -> BohnenError:
    return BohnenError("the backup is from a newer version", "newer-backup")


def _players(record: Record) -> Players:
    """The computer takes North's place if it had it, or if that is free in an open game."""
    north = record.tags.get("North", "").strip(" ?-")
    is_free = not (north or record.game.outcome or record.result)
    role = record.tags.get(_ROLE_TAG, "").strip().lower()
    is_computer = role == "program" if role else is_free or re.fullmatch(_COMPUTERS_NAME, north)
    return AGAINST_COMPUTER if is_computer else TWO_PEOPLE


def _backup_tag(saved: SavedGame) -> str:
    values: Json = {"v": GAME.version, **saved.to_json(), "own_tags": int(bool(saved.tags))}
    return urlencode(
        {
            name: value if name in _PLAIN_TEXTS else json.dumps(value, separators=(",", ":"))
            for name, value in values.items()
            if name not in _IN_THE_RECORD and value is not None
        }
    )


def _restored(tag: str, imported: SavedGame) -> SavedGame:
    """The tag and the record make a stored game of the tag's version, which is then upgraded."""
    stored = {k: v if k in _IN_THE_RECORD else None for k, v in imported.to_json().items()}
    try:
        stored |= {k: v if k in _PLAIN_TEXTS else json.loads(v) for k, v in parse_qsl(tag)}
        if stored.get("own_tags") == 0:
            stored["tags"] = {}
        if stored.get("v") == 1:
            stored |= {flag: stored[flag] == 1 for flag in ("helped", "undone")}
        return GAME.decode(json.dumps(stored))
    except (ValueError, RecursionError) as error:
        raise DamagedGameError from error
    except UnreadableError as error:
        raise newer_backup() if error.fault == "newer" else DamagedGameError() from error
