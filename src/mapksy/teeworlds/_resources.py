"""What a map holds beside its layers: its info, images and sounds."""

from __future__ import annotations

from collections.abc import Iterable
from io import BytesIO
from typing import TYPE_CHECKING, Any

from mapksy._core.views import View
from mapksy._errors import WriteError
from mapksy._kaitai.tree import node
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds._items import Kind, decode, encode, new_item, upgrade
from mapksy.teeworlds._store import Store
from mapksy.teeworlds._views import ItemView, as_bytes, or_error

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

INFO_TEXTS = {"author": "author_block", "version": "map_version_block"}
INFO_TEXTS |= {"credits": "credits_block", "license": "license_block"}
_MAX_TEXT = 0xFFFF
_MAX_NAME = 127


class _InfoItem(ItemView):
    __slots__ = ()

    def _label(self) -> str:
        return "the info"


class Info(View):
    """Who made the map. A text is "" if it is absent, and None if its field points at something that is no text."""

    __slots__ = ()
    _node: Store

    def __repr__(self) -> str:
        return f"<Info {' '.join(f'{name}={text!r}' for name, text in self._texts().items() if text)}>"

    def _texts(self) -> dict[str, Any]:
        return {name: or_error(lambda name=name: getattr(self, name)) for name in INFO_TEXTS}  # type: ignore[misc]

    def to_dict(self) -> dict[str, Any]:
        return self._texts() | {"settings": or_error(lambda: list(self.settings))}

    def _item(self, field: str) -> _InfoItem | None:
        """The info item, if it has this field and the field is used."""
        for item in self._node.items[Kind.info][:1]:
            if item.parts.get(field) or getattr(item.content, field, -1) >= 0:
                return _InfoItem._of(item)
        return None

    def _get(self, field: str) -> str | None:
        if item := self._item(field):
            return decode(item._open(field)) if item._may_be_text(field) else None
        return ""

    def _set(self, field: str, data: bytes) -> None:
        items = self._node.items[Kind.info]
        if not items or not items[0].content:
            unused = dict.fromkeys(INFO_TEXTS.values(), -1)
            items[:1] = [new_item(node(TeeworldsItems.Info, version=1, unknown_tail=b"", **unused))]
        if not hasattr(items[0].content, field):
            upgrade(items[0].content)
        if data:
            _InfoItem._of(items[0])._put(field, data)
        else:
            items[0].parts[field] = None
            setattr(items[0].content, field, -1)

    def _set_text(self, name: str, text: str | None) -> None:
        field = INFO_TEXTS[name]
        if text != or_error(lambda: self._get(field)):
            data = encode("" if text is None else text, _MAX_TEXT, f"info.{name}")
            self._set(field, data and data + b"\0")

    @property
    def author(self) -> str | None:
        return self._get("author_block")

    @author.setter
    def author(self, text: str | None) -> None:
        self._set_text("author", text)

    @property
    def version(self) -> str | None:
        """The mapper's own name for this revision."""
        return self._get("map_version_block")

    @version.setter
    def version(self, text: str | None) -> None:
        self._set_text("version", text)

    @property
    def credits(self) -> str | None:
        return self._get("credits_block")

    @credits.setter
    def credits(self, text: str | None) -> None:
        self._set_text("credits", text)

    @property
    def license(self) -> str | None:
        return self._get("license_block")

    @license.setter
    def license(self, text: str | None) -> None:
        self._set_text("license", text)

    @property
    def settings(self) -> list[str]:
        """The commands that a DDNet server runs for the map. It is a copy: assign to it, or use `+=`."""
        item = self._item("settings_block")
        data = item._open("settings_block") if item else b""
        self._node.context.limits.require("max_count", data.count(0), "the number of settings")
        return data.removesuffix(b"\0").decode("utf-8", "ignore").split("\0") if data else []

    @settings.setter
    def settings(self, commands: Iterable[str]) -> None:
        if isinstance(commands, str):
            raise WriteError("expected a list of commands, not one string", "info.settings")
        if (commands := list(commands)) != or_error(lambda: self.settings):
            data = b"".join(encode(one, _MAX_TEXT, "info.settings") + b"\0" for one in commands)
            self._set("settings_block", data)


