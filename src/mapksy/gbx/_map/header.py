"""Reads a map's header without its body."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mapksy._core.sources import Source
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._file.classes import require
from mapksy.gbx._file.header_chunks import read_header_chunks
from mapksy.gbx._map.header_fields import HeaderFields


class Header(HeaderFields):
    """The part of a map that `read_header` reads. It is read-only, and has the same attribute names as `Map`."""

    __slots__ = ()
    _shown = ("plain_name", "uid", "author_login")

    if not TYPE_CHECKING:  # With a `__setattr__`, a type checker would accept any attribute name.

        def __setattr__(self, name: str, value: object) -> None:
            if name != "_node":
                raise AttributeError(f"a header is read-only; load the map to change {name}")
            super().__setattr__(name, value)


def read_header(source: Source, limits: Limits | None = None) -> Header:
    """Reads only the header of a GBX map, which is much faster than `load`."""
    head = read_header_chunks(source, limits or DEFAULT_LIMITS)
    require(head.header, "gbx")
    return Header._of(head)
