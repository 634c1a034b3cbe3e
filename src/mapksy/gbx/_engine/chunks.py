"""Finding and adding a map's chunks."""

from __future__ import annotations

from functools import cache

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.tree import Node, node
from mapksy._limits import Limits
from mapksy.gbx._engine.links import target
from mapksy.generated.gbx.gbx_header import GbxHeader

MAP, PARAMETERS = 0x03043000, 0x0305B000
END = 0xFACADE01
_FIRST_OF_TRACKMANIA_2020 = MAP + 0x5A
_HEAVY = 1 << 31


def content(chunk: Node) -> Node:
    """A chunk's fields, whether it is skippable or not. Bytes if it is not decoded, None for a terminator."""
    body = getattr(chunk, "body", None)
    return body.body if body is not None and body._ksy.role == "skippable" else body


def first_with(owner: Node | None, field: str) -> Node | None:
    """The first chunk of a node that has this field."""
    return next((part for part in map(content, owner.chunks if owner else ()) if hasattr(part, field)), None)


def is_newer(part: Node) -> bool:
    """Whether a partly read chunk has, anywhere, a version above the newest known."""
    if isinstance(part, list):
        return any(map(is_newer, part))
    if not hasattr(part, "_ksy"):
        return False
    return any(getattr(part, name, newest) > newest for name, newest in part._ksy.newest) or any(
        is_newer(getattr(part, name, None)) for name in part._ksy.links
    )


@cache
def _key(place: str) -> int:
    number = int(place.lstrip("hp"), 16)
    return number if number > 0xFFF else number + (PARAMETERS if place[0] == "p" else MAP)


def _path(parent: Node, part: Node) -> list[str] | None:
    """The steps from a node to the body of a skippable chunk somewhere inside it."""
    if getattr(parent, "body", None) is part:
        return ["body"]
    for name in parent._ksy.links if hasattr(parent, "_ksy") else ():
        value = getattr(parent, name, None)
        for at, child in enumerate(value if isinstance(value, list) else [value]):
            if steps := _path(child, part):
                return [f"{name}[{at}]" if isinstance(value, list) else name, *steps]
    return None


class Chunks:
    """The chunks of the header, the body and the parameters node. `body` is None if only the header was read.

    A place is a chunk's three digits: "01F" in the body, "h003" in the header and "p004" in the parameters.
    """

    def __init__(self, header: Node, body: Node, limits: Limits) -> None:
        self.header, self.body, self.limits = header, body, limits
        self._index()

    def _index(self) -> None:
        """Of a chunk that occurs twice the last counts, as in a game, which reads them in order."""
        table = getattr(self.header, "user_data", None)
        self._header_chunks = (
            dict(zip([one.key for one in table.entries], table.chunks, strict=True)) if table else {}
        )
        self._body_chunks: dict[int, Node] = (
            {chunk.key: chunk for chunk in self.body.chunks} if self.body else {}
        )

    def find(self, place: str) -> Node:
        """The fields of a chunk, or None if the map lacks it. Raises `ParseError` if it stays as bytes."""
        key = _key(place)
        if place[0] == "h":
            return self._header_chunks.get(key)
        chunk: Node = self._body_chunks.get(key)
        if place[0] == "p":
            holder = self.find("011")
            owner = holder and target(holder.parameters)
            chunk = next((one for one in owner.chunks if one.key == key), None) if owner else None
        found = chunk and content(chunk)
        if isinstance(found, Undecoded):
            raise self.explain(chunk.chunk_id, found)
        return found

    def under(self, part: Node, error: ParseError, *steps: str) -> ParseError:
        """An error whose field starts at `part`, with its path from the body, which `mapksy inspect` takes."""
        field = ".".join(filter(None, (*(_path(self.body, part) or ()), *steps, error.field)))
        return ParseError(error.cause, field, error.offset, error.stream)

    def locate(self, body: Undecoded) -> ParseError:
        """Its error, with the whole path."""
        field = body.error.field.removeprefix("body").removeprefix(".")
        return self.under(body, ParseError(body.error.cause, field, body.error.offset, body.error.stream))

    def explain(self, chunk_id: int, body: Undecoded) -> ParseError:
        why = "is of a version that is not known" if is_newer(body.partial) else "does not fit its layout"
        cause, *place = self.locate(body).args
        return ParseError(f"chunk 0x{chunk_id:08X} {why} and stays as bytes: {cause}", *place)

    @property
    def file_ref_version(self) -> int:
        """As the map's game writes them. Only the oldest games have neither a mod nor music."""
        parts = (content(chunk) for chunk in self.body.chunks if chunk.key in (MAP + 0x19, MAP + 0x24))
        return max((part.file.version for part in parts if hasattr(part, "file")), default=0)

    @property
    def has_old_ids(self) -> bool:
        return bool(self.header.class_id != MAP)

    @property
    def is_trackmania_2020(self) -> bool:
        return any(_FIRST_OF_TRACKMANIA_2020 <= key <= MAP + 0xFFF for key in self._body_chunks)

    def add(self, place: str, fields: Node, skippable: bool = True) -> Node:
        """Puts a chunk where its id belongs, and returns its fields."""
        number = int(place.lstrip("h"), 16)
        chunk_id = self.header.class_id + number
        if place[0] == "h":
            if self.header.version < 6:
                raise WriteError(
                    f"a GBX file of version {self.header.version} has no header chunks", fields._ksy.path[-1]
                )
            if not hasattr(self.header, "user_data"):
                self.header.user_data = node(GbxHeader.ChunkTable, entries=[], chunks=[], trailing=b"")
            table = self.header.user_data
            at = sum(entry.key < MAP + number for entry in table.entries)
            table.entries.insert(at, node(GbxHeader.ChunkEntry, chunk_id=chunk_id, size_word=_HEAVY))
            table.chunks.insert(at, fields)
            self._index()
            return fields
        spec, chunks = type(self.body), self.body.chunks
        at = next(
            at for at, one in enumerate(chunks) if MAP + number < one.key <= MAP + 0xFFF or one.key == END
        )
        body = node(spec.Skippable, body=fields) if skippable else fields
        chunks.insert(at, node(spec.Chunk, chunk_id=chunk_id, body=body))
        self._index()
        return fields
