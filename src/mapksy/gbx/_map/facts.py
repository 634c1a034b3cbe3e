"""The facts that a header can give. A map stores most of them several times, in places that differ by game."""

from __future__ import annotations

import io
from binascii import crc32
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from mapksy._core.views import FLAG, Codec, View, named, plain
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.tree import Node
from mapksy.gbx._engine.links import new_id, target
from mapksy.gbx._engine.text import new_text, plain_text, read_text
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.blanks import add_medals, add_thumbnail
from mapksy.gbx._map.environments import environment
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.values import OPTIONAL, TEXT
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from PIL import Image

T = TypeVar("T")

_SAME = Codec(lambda value: value, lambda value: value)
ID = Codec(lambda slot: slot.value, lambda value: new_id(str.__str__(value)))
_TYPES: dict[str, Any] = {
    "h002": GbxHeader.Description,
    "h003": GbxHeader.Identity,
    "h005": GbxHeader.Xml,
    "h007": GbxHeader.Thumbnail,
    "h008": GbxHeader.Author,
    "00D": GbxMapInfo.Vehicle,
    "00F": GbxBlock.NodeLayout,
    "01F": GbxBlock.Layout,
    "011": GbxMapInfo.Parameters,
    "012": GbxMapInfo.MapName,
    "014": GbxMapInfo.Password,
    "017": GbxMapInfo.Checkpoints,
    "018": GbxMapInfo.Laps,
    "019": GbxMapScene.TextureMod,
    "01C": GbxMapInfo.PlayMode,
    "021": GbxMapScene.OldClips,
    "024": GbxMapScene.Music,
    "026": GbxMapScene.GlobalClip,
    "028": GbxMapScene.OldThumbnailCamera,
    "029": GbxMapInfo.PasswordHash,
    "036": GbxMapScene.ThumbnailCamera,
    "042": GbxMapInfo.Author,
    "049": GbxMapScene.Clips,
    "050": GbxMapInfo.OffZones,
    "051": GbxMapInfo.Title,
    "052": GbxMapScene.DecorationHeight,
    "053": GbxMapInfo.BotPaths,
    "056": GbxMapScene.Daylight,
    "p00A": GbxParameters.Goals,
    "p004": GbxParameters.Medals,
    "p008": GbxParameters.Stunts,
    "p00E": GbxParameters.MapType,
}
IDENTS = ("01F", "00F", "h003", "h002")
"""Where the uid, environment and author are."""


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


def _find(chunks: MapFile, place: str) -> Node:
    if place[0] != "p":
        return chunks.find(_TYPES[place])
    holder = chunks.find(GbxMapInfo.Parameters)
    owner = holder and target(holder.parameters)
    return owner and chunks.find(_TYPES[place], owner)


def each(places: tuple[str, ...], path: str) -> tuple[str, ...]:
    return tuple(f"{place}.{path}" for place in places)


