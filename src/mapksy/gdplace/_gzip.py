"""A history inside gzip."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from mapksy._errors import ParseError
from mapksy._limits import Limits

MAGIC = b"\x1f\x8b"
_STEP = 1 << 16


def compress(data: bytes) -> bytes:
    from zlib_ng import gzip_ng

    packed: bytes = gzip_ng.compress(data, 6, mtime=0)  # type: ignore[no-untyped-call]
    return packed


def _parts(data: bytes) -> Iterator[bytes]:
    from zlib_ng import gzip_ng, zlib_ng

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
    return next(_parts(data), b"")


def inflates_beyond(data: bytes, size: int) -> bool:
    return any(total > size for total in accumulate(map(len, _parts(data))))


def salvage(data: bytes, limits: Limits) -> bytes:
    """The content, or what comes before a fault."""
    content = bytearray()
    with suppress(ParseError):
        for part in _parts(data):
            content += part
            limits.require("max_file_size", len(content), "the size inflated so far from the gzip file")
    return bytes(content)


def decompress(data: bytes, limits: Limits) -> bytes:
    """Measures the content first, so that a bomb is refused without being held."""
    size = 0
    for part in _parts(data):
        size += len(part)
        limits.require("max_file_size", size, "the size inflated so far from the gzip file")
    content = io.BytesIO()
    content.writelines(_parts(data))
    return content.getvalue()
