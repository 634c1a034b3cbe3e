"""Encodes and decodes text, including the names that the format packs into integers."""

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
    """Returns the text up to the first NUL, without any bytes that are not UTF-8."""
    return data.partition(b"\0")[0].decode("utf-8", "ignore")


def encode(text: str, limit: int) -> bytes:
    """Returns the text as UTF-8, or raises `WriteError` if it has a NUL or takes over `limit` bytes."""
    data = require_type(text, str).encode()
    if b"\0" in data:
        raise WriteError(f"{text[:40]!r} holds a NUL character, which would end it")
    if len(data) > limit:
        raise WriteError(f"{text[:40]!r} takes {len(data)} bytes, and at most {limit} fit")
    return data


@lru_cache(maxsize=1024)
def _flip(data: bytes) -> bytes:
    """Packs or unpacks a name; the two are the same operation. The spec's `letters` does this too, but slowly."""
    return bytes(data[at ^ 3] ^ 128 for at in range(len(data)))


def name_bytes(name: TeeworldsCommon.Name | TeeworldsCommon.LongName) -> bytes:
    """Returns the bytes of a packed name, up to the first NUL."""
    return _flip(name.packed)[:-1].partition(b"\0")[0]


def _name_codec(cls: type[_Name]) -> Codec[_Name, str, str]:
    def store(text: str) -> _Name:
        empty = _flip(blank(cls).packed)
        data = encode(text, len(empty) - 1)
        return node(cls, packed=_flip(data + empty[len(data) :]))

    return Codec(lambda name: decode(name_bytes(name)), store)


NAME = _name_codec(TeeworldsCommon.Name)
LONG_NAME = _name_codec(TeeworldsCommon.LongName)