class Fact(property, Generic[T]):
    """Reads from the first of its `paths` that the map has, and writes to all of them and to the XML.

    A path is a chunk's place and then field names, such as "h003.ident.name". It is None where all are absent.
    """

    def __init__(
        self,
        *paths: str,
        codec: Codec = _SAME,
        xml: str = "",
        fixed: bool = False,
        make_room: Callable[[Facts], None] | None = None,
        doc: str = "",
    ) -> None:
        super().__init__(self._get, None if fixed else self._set)
        self.__doc__ = doc
        self._paths = [
            (place, parents, name) for place, *parents, name in (path.split(".") for path in paths)
        ]
        self._codec, self._xml, self._make_room = codec, xml, make_room

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name.lstrip("_")

    def _owners(self, chunks: MapFile, on_error: Callable[[ParseError], None]) -> Iterator[tuple[Node, str]]:
        for place, parents, name in self._paths:
            try:
                owner = _find(chunks, place)
            except ParseError as error:
                on_error(error)
                continue
            for step in parents:
                owner = getattr(owner, step, None)
            if hasattr(owner, name):
                yield owner, name

    def copies(self, chunks: MapFile) -> list[Any]:
        """Every stored value that can be read."""
        return [self._codec.load(getattr(*found)) for found in self._owners(chunks, lambda _: None)]

    def _get(self, model: Facts) -> Any:
        errors: list[ParseError] = []
        for owner, name in self._owners(model._chunks, errors.append):
            return self._codec.load(getattr(owner, name))
        if errors:
            raise errors[0]
        return None

    def _set(self, model: Facts, value: Any) -> None:
        if not isinstance(model._chunks, MapFile):
            raise AttributeError(f"a header is read-only; load the map to change {self._name}")
        try:
            stored = self._codec.store(value)
        except (TypeError, ValueError) as error:
            raise WriteError(str(error), self._name) from None
        if self._make_room and not self.copies(model._chunks):
            if self._codec.load(stored) in (None, ""):
                return
            self._make_room(model)
        errors: list[ParseError] = []
        owners = list(self._owners(model._chunks, errors.append))
        if errors or not owners:
            raise WriteError(errors[0].cause if errors else "this map has no place for it", self._name)
        for owner, name in owners:
            if (old := self._codec.load(getattr(owner, name))) != value or type(old) is not type(value):
                setattr(owner, name, new_id(value, getattr(owner, name)) if self._codec is ID else stored)
        if self._xml:
            _xml.set_attribute(model._chunks.find(GbxHeader.Xml), self._xml, -1 if value is None else value)

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, model: None, owner: type | None = None, /) -> Self: ...
        @overload
        def __get__(self, model: object, owner: type | None = None, /) -> T: ...
        def __set__(self, model: object, value: Any, /) -> None: ...


def _medal(name: str, xml: str, doc: str) -> Fact[int | None]:
    paths = each(("p00A", "p004", "h002"), name)
    return Fact(
        *paths, codec=OPTIONAL, xml=f"times.{xml}", make_room=lambda m: add_medals(m._chunks), doc=doc
    )


def _add_thumbnail(model: Facts) -> None:
    add_thumbnail(model._chunks, model.comments)


def password_checksum(hash_: bytes, uid: str | None) -> int:
    return crc32(f"0x{hash_[::-1].hex().upper()}???{uid}".encode())


def _author(name: str, xml: str = "", doc: str = "") -> Fact[str | None]:
    return Fact(*each(("042", "h008"), f"author.{name}"), codec=TEXT, xml=xml, doc=doc)


