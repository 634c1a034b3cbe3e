"""A text level."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any

from mapksy._core.document import Document
from mapksy._core.lists import LiveList
from mapksy._errors import WriteError
from mapksy._limits import Limits, spend
from mapksy.oglr._layout import Layout, write_layout
from mapksy.oglr._lists import Objects, OfKind
from mapksy.oglr._objects import CLASSES, LevelObject, require_value

EMPTY_MARK = "# OGLR level"
"""What a level with nothing in it is saved as, so that it can still be detected."""


class Level(Document):
    """`objects` is a list of all, and `level["box"]` a live list of one kind."""

    __slots__ = ("_layout", "_limits", "_objects")
    _limits: Limits
    _shown = ("objects",)

    def __init__(self, objects: Iterable[LevelObject] = ()) -> None:
        self._objects = Objects()
        self._objects.extend(objects)
        self._layout: Layout | None = None

    @property
    def objects(self) -> list[LevelObject]:
        """In the order of the file."""
        return self._objects

    @objects.setter
    def objects(self, objects: Iterable[LevelObject]) -> None:
        self._objects[:] = objects

    @property
    def format(self) -> str:
        return "oglr"

    def __getitem__(self, kind: str) -> LiveList[Any]:
        if not isinstance(kind, str) or kind.lower() not in CLASSES:
            raise KeyError(f"{kind!r} is not one of {', '.join(CLASSES)}")
        return OfKind(self._objects, CLASSES[kind.lower()])

    def __iter__(self) -> Iterator[LevelObject]:
        return iter(self.objects)

    def __contains__(self, wanted: object) -> bool:
        """Whether the level has this object, or any of the kind with this name."""
        if isinstance(wanted, str):
            return any(one.kind == wanted.lower() for one in self.objects)
        return wanted in self.objects

    def summary(self) -> dict[str, Any]:
        return {
            "format": self.format,
            "objects": len(self.objects),
            "object_kinds": dict(Counter(one.kind.value for one in self.objects)),
            "colors": dict(Counter(one.color.lower() for one in self.objects).most_common(10)),
        }

    def to_dict(self) -> dict[str, Any]:
        spend(5 * len(self.objects), "the plain values")
        return {"format": self.format, "objects": [one.to_dict() for one in self.objects]}

    def to_bytes(self) -> bytes:
        layout = self._layout or Layout(below="" if self.objects else f"{EMPTY_MARK}\n")
        return write_layout(layout, self.objects)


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
        require_value(name, value)
        values.append(value if name == "color" else float(value))
    made = cls(*values)
    (target.objects if isinstance(target, Level) else target).append(made)
    return made
