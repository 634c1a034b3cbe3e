"""What blocks and items have in common."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache, partial
from operator import index
from types import EllipsisType
from typing import Any, ClassVar, Self

from mapksy._core.codecs import named, require_type
from mapksy._core.models import Model
from mapksy._errors import MapError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import serialize
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.string_and_node_tables import new_id
from mapksy.gbx._map import attachments
from mapksy.gbx._map.element_chunks import NO_MACROBLOCK
from mapksy.gbx._map.tables import Loose, Record, Store
from mapksy.gbx._map.values import Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements

GAMES_AUTHOR = "Nadeo"
slot_for = lru_cache(maxsize=1024)(new_id)
"""Rows that share a slot are written at once."""


class Color(StrEnum):
    NONE = "none"
    WHITE = "white"
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    BLACK = "black"


class LightmapQuality(StrEnum):
    NORMAL = "normal"
    HIGH = "high"
    VERY_HIGH = "very_high"
    HIGHEST = "highest"
    LOW = "low"
    VERY_LOW = "very_low"
    LOWEST = "lowest"


COLOR = named(Color, GbxMapElements.Color)
LIGHTMAP_QUALITY = named(LightmapQuality, GbxMapElements.LightmapQuality)


def byte(value: int) -> int:
    return bytes([value])[0]


def fitted(holder: Any, names: Sequence[str], values: Iterable[Any]) -> Record:
    """These numbers for these fields of one type, as a node like `holder` stores them. It raises if it cannot."""
    cls, values = holder.__class__, tuple(values)
    if len(values) != len(names):
        raise ValueError(f"expected {len(names)} numbers")
    if (packer := _packer(cls, names)) is None:
        return {
            name: _probed(cls, holder.version, name, index(one))
            for name, one in zip(names, values, strict=True)
        }
    try:
        packer.pack(*values)
    except (struct.error, OverflowError):
        values = tuple(map(partial(fit, cls), names, values))  # This says what would fit.
    return dict(zip(names, map(float if packer.format[-1] == "f" else index, values), strict=True))


@cache
def _packer(cls: type[AnyNode], names: Sequence[str]) -> struct.Struct | None:
    number = cls._ksy.holds[cls._ksy.fields.index(names[0])][0]
    return struct.Struct(f"{number[0]}{len(names)}{number[1]}") if number else None


@lru_cache(maxsize=4096)
def _probed(cls: type[AnyNode], version: int, name: str, value: int) -> int:
    """For a number whose width depends on the version, which only the writer knows."""
    try:
        serialize(blank(cls, version=version, **{name: value}))
    except WriteError as error:
        raise ValueError(error.cause) from None
    return value


class Element(Model):
    __slots__ = ("_row", "_store")
    _store: Store
    _row: Any
    _name: ClassVar[str]
    """The column that has its model."""

    @classmethod
    def _of(cls, store: Store, row: int | Record) -> Self:
        made = object.__new__(cls)
        made._store, made._row = store, row
        return made

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Element) and other._identity() == self._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[int, int]:
        return (id(self._store), self._row) if type(self._row) is int else (id(self._row), -1)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """What a record refers to is never changed in place. Only a custom model needs its file."""
        store = self._store
        source = store.source if attachments.is_custom(self._model) else None
        return self._of(Loose(store.home, source), store.take(self._row))

    def __reduce__(self) -> tuple[Any, ...]:
        made = self.copy()
        return self._of, (made._store, made._row)

    @property
    def _model(self) -> str:
        value: str = getattr(self._store, self._name)[self._row].value
        return value

    @property
    def _holder(self) -> Any:
        """A node with its fields that are no columns."""
        return self._store.rest[self._row].holder

    def _set(self, **values: Any) -> None:
        self._store.put(self._row, values)

    def _renamed(self, column: str, value: str) -> Record:
        old = getattr(self._store, column)[self._row]
        return (
            {}
            if require_type(value, str) == old.value
            else {column: slot_for(str.__str__(value), None, old.__class__)}
        )

    def _rename(self, value: str) -> None:
        """A waypoint follows the model's kind. One of the right kind stays, with its tag and order."""
        store, changes = self._store, self._renamed(self._name, value)
        if store.home.names_bring_waypoints and not self._has_given_waypoint:
            before, after = self._kind_by_name(self._model), self._kind_by_name(value)
            if before != after and after != self.waypoint_kind:
                changes |= self._with_waypoint(attachments.waypoint_of_kind(after))
        was_custom = attachments.is_custom(self._model)
        self._set(**changes)
        if changes and not store.home.is_new and (was_custom or attachments.is_custom(value)):
            self._take_ident()

    def _take_ident(self) -> None:
        """The game finds an embedded model by its author too, and its own under Nadeo."""
        source, model = self._store.source, self._model
        if not attachments.is_custom(model):
            self._set_origin(GAMES_AUTHOR, self._store.home.collection)
        elif source:
            with suppress(MapError):  # `check` reports an archive that cannot be read.
                if ident := source.archive.idents.get(source.archive.file_of(model) or ""):
                    self._set_origin(ident.author.value, ident.collection)

    def _set_origin(self, author: str, collection: GbxCommon.Id | None) -> None:
        raise NotImplementedError

    @staticmethod
    def _kind_by_name(name: str) -> WaypointKind | None:
        raise NotImplementedError

    @property
    def color(self) -> Color | int:
        """Trackmania 2020 only."""
        return COLOR.load(self._store.color[self._row])

    @color.setter
    def color(self, value: Color | str | int) -> None:
        self._set(color=byte(COLOR.store(value)))

    @property
    def lightmap_quality(self) -> LightmapQuality | int:
        """Trackmania 2020 only."""
        return LIGHTMAP_QUALITY.load(self._store.lightmap_quality[self._row])

    @lightmap_quality.setter
    def lightmap_quality(self, value: LightmapQuality | str | int) -> None:
        self._set(lightmap_quality=byte(LIGHTMAP_QUALITY.store(value)))

    @property
    def macroblock(self) -> int | None:
        """The same for all that were placed as one."""
        number: int = self._store.macroblock[self._row]
        return None if number == NO_MACROBLOCK else number

    @macroblock.setter
    def macroblock(self, value: int | None) -> None:
        numbers = [NO_MACROBLOCK if value is None else value]
        self._set(macroblock=fit(GbxMap.Macroblocks, "block_macroblocks", numbers)[0])

    @property
    def waypoint(self) -> Waypoint | None:
        """Stored from ManiaPlanet on, where it follows the model's name. `waypoint_kind` answers in every game."""
        return attachments.read_waypoint(getattr(self._holder, "waypoint", None))

    @waypoint.setter
    def waypoint(self, value: Waypoint | str | None) -> None:
        value = Waypoint(value) if isinstance(value, str) else value
        if value is not None:
            require_type(value, Waypoint)
        if value != self.waypoint:
            self._set(**self._with_waypoint(value))
        if isinstance(self._store, Loose):
            self._set(has_given_waypoint=True)

    @property
    def _has_given_waypoint(self) -> bool:
        return isinstance(self._store, Loose) and "has_given_waypoint" in self._row

    def _with_waypoint(self, value: Waypoint | None) -> Record:
        raise NotImplementedError

    @property
    def waypoint_kind(self) -> WaypointKind | None:
        """From the waypoint's tag. Games before ManiaPlanet store none, so there it is inferred from the name."""
        if waypoint := self.waypoint:
            return attachments.kind_of_tag(waypoint.tag)
        return attachments.kind_of_name(self._model) if self._store.home.names_tell_waypoints else None

    def _give(self, waypoint: Waypoint | str | EllipsisType | None, color: Any) -> None:
        """The last step of a constructor."""
        if waypoint is not ...:
            self.waypoint = waypoint
        if color is not Color.NONE:
            self.color = color
