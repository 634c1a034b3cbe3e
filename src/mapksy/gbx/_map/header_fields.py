"""The attributes that `Header` and `Map` share. Setting one changes each copy of it, and what depends on it."""

from __future__ import annotations

import re
import zlib
from enum import StrEnum
from numbers import Real
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from mapksy._core.codecs import Codec, named, require_type
from mapksy._core.field_paths import copies
from mapksy._core.fields import Field
from mapksy._core.models import View, digest, known
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.spec_constants import allowed, newest
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.chunks import find_all, insert
from mapksy.gbx._file.header_chunks import HeaderChunks
from mapksy.gbx._file.text import TEXT, new_text, plain_text, read_text
from mapksy.gbx._map import chunk_fields as at
from mapksy.gbx._map import thumbnails as _thumbnails
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.chunk_fields import NAME, SetOnMap, chunk, computed_field, names, stored_field
from mapksy.gbx._map.environments import environment
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import OPTIONAL
from mapksy.generated.gbx.enums import Mode
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from PIL.Image import Image

_KIND = GbxCommon.MapKind


class MedalUnit(StrEnum):
    """What the medals count: milliseconds in a race, points in Stunts and respawns in Platform."""

    MS = "ms"
    POINTS = "points"
    RESPAWNS = "respawns"


def password_checksum(hash_: bytes, uid: str | None) -> int:
    return zlib.crc32(f"0x{hash_[::-1].hex().upper()}???{uid}".encode())


def set_validated(file: MapFile, is_validated: bool) -> None:
    """Sets the flags that say whether the author has driven the map. The kind of any other map is "in progress"."""
    _xml.set_attributes(file, {"desc.validated": int(is_validated)})
    for part in find_all(file.parameters, GbxParameters.MapType):
        part.is_validated = int(is_validated)
    holders: list[GbxHeader.Identity | GbxMapInfo.Parameters]
    holders = [*file.find_all(GbxHeader.Identity), *file.find_all(GbxMapInfo.Parameters)]
    if holders and (holders[0].kind == _KIND.in_progress) == is_validated:
        for holder in holders:
            holder.kind = _KIND.multi if is_validated else _KIND.in_progress


def _update_password_checksum(map_: _Map) -> None:
    if part := map_._node.find(GbxMapInfo.PasswordHash):
        part.checksum = password_checksum(part.hash, map_.uid)


def _update_mood(map_: _Map) -> None:
    """From ManiaPlanet on, the XML's mood is a short form of the decoration's name."""
    name = mood = map_.decoration or ""
    if map_._node.is_maniaplanet and (light := re.search("Sunrise|Sunset|Day|Night", name)):
        mood = light[0] + "64" * name.startswith("64x64") + " (no stadium)" * name.startswith("NoStadium")
    _xml.set_attributes(map_._node, {"desc.mood": mood})


def _add_medals(map_: _Map) -> None:
    file = map_._node
    if holder := file.find(GbxMapInfo.Parameters):
        class_id = allowed(GbxParameters, "class_id")[file.has_old_ids]
        owner = file.parameters or blank(GbxParameters, class_id=class_id)
        holder.parameters = blank(GbxParameters.Ref, node=owner)
        insert(owner, blank(GbxParameters.Medals), owner.class_id)


def _add_thumbnail(map_: _Map) -> None:
    """Games skip a header chunk that they do not know, so a map of any game can have this one."""
    file, comments = map_._node, new_text(map_.comments or "")
    part = file.find(GbxHeader.Thumbnail) or file.add(blank(GbxHeader.Thumbnail))
    part.version, part.comments = newest(GbxHeader.Thumbnail), comments
    conform(part)


def _medal(place: int, xml: str) -> SetOnMap[int | None, int | None]:
    return stored_field(place, OPTIONAL, xml, prepare=_add_medals)


def _assign(map_: _Map, name: str, value: object) -> None:
    """Sets a value that saving an edited track would replace, and records that the program chose it."""
    if isinstance(value, Real) and value < 0:
        raise ValueError("a time or score cannot be negative; None removes it")
    setattr(map_, f"_{name}", value)
    map_._assigned.add(name)


def _result(name: str, doc: str) -> SetOnMap[int | None, int | None]:
    return computed_field(attrgetter(f"_{name}"), lambda map_, value: _assign(map_, name, value), doc)


def _set_uid(map_: _Map, value: str) -> None:
    map_._node.find(GbxMapInfo.PasswordHash)  # If this chunk is damaged, nothing may change.
    _assign(map_, "uid", value)


