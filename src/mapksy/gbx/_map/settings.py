"""Reads and writes the settings that only a map's body holds. `Map` declares them as its fields."""

from __future__ import annotations

import ntpath
import os
from base64 import b64encode
from collections.abc import Sequence
from contextlib import AbstractContextManager

from mapksy._core.codecs import require_type
from mapksy._core.field_paths import copies
from mapksy._core.fields import Field
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.tree import serialize
from mapksy.gbx._file.string_and_node_tables import new_id
from mapksy.gbx._file.text import TEXT, FileRef, as_file_ref, new_file_ref, read_file_ref, read_text
from mapksy.gbx._map import chunk_fields as at
from mapksy.gbx._map import scene, xml
from mapksy.gbx._map.chunk_fields import chunk, file_field
from mapksy.gbx._map.header_fields import HeaderFields, password_checksum
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import OPTIONAL, Int3, int3, new_point
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

_LARGEST_SIDE = 255
_TICKS_PER_DAY = 65535


def size(file: MapFile) -> Int3 | None:
    layout = file.find(GbxBlock.Layout) or file.find(GbxBlock.NodeLayout)
    return int3(layout.size) if layout else None


def set_size(file: MapFile, value: Sequence[int]) -> None:
    stored, old = new_point(GbxCommon.Int3, value), size(file)
    if (new := int3(stored)) != old and not 1 <= min(new) <= max(new) <= _LARGEST_SIDE:
        raise ValueError(f"a side has from 1 to {_LARGEST_SIDE} cells")
    layout = file.find(GbxBlock.Layout) or file.find(GbxBlock.NodeLayout)
    if not (layout and old):
        raise WriteError("this map has no chunk of blocks, which stores the size")
    scene.resize_terrain(file, old, new)
    layout.size = stored


def vehicle(file: MapFile) -> str | None:
    part = file.find(GbxMapInfo.Vehicle)
    return part.model.name.value or None if part else None


def set_vehicle(file: MapFile, value: str | None) -> None:
    name = "" if value is None else require_type(value, str)
    if name == (vehicle(file) or ""):
        return
    slot = new_id(name, cls=GbxCommon.OpeningId)
    ident = (file.find(GbxMapInfo.Vehicle) or file.add(blank(GbxMapInfo.Vehicle))).model
    if not (name and ident.name.value):
        collection = int(GbxCommon.CollectionId.common) if file.is_trackmania_2020 else "Vehicles"
        ident.collection, ident.author = new_id(name and collection), new_id(name and "Nadeo")
    ident.name = slot
    xml.set_attributes(file, {"playermodel.id": name})


def time_of_day(file: MapFile) -> float | None:
    part = file.find(GbxMapScene.Daylight)
    ticks = OPTIONAL.load(part.time_of_day) if part else None
    return None if ticks is None else ticks / _TICKS_PER_DAY * 24


def set_time_of_day(file: MapFile, value: float | None) -> None:
    if value == time_of_day(file):
        return
    if value is not None and not 0 <= value <= 24:
        raise ValueError("a day has from 0 to 24 hours")
    if not (parts := file.find_all(GbxMapScene.Daylight)):
        raise WriteError("games before ManiaPlanet 4 have none; set `decoration` to change their light")
    for part in parts:
        part.time_of_day = OPTIONAL.store(None if value is None else round(value / 24 * _TICKS_PER_DAY))


def mod(file: MapFile) -> FileRef | None:
    part = file.find(GbxMapScene.TextureMod)
    return read_file_ref(part.file) if part else None


def set_mod(file: MapFile, value: FileRef | str | None, environment: str | int | None) -> None:
    folder = f"Skins\\{environment}\\Mod\\" if isinstance(environment, str) else ""
    if (new := as_file_ref(value, folder)) != mod(file):
        _set_file(file, GbxMapScene.TextureMod, new)
        name = ntpath.splitext(ntpath.basename(new.path))[0] if new else ""
        xml.set_attributes(file, {"desc.mod": name})


def music(file: MapFile) -> FileRef | None:
    part = file.find(GbxMapScene.Music)
    return read_file_ref(part.file) if part else None


