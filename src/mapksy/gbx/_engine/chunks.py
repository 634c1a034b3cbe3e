"""The chunks of a node. They are told by their type in the specs, which also give their ids."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol, TypeVar

from mapksy._kaitai.facts import keys_for
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.tree import Node, node

T = TypeVar("T")

END = 0xFACADE01
NUMBER = 0xFFF
"""The part of a chunk's id that counts within its class."""


class Owner(Protocol):
    """A body, or a node inside one."""

    @property
    def chunks(self) -> list[Any]: ...


def content(chunk: Node) -> Node:
    """A chunk's fields, whether it is skippable or not. Bytes if it is not decoded, None for a terminator."""
    body = getattr(chunk, "body", None)
    return body.body if body is not None and body._ksy.role == "skippable" else body


def type_of(part: Node) -> tuple[str, ...]:
    """The path of the spec type that a chunk's content has, or should have had. Empty if none is known."""
    part = part.partial if isinstance(part, Undecoded) else part
    return part._ksy.path if hasattr(part, "_ksy") else ()


def each(owner: Owner | None, cls: type[T]) -> Iterator[T]:
    """The decoded chunks of this type."""
    return (part for part in map(content, owner.chunks if owner else ()) if isinstance(part, cls))


def first(owner: Owner | None, cls: type[T]) -> T | None:
    return next(each(owner, cls), None)


def first_with(owner: Node | None, field: str) -> Node | None:
    """The first chunk of a node that has this field."""
    return next((part for part in map(content, owner.chunks if owner else ()) if hasattr(part, field)), None)


def insert(owner: Node, fields: Node, class_id: int, key: int | None = None) -> None:
    """Puts a chunk where its id belongs. Of several ids that have this type, it takes the last, or `key`."""
    spec = type(owner)
    direct = keys_for(spec.Chunk, type(fields))
    key = key or max(direct or keys_for(spec.Skippable, type(fields)))
    body = fields if direct else node(spec.Skippable, body=fields)
    later = (
        at for at, one in enumerate(owner.chunks) if one.chunk_id == END or key < one.key <= key | NUMBER
    )
    owner.chunks.insert(next(later), node(spec.Chunk, chunk_id=class_id + (key & NUMBER), body=body))


def is_newer(part: Node) -> bool:
    """Whether a partly read chunk has, anywhere, a version above the newest known."""
    if isinstance(part, list):
        return any(map(is_newer, part))
    if not hasattr(part, "_ksy"):
        return False
    return any(getattr(part, name, newest) > newest for name, newest in part._ksy.newest) or any(
        is_newer(getattr(part, name, None)) for name in part._ksy.links
    )


def path_to(parent: Node, part: Node) -> list[str] | None:
    """The steps from a node to the body of a skippable chunk somewhere inside it."""
    if getattr(parent, "body", None) is part:
        return ["body"]
    for name in parent._ksy.links if hasattr(parent, "_ksy") else ():
        value = getattr(parent, name, None)
        for at, child in enumerate(value if isinstance(value, list) else [value]):
            if steps := path_to(child, part):
                return [f"{name}[{at}]" if isinstance(value, list) else name, *steps]
    return None
