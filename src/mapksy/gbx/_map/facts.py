"""The facts that a header can give. Setting one changes every copy of it, and what follows from it."""

from __future__ import annotations

import re
from binascii import crc32
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from mapksy._core.codecs import Codec, named
from mapksy._core.fields import Field
from mapksy._core.models import View, digest, known
from mapksy._core.places import copies
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.facts import allowed, newest
from mapksy.gbx._engine.chunks import each, insert
from mapksy.gbx._engine.head import Head
from mapksy.gbx._engine.text import TEXT, new_text, plain_text, read_text
from mapksy.gbx._map import places as at
from mapksy.gbx._map import thumbnails as _thumbnails
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.environments import environment
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.places import NAME, Shared, chunk, in_xml, names, parameter, shared
from mapksy.gbx._map.values import OPTIONAL
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from PIL.Image import Image

_KIND = GbxCommon.MapKind
_MOOD = re.compile("Sunrise|Sunset|Day|Night")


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
    return crc32(f"0x{hash_[::-1].hex().upper()}???{uid}".encode())


def set_validated(file: MapFile, is_validated: bool) -> None:
    """A map that is not validated is "in progress"."""
    _xml.set_attributes(file, {"desc.validated": int(is_validated)})
    for part in each(file.parameters, GbxParameters.MapType):
        part.is_validated = int(is_validated)
    holders: list[GbxHeader.Identity | GbxMapInfo.Parameters]
    holders = [*file.find_all(GbxHeader.Identity), *file.find_all(GbxMapInfo.Parameters)]
    if holders and (holders[0].kind == _KIND.in_progress) == is_validated:
        for holder in holders:
            holder.kind = _KIND.multi if is_validated else _KIND.in_progress


def _follow_author_time(model: Any) -> None:
    in_xml("times.authortime", attrgetter("author_time"))(model)
    set_validated(model._node, model.author_time is not None)


def _mood(model: Any) -> str:
    """From ManiaPlanet on, the XML does not give the decoration's name."""
    name: str = model.decoration
    if not (model._node.is_maniaplanet and (mood := _MOOD.search(name))):
        return name
    return mood[0] + "64" * name.startswith("64x64") + " (no stadium)" * name.startswith("NoStadium")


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


def _medal(place: int, name: str) -> Shared[int | None, int | None]:
    follow = in_xml(f"times.{name}", attrgetter(f"{name}_time"))
    return shared(
        Field(place, OPTIONAL, default=None, prepare=_add_medals, then=follow, doc="In `medal_unit`.")
    )


class Facts(View):
    """What `Map` and `Header` share. What a file does not hold is None."""

    __slots__ = ()
    _node: Head

    name = shared(
        Field(
            copies(at.layout.name, chunk(GbxMapInfo.MapName).name, at.identity.name, at.description.name),
            TEXT,
            default=None,
            then=in_xml("ident.name", attrgetter("name")),
            doc="With its $ codes.",
        )
    )
    map_author = shared(
        Field(
            names(*(one.author for one in at.idents)),
            NAME,
            default=None,
            then=in_xml("ident.author", attrgetter("map_author")),
        )
    )
    author_nickname = shared(Field(copies(*(one.nickname for one in at.accounts)), TEXT, default=None))
    author_zone = shared(
        Field(
            copies(*(one.zone for one in at.accounts)),
            TEXT,
            default=None,
            then=in_xml("ident.authorzone", attrgetter("author_zone")),
            doc="Such as World|Europe|France.",
        )
    )
    author_extra_info = shared(Field(copies(*(one.extra_info for one in at.accounts)), TEXT, default=None))
    decoration = shared(
        Field(
            names(at.layout.decoration.name, at.node_layout.decoration.name, at.identity.decoration.name),
            NAME,
            default=None,
            then=in_xml("desc.mood", _mood),
            doc='The surroundings and their light, such as "48x48Night".',
        )
    )
    title_id = shared(
        Field(
            names(at.title.title_id, at.identity.title_id),
            NAME,
            default=None,
            then=in_xml("header.title", attrgetter("title_id")),
        )
    )
    map_type = shared(
        Field(
            copies(at.script.map_type, at.identity.map_type),
            TEXT,
            default=None,
            then=in_xml("desc.maptype", attrgetter("map_type")),
        )
    )
    map_style = shared(
        Field(
            copies(at.script.map_style, at.identity.map_style),
            TEXT,
            default=None,
            then=in_xml("desc.mapstyle", attrgetter("map_style")),
        )
    )
    author_time = shared(
        Field(
            copies(at.goals.author_time, at.medals.author_time, at.description.author_time),
            OPTIONAL,
            default=None,
            prepare=_add_medals,
            then=_follow_author_time,
            doc="Milliseconds. A map is validated when it gets one, and no longer when it loses it.",
        )
    )
    gold_time = _medal(copies(at.goals.gold_time, at.medals.gold_time, at.description.gold_time), "gold")
    silver_time = _medal(
        copies(at.goals.silver_time, at.medals.silver_time, at.description.silver_time), "silver"
    )
    bronze_time = _medal(
        copies(at.goals.bronze_time, at.medals.bronze_time, at.description.bronze_time), "bronze"
    )
    author_score = shared(
        Field(
            copies(
                at.goals.author_score,
                parameter(GbxParameters.Stunts).author_score,
                at.description.author_score,
            ),
            OPTIONAL,
            default=None,
            then=in_xml("times.authorscore", attrgetter("author_score")),
            doc="In Stunts.",
        )
    )
    comments = shared(
        Field(
            copies(
                chunk(GbxMapScene.ThumbnailCamera).comments,
                chunk(GbxMapScene.OldThumbnailCamera).comments,
                chunk(GbxHeader.Thumbnail).comments,
            ),
            Codec[GbxCommon.Text, str, str | None](
                read_text, lambda text: new_text("" if text is None else text)
            ),
            default=None,
            prepare=_add_thumbnail,
        )
    )
    thumbnail = shared(
        Field(
            chunk(GbxHeader.Thumbnail).jpeg,
            _thumbnails.JPEG,
            default=None,
            prepare=_add_thumbnail,
            doc="The stored JPEG, which is upside down. It can be set to an upright Pillow image too.",
        )
    )

    _uid = Field(
        names(*(one.name for one in at.idents)),
        NAME,
        default=None,
        then=in_xml("ident.uid", attrgetter("uid")),
    )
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
        return self.map_author if self._author_login is None else self._author_login

    @property
    def environment(self) -> str | int | None:
        """A name, where it is known."""
        return environment(self._collection) if self._collection else None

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
        part = self._node.find(GbxMapInfo.Checkpoints) if self._checkpoint_count is None else None
        return len(part.cells) if part else self._checkpoint_count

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
