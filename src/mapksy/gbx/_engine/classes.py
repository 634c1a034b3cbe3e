"""The classes that the main node of a GBX file can have, and which of our formats reads each."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from mapksy._errors import UnknownFormatError
from mapksy._kaitai.streams import Context, FastStream
from mapksy._kaitai.tracing import FAULTS
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.gbx.gbx_header import GbxHeader

_CLASS = GbxHeader.GameClass
_ENOUGH = 16
"""Bytes that reach past the class id, and not into the header's chunks."""


class Kind(NamedTuple):
    format: str
    noun: str
    loader: str
    body_field: str
    """Where `gbx_file` has the body if it is not compressed."""


_KINDS: dict[int, Kind] = {
    _CLASS.map: Kind("gbx", "a map", "load", "body"),
    _CLASS.replay: Kind("gbx-replay", "a replay", "load_replay", "replay"),
    _CLASS.ghost: Kind("gbx-ghost", "a ghost", "load_ghost", "ghost"),
    _CLASS.clip: Kind("gbx-clip", "a MediaTracker clip", "load_clip", "clip"),
}
_OTHER = Kind("gbx-object", "some other object", "load_object", "other_body")


def kind_of(header: GbxHeader) -> Kind:
    known = header.root_class
    if known in _KINDS or not isinstance(known, _CLASS):
        return _KINDS.get(known, _OTHER)
    words = "item or custom block" if known == _CLASS.item else known.name.replace("_", " ")
    return _OTHER._replace(noun=f"{'an' if words[0] in 'aeio' else 'a'} {words}")


def require(header: GbxHeader, among: Collection[str]) -> Kind:
    """Refuses a file if only other kinds of GBX file are wanted, and says what reads it."""
    found = kind_of(header)
    wanted = [one for one in (*_KINDS.values(), _OTHER) if one.format in among]
    if wanted and found.format not in among:
        instead = "an item or other object" if wanted[0] is _OTHER else wanted[0].noun
        raise UnknownFormatError(
            f"this GBX file is {found.noun} (class 0x{header.class_id:08X}), not {instead}; "
            f"read it with gbx.{found.loader} or mapksy.load"
        )
    return found


def require_map(header: GbxHeader) -> None:
    require(header, ("gbx",))


def choose(data: bytes, among: Collection[str]) -> str:
    """The format of a GBX file. One that breaks before its class is left to the reader that is wanted."""
    header = GbxHeader.__new__(GbxHeader)
    with suppress(*FAULTS):  # The parse ends early, and leaves the fields that it reached.
        GbxHeader.__init__(header, FastStream(data[:_ENOUGH], Context(DEFAULT_LIMITS), "the file"))
    if hasattr(header, "class_id"):
        return require(header, among).format
    return next((name for name in among if name.startswith("gbx")), "gbx")
