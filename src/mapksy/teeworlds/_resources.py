"""Images and sounds."""

from __future__ import annotations

from contextlib import suppress
from io import BytesIO
from os import PathLike
from os.path import basename, splitext
from typing import TYPE_CHECKING, Any

from mapksy._core.fields import Field
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.spec_constants import since
from mapksy._kaitai.validate import fit
from mapksy._work import Unit, spend
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds._arrays import as_bytes
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._items import Item, or_error
from mapksy.teeworlds._text import decode, encode

if TYPE_CHECKING:
    import numpy as np
    import PIL.Image
    from numpy.typing import ArrayLike, NDArray

    Pixels = ArrayLike | PIL.Image.Image | PathLike[str]

_MAX_NAME = 127
_Format = TeeworldsItems.PixelFormat


class _Resource(Item):
    __slots__ = ()
    _node: TeeworldsItems.Image | TeeworldsItems.Sound

    def _get_name(self) -> str:
        buffer = self._buffer("name_block")
        if self._node.name_block == -1 and not (buffer or self.is_external):
            return ""
        if buffer and not self._may_be_text("name_block"):
            raise self._fault("its name is a block that is too large to be text", "name_block")
        return decode(self._open("name_block"))

    def _set_name(self, name: str) -> None:
        if name != or_error(lambda: self.name) or not self._loaded:
            self._put("name_block", encode(name, _MAX_NAME) + b"\0")

    name = Field(
        _get_name,
        write=_set_name,
        doc='The file name without an extension. It is "" for some embedded images of early maps.',
    )

    @property
    def is_external(self) -> bool:
        """Whether the map holds only the name, and the game loads a file of its own."""
        return bool(self._node.is_external)


class Image(_Resource):
    """A texture. `Image(name)` is one of the game's own; `Image(name, pixels)` and `Image(Path(...))` are embedded."""

    __slots__ = ()
    _array_name = "pixels"
    _shown = ("name", "width", "height", "is_external")
    _node: TeeworldsItems.Image

    def __init__(self, name: str | PathLike[str], pixels: Pixels | None = None) -> None:
        if isinstance(name, PathLike):
            name, pixels = splitext(basename(name))[0], name if pixels is None else pixels
        self._start(blank(TeeworldsItems.Image))
        self.name, self.pixels = name, pixels

    @property
    def width(self) -> int:
        """The width in pixels."""
        return self._node.width

    @property
    def height(self) -> int:
        """The height in pixels."""
        return self._node.height

    def _get_pixels(self) -> NDArray[np.uint8] | None:
        import numpy as np

        if self.is_external:
            return None
        if self.width <= 0 or self.height <= 0:
            raise self._fault(f"its size is {self.width} by {self.height}", "width")
        count = self.width * self.height
        is_rgb = self._is_declared_rgb() or len(self._open("pixels_block")) == 3 * count
        return self._array("pixels_block", np.dtype(np.uint8), self.height, self.width, 3 if is_rgb else 4)

    def _set_pixels(self, value: Pixels | None) -> None:
        import numpy as np

        node = self._node
        if value is None:
            self._release_arrays()
            self._buffers["pixels_block"], node.pixels_block, node.is_external = None, -1, 1
            return
        pixels = as_bytes(_as_rgba(value), "pixels")
        if pixels.ndim != 3 or pixels.shape[2] not in (3, 4):
            raise WriteError(f"expected the shape (height, width, 3 or 4), not {pixels.shape}")
        padding = ((0, 0), (0, 0), (0, 4 - pixels.shape[2]))
        self._put_array("pixels_block", np.pad(pixels, padding, constant_values=255))
        node.height, node.width, node.is_external = *pixels.shape[:2], 0
        if hasattr(node, "format"):
            node.format = _Format.rgba

    pixels = Field(
        _get_pixels,
        write=_set_pixels,
        doc="""A writable array `[y, x, channel]` of RGBA, or of RGB in a few old maps. None if the image is external.

        You can assign such an array, a Pillow image or the path of a picture. It is stored as RGBA, which is all
        that DDNet reads. Assigning None makes the image external.
        """,
    )

    def _is_declared_rgb(self) -> bool:
        return hasattr(self._node, "format") and self._node.format == _Format.rgb

    def _adapt_to(self, loaded: LoadedFile) -> None:
        first = since(TeeworldsItems.Image, "format")
        if self._node.version >= first > max(loaded.versions.get(TeeworldsItems.Image, {0})):
            with suppress(ParseError):  # Pixels that cannot be read keep the format that they state.
                self._set_version(first - 1)

    def _set_version(self, version: int) -> None:
        if self._is_declared_rgb() and version < since(TeeworldsItems.Image, "format"):
            self.pixels = self.pixels
        super()._set_version(version)

    def to_png(self) -> bytes | None:
        """Returns the image as a PNG file, or None if it is external."""
        from PIL.Image import fromarray

        if (pixels := self.pixels) is None:
            return None
        file = BytesIO()
        fromarray(pixels).save(file, "PNG", compress_level=3)
        spend(Unit.DENSE_DATA, size=file.tell())
        return file.getvalue()


def _as_rgba(value: Any) -> Any:
    """Converts a Pillow image or a path to a Pillow image in RGBA. Any other value is returned unchanged."""
    import numpy as np
    import PIL.Image

    if isinstance(value, str | PathLike):
        try:
            with PIL.Image.open(value) as picture:
                return _as_rgba(picture)
        except (OSError, PIL.Image.DecompressionBombError) as error:
            raise WriteError(f"{value} cannot be read as a picture: {error}") from None
    if not isinstance(value, PIL.Image.Image):
        return value
    if value.mode.startswith("I;16"):  # Pillow would clip its values, not scale them.
        value = PIL.Image.fromarray((np.asarray(value) >> 8).astype(np.uint8))
    return value.convert("RGBA")


class Sound(_Resource):
    """An Opus file that sound layers play. Only DDNet has sounds."""

    __slots__ = ()
    _shown = ("name",)
    _node: TeeworldsItems.Sound

    def __init__(self, name: str, data: bytes) -> None:
        self._start(blank(TeeworldsItems.Sound))
        self.name, self.data = name, data

    def _get_data(self) -> bytes | None:
        return None if self.is_external else bytes(self._open("data_block"))

    def _set_data(self, data: bytes) -> None:
        self._put("data_block", fit(TeeworldsDatafile.Block, "stored", data))
        self._node.stated_size, self._node.is_external = len(data), 0

    data = Field(
        _get_data, write=_set_data, doc="The bytes of the Opus file, or None if the sound is external."
    )
