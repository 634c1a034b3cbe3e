"""A text level."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any, overload

from mapksy._core.document import Document
from mapksy._core.views import describe
from mapksy._errors import WriteError
from mapksy.oglr._layout import Layout, write_layout
from mapksy.oglr._objects import CLASSES, LevelObject
from mapksy.oglr._syntax import format_value

EMPTY_MARK = "# OGLR level"
"""What a level with nothing in it is saved as, so that it can still be detected."""


class Level(Document):
    """`objects` is a plain list, and `level["box"]` a live list of one kind."""

    __slots__ = ("_layout", "objects")

    def __init__(self, objects: Iterable[LevelObject] = ()) -> None:
        self.objects: list[LevelObject] = list(objects)
        self._layout: Layout | None = None

    @property
    def format(self) -> str:
        return "oglr"

    def __getitem__(self, kind: str) -> MutableSequence[Any]:
        if not isinstance(kind, str) or kind.lower() not in CLASSES:
            raise KeyError(f"{kind!r} is not one of {', '.join(CLASSES)}")
        return _OfKind(self, CLASSES[kind.lower()])

    def __iter__(self) -> Iterator[LevelObject]:
        return iter(self.objects)

    def __contains__(self, wanted: object) -> bool:
        """Whether the level has this object, or any of the kind with this name."""
        if isinstance(wanted, str):
            return any(one.kind == wanted.lower() for one in self.objects)
        return wanted in self.objects

    def __repr__(self) -> str:
        return describe(self, ("objects",))

    def summary(self) -> dict[str, Any]:
        return {
            "format": self.format,
            "objects": len(self.objects),
            "object_kinds": dict(Counter(one.kind.value for one in self.objects)),
            "colors": dict(Counter(one.color.lower() for one in self.objects).most_common(10)),
        }

    def to_dict(self) -> dict[str, Any]:
        return {"format": self.format, "objects": [one.to_dict() for one in self.objects]}

    def to_bytes(self) -> bytes:
        layout = self._layout or Layout(below="" if self.objects else f"{EMPTY_MARK}\n")
        return write_layout(layout, self.objects)


class _OfKind(MutableSequence[Any]):
    """The objects of one class. Changing it changes the level."""

    __slots__ = ("_class", "_level")

    def __init__(self, level: Level, cls: type[LevelObject]) -> None:
        self._level, self._class = level, cls

    def _places(self) -> list[int]:
        return [index for index, one in enumerate(self._level.objects) if isinstance(one, self._class)]

    def _checked(self, value: object) -> LevelObject:
        if not isinstance(value, self._class):
            raise WriteError(f"this list holds {self._class.__name__}, not {type(value).__name__}", "type")
        return value

    def __iter__(self) -> Iterator[Any]:
        return iter([one for one in self._level.objects if isinstance(one, self._class)])

    def __len__(self) -> int:
        return len(self._places())

    @overload
    def __getitem__(self, index: int) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> list[Any]: ...
    def __getitem__(self, index: int | slice) -> Any:
        return list(self)[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        objects, places = self._level.objects, self._places()
        if not isinstance(index, slice):
            objects[places[index]] = self._checked(value)
            return
        new, old = list(map(self._checked, value)), places[index]
        if len(new) != len(old) and index.step not in (None, 1):
            raise ValueError(f"cannot put {len(new)} objects in an extended slice of {len(old)}")
        for place, one in zip(old, new, strict=False):
            objects[place] = one
        start, both = index.indices(len(places))[0], min(len(new), len(old))
        del self[start + both : start + len(old)]
        for offset, one in enumerate(new[both:], start + both):
            self.insert(offset, one)

    def __delitem__(self, index: int | slice) -> None:
        places = self._places()
        gone = set(places[index]) if isinstance(index, slice) else {places[index]}
        self._level.objects[:] = [one for place, one in enumerate(self._level.objects) if place not in gone]

    def insert(self, index: int, value: Any) -> None:
        following = self._places()[index:]
        self._level.objects.insert(
            following[0] if following else len(self._level.objects), self._checked(value)
        )

    def append(self, value: Any) -> None:
        self._level.objects.append(self._checked(value))

    def clear(self) -> None:
        del self[:]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _OfKind | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


def create_object(target: Level | MutableSequence[Any], kind: str, *params: Any) -> LevelObject:
    """Appends a "Box", "Sphere" or "Light" to a level or one of its lists, and returns it.

    `params` are in the order of a line. A wrong kind, count or value is a `WriteError`.
    """
    cls = CLASSES.get(str(kind).lower())
    if cls is None:
        raise WriteError(f"expected Box, Sphere or Light, not {kind!r:.40}", "type")
    names: tuple[str, ...] = cls.__match_args__
    if len(params) != len(names):
        raise WriteError(
            f"a {cls.__name__} takes {len(names)} values ({', '.join(names)}), not {len(params)}"
        )
    values: list[Any] = []
    for name, value in zip(names, params, strict=True):
        format_value(name, value)
        values.append(value if name == "color" else float(value))
    made = cls(*values)
    (target.objects if isinstance(target, Level) else target).append(made)
    return made
