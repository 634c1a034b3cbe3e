"""Reads and writes the settings that only a map's body holds. `Map` declares them as its fields."""

from __future__ import annotations

import ntpath
from collections.abc import Sequence
from typing import Any

from mapksy._core.codecs import require_type
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy.gbx._file.string_and_node_tables import new_id
from mapksy.gbx._file.text import FileRef, as_file_ref, new_file_ref, new_text, read_file_ref, read_text
from mapksy.gbx._map import scene, xml
from mapksy.gbx._map.header_fields import password_checksum
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import OPTIONAL, Int3, int3, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

_LARGEST_SIDE = 255
_TICKS_PER_DAY = 65535


def size(file: MapFile) -> Int3 | None:
    return int3(file.layout.size) if file.layout else None


def set_size(file: MapFile, value: Sequence[int]) -> None:
    stored, old = new_point(GbxCommon.Int3, value), size(file)
    if (new := int3(stored)) != old and not 1 <= min(new) <= max(new) <= _LARGEST_SIDE:
        raise ValueError(f"a side has from 1 to {_LARGEST_SIDE} cells")
    if not (file.layout and old):
        raise WriteError("this map has no chunk of blocks, which stores the size")
    scene.resize_terrain(file, old, new)
    file.layout.size = stored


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


def build_version(file: MapFile) -> str | None:
    part = file.find(GbxMapInfo.Title)
    return read_text(part.build_version) if part else None


def base_height(file: MapFile) -> int | None:
    part = file.find(GbxMapScene.DecorationHeight)
    return OPTIONAL.load(part.base_height) if part else None


def _plain_passwords(file: MapFile) -> list[Any]:
    """The chunks in which the oldest games keep the password as text."""
    parts = [*file.find_all(GbxMapInfo.Password), *file.find_all(GbxHeader.Identity)]
    return [part for part in parts if hasattr(part, "password")]


def has_password(file: MapFile) -> bool:
    part = file.find(GbxMapInfo.PasswordHash)
    return any(read_text(one.password) for one in _plain_passwords(file)) or bool(part and any(part.hash))


def remove_password(file: MapFile, uid: str | None) -> None:
    holders = _plain_passwords(file)
    if part := file.find(GbxMapInfo.PasswordHash):
        part.hash = bytes(len(part.hash))
        part.checksum = password_checksum(part.hash, uid)
    for holder in holders:
        holder.password = new_text("")
