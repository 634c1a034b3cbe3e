"""The chunks of a node. They are told by their type in the specs, which also give their ids."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol, TypeVar

from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import keys_for
from mapksy._kaitai.tree import node
from mapksy._limits import spend
from mapksy.gbx._file.columns import Columns

T = TypeVar("T")

NUMBER = 0xFFF
"""The part of a chunk's id that counts within its class."""


class Owner(Protocol):
    """A body, or a node inside one. Its last chunk is the terminator."""

    @property
    def chunks(self) -> list[Any]: ...


def content(chunk: AnyNode) -> Any:
    """A chunk's fields, whether it is skippable or not. Bytes if it is not decoded, None for a terminator."""
    body = getattr(chunk, "body", None)
    return body.body if body is not None and body._ksy.role == "skippable" else body


def type_of(part: object) -> tuple[str, ...]:
    """The path of the spec type that a chunk's content has, or should have had. Empty if none is known."""
    part = part.partial if isinstance(part, Undecoded) else part
    return part._ksy.path if isinstance(part, AnyNode) else ()


def each(owner: Owner | None, cls: type[T]) -> Iterator[T]:
    """The decoded chunks of this type."""
    return (part for part in map(content, owner.chunks if owner else ()) if isinstance(part, cls))


def first(owner: Owner | None, cls: type[T]) -> T | None:
    return next(each(owner, cls), None)


def first_with(owner: Owner | None, field: str) -> Any:
    """The first chunk of a node that has this field, or None. It is for a field that many types have."""
    return next((part for part in map(content, owner.chunks if owner else ()) if hasattr(part, field)), None)


def insert(owner: Owner, fields: AnyNode | bytes, class_id: int, key: int | None = None) -> None:
    """Puts a chunk where its id belongs: `key`, or the highest that has this type. Bytes are skippable."""
    spec: Any = type(owner)
    direct = keys_for(spec.Chunk, type(fields)) if isinstance(fields, AnyNode) else ()
    key = key or max(direct or keys_for(spec.Skippable, type(fields)))  # type: ignore[arg-type]
    body = fields if direct else node(spec.Skippable, body=fields)
    later = (at for at, one in enumerate(owner.chunks[:-1]) if key < one.key <= key | NUMBER)
    owner.chunks.insert(next(later, -1), node(spec.Chunk, chunk_id=class_id + (key & NUMBER), body=body))


def _children(parent: object) -> Iterator[tuple[str, object]]:
    """What can hold chunks or versions, each with its step in a path."""
    for name in parent._ksy.links if isinstance(parent, AnyNode) else ():
        value = getattr(parent, name, None)
        if isinstance(value, list | Columns):
            yield from ((f"{name}[{at}]", child) for at, child in enumerate(value))
        else:
            yield name, value


def is_newer(part: object) -> bool:
    """Whether a partly read chunk has, anywhere, a version above the newest known."""
    versions = part._ksy.newest if isinstance(part, AnyNode) else ()
    return any(getattr(part, name, newest) > newest for name, newest in versions) or any(
        is_newer(child) for _, child in _children(part)
    )


def path_to(parent: object, part: object) -> list[str] | None:
    """The steps from a node to the body of a skippable chunk somewhere inside it."""
    spend(4, "the places of the faults")
    if getattr(parent, "body", None) is part:
        return ["body"]
    return next(([step, *rest] for step, child in _children(parent) if (rest := path_to(child, part))), None)
