"""Gets a history's JSON text from its file, within the limits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mapksy._limits import Limits
from mapksy._work import Unit, spend
from mapksy.gdplace import _gzip
from mapksy.gdplace._json import BEFORE_VALUE, count

_STEP = 1 << 18
"""The bytes that are counted at a time, so that counting needs little memory."""


def text_in_parts(data: bytes) -> Iterator[bytes | memoryview]:
    """The text, inflated if the file is in gzip."""
    if data.startswith(_gzip.MAGIC):
        return _gzip.inflate_in_parts(data)
    return (memoryview(data)[start : start + _STEP] for start in range(0, len(data), _STEP))


def count_text(parts: Iterable[bytes | memoryview], limits: Limits) -> None:
    """Applies the limits to a text and to the work of decoding it. The text is never in memory as a whole."""
    size = values = 0
    for part in parts:
        size, values = size + len(part), values + count(part, BEFORE_VALUE)
        limits.require("max_file_size", size, "the size inflated so far from the gzip file")
    spend(Unit.JSON_VALUE, values, size)


def read_text(data: bytes, limits: Limits) -> tuple[bytes, str]:
    """Returns the text, and its name in errors."""
    count_text(text_in_parts(data), limits)
    if data.startswith(_gzip.MAGIC):
        return _gzip.decompress(data), "the inflated file"
    return data, "the file"
