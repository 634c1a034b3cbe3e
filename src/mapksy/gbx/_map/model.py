"""A GBX map."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any, Self

from mapksy._core.document import Document
from mapksy._core.hooks import Asset
from mapksy._core.views import Codec
from mapksy._errors import ParseError, StaleDataWarning, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.tree import node
from mapksy.gbx._engine.text import FileRef, as_file_ref, new_file_ref, read_file_ref
from mapksy.gbx._map import media as _media
from mapksy.gbx._map import scene as _scene
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.elements import Elements
from mapksy.gbx._map.facts import IDENTS, Fact, digest, each
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.metadata import Metadata
from mapksy.gbx._map.placed import Placed
from mapksy.gbx._map.values import OPTIONAL, TEXT, Int3, int3
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

if TYPE_CHECKING:
    from mapksy.gbx._ghost.model import Ghost
    from mapksy.gbx._map.embedded import EmbeddedFiles

_STALE = "blocks or items were edited: the lightmap, baked blocks and validation are stale until the game renews them"
_DAY = Codec(lambda stored: None if stored == -1 else stored / 65535 * 24, round)


class Map(Placed, Document):
    """A map of any Trackmania or ShootMania game. Setting a fact changes every copy of it, the XML's too."""

    __slots__ = ("_metadata",)
    _shown = ("plain_name", "environment", "blocks")
    _metadata: Metadata

    size = Fact[Int3 | None](*each(IDENTS[:2], "size"), codec=Codec(int3, tuple), fixed=True, doc="In cells.")
    vehicle = Fact[str | None](
        "00D.model.name",
        codec=Codec(lambda slot: slot.value or None, str),
        fixed=True,
        doc="None for the usual one.",
    )
    build_version = Fact[str | None](
        "051.build_version", codec=TEXT, fixed=True, doc="Of the game that saved it."
    )
    time_of_day = Fact[float | None](
        "056.time_of_day",
        codec=_DAY,
        fixed=True,
        doc="Hours, or None if the decoration decides.",
    )
    base_height = Fact[int | None](
        "052.base_height", codec=OPTIONAL, fixed=True, doc="In Stadium, the layer of cells at 0 metres."
    )
    _passwords = Fact[str | None]("014.password", "h003.password", codec=TEXT)

    def __init__(self) -> None:
        raise TypeError("a GBX map cannot be made from nothing; load one that the game saved, and edit it")

    @classmethod
    def _of(cls, node: Any) -> Self:
        map_ = super()._of(node)
        map_._metadata = Metadata(node)
        map_._elements = Elements(node)
        return map_

    @property
    def _chunks(self) -> MapFile:
        return self._node

    @property
    def format(self) -> str:
        return "gbx"

    @property
    def is_compressed(self) -> bool:
        """Whether the body is saved with LZO, as the games do. They read both forms."""
        return self._node.is_compressed

    @is_compressed.setter
    def is_compressed(self, value: bool) -> None:
        self._node.is_compressed = bool(value)

    @property
    def mod(self) -> FileRef | None:
        """The archive of textures that replace the environment's. It can be set to a path too."""
        return read_file_ref(getattr(self._chunks.find(GbxMapScene.TextureMod), "file", None))

    @mod.setter
    def mod(self, value: FileRef | str | None) -> None:
        if self._set_file("mod", GbxMapScene.TextureMod, value):
            _xml.set_attribute(
                self._chunks.find(GbxHeader.Xml),
                "desc.mod",
                PureWindowsPath(self.mod.path).stem if self.mod else "",
            )

    @property
    def music(self) -> FileRef | None:
        return read_file_ref(getattr(self._chunks.find(GbxMapScene.Music), "file", None))

    @music.setter
    def music(self, value: FileRef | str | None) -> None:
        is_new_to_game = self._chunks.find(GbxMapScene.Music) is None
        if self._set_file("music", GbxMapScene.Music, value) and is_new_to_game:
            message = "the game that saved this map has no custom music, so only later games may open it now"
            warnings.warn(message, StaleDataWarning, stacklevel=2)

    def _set_file(self, name: str, cls: Any, value: FileRef | str | None) -> bool:
        old, part = getattr(self, name), self._chunks.find(cls)
        try:
            new = as_file_ref(value)
            stored = new_file_ref(new, part.file.version if part else self._chunks.file_ref_version)
        except (TypeError, ValueError) as error:
            raise WriteError(str(error), name) from None
        if new == old:
            return False
        (part or self._chunks.add(node(cls))).file = stored
        _xml.replace_dependency(self._chunks.find(GbxHeader.Xml), old, read_file_ref(stored))
        return True

    @property
    def has_password(self) -> bool:
        """Whether the editor asks for a password."""
        return any(Map._passwords.copies(self._chunks)) or any(
            getattr(self._chunks.find(GbxMapInfo.PasswordHash), "hash", b"")
        )

    def remove_password(self) -> None:
        if part := self._chunks.find(GbxMapInfo.PasswordHash):
            part.hash = bytes(len(part.hash))
            self._renew_checksum()
        if self._passwords is not None:
            self._passwords = ""

    @property
    def thumbnail_camera(self) -> _scene.Camera | None:
        return _scene.thumbnail_camera(self._chunks)

    @property
    def off_zones(self) -> Sequence[_scene.OffZone]:
        return _scene.off_zones(self._chunks)

    @property
    def bot_paths(self) -> Sequence[_scene.BotPath]:
        return _scene.bot_paths(self._chunks)

    @property
    def metadata(self) -> MutableMapping[str, Any]:
        """Script variables by name: bools, numbers, text, points, lists, dicts and `Struct`s."""
        return self._metadata

    @property
    def embedded_files(self) -> Mapping[str, bytes]:
        """The custom items and blocks, read-only. A name can be an absolute path."""
        return self._embedded()

    def _embedded(self) -> EmbeddedFiles:
        from mapksy.gbx._map.embedded import EmbeddedFiles

        part = self._chunks.find(GbxEmbedded)
        return EmbeddedFiles(part.objects.zip if part else b"", self._chunks.limits)

    @property
    def clips(self) -> Mapping[str, Sequence[_media.Clip]]:
        """MediaTracker clips by the slots in use: intro, podium, in_game, end_race, ambiance and global."""
        return _media.clips(self._chunks)

    @property
    def validation_ghost(self) -> Ghost | None:
        """The run that set the author time, if the map keeps it."""
        from mapksy.gbx._ghost.model import validation_ghost

        return validation_ghost(self._chunks)

    @property
    def raw(self) -> Any:
        """The tree of the file as it would be without compression, so that `body` is parsed too."""
        return tree.parse(GbxFile, self._write(False), self._chunks.limits, stock=True)

    def summary(self) -> dict[str, Any]:
        facts = super().summary() | self._known("size", "has_password")
        elements = self._elements
        facts |= {name: elements.count(name) for name in ("blocks", "baked_blocks", "items")}
        facts["unlimiter_blocks"] = len(elements.unlimiter.blocks) or None
        facts["clips"] = {slot: len(clips) for slot, clips in self.clips.items()}
        facts["undecoded_chunks"] = len(self._unreadable()) or None
        return facts

    def _plain(self, name: str) -> Any:
        if name == "embedded_files":
            return {asset.name: digest(asset.content()) for asset in self._embedded_assets()}
        if name == "validation_ghost":
            return (ghost := self.validation_ghost) and ghost.summary()
        return super()._plain(name)

    def to_bytes(self) -> bytes:
        """The file's content. After an edit of blocks or items it gives a `StaleDataWarning`."""
        data = self._write(self.is_compressed)
        if self._elements.is_reshaped:
            warnings.warn(_STALE, StaleDataWarning, stacklevel=2)
        return data

    def _write(self, compress: bool) -> bytes:
        self._metadata._flush()
        self._elements.gather()
        return self._node.write(compress)

    def _unreadable(self) -> list[ParseError]:
        errors = [*self._node.unreadable(), *self._elements.unreadable()]
        return list({error.args: error for error in errors}.values())

    def _embedded_assets(self) -> Iterator[Asset]:
        files = self._embedded()
        return (
            Asset.reading(name, files.read, name, entry)
            for name, entry in files.entries
            if not entry.is_dir()
        )