def set_music(file: MapFile, value: FileRef | str | None) -> None:
    """The music chunk has no size, so a game that does not know it cannot skip it."""
    if (new := as_file_ref(value, "ChallengeMusics\\")) != music(file):
        if not file.has(GbxMapScene.Music):
            raise WriteError("this map's game has no custom music, and could not open the map with it")
        _set_file(file, GbxMapScene.Music, new)


def _set_file(
    file: MapFile, cls: type[GbxMapScene.TextureMod | GbxMapScene.Music], value: FileRef | None
) -> None:
    part = file.find(cls)
    stored = new_file_ref(value, part.file.version if part else file.file_ref_version)
    (part or file.add(blank(cls))).file = stored


def new_uid() -> str:
    """27 letters, digits and underscores, as the games make them."""
    return b64encode(os.urandom(21), b"__").decode()[:27]


class Settings(HeaderFields):
    __slots__ = ()
    _node: MapFile

    def _following(self) -> AbstractContextManager[None]:
        raise NotImplementedError

    _password = Field(copies(chunk(GbxMapInfo.Password).password, at.identity.password), TEXT, default=None)

    def _set_mod(self, value: FileRef | str | None) -> None:
        with self._following():
            set_mod(self._node, value, self.environment)

    def _set_music(self, value: FileRef | str | None) -> None:
        with self._following():
            set_music(self._node, value)

    size = file_field(
        size,
        set_size,
        "The size in cells, with y up. Blocks that a smaller size leaves outside stay, and `check` reports them.",
    )
    vehicle = file_field(
        vehicle, set_vehicle, 'A name such as "SnowCar" or "CarRally", or None for the environment\'s own.'
    )
    time_of_day = file_field(
        time_of_day,
        set_time_of_day,
        "The hour, from 0 to 24, or None if the decoration decides. It can be set from ManiaPlanet 4 on.",
    )
    mod = Field(
        lambda map_: mod(map_._node),
        write=_set_mod,
        doc="The archive of textures that replace the environment's, or None. It can also be set to a path or a URL.",
    )
    music = Field(
        lambda map_: music(map_._node),
        write=_set_music,
        doc="The custom music, or None. It can also be set to a path or a URL.",
    )
    thumbnail_camera = file_field(
        scene.thumbnail_camera, scene.set_thumbnail_camera, "The camera that took the thumbnail, or None."
    )
    off_zones = file_field(
        scene.off_zones,
        scene.set_off_zones,
        "The boxes that eliminate a player. They exist from ManiaPlanet on.",
    )

    def renew_uid(self) -> str:
        """Gives the map a new random uid, and returns it. Servers key their records by it."""
        self.uid = uid = new_uid()
        return uid

    @property
    def build_version(self) -> str | None:
        """Of the game that saved it."""
        part = self._node.find(GbxMapInfo.Title)
        return read_text(part.build_version) if part else None

    @property
    def base_height(self) -> int | None:
        """In Stadium, the layer of cells at 0 metres."""
        part = self._node.find(GbxMapScene.DecorationHeight)
        return OPTIONAL.load(part.base_height) if part else None

    @property
    def has_password(self) -> bool:
        """Whether the editor asks for a password."""
        part = self._node.find(GbxMapInfo.PasswordHash)
        return any(map(read_text, Settings._password.place.stored(self))) or bool(part and any(part.hash))

    def remove_password(self) -> None:
        if part := self._node.find(GbxMapInfo.PasswordHash):
            part.hash = bytes(len(part.hash))
            part.checksum = password_checksum(part.hash, self.uid)
        if self._password is not None:
            self._password = ""

    @property
    def bot_paths(self) -> Sequence[scene.BotPath]:
        return scene.bot_paths(self._node)

    def remove_lightmap(self) -> None:
        """Drops the computed shadows, which are most of a modern map's size. The game computes them again."""
        for part in self._node.find_all(GbxLightmap):
            part.data = serialize(blank(GbxLightmap.Content, has_version=part.has_version))
        for identity in self._node.find_all(GbxHeader.Identity):
            vars(identity).pop("lightmap_version", None)
            vars(identity).pop("lightmap_cache_uid", None)
            conform(identity)
        xml.set_attributes(self._node, {"header.lightmap": 0})
