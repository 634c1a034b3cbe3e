"""Finds and inserts the chunks of a node. A chunk is identified by its type in the specs, which also give its id.

One rule holds everywhere. A game reads chunks in order, so the last chunk of a type wins. A chunk that could not be
decoded raises `ParseError` when it is asked for: it is never treated as missing.
"""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import keys_for
from mapksy._kaitai.tree import node
from mapksy.gbx._file.chunk_errors import ChunkErrors

T = TypeVar("T")

NUMBER = 0xFFF
"""The bits of a chunk's id that number the chunk within its class."""


class Owner(Protocol):
    """A node that is a list of chunks, such as a file's body. Its last chunk is the terminator."""

    @property
    def chunks(self) -> list[Any]: ...


def content(chunk: AnyNode) -> Any:
    """The node with a chunk's fields. It is bytes if the chunk was not decoded, and None for a terminator."""
    body = getattr(chunk, "body", None)
    return body.body if body is not None and body._ksy.role == "skippable" else body


def type_of(part: object) -> tuple[str, ...]:
    """The path of the spec type that a chunk's content has, or should have had. It is empty for an unknown chunk."""
    part = part.partial if isinstance(part, Undecoded) else part
    return part._ksy.path if isinstance(part, AnyNode) else ()


def of_type(owner: Owner | None, cls: Any) -> list[Any]:
    """The chunks whose content has this type, whether it was decoded or not."""
    return [chunk for chunk in (owner.chunks if owner else ()) if type_of(content(chunk)) == cls._ksy.path]


def decoded(chunk: Any, errors: ChunkErrors) -> Any:
    """A chunk's content. If it was not decoded, this raises `ParseError`."""
    if isinstance(part := content(chunk), Undecoded):
        raise errors.explain(chunk.chunk_id, part)
    return part


def find(owner: Owner | None, cls: type[T]) -> T | None:
    """The content of the last chunk of this type, or None."""
    found = of_type(owner, cls)
    return decoded(found[-1], ChunkErrors(owner)) if found else None


def find_all(owner: Owner | None, cls: type[T]) -> list[T]:
    """The content of every chunk of this type, for an edit that has to change each copy."""
    return [decoded(chunk, ChunkErrors(owner)) for chunk in of_type(owner, cls)]


def find_with(owner: Owner | None, field: str) -> Any:
    """Like `find`, for a field that several chunk types have, such as the `keys` of a MediaTracker block."""
    for chunk in reversed(owner.chunks if owner else []):
        part = content(chunk)
        if hasattr(part, field) or (isinstance(part, Undecoded) and field in _fields_of(part.partial)):
            return decoded(chunk, ChunkErrors(owner))
    return None


def _fields_of(part: object) -> tuple[str, ...]:
    return part._ksy.fields if isinstance(part, AnyNode) else ()


def insert(owner: Owner, fields: AnyNode | bytes, class_id: int, key: int | None = None) -> None:
    """Inserts a chunk in the order of the ids. Its id is `key`, or else the highest id of its type.

    Bytes become a skippable chunk.
    """
    spec: Any = type(owner)
    direct = keys_for(spec.Chunk, type(fields)) if isinstance(fields, AnyNode) else ()
    key = key or max(direct or keys_for(spec.Skippable, type(fields)))  # type: ignore[arg-type]
    body = fields if direct else node(spec.Skippable, body=fields)
    later = (at for at, one in enumerate(owner.chunks[:-1]) if key < one.key <= key | NUMBER)
    owner.chunks.insert(next(later, -1), node(spec.Chunk, chunk_id=class_id + (key & NUMBER), body=body))
