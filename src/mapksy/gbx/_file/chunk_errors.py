"""Gives an error inside a chunk its field path, which is the path that `mapksy inspect` takes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from mapksy._errors import ParseError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy.gbx._file.columns import Columns


class _Step(NamedTuple):
    """The last step of a field path. Paths share their starts, so a deep tree takes no more memory than a flat one."""

    before: _Step | None
    field: str
    at: int | None


class ChunkErrors:
    """Locates errors below `root`. One walk finds all its chunks, so the time does not grow with each error."""

    def __init__(self, root: object) -> None:
        self._root = root

    def under(self, part: object, error: ParseError, *steps: str) -> ParseError:
        """Extends the field path of an error inside `part`, a chunk's content, so that it starts at the root."""
        path, step = [], self._steps.get(_key(part))
        while step:
            path.append(step.field if step.at is None else f"{step.field}[{step.at}]")
            step = step.before
        field = ".".join(filter(None, (*reversed(path), *steps, error.field)))
        return ParseError(error.cause, field, error.offset, error.stream)

    def locate(self, body: Undecoded) -> ParseError:
        """The parser's error for a chunk that was not decoded."""
        field = body.error.field.removeprefix("body").removeprefix(".")
        return self.under(body, ParseError(body.error.cause, field, body.error.offset, body.error.stream))

    def explain(self, chunk_id: int, body: Undecoded) -> ParseError:
        """Like `locate`, and also names the chunk and says whether it is damaged or of a newer version."""
        why = "is of a version that is not known" if is_newer(body.partial) else "does not fit its layout"
        cause, *place = self.locate(body).args
        return ParseError(f"chunk 0x{chunk_id:08X} {why} and stays as bytes: {cause}", *place)

    @cached_property
    def _steps(self) -> dict[object, _Step]:
        found: dict[object, _Step] = {}
        _collect(self._root, None, found)
        return found


def _collect(parent: object, path: _Step | None, found: dict[object, _Step]) -> None:
    """Adds the path of each chunk's content below `parent` to `found`."""
    body = getattr(parent, "body", None)
    if isinstance(body, Undecoded) or (isinstance(body, AnyNode) and body._ksy.role != "skippable"):
        found.setdefault(_key(body), _Step(path, "body", None))
    for field, at, child in _children(parent):
        _collect(child, _Step(path, field, at), found)


def _key(part: object) -> object:
    """Undecoded chunks with equal bytes are equal, so their errors tell them apart."""
    return part.error if isinstance(part, Undecoded) else part


def _children(parent: object) -> Iterator[tuple[str, int | None, Any]]:
    """The children that can hold chunks or versions, each with its field and its index in a list."""
    for field in parent._ksy.links if isinstance(parent, AnyNode) else ():
        value = getattr(parent, field, None)
        if isinstance(value, Columns):
            value = [one.record for one in value.templates]
        if isinstance(value, list):
            yield from ((field, at, child) for at, child in enumerate(value))
        elif isinstance(value, AnyNode):
            yield field, None, value


def is_newer(part: object) -> bool:
    """Whether a partly read chunk, or a node inside it, has a version above the newest that the specs know."""
    versions = part._ksy.newest if isinstance(part, AnyNode) else ()
    return any(getattr(part, name, newest) > newest for name, newest in versions) or any(
        is_newer(child) for *_, child in _children(part)
    )
