"""Inflating within a bound."""

from __future__ import annotations

import sys

from mapksy._kaitai.streams import Fault
from mapksy._limits import Limits


def inflate(data: bytes, limits: Limits, what: str = "a compressed part") -> bytes:
    """Inflates a zlib stream, or raises `Fault`, or `LimitError` as soon as it outgrows `max_part_size`."""
    from zlib_ng import zlib_ng

    inflater = zlib_ng.decompressobj()
    try:
        content = inflater.decompress(data, min(limits.max_part_size + 1, sys.maxsize))
    except zlib_ng.error as error:  # type: ignore[misc]
        raise Fault(f"the zlib data is damaged: {error}") from None
    limits.require("max_part_size", len(content), f"the size inflated so far from {what}")
    if not inflater.eof:
        raise Fault("the zlib data is cut off")
    return content
