"""Texts, and the names that are packed into integers."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeVar

from mapksy._core.codecs import Codec, require_type
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.tree import node
from mapksy.generated.teeworlds.teeworlds_common import TeeworldsCommon

_Name = TypeVar("_Name", TeeworldsCommon.Name, TeeworldsCommon.LongName)


def decode(data: bytes | bytearray) -> str:
    """Text up to the first NUL. Broken UTF-8, such as half a character at the end of a name, is left out."""
    return data.partition(b"\0")[0].decode("utf-8", "ignore")


def encode(text: str, limit: int) -> bytes:
    data = require_type(text, str).encode()
    if b"\0" in data:
        raise WriteError(f"{text[:40]!r} holds a NUL character, which would end it")
    if len(data) > limit:
        raise WriteError(f"{text[:40]!r} takes {len(data)} bytes, and at most {limit} fit")
    return data


@lru_cache(maxsize=1024)
def _flip(data: bytes) -> bytes:
    """Packs a name or unpacks it, which is the same. The spec's `letters` does so too, but far more slowly."""
    return bytes(data[at ^ 3] ^ 128 for at in range(len(data)))


def name_bytes(name: TeeworldsCommon.Name | TeeworldsCommon.LongName) -> bytes:
    return _flip(name.packed)[:-1].partition(b"\0")[0]


def _name_codec(cls: type[_Name]) -> Codec[_Name, str, str]:
    def store(text: str) -> _Name:
        empty = _flip(blank(cls).packed)
        data = encode(text, len(empty) - 1)
        return node(cls, packed=_flip(data + empty[len(data) :]))

    return Codec(lambda name: decode(name_bytes(name)), store)


NAME = _name_codec(TeeworldsCommon.Name)
LONG_NAME = _name_codec(TeeworldsCommon.LongName)
