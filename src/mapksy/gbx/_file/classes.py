"""Tells the format of a GBX file from the class of its main node. A class whose body has no spec is an object."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache

from mapksy._errors import UnknownFormatError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import class_at
from mapksy._kaitai.streams import Context, FastStream
from mapksy._kaitai.tracing import FAULTS
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader

_BODIES = dict(GbxFile._ksy.specs)
_NOUNS = {"clip": "MediaTracker clip", "item": "item or custom block", "object": "item or other object"}
"""For messages, where the spec's name for a class is not clear enough."""
_UP_TO_CLASS_ID = 13
"""How many bytes of a file include the class id."""


def body_field(header: GbxHeader) -> str:
    """The field of `gbx_file` that holds this class's body when it is not compressed."""
    name = "body" if header.is_map else getattr(header.root_class, "name", "")
    return name if name in _BODIES else "other_body"


def body_class(header: GbxHeader) -> type[AnyNode] | None:
    spec = _BODIES.get(body_field(header))
    return class_at(GbxFile, (spec,)) if spec else None


def format_of(header: GbxHeader) -> str:
    field = body_field(header)
    return {"body": "gbx", "other_body": "gbx-object"}.get(field) or f"gbx-{field}"


def _noun(name: str) -> str:
    words = _NOUNS.get(name, name.replace("_", " "))
    return f"{'an' if words[0] in 'aeio' else 'a'} {words}"


def require(header: GbxHeader, *among: str) -> str:
    """The file's format. If `among` names only other GBX formats, this raises and names the right loader."""
    found, wanted = format_of(header), [name for name in among if name.startswith("gbx")]
    if wanted and found not in wanted:
        name = getattr(header.root_class, "name", None)
        raise UnknownFormatError(
            f"this GBX file is {_noun(name) if name else 'some other object'} (class 0x{header.class_id:08X}), "
            f"not {_noun(wanted[0].partition('-')[2] or 'map')}; "
            f"read it with {found.replace('gbx', 'gbx.load').replace('-', '_')} or mapksy.load"
        )
    return found


@lru_cache(maxsize=64)
def _start(data: bytes) -> GbxHeader:
    header = GbxHeader.__new__(GbxHeader)
    with suppress(*FAULTS):  # The parse ends early, and leaves the fields that it reached.
        GbxHeader.__init__(header, FastStream(data, Context(DEFAULT_LIMITS), "the file"))
    return header


def choose(data: bytes, among: Collection[str]) -> str:
    """The format of a GBX file. If the file ends before its class id, the wanted reader reports the error."""
    if hasattr(header := _start(data[:_UP_TO_CLASS_ID]), "class_id"):
        return require(header, *among)
    return next((name for name in among if name.startswith("gbx")), "gbx")
