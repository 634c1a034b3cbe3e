"""The thumbnail, a JPEG that is stored upside down."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from mapksy._core.codecs import Codec
from mapksy._errors import ParseError
from mapksy._limits import Limits

if TYPE_CHECKING:
    from PIL.Image import Image

_FAULTS = (OSError, SyntaxError, ValueError)
_MARKER = b"\xff"
_SCAN = b"\xff\xda"
"""The marker that starts a scan of a JPEG. Decoding goes through the whole picture for each scan."""


def upright(jpeg: bytes, limits: Limits, *, tiny: bool = False) -> Image:
    """Decodes the JPEG. With `tiny`, all of it is still read, but the picture is small, grey and quicker to make."""
    from PIL import Image, JpegImagePlugin

    limits.require("max_count", jpeg.count(_MARKER), "the number of markers in the thumbnail")
    try:
        with JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)) as image:
            pixels = image.width * image.height
            limits.require("max_part_size", pixels * 4, "the thumbnail's size")
            limits.require("max_total_size", jpeg.count(_SCAN) * pixels, "the size of the thumbnail's scans")
            if tiny:
                image.draft("L", (1, 1))
            return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    except (*_FAULTS, Image.DecompressionBombError) as error:
        raise ParseError(f"the JPEG cannot be read: {error}", "thumbnail.jpeg", 0, "the thumbnail") from None


def _store(picture: bytes | Image | None) -> bytes:
    from PIL import Image, JpegImagePlugin

    if not isinstance(picture, Image.Image | bytes | bytearray | memoryview | None):
        raise TypeError(f"expected a JPEG's bytes, a Pillow image or None, not {type(picture).__name__}")
    try:
        if isinstance(picture, Image.Image):
            flipped = picture.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            flipped.save(buffer := io.BytesIO(), "JPEG", quality=90, optimize=True)
            return buffer.getvalue()
        if picture:
            JpegImagePlugin.JpegImageFile(io.BytesIO(picture)).close()
    except _FAULTS as error:
        raise ValueError(f"a thumbnail is stored as a JPEG: {error}") from None
    return bytes(picture or b"")


JPEG: Codec[bytes, bytes | None, bytes | Image | None] = Codec(lambda jpeg: jpeg or None, _store)