def _set_author_time(map_: _Map, value: int | None) -> None:
    """Forever's editor saves a race's time as its score too. So do some editors of ManiaPlanet."""
    time, scores = map_.author_time, HeaderFields._author_score.place.stored(map_)
    repeats_time = scores and map_.mode == Mode.RACE and (map_._node.is_forever or map_.author_score == time)
    _assign(map_, "author_time", value)
    if repeats_time and (value != time or map_.author_score == time):
        map_.author_score = value


def _set_author_login(map_: _Map, value: str) -> None:
    setattr(map_, "map_author" if map_._author_login is None else "_author_login", require_type(value, str))


def _set_mode(map_: _Map, value: Mode | str | int) -> None:
    if value in (Mode.SCRIPT, GbxCommon.PlayMode.script) and not map_._node.is_maniaplanet:
        raise WriteError("games before ManiaPlanet have no scripts")
    if value != (old := map_._mode):
        map_._mode = value
    if map_._mode != old:
        _xml.set_attributes(map_._node, {"desc.type": str(map_._mode).capitalize()})


def _set_laps(map_: _Map, value: int | None) -> None:
    if value == map_.laps:
        return
    if (part := map_._node.find(GbxMapInfo.Laps)) is None:
        raise WriteError("this map's game has no lap races")
    if value is not None:
        if (value := fit(GbxMapInfo.Laps, "lap_count", value)) < 1:
            raise ValueError("a lap race has at least one lap; for a race without laps, use None")
        part.lap_count = value
    map_._is_lap_race = int(value is not None)
    if map_._laps_in_header is not None:
        map_._laps_in_header = value or 1
    _xml.set_attributes(map_._node, {"desc.nblaps": value or 0})


def _author_login(model: HeaderFields) -> str | None:
    return model.map_author if (login := model._author_login) is None else login


def _laps(model: HeaderFields) -> int | None:
    return model._lap_count if model._is_lap_race else None


