"""What comes before the fault in a damaged LZO1X stream. lzokay gives all of a stream or nothing."""

from __future__ import annotations

from mapksy.gbx._file.lzo import instructions


def salvage(stored: bytes, most: int) -> bytes:
    """Decompresses up to the end mark, the end of `stored`, a copy from before the start, or `most` bytes."""
    out = bytearray()
    for _, length, distance, literals in instructions(stored):
        if distance > len(out) or len(out) >= most:
            break
        if length := min(length, most - len(out)):
            start = len(out) - distance
            out += (out[start : start + length] * (length // distance + 1))[:length]
        out += literals
    return bytes(out[:most])
