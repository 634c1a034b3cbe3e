"""The base class of blocks and items."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from operator import index
from types import EllipsisType
from typing import Any, ClassVar, Self

from mapksy._core.codecs import Codec, named, require_type
from mapksy._core.fields import Field
from mapksy._core.models import Model
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.columns import twin, with_fields
from mapksy.gbx._file.string_and_node_tables import new_id
from mapksy.gbx._map.archive import Archive
from mapksy.gbx._map.elements import attachments
from mapksy.gbx._map.elements.element_chunks import NO_MACROBLOCK, Unreadable
from mapksy.gbx._map.elements.fields import in_slot
from mapksy.gbx._map.elements.item_links import Link
from mapksy.gbx._map.elements.list_context import ListContext
from mapksy.gbx._map.values import Waypoint, WaypointKind
from mapksy.generated.gbx.enums import Color, LightmapQuality
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements

GAMES_AUTHOR = "Nadeo"
shared_id = lru_cache(maxsize=1024)(new_id)
"""Like `new_id`, but equal strings share one slot. Slots are never changed in place."""

BYTE = Codec[int, int, int](int, lambda value: bytes([value])[0], keeps_numbers=True)
_COLOR = named(Color, GbxMapElements.Color)
_QUALITY = named(LightmapQuality, GbxMapElements.LightmapQuality)
COLOR = Codec[int, Color | int, str | int](_COLOR.load, lambda value: BYTE.store(_COLOR.store(value)))
QUALITY = Codec[int, LightmapQuality | int, str | int](
    _QUALITY.load, lambda value: BYTE.store(_QUALITY.store(value))
)
MACROBLOCK = Codec[int, int | None, int | None](
    lambda number: None if number == NO_MACROBLOCK else number,
    lambda value: (
        NO_MACROBLOCK if value is None else index(fit(GbxMap.Macroblocks, "block_macroblocks", [value])[0])
    ),
    keeps_numbers=True,
)


class Element(Model):
    """A block or an item: a node of its own, and slots for the values that other chunks store about it.

    The nodes below `_node`, such as a skin, can be shared with other objects. They are replaced, never changed.
    """

    __slots__ = (
        "_color",
        "_context",
        "_has_given_waypoint",
        "_lightmap_quality",
        "_link",
        "_macroblock",
        "_node",
        "_record",
    )
    _node: Any
    """The node with the name and position."""
    _record: Any
    """The entry of the list in the file: `_node` itself, or a node that has `_node` as a chunk."""
    _context: ListContext
    _color: int
    _lightmap_quality: int
    _macroblock: int
    _link: Link | None
    """It is None unless the object is one end of an attachment."""
    _has_given_waypoint: bool
    """Whether the program set `waypoint` outside a map, so that joining a map must not choose one."""

    _name_field: ClassVar[str]
    """The field of `_node` that names the model."""
    _driven: ClassVar[tuple[str, ...]]
    """The fields and slots that shape the track, beside the model, the waypoint and `flags`."""
    _skin_bit: ClassVar[int]
    _column_names: ClassVar[dict[str, tuple[str, ...]]] = {"skin": (), "waypoint": ()}
    """Overrides the names of an attribute's columns in `columns()`. An empty tuple leaves the attribute out.

    By default a column has the attribute's name, and the columns of a point have the names of its stored fields.
    """

    def _start(self, context: ListContext, record: Any, node: Any) -> None:
        """The first step of a constructor."""
        self._home, self._context, self._record, self._node = None, context, record, node
        self._color, self._lightmap_quality, self._macroblock = 0, 0, NO_MACROBLOCK
        self._has_given_waypoint, self._link = False, None

    def _finish(self, waypoint: Waypoint | str | EllipsisType | None, color: Any) -> None:
        """The last step of a constructor."""
        if waypoint is not ...:
            self.waypoint = waypoint
        if color is not Color.NONE:
            self.color = color

    def _take_state(self, other: Self) -> None:
        """Makes this object show the node and values of another one, which must not be used afterwards."""
        self._context, self._record, self._node = other._context, other._record, other._node
        self._color, self._lightmap_quality = other._color, other._lightmap_quality
        self._macroblock, self._has_given_waypoint = other._macroblock, other._has_given_waypoint
        self._link = other._link

    def copy(self) -> Self:
        """An independent copy that is in no list."""
        made = object.__new__(type(self))
        made._take_state(self)
        made._home, made._node = None, twin(self._node)
        made._record = with_fields(self._record, self._node, made._node)
        return made

    def __getstate__(self) -> object:
        """Leaves the map's file out of a pickle or a deep copy, unless the model is embedded there."""
        state: Any = super().__getstate__()
        if not attachments.is_custom(self._model):
            state[1]["_context"] = self._context.without_file
        return state

    @property
    def _is_in_map(self) -> bool:
        return bool(getattr(self, "_home", None))

    def _require_room(self, slot: str, value: object) -> None:
        """Raises `WriteError` if the map cannot store this value of a slot."""
        if isinstance(old := getattr(self, slot), Unreadable):
            raise WriteError(f"the value is in a chunk that cannot be read: {old.error.cause}")
        if self._is_in_map and self._context.fixed.get(slot, value) != value:
            raise WriteError("this map has no place for it")

    @property
    def _model(self) -> str:
        name: str = getattr(self._node, self._name_field).value
        return name

    def _set_text(self, field: str, value: str) -> str:
        """Sets a string of the node, and returns its old value."""
        old = getattr(self._node, field)
        if require_type(value, str) != old.value:
            setattr(self._node, field, shared_id(str.__str__(value), None, old.__class__))
        return str(old.value)

    def _rename(self, value: str) -> None:
        """Sets the model, and updates the waypoint and author. A waypoint of the right kind keeps its tag and order."""
        old, context = self._set_text(self._name_field, value), self._context
        if context.map_id is None or value == old:
            return
        if context.adds_waypoints and not self._has_given_waypoint:
            kind, point = self._kind_of_model(value), self.waypoint
            if kind not in (point and attachments.kind_of_tag(point.tag), self._kind_of_model(old)):
                self._store_waypoint(attachments.waypoint_of_kind(kind))
        if attachments.is_custom(old) or attachments.is_custom(value):
            self._update_author()

    def _kind_of_model(self, model: str) -> WaypointKind | None:
        """The kind of waypoint that a model is: by its name, or for a custom model by its embedded file."""
        if not attachments.is_custom(model):
            return self._kind_by_name(model)
        archive = self._archive
        return archive.waypoint_kind(model) if archive else None

    @property
    def _archive(self) -> Archive | None:
        with suppress(ParseError):  # `check` reports an archive that cannot be read.
            return self._context.file.archive if self._context.file else None
        return None

    def _add_waypoint(self) -> None:
        """Gives a start, checkpoint or finish its waypoint, if it has none and the list stores them."""
        if self._context.adds_waypoints and (kind := self._kind_of_model(self._model)) and not self.waypoint:
            self._store_waypoint(attachments.waypoint_of_kind(kind))

    def _update_author(self) -> None:
        """The game finds a model by its name and author. Its own models are by Nadeo."""
        if not attachments.is_custom(self._model):
            self._set_origin(GAMES_AUTHOR, self._context.collection)
        elif (archive := self._archive) and (ident := archive.idents.get(archive.file_of(self._model) or "")):
            self._set_origin(ident.author.value, ident.collection)

    def _set_origin(self, author: str, collection: GbxCommon.Id | None) -> None:
        raise NotImplementedError

    @staticmethod
    def _kind_by_name(name: str) -> WaypointKind | None:
        """The kind of waypoint that one of the game's own models is."""
        raise NotImplementedError

    color = Field(in_slot("_color"), COLOR, doc="The painted colour. Only Trackmania 2020 stores one.")
    lightmap_quality = Field(
        in_slot("_lightmap_quality"),
        QUALITY,
        doc="How finely the game computes the shadows on it. Only Trackmania 2020 stores this.",
    )
    macroblock = Field(
        in_slot("_macroblock"),
        MACROBLOCK,
        doc="The number of the macroblock (a group that is placed as one) that it was placed with, or None.",
    )

    def _get_waypoint(self) -> Waypoint | None:
        return attachments.read_waypoint(getattr(self._node, "waypoint", None))

    def _set_waypoint(self, value: Waypoint | str | None) -> None:
        value = Waypoint(value) if isinstance(value, str) else value
        if value is not None:
            require_type(value, Waypoint)
        if value != self.waypoint:
            self._store_waypoint(value)
        self._has_given_waypoint = not self._is_in_map

    def _store_waypoint(self, value: Waypoint | None) -> None:
        raise NotImplementedError

    waypoint: Field[Waypoint | None, Waypoint | str | None] = Field(
        _get_waypoint,
        write=_set_waypoint,
        doc="""The stored tag and order of a start, checkpoint or finish. It can be set to a tag alone.

        It is None for other objects, and in games before ManiaPlanet. `waypoint_kind` answers in every game.
        """,
    )

    @property
    def waypoint_kind(self) -> WaypointKind | None:
        """Whether it is a start, checkpoint or finish, or None.

        In a race the model decides, as in the game, and the tag counts only for a model that mapksy does not know.
        In ShootMania the tag decides. Before ManiaPlanet, the kind is inferred from the block's name.
        """
        context, model = self._context, self._model
        if (waypoint := self.waypoint) is None:
            return attachments.kind_of_name(model) if context.infers_waypoints else None
        if context.is_shootmania:
            return attachments.kind_of_tag(waypoint.tag)
        if model.startswith("Podium"):  # Lagoon's podium has the tag "Goal".
            return None
        return self._kind_of_model(model) or attachments.kind_of_tag(waypoint.tag)