class HeaderFields(View):
    """The base of `Map` and `Header`. A value that the file does not hold is None."""

    __slots__ = ()
    _node: HeaderChunks

    name = stored_field(
        copies(at.layout.name, chunk(GbxMapInfo.MapName).name, at.identity.name, at.description.name),
        TEXT,
        "ident.name",
        doc="The map's name, with its $ codes for colour and style.",
    )
    map_author = stored_field(
        names(*(one.author for one in at.idents)),
        NAME,
        "ident.author",
        doc="The author's login, as it is stored beside the uid.",
    )
    author_nickname = stored_field(
        copies(*(one.nickname for one in at.accounts)),
        TEXT,
        doc="The author's display name, with its $ codes. None before ManiaPlanet.",
    )
    author_zone = stored_field(
        copies(*(one.zone for one in at.accounts)),
        TEXT,
        "ident.authorzone",
        doc='The author\'s region, such as "World|Europe|France". None before ManiaPlanet.',
    )
    author_extra_info = stored_field(
        copies(*(one.extra_info for one in at.accounts)),
        TEXT,
        doc="More text from the author's account, usually empty. None before ManiaPlanet.",
    )
    decoration = stored_field(
        names(at.layout.decoration.name, at.node_layout.decoration.name, at.identity.decoration.name),
        NAME,
        then=_update_mood,
        doc='The scenery around the track and its light, such as "48x48Night".',
    )
    title_id = stored_field(
        names(at.title.title_id, at.identity.title_id),
        NAME,
        "header.title",
        doc='The title pack that the map was made in, such as "TMStadium". None before ManiaPlanet.',
    )
    map_type = stored_field(
        copies(at.script.map_type, at.identity.map_type),
        TEXT,
        "desc.maptype",
        doc='The script that validates the map, such as "TrackMania\\\\TM_Race". None before ManiaPlanet.',
    )
    map_style = stored_field(
        copies(at.script.map_style, at.identity.map_style),
        TEXT,
        "desc.mapstyle",
        doc="The author's label for the style of the track, usually empty. None before ManiaPlanet.",
    )
    author_time: SetOnMap[int | None, int | None] = computed_field(
        attrgetter("_author_time"),
        _set_author_time,
        "The time of the run that validated the map, in milliseconds, or None. Setting a time marks the map as "
        "validated, and None removes that mark.",
    )
    gold_time = _result("gold_time", "The result that wins the gold medal, in `medal_unit`, or None.")
    silver_time = _result("silver_time", "The result that wins the silver medal, in `medal_unit`, or None.")
    bronze_time = _result("bronze_time", "The result that wins the bronze medal, in `medal_unit`, or None.")
    author_score = _result(
        "author_score", "The author's points in Stunts, or None. In a Forever race it repeats `author_time`."
    )
    comments = stored_field(
        copies(at.camera.comments, at.old_camera.comments, at.thumbnail.comments),
        Codec[GbxCommon.Text, str, str | None](
            read_text, lambda text: new_text("" if text is None else text)
        ),
        prepare=_add_thumbnail,
        doc="The author's description of the map. None in the oldest games.",
    )
    thumbnail = stored_field(
        at.thumbnail.jpeg,
        _thumbnails.JPEG,
        prepare=_add_thumbnail,
        doc="The stored JPEG, which is upside down, or None. It can also be set to an upright Pillow image.",
    )
    uid: SetOnMap[str | None, str] = computed_field(
        attrgetter("_uid"), _set_uid, "The id by which servers and replays refer to the map."
    )
    author_login = computed_field(
        _author_login,
        _set_author_login,
        "The login of the author's account. Games before ManiaPlanet store no account, so there it is `map_author`.",
    )
    mode: SetOnMap[Mode | int | None, Mode | str | int] = computed_field(
        attrgetter("_mode"),
        _set_mode,
        "How the map is played, or None if the file does not say. A mode that we do not know is a number.",
    )
    laps = computed_field(
        _laps,
        _set_laps,
        "The number of laps, or None if it is not a lap race. A header has the number only from ManiaPlanet on. "
        "A lap race needs a block that is both start and finish.",
    )

    _uid = stored_field(names(*(one.name for one in at.idents)), NAME, "ident.uid", _update_password_checksum)
    _author_time = stored_field(
        copies(*(one.author_time for one in at.times)),
        OPTIONAL,
        "times.authortime",
        then=lambda map_: set_validated(map_._node, map_.author_time is not None),
        prepare=_add_medals,
    )
    _gold_time = _medal(copies(*(one.gold_time for one in at.times)), "times.gold")
    _silver_time = _medal(copies(*(one.silver_time for one in at.times)), "times.silver")
    _bronze_time = _medal(copies(*(one.bronze_time for one in at.times)), "times.bronze")
    _author_score = stored_field(
        copies(at.goals.author_score, at.stunts.author_score, at.description.author_score),
        OPTIONAL,
        "times.authorscore",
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
    _laps_in_header = Field(at.description.lap_count, default=None)
    _cost = Field(at.description.cost, default=None)
    _checkpoint_count = Field(at.description.checkpoint_count, default=None)

    @property
    def plain_name(self) -> str | None:
        """The name without its $ codes."""
        return self.name and plain_text(self.name)

    @property
    def environment(self) -> str | int | None:
        """The set of blocks that the map is built from, such as "Stadium". One that we do not know is a number."""
        return environment(stored) if (stored := self._collection) else None

    @property
    def medal_unit(self) -> MedalUnit:
        """What the bronze, silver and gold values count. For Trackmania 2020 it is inferred from `map_type`."""
        mode, script = self.mode, self.map_type or ""
        if mode == Mode.STUNTS or script.endswith("TM_Stunt"):
            return MedalUnit.POINTS
        return MedalUnit.RESPAWNS if mode == Mode.PLATFORM or script.endswith("TM_Platform") else MedalUnit.MS

    @property
    def display_cost(self) -> int | None:
        """The editor's measure of how heavy the map is to draw ("coppers"), or None. Edits do not update it."""
        return self._cost

    @property
    def checkpoint_count(self) -> int | None:
        """The stored number of checkpoints, or None.

        From ManiaPlanet on, the finish counts too, and linked checkpoints count as one.
        """
        part = self._node.find(GbxMapInfo.Checkpoints) if (count := self._checkpoint_count) is None else None
        return len(part.cells) if part else count

    @property
    def xml(self) -> str | None:
        """The header's summary of the map for servers and sites, or None."""
        part = self._node.find(GbxHeader.Xml)
        return read_text(part.text) if part else None

    def thumbnail_image(self) -> Image | None:
        """The thumbnail the right way up, as a Pillow image, or None."""
        return _thumbnails.upright(self.thumbnail, self._node.limits) if self.thumbnail else None

    def summary(self) -> dict[str, Any]:
        """The headline facts that `mapksy info` prints."""
        facts = {"format": "gbx"} | known(
            self, "name", "uid", "author_login", "author_nickname", "environment"
        )
        facts |= known(self, "decoration", "title_id", "mode", "map_type", "laps", "checkpoint_count")
        facts |= known(self, "author_time", "gold_time", "silver_time", "bronze_time", "medal_unit")
        return facts | {name: facts[name] and plain_text(facts[name]) for name in ("name", "author_nickname")}

    def _plain(self, name: str) -> Any:
        return self.thumbnail and digest(self.thumbnail) if name == "thumbnail" else super()._plain(name)


if TYPE_CHECKING:

    class _Map(HeaderFields):
        """What the setters need of `Map`."""

        _node: MapFile
        _assigned: set[str]
