"""The file under a map."""

from __future__ import annotations

from mapksy._kaitai.facts import keys_for
from mapksy._limits import Limits
from mapksy.gbx._engine.chunks import NUMBER, first
from mapksy.gbx._engine.classes import require_map
from mapksy.gbx._engine.file import File
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_other import GbxMapOther
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

(_FIRST_OF_TRACKMANIA_2020,) = keys_for(GbxMap.Skippable, GbxMapOther.Unknown05a)


def _body_class(header: GbxHeader) -> type[GbxMap]:
    require_map(header)
    return GbxMap


class MapFile(File[GbxMap]):
    """What its chunks tell of the game that saved it."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        super().__init__(data, limits, _body_class)

    @property
    def file_ref_version(self) -> int:
        """As the map's game writes them. Only the oldest games have neither a mod nor music."""
        parts = (first(self.body, GbxMapScene.TextureMod), first(self.body, GbxMapScene.Music))
        return max((part.file.version for part in parts if part), default=0)

    @property
    def has_old_ids(self) -> bool:
        return bool(self.header.class_id != _FIRST_OF_TRACKMANIA_2020 & ~NUMBER)

    @property
    def is_trackmania_2020(self) -> bool:
        start = _FIRST_OF_TRACKMANIA_2020
        return any(start <= chunk.key <= start | NUMBER for chunk in self.body.chunks)
