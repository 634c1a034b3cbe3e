"""The settings of a map that only its body can give, or that take more than their copies to change."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from mapksy._core.codecs import require_type
from mapksy._core.field_paths import copies
from mapksy._core.fields import Field
from mapksy._core.value_lists import LiveValues
from mapksy._errors import StaleDataWarning, WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.lazy_import import Lazy
from mapksy._kaitai.tree import serialize
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.string_and_node_tables import new_id
from mapksy.gbx._file.text import TEXT, FileRef, as_file_ref, new_file_ref, read_file_ref, read_text
from mapksy.gbx._map import chunk_fields as at
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.chunk_fields import chunk
from mapksy.gbx._map.header_fields import Mode, password_checksum
from mapksy.gbx._map.header_sync import Following
from mapksy.gbx._map.values import OPTIONAL, Int3, int3, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

if TYPE_CHECKING:
    from mapksy.gbx._map import scene as _scene
else:
    _scene = Lazy(globals(), "_scene", ".scene")

_LARGEST_SIDE = 255


def new_uid() -> str:
    """27 letters, digits and underscores, as the games make them."""
    from base64 import b64encode

    return b64encode(os.urandom(21), b"__").decode()[:27]


class Settings(Following):
    __slots__ = ()

    _size = Field(copies(at.layout.size, at.node_layout.size), default=None)
    _password = Field(copies(chunk(GbxMapInfo.Password).password, at.identity.password), TEXT, default=None)
    _laps_in_header = Field(at.description.lap_count, default=None)

    @property
    def uid(self) -> str | None:
        return self._uid

    @uid.setter
    def uid(self, value: str) -> None:
        part = self._node.find(GbxMapInfo.PasswordHash)
        self._uid = require_type(value, str)
        if part:
            part.checksum = password_checksum(part.hash, value)

    def renew_uid(self) -> str:
        """Gives the map a new random uid, and returns it. Servers key their records by it."""
        self.uid = uid = new_uid()
        return uid

    @property
    def author_login(self) -> str | None:
        return super().author_login

    @author_login.setter
    def author_login(self, value: str) -> None:
        setattr(self, "map_author" if self._author_login is None else "_author_login", value)

    @property
    def mode(self) -> Mode | int | None:
        return self._mode

    @mode.setter
    def mode(self, value: Mode | str | int) -> None:
        if value in (Mode.SCRIPT, GbxCommon.PlayMode.script) and not self._node.is_maniaplanet:
            raise WriteError("games before ManiaPlanet have no scripts")
        if value != (old := self._mode):
            self._mode = value
        if self._mode != old:
            _xml.set_attributes(self._node, {"desc.type": str(self._mode).capitalize()})

    @property
    def laps(self) -> int | None:
        """None unless it is a lap race. Its track needs a block that is both start and finish."""
        return super().laps

    @laps.setter
    def laps(self, value: int | None) -> None:
        if value == self.laps:
            return
        if (part := self._node.find(GbxMapInfo.Laps)) is None:
            raise WriteError("this map's game has no lap races")
        if value is not None:
            if (value := fit(GbxMapInfo.Laps, "lap_count", value)) < 1:
                raise ValueError("a lap race has at least one lap, and None is no lap race")
            part.lap_count = value
        self._is_lap_race = int(value is not None)
        if self._laps_in_header is not None:
            self._laps_in_header = value or 1
        _xml.set_attributes(self._node, {"desc.nblaps": value or 0})

    @property
    def size(self) -> Int3 | None:
        """In cells. Blocks that a smaller size leaves outside stay, and `check` tells of them."""
        return int3(self._size) if self._size else None

    @size.setter
    def size(self, value: Sequence[int]) -> None:
        stored, old = new_point(GbxCommon.Int3, value), self.size
        if (new := int3(stored)) != old and not 1 <= min(new) <= max(new) <= _LARGEST_SIDE:
            raise ValueError(f"a side has from 1 to {_LARGEST_SIDE} cells")
        if old:
            _scene.resize_terrain(self._node, old, new)
        self._size = stored

    @property
    def vehicle(self) -> str | None:
        """A name such as "SnowCar" or "CarRally", or None for the environment's own."""
        part = self._node.find(GbxMapInfo.Vehicle)
        return part.model.name.value or None if part else None

    @vehicle.setter
    def vehicle(self, value: str | None) -> None:
        name, file = "" if value is None else require_type(value, str), self._node
        if name == (self.vehicle or ""):
            return
        slot = new_id(name, cls=GbxCommon.OpeningId)
        ident = (file.find(GbxMapInfo.Vehicle) or file.add(blank(GbxMapInfo.Vehicle))).model
        if not (name and ident.name.value):
            collection = int(GbxCommon.CollectionId.common) if file.has(GbxMapScene.Daylight) else "Vehicles"
            ident.collection, ident.author = new_id(name and collection), new_id(name and "Nadeo")
        ident.name = slot
        _xml.set_attributes(file, {"playermodel.id": name})

    @property
    def build_version(self) -> str | None:
        """Of the game that saved it."""
        part = self._node.find(GbxMapInfo.Title)
        return read_text(part.build_version) if part else None

    @property
    def time_of_day(self) -> float | None:
        """Hours, or None if the decoration decides. From ManiaPlanet 4 on."""
        part = self._node.find(GbxMapScene.Daylight)
        ticks = OPTIONAL.load(part.time_of_day) if part else None
        return None if ticks is None else ticks / 65535 * 24

    @time_of_day.setter
    def time_of_day(self, value: float | None) -> None:
        if value == self.time_of_day:
            return
        if value is not None and not 0 <= value <= 24:
            raise ValueError("a day has from 0 to 24 hours")
        if not (parts := self._node.find_all(GbxMapScene.Daylight)):
            raise WriteError("games before ManiaPlanet 4 have none; the decoration gives their light")
        for part in parts:
            part.time_of_day = OPTIONAL.store(None if value is None else round(value / 24 * 65535))

    @property
    def base_height(self) -> int | None:
        """In Stadium, the layer of cells at 0 metres."""
        part = self._node.find(GbxMapScene.DecorationHeight)
        return OPTIONAL.load(part.base_height) if part else None

    @property
    def mod(self) -> FileRef | None:
        """The archive of textures that replace the environment's. It can be set to a path too."""
        part = self._node.find(GbxMapScene.TextureMod)
        return read_file_ref(part.file) if part else None

    @mod.setter
    def mod(self, value: FileRef | str | None) -> None:
        from ntpath import basename, splitext

        if (new := as_file_ref(value)) != self.mod:
            self._set_file(GbxMapScene.TextureMod, new)
            _xml.set_attributes(self._node, {"desc.mod": splitext(basename(new.path))[0] if new else ""})

    @property
    def music(self) -> FileRef | None:
        part = self._node.find(GbxMapScene.Music)
        return read_file_ref(part.file) if part else None

    @music.setter
    def music(self, value: FileRef | str | None) -> None:
        if (new := as_file_ref(value)) != self.music:
            is_new_to_game = not self._node.has(GbxMapScene.Music)
            self._set_file(GbxMapScene.Music, new)
            if is_new_to_game:
                message = (
                    "the game that saved this map has no custom music, so only later games may open it now"
                )
                warnings.warn(message, StaleDataWarning, stacklevel=3)

    def _set_file(self, cls: type[GbxMapScene.TextureMod | GbxMapScene.Music], value: FileRef | None) -> None:
        file = self._node
        part = file.find(cls)
        stored = new_file_ref(value, part.file.version if part else file.file_ref_version)
        with self._following():
            (part or file.add(blank(cls))).file = stored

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
    def thumbnail_camera(self) -> _scene.Camera | None:
        return _scene.thumbnail_camera(self._node)

    @thumbnail_camera.setter
    def thumbnail_camera(self, value: tuple[Sequence[float], Sequence[float], float] | None) -> None:
        if value != self.thumbnail_camera:
            _scene.set_thumbnail_camera(self._node, value)

    @property
    def off_zones(self) -> list[_scene.OffZone]:
        """From ManiaPlanet on."""
        return LiveValues(_scene.off_zones(self._node), self, "off_zones")

    @off_zones.setter
    def off_zones(self, value: Iterable[tuple[Sequence[int], Sequence[int]]]) -> None:
        zones, file = [_scene.new_off_zone(start, end) for start, end in value], self._node
        if part := file.find(GbxMapInfo.OffZones):
            part.zones = zones
        elif zones and file.is_maniaplanet:
            file.add(blank(GbxMapInfo.OffZones, zones=zones))
        elif zones:
            raise WriteError("games before ManiaPlanet have none")

    @property
    def bot_paths(self) -> Sequence[_scene.BotPath]:
        return _scene.bot_paths(self._node)

    def remove_lightmap(self) -> None:
        """Drops the computed shadows, which are most of a modern map's size. The game computes them again."""
        from mapksy.generated.gbx.gbx_lightmap import GbxLightmap

        for part in self._node.find_all(GbxLightmap):
            part.data = serialize(blank(GbxLightmap.Content, has_version=part.has_version))
        for identity in self._node.find_all(GbxHeader.Identity):
            vars(identity).pop("lightmap_version", None)
            vars(identity).pop("lightmap_cache_uid", None)
            conform(identity)
        _xml.set_attributes(self._node, {"header.lightmap": 0})
