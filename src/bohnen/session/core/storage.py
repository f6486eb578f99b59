"""The browser's storage as Python sees it: texts by key, in formats that have versions."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, Generic, Literal, TypeVar

Json = dict[str, Any]
Fault = Literal["damaged", "newer"]
Upgrade = Callable[[Json], Json]
_Value = TypeVar("_Value")


class NeedsError(Exception):
    """The request lacks something that the page has. The page adds it, and asks again."""

    def __init__(self, kind: Literal["stored", "data"], name: str) -> None:
        self.kind, self.name = kind, name


class UnreadableError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Format(Generic[_Value]):
    """A stored format. `upgrades[0]` leads from version 1 to 2, the next from 2 to 3, and so on.

    `load` gets the latest version, and raises if the value does not hold together.
    """

    def __init__(
        self,
        name: str,
        *,
        load: Callable[[Json], _Value],
        dump: Callable[[_Value], Json],
        upgrades: Sequence[Upgrade] = (),
    ) -> None:
        self.name = name
        self.version = len(upgrades) + 1
        self._load, self._dump, self._upgrades = load, dump, upgrades

    def decode(self, text: str) -> _Value:
        try:
            stored = json.loads(text)
            version = stored["v"]
            if version > self.version:
                raise UnreadableError("newer")
            if type(version) is not int or version < 1:
                raise UnreadableError("damaged")
            for upgrade in self._upgrades[version - 1 :]:
                stored = upgrade(stored)
            return self._load(stored)
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
            raise UnreadableError("damaged") from error

    def encode(self, value: _Value) -> str:
        return json.dumps({"v": self.version, **self._dump(value)}, separators=(",", ":"))


class Slot(Generic[_Value]):
    """A format of which there is one value.

    Beside an unreadable value, the new one lives under the next key: `name~`, `name~~`, … An
    older release in another tab does the same, so all readable ones are merged.
    """

    def __init__(
        self,
        format: Format[_Value],
        *,
        empty: Callable[[], _Value],
        merge: Callable[[_Value, _Value], _Value],
    ) -> None:
        self.format, self.empty, self.merge = format, empty, merge

    def load(self, storage: Storage) -> _Value:
        found = (storage.read(self.format, key) for key in self._keys(storage))
        values = [value for value in found if value is not None]
        return reduce(self.merge, values) if values else self.empty()

    def save(self, storage: Storage, value: _Value) -> None:
        for key in self._keys(storage):
            if storage.read(self.format, key) is not None:
                storage.remove(key)
        key = self.format.name
        while storage.text(key) is not None:
            key += "~"
        storage.write(self.format, key, value)

    def _keys(self, storage: Storage) -> list[str]:
        name = self.format.name
        return [key for key in storage.keys_from(name) if key.rstrip("~") == name]


class Storage:
    """What a request brought of the storage, and what is to be written to it."""

    def __init__(self, brought: dict[str, dict[str, str]]) -> None:
        self._prefixes = tuple(brought)
        self._texts = {key: text for texts in brought.values() for key, text in texts.items()}
        self.writes: dict[str, str | None] = {}
        self.faults: dict[str, Fault] = {}

    def text(self, key: str) -> str | None:
        if key in self.writes:
            return self.writes[key]
        self._require(key)
        return self._texts.get(key)

    def keys_from(self, prefix: str) -> Iterator[str]:
        self._require(prefix)
        keys = sorted(self._texts.keys() | self.writes.keys())
        return (key for key in keys if key.startswith(prefix) and self.text(key) is not None)

    def read(self, format: Format[_Value], key: str) -> _Value | None:
        """None if nothing is stored, or something unreadable, which is then among the `faults`."""
        text = self.text(key)
        try:
            return None if text is None else format.decode(text)
        except UnreadableError as error:
            self.faults[key] = error.fault
            return None

    def write(self, format: Format[_Value], key: str, value: _Value) -> None:
        self.writes[key] = format.encode(value)

    def remove(self, key: str) -> None:
        self.writes[key] = None

    def _require(self, prefix: str) -> None:
        if not prefix.startswith(self._prefixes):
            raise NeedsError("stored", prefix)
