"""A text level."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any

from mapksy._core.document import Document
from mapksy._core.fields import list_field
from mapksy._core.lists import ListChange, LiveList, Members, ModelList
from mapksy._errors import WriteError
from mapksy._limits import Limits
from mapksy.oglr._layout import Layout, write_layout
from mapksy.oglr._lists import OfKind
from mapksy.oglr._objects import CLASSES, LevelObject, PlacedObject

EMPTY_MARK = "# OGLR level"
"""A new level without objects is saved as this comment, so that `load` can detect it."""


class Level(Document):
    """A text level. `objects` lists all its objects, and `level["box"]` is a live list of one kind."""

    __slots__ = ("_indices", "_layout", "_limits", "_objects")
    _limits: Limits
    _shown = ("objects",)

    def __init__(self, objects: Iterable[LevelObject] = ()) -> None:
        self._objects: Members[Any] = Members()
        self._indices: dict[str, list[int]] = {kind: [] for kind in CLASSES}
        """For each kind, the indices of its objects."""
        self.objects.extend(objects)
        self._layout: Layout | None = None

    @list_field
    def objects(self) -> ModelList[LevelObject]:
        """The boxes, spheres and lights, in the order of the file."""
        return ModelList(self._objects, PlacedObject, self._reindex)

    def _reindex(self, change: ListChange[LevelObject]) -> None:
        start = min(where.start for where, _ in change.undo)
        for indices in self._indices.values():
            del indices[bisect_left(indices, start) :]
        for index, one in enumerate(self._objects[start:], start):
            self._indices[one.kind].append(index)

    @property
    def format(self) -> str:
        """Always "oglr"."""
        return "oglr"

    def __getitem__(self, kind: str) -> LiveList[Any]:
        if not isinstance(kind, str) or kind.lower() not in CLASSES:
            raise KeyError(f"{kind!r} is not one of {', '.join(CLASSES)}")
        return OfKind(self.objects, CLASSES[kind.lower()], self._indices[kind.lower()])

    def __iter__(self) -> Iterator[LevelObject]:
        return iter(self.objects)

    def __contains__(self, wanted: object) -> bool:
        """Whether the level has this object, or any of the kind with this name."""
        if isinstance(wanted, str):
            return any(one.kind == wanted.lower() for one in self.objects)
        return wanted in self.objects

    def summary(self) -> dict[str, Any]:
        """The number of objects of each kind, and the ten most used colours."""
        return {
            "format": self.format,
            "objects": len(self.objects),
            "object_kinds": dict(Counter(one.kind.value for one in self.objects)),
            "colors": dict(Counter(one.color.lower() for one in self.objects).most_common(10)),
        }

    def to_dict(self) -> dict[str, Any]:
        """Every object as plain values, in the order of the file."""
        return {"format": self.format, "objects": [one.to_dict() for one in self.objects]}

    def to_bytes(self) -> bytes:
        """The file's content. The lines of unchanged objects and all comment lines are kept as they were."""
        layout = self._layout or Layout(below="" if self.objects else f"{EMPTY_MARK}\n")
        return write_layout(layout, self._objects)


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
    made = cls(*params)
    (target.objects if isinstance(target, Level) else target).append(made)
    return made
