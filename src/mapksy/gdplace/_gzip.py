"""Reads and writes the gzip around a history."""

from __future__ import annotations

import io
from collections.abc import Iterator
from itertools import accumulate

from zlib_ng import gzip_ng, zlib_ng

from mapksy._errors import ParseError

MAGIC = b"\x1f\x8b"
_STEP = 1 << 16


def compress(data: bytes) -> bytes:
    packed: bytes = gzip_ng.compress(data, 6, mtime=0)  # type: ignore[no-untyped-call]
    return packed


def inflate_in_parts(data: bytes) -> Iterator[bytes]:
    source = io.BytesIO(data)
    try:
        with gzip_ng.open(source) as file:  # type: ignore[no-untyped-call]
            while part := file.read(_STEP):
                yield part
    except EOFError:
        raise ParseError("the gzip data is cut off", "gzip", len(data)) from None
    except (OSError, OverflowError, zlib_ng.error) as error:  # type: ignore[misc]
        raise ParseError(f"the gzip data is damaged: {error}", "gzip", 0) from None


def start(data: bytes) -> bytes:
    """The first bytes of the content."""
    return next(inflate_in_parts(data), b"")


def inflates_beyond(data: bytes, size: int) -> bool:
    return any(total > size for total in accumulate(map(len, inflate_in_parts(data))))


def decompress(data: bytes) -> bytes:
    content = io.BytesIO()
    content.writelines(inflate_in_parts(data))
    return content.getvalue()
