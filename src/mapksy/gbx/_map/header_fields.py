"""The facts that a header can give. Setting one changes every copy of it, and what follows from it."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from mapksy._core.codecs import Codec, named
from mapksy._core.field_paths import copies
from mapksy._core.fields import Field
from mapksy._core.models import View, digest, known
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.spec_constants import allowed, newest
from mapksy.gbx._file.chunks import find_all, insert
from mapksy.gbx._file.header_chunks import HeaderChunks
from mapksy.gbx._file.text import TEXT, new_text, plain_text, read_text
from mapksy.gbx._map import chunk_fields as at
from mapksy.gbx._map import thumbnails as _thumbnails
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.chunk_fields import NAME, Shared, chunk, fact, names, parameter
from mapksy.gbx._map.environments import environment
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import OPTIONAL
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from PIL.Image import Image

_KIND = GbxCommon.MapKind


class Mode(StrEnum):
    RACE = "race"
    PLATFORM = "platform"
    PUZZLE = "puzzle"
    CRAZY = "crazy"
    SHORTCUT = "shortcut"
    STUNTS = "stunts"
    SCRIPT = "script"


class MedalUnit(StrEnum):
    MS = "ms"
    POINTS = "points"
    RESPAWNS = "respawns"


def password_checksum(hash_: bytes, uid: str | None) -> int:
    from binascii import crc32

    return crc32(f"0x{hash_[::-1].hex().upper()}???{uid}".encode())


def set_validated(file: MapFile, is_validated: bool) -> None:
    """A map that is not validated is "in progress"."""
    _xml.set_attributes(file, {"desc.validated": int(is_validated)})
    for part in find_all(file.parameters, GbxParameters.MapType):
        part.is_validated = int(is_validated)
    holders: list[GbxHeader.Identity | GbxMapInfo.Parameters]
    holders = [*file.find_all(GbxHeader.Identity), *file.find_all(GbxMapInfo.Parameters)]
    if holders and (holders[0].kind == _KIND.in_progress) == is_validated:
        for holder in holders:
            holder.kind = _KIND.multi if is_validated else _KIND.in_progress


def _follow_decoration(model: Any) -> None:
    """From ManiaPlanet on, the XML's mood is not the decoration's name."""
    name = mood = model.decoration
    if model._node.is_maniaplanet and (light := re.search("Sunrise|Sunset|Day|Night", name)):
        mood = light[0] + "64" * name.startswith("64x64") + " (no stadium)" * name.startswith("NoStadium")
    _xml.set_attributes(model._node, {"desc.mood": mood})


def _add_medals(model: Any) -> None:
    file: MapFile = model._node
    if holder := file.find(GbxMapInfo.Parameters):
        owner = file.parameters or blank(
            GbxParameters, class_id=allowed(GbxParameters, "class_id")[file.has_old_ids]
        )
        holder.parameters = blank(GbxParameters.Ref, node=owner)
        insert(owner, blank(GbxParameters.Medals), owner.class_id)


def _add_thumbnail(model: Any) -> None:
    """Games pass over a header chunk that they do not know, so any map can have this one."""
    file, comments = model._node, new_text(model.comments or "")
    part = file.find(GbxHeader.Thumbnail) or file.add(blank(GbxHeader.Thumbnail))
    part.version, part.comments = newest(GbxHeader.Thumbnail), comments
    conform(part)


def _medal(place: int, xml: str) -> Shared[int | None, int | None]:
    return fact(place, OPTIONAL, xml, prepare=_add_medals, doc="In `medal_unit`.")


class HeaderFields(View):
    """What `Map` and `Header` share. What a file does not hold is None."""

    __slots__ = ()
    _node: HeaderChunks

    name = fact(
        copies(at.layout.name, chunk(GbxMapInfo.MapName).name, at.identity.name, at.description.name),
        TEXT,
        "ident.name",
        doc="With its $ codes.",
    )
    map_author = fact(names(*(one.author for one in at.idents)), NAME, "ident.author")
    author_nickname = fact(copies(*(one.nickname for one in at.accounts)), TEXT)
    author_zone = fact(
        copies(*(one.zone for one in at.accounts)),
        TEXT,
        "ident.authorzone",
        doc="Such as World|Europe|France.",
    )
    author_extra_info = fact(copies(*(one.extra_info for one in at.accounts)), TEXT)
    decoration = fact(
        names(at.layout.decoration.name, at.node_layout.decoration.name, at.identity.decoration.name),
        NAME,
        then=_follow_decoration,
        doc='The surroundings and their light, such as "48x48Night".',
    )
    title_id = fact(names(at.title.title_id, at.identity.title_id), NAME, "header.title")
    map_type = fact(copies(at.script.map_type, at.identity.map_type), TEXT, "desc.maptype")
    map_style = fact(copies(at.script.map_style, at.identity.map_style), TEXT, "desc.mapstyle")
    author_time = fact(
        copies(*(one.author_time for one in at.times)),
        OPTIONAL,
        "times.authortime",
        then=lambda model: set_validated(model._node, model.author_time is not None),
        prepare=_add_medals,
        doc="Milliseconds. A map is validated when it gets one, and no longer when it loses it.",
    )
    gold_time = _medal(copies(*(one.gold_time for one in at.times)), "times.gold")
    silver_time = _medal(copies(*(one.silver_time for one in at.times)), "times.silver")
    bronze_time = _medal(copies(*(one.bronze_time for one in at.times)), "times.bronze")
    author_score = fact(
        copies(
            at.goals.author_score, parameter(GbxParameters.Stunts).author_score, at.description.author_score
        ),
        OPTIONAL,
        "times.authorscore",
        doc="In Stunts.",
    )
    comments = fact(
        copies(at.camera.comments, at.old_camera.comments, at.thumbnail.comments),
        Codec[GbxCommon.Text, str, str | None](
            read_text, lambda text: new_text("" if text is None else text)
        ),
        prepare=_add_thumbnail,
    )
    thumbnail = fact(
        at.thumbnail.jpeg,
        _thumbnails.JPEG,
        prepare=_add_thumbnail,
        doc="The stored JPEG, which is upside down. It can be set to an upright Pillow image too.",
    )

    _uid = fact(names(*(one.name for one in at.idents)), NAME, "ident.uid")
    _author_login = Field(copies(*(one.login for one in at.accounts)), TEXT, default=None)
    _collection = Field(copies(*(one.collection for one in at.idents)), default=None)
    _mode = Field(
        copies(chunk(GbxMapInfo.PlayMode).mode, at.description.mode),
        named(Mode, GbxCommon.PlayMode),
        default=None,
    )
    _is_lap_race = Field(copies(at.laps.is_lap_race, at.description.is_lap_race), default=None)
    _lap_count = Field(copies(at.laps.lap_count, at.description.lap_count), default=None)
    _cost = Field(at.description.cost, default=None)
    _checkpoint_count = Field(at.description.checkpoint_count, default=None)

    @property
    def uid(self) -> str | None:
        return self._uid

    @property
    def plain_name(self) -> str | None:
        """The name without its $ codes."""
        return self.name and plain_text(self.name)

    @property
    def author_login(self) -> str | None:
        """In games before ManiaPlanet, which store no author details, it is `map_author`."""
        return self.map_author if (login := self._author_login) is None else login

    @property
    def environment(self) -> str | int | None:
        """A name, where it is known."""
        return environment(stored) if (stored := self._collection) else None

    @property
    def mode(self) -> Mode | int | None:
        return self._mode

    @property
    def medal_unit(self) -> MedalUnit:
        """What the bronze, silver and gold values count. Trackmania 2020 tells it by the map type."""
        mode, script = self.mode, self.map_type or ""
        if mode == Mode.STUNTS or script.endswith("TM_Stunt"):
            return MedalUnit.POINTS
        return MedalUnit.RESPAWNS if mode == Mode.PLATFORM or script.endswith("TM_Platform") else MedalUnit.MS

    @property
    def laps(self) -> int | None:
        """None unless it is a lap race. A header has the number only from ManiaPlanet on."""
        return self._lap_count if self._is_lap_race else None

    @property
    def display_cost(self) -> int | None:
        return self._cost

    @property
    def checkpoint_count(self) -> int | None:
        """From ManiaPlanet on, the finish counts too, and linked checkpoints count as one."""
        part = self._node.find(GbxMapInfo.Checkpoints) if (count := self._checkpoint_count) is None else None
        return len(part.cells) if part else count

    @property
    def xml(self) -> str | None:
        """The header's summary for servers and sites."""
        part = self._node.find(GbxHeader.Xml)
        return read_text(part.text) if part else None

    def thumbnail_image(self) -> Image | None:
        """The thumbnail the right way up, as a Pillow image."""
        return _thumbnails.upright(self.thumbnail, self._node.limits) if self.thumbnail else None

    def summary(self) -> dict[str, Any]:
        facts = {"format": "gbx"} | known(
            self, "name", "uid", "author_login", "author_nickname", "environment"
        )
        facts |= known(self, "decoration", "title_id", "mode", "map_type", "laps", "checkpoint_count")
        facts |= known(self, "author_time", "gold_time", "silver_time", "bronze_time", "medal_unit")
        return facts | {name: facts[name] and plain_text(facts[name]) for name in ("name", "author_nickname")}

    def _plain(self, name: str) -> Any:
        return self.thumbnail and digest(self.thumbnail) if name == "thumbnail" else super()._plain(name)
