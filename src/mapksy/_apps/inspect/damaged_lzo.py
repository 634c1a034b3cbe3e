"""What comes before the fault in a damaged LZO1X stream. lzokay gives all of a stream or nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import length_hint

from mapksy._limits import DEFAULT_LIMITS, Limits

_FAR = 16384
_FIRST_COPY = 16
"""From this code on an instruction is a copy, whatever came before it."""


def salvage(stored: bytes, most: int, limits: Limits = DEFAULT_LIMITS) -> bytes:
    """Decompresses up to the end mark, the end of `stored`, a copy from before the start, or `most` bytes."""
    out = bytearray()
    for count, (_, length, distance, literals) in enumerate(_instructions(stored), 1):
        limits.require("max_count", count, "the number of instructions in the damaged LZO data")
        if distance > len(out) or len(out) >= most:
            break
        if length := min(length, most - len(out)):
            start = len(out) - distance
            out += (out[start : start + length] * (length // distance + 1))[:length]
        out += literals
    return bytes(out[:most])


def _instructions(stored: bytes) -> Iterator[tuple[int, int, int, bytes]]:
    """Yields each instruction's offset, the length and distance of its copy, and the literals after that.

    It stops at the end mark, or where `stored` is cut off.
    """
    source, count = iter(stored), 0
    with suppress(StopIteration):
        while True:
            offset, code, length, distance = len(stored) - length_hint(source), next(source), 0, 0
            if not offset and code > 17:
                count = code - 17
            elif code < _FIRST_COPY and not count:
                count = _length(source, code, 15) + 3
            else:
                length, distance, count = _copy(source, code, count)
                if not distance:
                    return
            yield offset, length, distance, bytes(islice(source, count))


def _copy(source: Iterator[int], code: int, literals: int) -> tuple[int, int, int]:
    """A copy's length and distance, and how many literals follow it. The end mark has the distance 0."""
    if code >= 64:
        return (code >> 5) + 1, (next(source) << 3) + (code >> 2 & 7) + 1, code & 3
    if code < 16:  # Its meaning depends on how many literals came before it.
        distance = (next(source) << 2) + (code >> 2) + 1
        return (2, distance, code & 3) if literals < 4 else (3, distance + 2048, code & 3)
    length = _length(source, code, 31 if code >= 32 else 7) + 2
    word = next(source) | next(source) << 8
    if code >= 32:
        return length, (word >> 2) + 1, word & 3
    distance = ((code & 8) << 11) + (word >> 2)
    return length, distance and distance + _FAR, word & 3


def _length(source: Iterator[int], code: int, mask: int) -> int:
    """A length in the low bits of `code`. Zero there means that more bytes add to it."""
    if code & mask:
        return code & mask
    length = mask
    while not (byte := next(source)):
        length += 255
    return length + byte
