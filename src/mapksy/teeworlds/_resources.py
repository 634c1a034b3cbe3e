"""What a map holds beside its layers: its info, images and sounds."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from io import BytesIO
from os import PathLike
from os.path import basename, splitext
from typing import TYPE_CHECKING, Any

from mapksy._core.value_lists import LiveValues
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.spec_constants import since
from mapksy._kaitai.validate import fit
from mapksy._limits import DEFAULT_LIMITS, spend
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

_MAX_TEXT = 0xFFFF
_MAX_NAME = 127
_Format = TeeworldsItems.PixelFormat


class Info(Item):
    """Who made the map. A text is "" if it is absent, and None if its field points at something that is no text."""

    __slots__ = ()

    def __init__(self) -> None:
        self._start(blank(TeeworldsItems.Info))

    def __repr__(self) -> str:
        return (
            f"<teeworlds.Info{''.join(f' {name}={text!r}' for name, text in self._texts().items() if text)}>"
        )

    def _texts(self) -> dict[str, Any]:
        names = ("author", "version", "credits", "license")
        return {name: or_error(partial(getattr, self, name)) for name in names}

    def _label(self) -> str:
        return "the info"

    def _called(self, attribute: str) -> str:
        return f"info.{attribute}"

    def _has(self, field: str) -> bool:
        return bool(self._buffer(field)) or getattr(self._node, field, -1) >= 0

    def _get(self, field: str) -> str | None:
        if not self._has(field):
            return ""
        return decode(self._open(field)) if self._may_be_text(field) else None

    def _set(self, field: str, data: bytes) -> None:
        if isinstance(self._node, bytes):
            self._node = blank(TeeworldsItems.Info)
        if data:
            self._put(field, data)
        else:
            self._buffers[field] = None
        setattr(self._node, field, -1)

    def _set_text(self, field: str, text: str | None) -> None:
        if text != or_error(lambda: self._get(field)):
            data = encode("" if text is None else text, _MAX_TEXT)
            self._set(field, data and data + b"\0")

    @property
    def author(self) -> str | None:
        return self._get("author_block")

    @author.setter
    def author(self, text: str | None) -> None:
        self._set_text("author_block", text)

    @property
    def version(self) -> str | None:
        """The mapper's own name for this revision."""
        return self._get("map_version_block")

    @version.setter
    def version(self, text: str | None) -> None:
        self._set_text("map_version_block", text)

    @property
    def credits(self) -> str | None:
        return self._get("credits_block")

    @credits.setter
    def credits(self, text: str | None) -> None:
        self._set_text("credits_block", text)

    @property
    def license(self) -> str | None:
        return self._get("license_block")

    @license.setter
    def license(self, text: str | None) -> None:
        self._set_text("license_block", text)

    @property
    def settings(self) -> list[str]:
        """The commands that a DDNet server runs for the map."""
        data = self._open("settings_block") if self._has("settings_block") else b""
        limits = self._loaded.context.limits if self._loaded else DEFAULT_LIMITS
        limits.require("max_count", data.count(0), "the number of settings")
        commands = data.removesuffix(b"\0").decode("utf-8", "ignore").split("\0") if data else []
        return LiveValues(commands, self, "settings")

    @settings.setter
    def settings(self, commands: Iterable[str]) -> None:
        if isinstance(commands, str):
            raise WriteError(f"expected a list of commands, not the one string {commands[:40]!r}")
        if (commands := list(commands)) != or_error(lambda: self.settings):
            self._set("settings_block", b"".join(encode(one, _MAX_TEXT) + b"\0" for one in commands))


