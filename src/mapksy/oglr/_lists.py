"""The view of a level's objects of one kind."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from mapksy._core.lists import LiveList, ModelList
from mapksy._errors import WriteError
from mapksy.oglr._objects import LevelObject


class OfKind(LiveList[Any]):
    """The objects of one class. An object that replaces another takes its line in the file."""

    __slots__ = ("_class", "_indices", "_objects")

    def __init__(self, objects: ModelList[Any], cls: type[LevelObject], indices: list[int]) -> None:
        """`indices` says where these objects are in `objects`. The level keeps it up to date."""
        self._objects, self._class, self._indices = objects, cls, indices

    def __len__(self) -> int:
        return len(self._indices)

    def __iter__(self) -> Iterator[Any]:
        return iter([self._objects[index] for index in self._indices])

    def _at(self, index: int) -> Any:
        return self._objects[self._indices[index]]

    def _draft(self) -> list[Any]:
        return [self._objects._members[index] for index in self._indices]

    def _checked(self, value: object) -> LevelObject:
        if not isinstance(value, self._class):
            raise WriteError(f"this list holds {self._class.__name__}, not {type(value).__name__}", "type")
        return value

    def _assign(self, index: int, value: Any) -> None:
        self._objects[self._indices[index]] = self._checked(value)

    def _replace(self, start: int, stop: int, values: list[Any]) -> None:
        objects, new = self._objects, iter(list(map(self._checked, values)))
        first, end = (self._indices[at] if at < len(self) else len(objects) for at in (start, stop))
        if not values and start < stop:
            end = self._indices[stop - 1] + 1
        merged = (
            next(new, None) if isinstance(one, self._class) else one for one in objects._members[first:end]
        )
        objects[first:end] = [*filter(None, merged), *new]