class Facts(View):
    """What `Map` and `Header` share. What a file does not hold is None."""

    __slots__ = ()

    @property
    def _chunks(self) -> MapFile:
        raise NotImplementedError

    _uid = Fact[str | None](*each(IDENTS, "ident.name"), codec=ID, xml="ident.uid")
    name = Fact[str | None](
        *each(("01F", "012", "h003", "h002"), "name"),
        codec=TEXT,
        xml="ident.name",
        doc="With its $ codes.",
    )
    map_author = Fact[str | None](*each(IDENTS, "ident.author"), codec=ID, xml="ident.author")
    _author_login = _author("login")
    author_nickname = _author("nickname")
    author_zone = _author("zone", "ident.authorzone", "Such as World|Europe|France.")
    author_extra_info = _author("extra_info")
    environment = Fact[str | int | None](
        *each(IDENTS, "ident.collection"),
        codec=Codec(environment, str),
        fixed=True,
        doc="A name, where it is known.",
    )
    decoration = Fact[str | None](*each(IDENTS[:3], "decoration.name"), codec=ID, fixed=True)
    title_id = Fact[str | None]("051.title_id", "h003.title_id", codec=ID, xml="header.title")
    mode = Fact[Mode | int | None]("01C.mode", "h002.mode", codec=named(Mode, GbxCommon.PlayMode), fixed=True)
    map_type = Fact[str | None]("p00E.map_type", "h003.map_type", codec=TEXT, xml="desc.maptype")
    map_style = Fact[str | None]("p00E.map_style", "h003.map_style", codec=TEXT, xml="desc.mapstyle")
    author_time = _medal("author_time", "authortime", "Milliseconds.")
    gold_time = _medal("gold_time", "gold", "In `medal_unit`.")
    silver_time = _medal("silver_time", "silver", "In `medal_unit`.")
    bronze_time = _medal("bronze_time", "bronze", "In `medal_unit`.")
    author_score = Fact[int | None](
        *each(("p00A", "p008", "h002"), "author_score"),
        codec=OPTIONAL,
        xml="times.authorscore",
        doc="In Stunts.",
    )
    display_cost = Fact[int | None]("h002.cost", fixed=True)
    _is_lap_race = Fact[bool | None]("018.is_lap_race", "h002.is_lap_race", codec=FLAG)
    _lap_count = Fact[int | None]("018.lap_count", "h002.lap_count")
    _checkpoints_in_header = Fact[int | None]("h002.checkpoint_count")
    _checkpoint_cells = Fact[int | None]("017.cells", codec=Codec(len, list))
    comments = Fact[str | None](
        *each(("036", "028", "h007"), "comments"),
        codec=Codec(read_text, lambda value: new_text("" if value is None else value)),
        make_room=_add_thumbnail,
    )
    thumbnail = Fact[bytes | None](
        "h007.jpeg",
        codec=Codec(lambda jpeg: jpeg or None, lambda jpeg: bytes(memoryview(jpeg or b""))),
        make_room=_add_thumbnail,
        doc="The stored JPEG, which is upside down.",
    )
    xml = Fact[str | None](
        "h005.text", codec=TEXT, fixed=True, doc="The header's summary for servers and sites."
    )

    @property
    def uid(self) -> str | None:
        return self._uid

    @uid.setter
    def uid(self, value: str) -> None:
        self._chunks.find(
            GbxMapInfo.PasswordHash
        )  # Raises, before anything has changed, if the checksum cannot follow.
        self._uid = value
        self._renew_checksum()

    def _renew_checksum(self) -> None:
        if part := self._chunks.find(GbxMapInfo.PasswordHash):
            part.checksum = password_checksum(part.hash, self.uid)

    @property
    def plain_name(self) -> str | None:
        """The name without its $ codes."""
        return None if self.name is None else plain_text(self.name)

    @property
    def author_login(self) -> str | None:
        """In games before ManiaPlanet, which store no author details, it is `map_author`."""
        login = self._author_login
        return self.map_author if login is None else login

    @author_login.setter
    def author_login(self, value: str) -> None:
        setattr(self, "map_author" if self._author_login is None else "_author_login", value)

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
    def checkpoint_count(self) -> int | None:
        """As the game counted it when it saved the map."""
        count = self._checkpoints_in_header
        return self._checkpoint_cells if count is None else count

    def thumbnail_image(self) -> Image.Image | None:
        """The thumbnail the right way up, as a Pillow image."""
        from PIL import Image, JpegImagePlugin

        if (jpeg := self.thumbnail) is None:
            return None
        try:
            with JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)) as image:
                self._chunks.limits.require(
                    "max_part_size", image.width * image.height * 4, "the thumbnail's size"
                )
                return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
            raise ParseError(
                f"the JPEG cannot be read: {error}", "thumbnail.jpeg", 0, "the thumbnail"
            ) from None

    def _known(self, *names: str) -> dict[str, Any]:
        """These attributes as plain values. One in an undecoded chunk is None here; `check` says why."""
        facts: dict[str, Any] = dict.fromkeys(names)
        for name in names:
            try:
                facts[name] = plain(getattr(self, name))
            except ParseError:
                continue
        return facts

    def summary(self) -> dict[str, Any]:
        facts = {"format": "gbx"} | self._known(
            *(
                "plain_name",
                "uid",
                "author_login",
                "author_nickname",
                "environment",
                "decoration",
                "title_id",
            ),
            *("mode", "map_type", "laps", "checkpoint_count", "author_time", "gold_time", "silver_time"),
            *("bronze_time", "medal_unit"),
        )
        if facts["author_nickname"]:
            facts["author_nickname"] = plain_text(facts["author_nickname"])
        return {"name" if name == "plain_name" else name: value for name, value in facts.items()}

    def _plain(self, name: str) -> Any:
        return self.thumbnail and digest(self.thumbnail) if name == "thumbnail" else super()._plain(name)


def digest(data: bytes) -> dict[str, Any]:
    from hashlib import sha256

    return {"size": len(data), "sha256": sha256(data).hexdigest()}
