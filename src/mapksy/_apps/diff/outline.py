"""An outline is a document's content as a dict. Its values are plain, or a `Listing`, `Tiles` or `Opaque`."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from mapksy._core.text import counted
from mapksy._errors import ParseError
from mapksy._work import Unit, spend

Fields = dict[str, Any]
Key = Callable[[Fields], Hashable]


@dataclass(frozen=True)
class Listing:
    """A list of objects that have no id, such as blocks, layers or records. They are matched by their content."""

    plural: str
    members: Sequence[Any]
    fields: Callable[[Any], Fields]
    label: Callable[[Fields], str]
    """Describes a member so that a map maker can find it, such as "block RoadTech at (3, 9, 12)"."""
    keys: tuple[Key, ...] = ()
    """A removed and an added member count as one changed member if a key matches. Keys are tried in order."""
    mark: Callable[[Any], Hashable] | None = None
    """An optional, faster fingerprint. Members with the same mark must have the same fields."""
    is_numbered: bool = False
    """Whether editors show the members' indices. If so, labels do too, and moving a changed member is reported."""
    _known: dict[int, Fields] = field(default_factory=dict)

    def fields_at(self, index: int) -> Fields:
        """A member's fields. They are kept, so that lists inside lists are read only once."""
        if index not in self._known:
            spend(Unit.PART)
            self._known[index] = self.fields(self.members[index])
        return self._known[index]

    @cached_property
    def marks(self) -> tuple[Hashable, ...]:
        if self.mark:
            return tuple(map(self.mark, self.members))
        return tuple(fingerprint(self.fields_at(index)) for index in range(len(self.members)))


@dataclass(frozen=True)
class Tiles:
    """A layer's tiles, as a structured array indexed by y and x. A tile is empty if its field `content` is 0."""

    array: Any
    content: str

    @property
    def filled(self) -> Any:
        return self.array[self.content] != 0

    @cached_property
    def mark(self) -> Hashable:
        return self.array.shape, Opaque.of(self.array.tobytes())


@dataclass(frozen=True)
class Opaque:
    """Data that is compared only by its hash. `about` describes it briefly, usually by its size."""

    about: str
    digest: bytes

    @classmethod
    def of(cls, data: bytes, about: str = "") -> Opaque:
        return cls(about or counted(len(data), "byte"), hashlib.sha256(data).digest())


def fingerprint(value: Any) -> Hashable:
    """A hashable value that is equal for equal content. NaN equals NaN here."""
    if type(value) in (int, str):
        return cast(Hashable, value)
    if isinstance(value, dict):
        return tuple([(name, fingerprint(one)) for name, one in value.items()])
    if isinstance(value, list | tuple):
        return tuple(map(fingerprint, value))
    if isinstance(value, Listing):
        return value.marks
    if isinstance(value, Tiles):
        return value.mark
    return ("NaN",) if isinstance(value, float) and value != value else value


def same(*names: str) -> Key:
    """A key that matches members that agree in these fields."""
    return lambda fields: fingerprint([fields.get(name) for name in names])


def all_but(*names: str) -> Key:
    """A key that matches members that agree in all fields except these."""
    return lambda fields: fingerprint({name: one for name, one in fields.items() if name not in names})


def or_error(read: Callable[..., Any], *arguments: Any) -> Any:
    """Calls `read`. A damaged part is compared by its error message, so that the other parts are still compared."""
    try:
        return read(*arguments)
    except ParseError as error:
        return Opaque.of(b"", f"unreadable: {error.cause}")


def show(value: Any) -> str:
    """Formats a value for the text of a change. A float gets the 7 digits that 32 bits hold."""
    if type(value) is int:
        return str(value)
    if isinstance(value, float):
        return f"{value:.7g}"
    if isinstance(value, list | tuple):
        return f"({', '.join(map(show, value))})"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{name} {show(one)}' for name, one in value.items() if one is not None)}}}"
    if isinstance(value, Opaque):
        return value.about
    if isinstance(value, Listing):
        return f"{len(value.members):,} {value.plural}"
    if isinstance(value, Tiles):
        return f"{value.array.shape[1]} x {value.array.shape[0]} tiles"
    if isinstance(value, str):
        return f'"{value}"'
    return value.hex() if isinstance(value, bytes) else str(value).lower()
