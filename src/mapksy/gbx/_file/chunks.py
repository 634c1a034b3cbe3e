"""Finds and inserts the chunks of a node. A chunk is identified by its type in the specs, which also give its id.

One rule holds everywhere. A game reads chunks in order, so the last chunk of a type wins. A chunk that could not be
decoded raises `ParseError` when it is asked for: it is never treated as missing.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol, TypeVar

from mapksy._errors import ParseError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import keys_for
from mapksy._kaitai.tree import node
from mapksy._work import Unit, spend
from mapksy.gbx._file.columns import Columns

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


def decoded(chunk: Any, root: object) -> Any:
    """A chunk's content. If it was not decoded, this raises `ParseError` with the path from `root`."""
    if isinstance(part := content(chunk), Undecoded):
        raise explain(root, chunk.chunk_id, part)
    return part


def find(owner: Owner | None, cls: type[T]) -> T | None:
    """The content of the last chunk of this type, or None."""
    found = of_type(owner, cls)
    return decoded(found[-1], owner) if found else None


def find_all(owner: Owner | None, cls: type[T]) -> list[T]:
    """The content of every chunk of this type, for an edit that has to change each copy."""
    return [decoded(chunk, owner) for chunk in of_type(owner, cls)]


def find_with(owner: Owner | None, field: str) -> Any:
    """Like `find`, for a field that several chunk types have, such as the `keys` of a MediaTracker block."""
    for chunk in reversed(owner.chunks if owner else []):
        part = content(chunk)
        if hasattr(part, field) or (isinstance(part, Undecoded) and field in _fields_of(part.partial)):
            return decoded(chunk, owner)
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


def _children(parent: object) -> Iterator[tuple[str, object]]:
    """The children that can hold chunks or versions, each with its step in a field path."""
    for name in parent._ksy.links if isinstance(parent, AnyNode) else ():
        value = getattr(parent, name, None)
        if isinstance(value, list | Columns):
            yield from ((f"{name}[{at}]", child) for at, child in enumerate(value))
        else:
            yield name, value


def is_newer(part: object) -> bool:
    """Whether a partly read chunk, or a node inside it, has a version above the newest that the specs know."""
    versions = part._ksy.newest if isinstance(part, AnyNode) else ()
    return any(getattr(part, name, newest) > newest for name, newest in versions) or any(
        is_newer(child) for _, child in _children(part)
    )


def _path_to(parent: object, part: object) -> list[str] | None:
    """The steps from a node to the body of a skippable chunk somewhere inside it."""
    spend(Unit.ROW)
    if getattr(parent, "body", None) is part:
        return ["body"]
    return next(([step, *rest] for step, child in _children(parent) if (rest := _path_to(child, part))), None)


def under(root: object, part: object, error: ParseError, *steps: str) -> ParseError:
    """Extends the field path of an error inside `part`, so that it starts at `root`."""
    field = ".".join(filter(None, (*(_path_to(root, part) or ()), *steps, error.field)))
    return ParseError(error.cause, field, error.offset, error.stream)


def locate(root: object, body: Undecoded) -> ParseError:
    """The parser's error for a chunk that was not decoded, with the field path from `root`."""
    field = body.error.field.removeprefix("body").removeprefix(".")
    return under(root, body, ParseError(body.error.cause, field, body.error.offset, body.error.stream))


def explain(root: object, chunk_id: int, body: Undecoded) -> ParseError:
    """Like `locate`, and also names the chunk and says whether it is damaged or of a newer version."""
    why = "is of a version that is not known" if is_newer(body.partial) else "does not fit its layout"
    cause, *place = locate(root, body).args
    return ParseError(f"chunk 0x{chunk_id:08X} {why} and stays as bytes: {cause}", *place)
