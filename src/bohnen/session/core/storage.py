"""The browser's storage as Python sees it: texts by key, in formats that have versions."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, reduce
from typing import Any, Generic, Literal, TypeVar

Json = dict[str, Any]
Unreadable = Literal["damaged", "newer"]
Need = Literal["storage", "data", "time"]
Upgrade = Callable[[Json], Json]
_Value = TypeVar("_Value")


class NeedsError(Exception):
    """The request lacks the storage, a data file, or time. The page supplies it, and asks again."""

    def __init__(self, kind: Need, name: str = "") -> None:
        self.kind, self.name = kind, name


class UnreadableError(Exception):
    def __init__(self, fault: Unreadable) -> None:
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
        except (
            LookupError,
            TypeError,
            AttributeError,
            ValueError,
            OverflowError,
            RecursionError,
        ) as error:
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
        if value != self.empty():
            storage.write(self.format, key, value)

    def _keys(self, storage: Storage) -> list[str]:
        return [key for key in storage.slot_keys() if key.rstrip("~") == self.format.name]


class Storage:
    """What a request knows of the storage, and what is to be written to it.

    Until something else is needed, it knows only the key of the player's game. A text of None
    stands for a key that holds nothing.
    """

    def __init__(self, texts: Mapping[str, str | None], *, is_whole: bool = True) -> None:
        self._texts, self._is_whole = texts, is_whole
        self.writes: dict[str, str | None] = {}
        self.faults: dict[str, Unreadable] = {}

    def text(self, key: str) -> str | None:
        if key in self.writes:
            return self.writes[key]
        return self._texts[key] if key in self._texts else self._whole.get(key)

    def texts_from(self, prefix: str) -> dict[str, str]:
        texts = {**self._whole, **self.writes}.items()
        return {key: text for key, text in texts if text is not None and key.startswith(prefix)}

    def slot_keys(self) -> list[str]:
        keys = sorted({*self._keys_without_an_id, *self.writes})
        return [key for key in keys if self.text(key) is not None]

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

    @property
    def _whole(self) -> Mapping[str, str | None]:
        if not self._is_whole:
            raise NeedsError("storage")
        return self._texts

    @cached_property
    def _keys_without_an_id(self) -> list[str]:
        return [key for key in self._whole if ":" not in key]
