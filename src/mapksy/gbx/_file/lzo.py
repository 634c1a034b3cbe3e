"""LZO1X, with which the games compress a file's body."""

from __future__ import annotations

import lzokay
from lzallright import LZOCompressor

from mapksy._errors import ParseError
from mapksy._kaitai.streams import Context
from mapksy._limits import Limits
from mapksy._work import Unit
from mapksy.generated.gbx.gbx_file import GbxFile

_LZO_BEST_RATIO = 256
_USUAL_SIZE = 16 << 20
"""A body can take 30 times its size once it is parsed, so the bytes of a larger one count for more."""


def compress(data: bytes) -> bytes:
    """Uses lzallright, which compresses faster than lzokay. It cannot replace lzokay: it ignores the declared size."""
    return LZOCompressor().compress(data)


def decompress(file: GbxFile, data: bytes, limits: Limits) -> bytes:
    """The body of a compressed file. lzokay pads a short stream with zeros, which then fail to parse."""
    size, stored = file.uncompressed_size, file.compressed_body
    offset = len(data) - len(file.trailing) - len(stored)
    unit = Unit.PARSED_DATA if size <= _USUAL_SIZE else Unit.DENSE_DATA
    Context(limits).add_inflated(size, "the GBX body, as declared,", unit)
    if size > len(stored) * _LZO_BEST_RATIO:
        raise ParseError(
            f"{len(stored):,} bytes of LZO cannot hold the declared {size:,}", "compressed_body", offset
        )
    try:
        body: bytes = lzokay.decompress(stored, size)
    except lzokay.LzokayError as error:
        raise ParseError(f"the LZO data is damaged: {error}", "compressed_body", offset) from None
    return body
