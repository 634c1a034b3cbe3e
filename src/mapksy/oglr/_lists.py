"""A level's objects, all together and by kind."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any, Self, SupportsIndex

from mapksy._core.lists import Held, LiveList
from mapksy._errors import WriteError
from mapksy.oglr._objects import LevelObject


class Objects(LiveList[LevelObject], Held[LevelObject]):  # type: ignore[misc]
    """A real list, as the first release gave, whose edits follow the rules of every other."""

    __slots__ = ("_places",)
    __len__, __iter__, __repr__ = list.__len__, list.__iter__, list.__repr__
    __getitem__ = _at = list.__getitem__  # type: ignore[assignment]

    def __init__(self, objects: Iterable[LevelObject] = ()) -> None:
        super().__init__(objects)
        self._places: dict[type, list[int]] = {}

    def _replace(self, start: int, stop: int, values: list[LevelObject]) -> None:
        for one in values:
            if not isinstance(one, LevelObject):
                raise WriteError(f"expected a Box, Sphere or Light, not {type(one).__name__}", "objects")
        self.put(start, stop, values)
        self._places.clear()

    def places(self, cls: type) -> list[int]:
        if cls not in self._places:
            self._places[cls] = [index for index, one in enumerate(self) if isinstance(one, cls)]
        return self._places[cls]

    def __imul__(self, times: SupportsIndex) -> Self:
        self[:] = self * times
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return type(self)(deepcopy(one, memo) for one in self)


class OfKind(LiveList[Any]):
    """The objects of one class. Those that replace others take their lines."""

    __slots__ = ("_class", "_objects")

    def __init__(self, objects: Objects, cls: type[LevelObject]) -> None:
        self._objects, self._class = objects, cls

    def __len__(self) -> int:
        return len(self._objects.places(self._class))

    def __iter__(self) -> Iterator[Any]:
        return iter([one for one in self._objects if isinstance(one, self._class)])

    def _at(self, index: int) -> Any:
        return self._objects[self._objects.places(self._class)[index]]

    def _checked(self, value: object) -> LevelObject:
        if not isinstance(value, self._class):
            raise WriteError(f"this list holds {self._class.__name__}, not {type(value).__name__}", "type")
        return value

    def append(self, value: Any) -> None:
        self._objects.append(self._checked(value))

    def _replace(self, start: int, stop: int, values: list[Any]) -> None:
        objects, new = self._objects, iter(list(map(self._checked, values)))
        places = [*objects.places(self._class), len(objects)]
        first, end = places[start], places[stop]
        merged = (next(new, None) if isinstance(one, self._class) else one for one in objects[first:end])
        objects[first:end] = [*filter(None, merged), *new]
