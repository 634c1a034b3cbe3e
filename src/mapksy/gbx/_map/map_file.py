"""A map's GBX file: the parts that only maps have, and which game saved it."""

from __future__ import annotations

from contextlib import suppress
from enum import IntEnum
from functools import cached_property
from typing import Self, TypeVar

from mapksy._errors import ParseError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.spec_constants import keys_for, since
from mapksy._limits import Limits
from mapksy.gbx._file.chunks import NUMBER
from mapksy.gbx._file.container import File
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map.archive import Archive
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_other import GbxMapOther
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters

T = TypeVar("T")

MAP = int(GbxHeader.GameClass.map)
(_FIRST_OF_TRACKMANIA_2020,) = keys_for(GbxMap.Skippable, GbxMapOther.Unknown05a)
_FOREVER_FILE_REF = 2


class Generation(IntEnum):
    """The families of games, in order. A game reads the chunks of earlier families, but not those of later ones."""

    BEFORE_FOREVER = 0
    FOREVER = 1
    MANIAPLANET = 2
    TRACKMANIA_2020 = 3

    @property
    def title(self) -> str:
        return ("a game before Forever", "TrackMania Forever", "ManiaPlanet", "Trackmania 2020")[self]


class MapFile(File[GbxMap]):
    """A map does not name the game that saved it, so the game is inferred from its chunks and their versions."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        super().__init__(data, limits, "gbx")

    @property
    def layout(self) -> GbxBlock.Layout | GbxBlock.NodeLayout | None:
        """The chunk with the size and the blocks."""
        return self.find(GbxBlock.Layout) or self.find(GbxBlock.NodeLayout)

    @property
    def parameters(self) -> GbxParameters | None:
        """The node with the medals, the map type and the validation run."""
        holder = self.find(GbxMapInfo.Parameters)
        return target(holder.parameters) if holder else None

    def parameter(self, cls: type[T]) -> T | None:
        """Finds a chunk in the parameters node."""
        return self.find(cls, owner) if (owner := self.parameters) else None

    @cached_property
    def archive(self) -> Archive:
        part = self.find(GbxEmbedded)
        return Archive(part.objects if part else None, self.limits)

    def draft(self, data: bytes) -> Self:
        made = super().draft(data)
        vars(made).pop("archive", None)
        return made

    def write(self, compress: bool | None) -> bytes:
        if "archive" in vars(self) and self.archive.is_edited:
            self.archive.store((self.find(GbxEmbedded) or self.add(blank(GbxEmbedded))).objects)
        return super().write(compress)

    @property
    def file_ref_version(self) -> int:
        """The version in which the map's game writes a `FileRef`. Only the oldest games have no mod or music chunk."""
        versions = [0]
        cls: type[GbxMapScene.TextureMod | GbxMapScene.Music]
        for cls in (GbxMapScene.TextureMod, GbxMapScene.Music):
            with suppress(ParseError):  # The other chunk has the same version.
                versions += [part.file.version for part in self.find_all(cls)]
        return max(versions)

    @property
    def has_old_ids(self) -> bool:
        """Whether classes have the ids of the games before Forever."""
        return self.header.class_id != MAP

    @property
    def generation(self) -> Generation:
        if self.is_maniaplanet:
            return Generation.TRACKMANIA_2020 if self.is_trackmania_2020 else Generation.MANIAPLANET
        return Generation.BEFORE_FOREVER if self.has_old_ids else Generation.FOREVER

    @property
    def is_forever(self) -> bool:
        """Whether TrackMania Forever saved it, or United, which it extends."""
        return not self.is_maniaplanet and self.file_ref_version >= _FOREVER_FILE_REF

    @property
    def is_maniaplanet(self) -> bool:
        """Whether ManiaPlanet or a later game saved it."""
        return getattr(self.find(GbxBlock.Layout), "version", 0) >= since(GbxBlock.Block, "waypoint")

    @property
    def is_trackmania_2020(self) -> bool:
        return any(_FIRST_OF_TRACKMANIA_2020 <= chunk.key <= MAP | NUMBER for chunk in self.body.chunks)