class _Resource(Item):
    __slots__ = ()
    _node: TeeworldsItems.Image | TeeworldsItems.Sound

    @property
    def name(self) -> str:
        """Without an extension. Some early maps have embedded images without a name, which is "" here."""
        buffer = self._buffer("name_block")
        if self._node.name_block == -1 and not (buffer or self.is_external):
            return ""
        if buffer and not self._may_be_text("name_block"):
            raise self._fault("its name is a block that is too large to be text", "name_block")
        return decode(self._open("name_block"))

    @name.setter
    def name(self, name: str) -> None:
        if name != or_error(lambda: self.name) or not self._loaded:
            self._put("name_block", encode(name, _MAX_NAME) + b"\0")

    @property
    def is_external(self) -> bool:
        """Whether the game looks it up by name among its own files."""
        return bool(self._node.is_external)


class Image(_Resource):
    """A texture. `Image(name)` is one of the game's own; `Image(name, pixels)` and `Image(Path(...))` are embedded."""

    __slots__ = ()
    _shown = ("name", "width", "height", "is_external")
    _node: TeeworldsItems.Image

    def __init__(self, name: str | PathLike[str], pixels: Pixels | None = None) -> None:
        if isinstance(name, PathLike):
            name, pixels = splitext(basename(name))[0], name if pixels is None else pixels
        self._start(blank(TeeworldsItems.Image))
        self.name, self.pixels = name, pixels

    @property
    def width(self) -> int:
        return self._node.width

    @property
    def height(self) -> int:
        return self._node.height

    @property
    def pixels(self) -> NDArray[np.uint8] | None:
        """A writable array `[y, x, channel]` of RGBA, or of RGB in a few old maps. None if it is external.

        It takes such an array, a Pillow image of any mode, or the path of a picture. All are stored as RGBA, since
        DDNet reads nothing else.
        """
        import numpy as np

        if self.is_external:
            return None
        if self.width <= 0 or self.height <= 0:
            raise self._fault(f"its size is {self.width} by {self.height}", "width")
        count = self.width * self.height
        is_rgb = self._is_declared_rgb() or len(self._open("pixels_block")) == 3 * count
        size = count * (3 if is_rgb else 4)
        content = self._open("pixels_block", size)
        return np.frombuffer(content, np.uint8, size).reshape(self.height, self.width, -1)

    @pixels.setter
    def pixels(self, value: Pixels | None) -> None:
        import numpy as np

        node = self._node
        if value is None:
            self._buffers["pixels_block"], node.pixels_block, node.is_external = None, -1, 1
            return
        pixels = as_bytes(_as_rgba(value), "pixels")
        if pixels.ndim != 3 or pixels.shape[2] not in (3, 4):
            raise WriteError(f"expected the shape (height, width, 3 or 4), not {pixels.shape}")
        padding = ((0, 0), (0, 0), (0, 4 - pixels.shape[2]))
        self._put("pixels_block", np.pad(pixels, padding, constant_values=255).tobytes())
        node.height, node.width, node.is_external = *pixels.shape[:2], 0
        if hasattr(node, "format"):
            node.format = _Format.rgba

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
        """None if it is external."""
        from PIL.Image import fromarray

        if (pixels := self.pixels) is None:
            return None
        file = BytesIO()
        fromarray(pixels).save(file, "PNG", compress_level=3)
        spend(file.tell() // 20, "the images to compress", pixels.nbytes)
        return file.getvalue()


def _as_rgba(value: Any) -> Any:
    """A picture or its path as a Pillow image in RGBA. Anything else is left to numpy."""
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
    """An embedded Opus file. DDNet only."""

    __slots__ = ()
    _shown = ("name",)
    _node: TeeworldsItems.Sound

    def __init__(self, name: str, data: bytes) -> None:
        self._start(blank(TeeworldsItems.Sound))
        self.name, self.data = name, data

    @property
    def data(self) -> bytes | None:
        """None if it is external."""
        return None if self.is_external else bytes(self._open("data_block"))

    @data.setter
    def data(self, data: bytes) -> None:
        self._put("data_block", fit(TeeworldsDatafile.Block, "stored", data))
        self._node.stated_size, self._node.is_external = len(data), 0