class _Resource(ItemView):
    __slots__ = ()

    @property
    def name(self) -> str:
        """Without an extension. Some early maps have embedded images without a name, which is "" here."""
        if self._node.content.name_block == -1 and not (self._node.parts["name_block"] or self.is_external):
            return ""
        if self._node.parts["name_block"] and not self._may_be_text("name_block"):
            raise self._fault("its name is a block that is too large to be text", "name_block")
        return decode(self._open("name_block"))

    @name.setter
    def name(self, name: str) -> None:
        if name != or_error(lambda: self.name):
            self._put("name_block", encode(name, _MAX_NAME, "name") + b"\0")

    @property
    def is_external(self) -> bool:
        """Whether the game looks it up by name among its own files."""
        return bool(self._node.content.is_external)


class Image(_Resource):
    """A texture. `Image(name)` is one of the game's own, and `Image(name, pixels)` is embedded."""

    __slots__ = ()
    _shown = ("name", "width", "height", "is_external")

    def __init__(self, name: str, pixels: ArrayLike | None = None) -> None:
        content = node(TeeworldsItems.Image, version=1, width=1024, height=1024, is_external=1)
        content.name_block, content.pixels_block, content.unknown_tail = -1, -1, b""
        self._node = new_item(content)
        self.name, self.pixels = name, pixels

    @property
    def width(self) -> int:
        width: int = self._node.content.width
        return width

    @property
    def height(self) -> int:
        height: int = self._node.content.height
        return height

    @property
    def pixels(self) -> NDArray[np.uint8] | None:
        """A writable array `[y, x, channel]` of RGBA, or of RGB in a few old maps. None if it is external.

        It takes anything that numpy turns into such an array, such as a Pillow image. RGB is stored as RGBA,
        since DDNet reads nothing else.
        """
        import numpy as np

        if self.is_external:
            return None
        if self.width <= 0 or self.height <= 0:
            raise self._fault(f"its size is {self.width} by {self.height}", "width")
        count = self.width * self.height
        is_rgb = self._is_declared_rgb() or len(self._open("pixels_block")) == 3 * count
        size = count * (3 if is_rgb else 4)
        return np.frombuffer(self._open("pixels_block", size), np.uint8, size).reshape(
            self.height, self.width, -1
        )

    @pixels.setter
    def pixels(self, value: ArrayLike | None) -> None:
        import numpy as np

        content = self._node.content
        if value is None:
            self._node.parts["pixels_block"], content.pixels_block, content.is_external = None, -1, 1
            return
        pixels = as_bytes(value, "pixels")
        if pixels.ndim != 3 or pixels.shape[2] not in (3, 4):
            raise WriteError(f"expected the shape (height, width, 3 or 4), not {pixels.shape}", "pixels")
        padding = ((0, 0), (0, 0), (0, 4 - pixels.shape[2]))
        self._put("pixels_block", np.pad(pixels, padding, constant_values=255).tobytes())
        content.height, content.width, content.is_external = *pixels.shape[:2], 0
        if hasattr(content, "format"):
            content.format = TeeworldsItems.PixelFormat.rgba

    def _is_declared_rgb(self) -> bool:
        return bool(getattr(self._node.content, "format", None) == TeeworldsItems.PixelFormat.rgb)

    def to_png(self) -> bytes | None:
        """None if it is external."""
        from PIL.Image import fromarray

        if (pixels := self.pixels) is None:
            return None
        file = BytesIO()
        fromarray(pixels).save(file, "PNG", compress_level=3)
        return file.getvalue()


class Sound(_Resource):
    """An embedded Opus file. DDNet only."""

    __slots__ = ()
    _shown = ("name",)

    def __init__(self, name: str, data: bytes) -> None:
        content = node(TeeworldsItems.Sound, version=1, is_external=0, name_block=-1, data_block=-1)
        content.stated_size, content.unknown_tail = 0, b""
        self._node = new_item(content)
        self.name, self.data = name, data

    @property
    def data(self) -> bytes | None:
        """None if it is external."""
        return None if self.is_external else bytes(self._open("data_block"))

    @data.setter
    def data(self, data: bytes) -> None:
        if not isinstance(data, bytes | bytearray):
            raise WriteError(f"expected bytes, not {type(data).__name__}", "data")
        self._put("data_block", bytes(data))
        self._node.content.stated_size, self._node.content.is_external = len(data), 0
