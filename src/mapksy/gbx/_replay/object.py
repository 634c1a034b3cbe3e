"""`Object`, a GBX file of any class that has no model of its own."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any, TypeVar

from mapksy._core.models import digest, known
from mapksy._errors import ParseError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode
from mapksy._limits import Limits
from mapksy.gbx._file import reading
from mapksy.gbx._file.chunks import find
from mapksy.gbx._file.container import with_body
from mapksy.gbx._file.header_chunks import HeaderChunks
from mapksy.gbx._file.lzo import decompress
from mapksy.gbx._file.text import plain_text, read_text
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.generated.gbx.gbx_collector import GbxCollector
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader

if TYPE_CHECKING:
    from PIL import Image

T = TypeVar("T", bound=AnyNode)


class Object(ReadOnlyFile):
    """An item, block or macroblock, or a GBX file of any other class. A value that the class lacks is None."""

    __slots__ = ("_container", "_data", "_file")
    _file: HeaderChunks
    _shown = ("class_name", "name")

    def __init__(self, data: bytes, limits: Limits) -> None:
        self._data = data
        self._container: GbxFile = reading.read(GbxFile, data, limits)[0]
        self._file = HeaderChunks(self._container.header, limits)

    @property
    def format(self) -> str:
        """Always "gbx-object"."""
        return "gbx-object"

    @property
    def class_id(self) -> int:
        """The number of the class, as the file stores it. Older games number some classes differently."""
        return self._file.header.class_id

    @property
    def class_name(self) -> str | None:
        """The game's name for the class, such as "CGameItemModel", or None if it is not known."""
        return dict(GbxHeader._ksy.original_names).get(getattr(self._file.header.root_class, "name", ""))

    @property
    def name(self) -> str | None:
        """The name in the editor's inventory, or None if the object is not an item, block or macroblock."""
        entry = self._open(GbxCollector.CatalogChunk, GbxCollector.CatalogEntry)
        if entry is None:
            return None
        return (read_text(entry.name) if hasattr(entry, "name") else "") or entry.ident.name.value

    @property
    def author(self) -> str | None:
        """The author's login, or None if the object is not an item, block or macroblock."""
        entry = self._open(GbxCollector.CatalogChunk, GbxCollector.CatalogEntry)
        return entry.ident.author.value if entry else None

    @property
    def description(self) -> str | None:
        """The author's description, or None if there is none. Reading it decompresses the body."""
        if not self._file.find(GbxCollector.CatalogChunk):
            return None
        start = reading.read(GbxCollector, self.body, self._limits, stream=reading.BODY)[0]
        part = find(start, GbxCollector.DescriptionText)
        return read_text(part.description) if part else None

    @property
    def body(self) -> bytes:
        """The decompressed bytes of the body. mapksy does not decode them."""
        file = self._container
        return decompress(file, self._data, self._limits) if file.is_compressed else file.other_body

    def icon_image(self) -> Image.Image | None:
        """The picture in the editor's inventory as an upright Pillow image, or None if there is none."""
        from PIL import Image, WebPImagePlugin

        icon = self._open(GbxCollector.IconChunk, GbxCollector.Icon)
        if icon is None or not (icon.webp.data if icon.is_webp else icon.pixels):
            return None
        if not icon.is_webp:
            return Image.frombytes("RGBA", (icon.width, icon.height), icon.pixels, "raw", "BGRA", 0, -1)
        self._limits.require("max_part_size", icon.width * icon.height * 4, "the icon's size")
        try:
            with WebPImagePlugin.WebPImageFile(io.BytesIO(icon.webp.data)) as image:
                self._limits.require("max_part_size", image.width * image.height * 4, "the icon's size")
                return image.convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        except (OSError, SyntaxError, ValueError, EOFError, Image.DecompressionBombError) as error:
            raise ParseError(f"the WebP cannot be read: {error}", "webp.data", 0, "the icon") from None

    def _open(
        self, holder: type[GbxCollector.CatalogChunk | GbxCollector.IconChunk], cls: type[T]
    ) -> T | None:
        """Parses the `content` of a header chunk, or returns None if the header lacks the chunk."""
        if (table := self._file.table) is None or (part := self._file.find(holder)) is None:
            return None
        try:
            content: T = reading.read(cls, part.data, self._limits, base=part._io.base)[0]
        except ParseError as error:
            field = f"header.user_data.chunks[{table.chunks.index(part)}].content.{error.field}"
            raise ParseError(error.cause, field.rstrip("."), error.offset, error.stream) from None
        return content

    def summary(self) -> dict[str, Any]:
        """The facts that `mapksy info` prints. They all come from the header."""
        facts = known(self, "format", "class_id", "class_name", "name", "author")
        return facts | {
            "class_id": f"0x{self.class_id:08X}",
            "name": facts["name"] and plain_text(facts["name"]),
        }

    def _plain(self, name: str) -> Any:
        return digest(self.body) if name == "body" else super()._plain(name)

    def _repr_png_(self) -> bytes | None:  # type: ignore[override]
        """The icon, which a notebook shows."""
        if (image := self.icon_image()) is None:
            return None
        image.save(buffer := io.BytesIO(), "PNG")
        return buffer.getvalue()

    def _write(self, compress: bool | None) -> bytes:
        file = self._container
        return (
            tree.serialize(file)
            if compress in (None, file.is_compressed)
            else with_body(file, self.body, bool(compress))
        )


read = Object
