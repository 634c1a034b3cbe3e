"""What a format gives to `diff`: its content as a dict, whose values are plain or of the three types here."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mapksy._core.text import counted
from mapksy._errors import ParseError
from mapksy._limits import spend

Fields = dict[str, Any]
Key = Callable[[Fields], Hashable]


@dataclass(frozen=True)
class Listing:
    """Things of one kind, which have no identity but their content: blocks, layers, records."""

    plural: str
    members: Sequence[Any]
    fields: Callable[[Any], Fields]
    label: Callable[[Fields], str]
    """Words by which a mapper finds a member, such as "block RoadTech at (3, 9, 12)"."""
    keys: tuple[Key, ...] = ()
    """A member that is gone and a new one are one changed member if they agree in a key. The surest is first."""
    mark: Callable[[Any], Hashable] | None = None
    """A short cut: members with the same mark have the same fields."""
    is_numbered: bool = False
    """Whether editors number the members. Then labels do too, and the order counts for changed members as well."""

    def fields_of(self, member: Any) -> Fields:
        fields = self.fields(member)
        spend(4 * len(fields), f"the {self.plural} to compare")
        return fields

    @cached_property
    def _marks(self) -> list[Hashable]:
        spend(3 * len(self.members), f"the {self.plural} to compare")
        return list(map(self.mark or (lambda one: fingerprint(self.fields_of(one))), self.members))

    def marks(self) -> list[Hashable]:
        spend(len(self.members), f"the {self.plural} to compare")
        return self._marks


@dataclass(frozen=True)
class Tiles:
    """A structured array by y and x. A tile is empty where its field `content` is 0."""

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
    """A part that can only be said to differ, and a few words on its size if that tells anything."""

    about: str
    digest: bytes

    @classmethod
    def of(cls, data: bytes, about: str = "") -> Opaque:
        return cls(about or counted(len(data), "byte"), hashlib.sha256(data).digest())


def fingerprint(value: Any) -> Hashable:
    """Equal for equal content, where NaN equals NaN."""
    if isinstance(value, dict):
        spend(1 + len(value), "the values to compare")
        return tuple([(name, fingerprint(one)) for name, one in value.items()])
    if isinstance(value, list | tuple):
        spend(1 + len(value), "the values to compare")
        return tuple(map(fingerprint, value))
    if isinstance(value, Listing):
        return tuple(value.marks())
    if isinstance(value, Tiles):
        return value.mark
    return ("NaN",) if isinstance(value, float) and value != value else value


def same(*names: str) -> Key:
    """The key of these fields."""
    return lambda fields: fingerprint([fields.get(name) for name in names])


def all_but(*names: str) -> Key:
    """The key of the other fields."""
    return lambda fields: fingerprint({name: one for name, one in fields.items() if name not in names})


def or_error(read: Callable[..., Any], *arguments: Any) -> Any:
    """A part that cannot be read is compared by the reason, so that the others still are by content."""
    try:
        return read(*arguments)
    except ParseError as error:
        return Opaque.of(b"", f"unreadable: {error.cause}")


def show(value: Any) -> str:
    """A value as it reads in a change. Floats get the digits that 32 bits hold."""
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
