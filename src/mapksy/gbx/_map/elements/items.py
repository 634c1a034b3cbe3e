"""Items: the objects that are placed freely, such as trees, flags and custom models."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from types import EllipsisType
from typing import ClassVar, Self

from mapksy._core.codecs import VEC3, require_type
from mapksy._core.field_paths import path, together
from mapksy._core.fields import Field
from mapksy._core.points import Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform, stores
from mapksy._kaitai.spec_constants import bits, newest, since
from mapksy.gbx._file.columns import twin, with_fields
from mapksy.gbx._file.text import read_file_ref
from mapksy.gbx._map.elements import attachments
from mapksy.gbx._map.elements.base import BYTE, GAMES_AUTHOR, Element, shared_id
from mapksy.gbx._map.elements.element_chunks import readable
from mapksy.gbx._map.elements.fields import in_slot, store
from mapksy.gbx._map.elements.list_context import NO_CELL, ListContext
from mapksy.gbx._map.values import INT3, ROTATION, Int3, Rotation, Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.enums import Color
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_item import GbxItem

HAS_SKIN = bits(GbxItem.ItemPlacement, "skin").mask
XYZ, CELL, PIVOT = ("x", "y", "z"), ("cell_x", "cell_y", "cell_z"), ("pivot_x", "pivot_y", "pivot_z")
BLANK = blank(GbxItem.ItemPlacement)
_BLANK_RECORD = attachments.new_item(BLANK)
_NEW = ListContext(GbxItem.ItemPlacement, newest(GbxItem.ItemPlacement))
_item = path(GbxItem.ItemPlacement)


class Item(Element):
    """An object that is placed freely. Items exist from ManiaPlanet on. Lengths are in metres, and y is up.

    Adding a new or removed item to a list adds the object itself. An item that is already in a map is copied.
    A start, checkpoint or finish gets its waypoint when it joins a map, unless `waypoint` is given.
    """

    __slots__ = ("_animation_offset", "_foreground")
    _animation_offset: int
    _foreground: GbxCommon.FileRef | None
    _shown = ("model", "position")
    _name_field, _skin_bit = "model", HAS_SKIN
    _driven = (*XYZ, *Rotation._fields, *PIVOT, "scale", "_animation_offset")
    _column_names: ClassVar = Element._column_names | {"model": ("name",)}

    def __init__(
        self,
        model: str,
        position: Sequence[float] = (0, 0, 0),
        rotation: Sequence[float] = (0, 0, 0),
        *,
        author: str = GAMES_AUTHOR,
        skin: Skin | None = None,
        waypoint: Waypoint | str | EllipsisType | None = ...,
        color: Color | str | int = Color.NONE,
    ) -> None:
        made = twin(BLANK)
        self._start(_NEW, with_fields(_BLANK_RECORD, BLANK, made), made)
        self._animation_offset, self._foreground = 0, None
        self.model, self.author, self.position, self.rotation = model, author, position, rotation
        if skin is not None:
            self.skin = skin
        self._finish(waypoint, color)

    def _take_state(self, other: Self) -> None:
        super()._take_state(other)
        self._animation_offset, self._foreground = other._animation_offset, other._foreground

    model: Field[str, str] = Field(
        _item.model.value,
        write=Element._rename,
        doc="The name of one of the game's items, or the path of a custom item.",
    )

    @staticmethod
    def _kind_by_name(name: str) -> WaypointKind | None:
        return attachments.kind_of_name(name) if name.startswith("Gate") else None

    def _set_origin(self, author: str, collection: GbxCommon.Id | None) -> None:
        self._node.author, self._node.collection = shared_id(author), collection

    author: Field[str, str] = Field(
        _item.author.value,
        write=lambda item, value: item._set_text("author", value),
        doc="The author of the model. The game finds a model by its name and its author.",
    )
    rotation: Field[Rotation, Sequence[float]] = Field(
        together(_item.yaw, _item.pitch, _item.roll),
        ROTATION,
        write=lambda item, value: store(item._node, Rotation._fields, value),
        doc="The rotation in radians.",
    )

    def _set_optional(self, names: tuple[str, ...], values: Sequence[float] | None) -> None:
        """Sets fields that old versions lack. Outside a map, None stands for their defaults."""
        is_stored = stores(self._node, names[0])
        if values is None and not self._is_in_map:
            values = [getattr(BLANK, name) for name in names] if is_stored else None
        if is_stored != (values is not None):
            problem = "always have" if is_stored else "do not store"
            raise WriteError(f"this map's items, of version {self._node.version}, {problem} one")
        if values is not None:
            store(self._node, names, values)

    pivot: Field[Vec3 | None, Sequence[float] | None] = Field(
        together(_item.pivot_x, _item.pivot_y, _item.pivot_z),
        VEC3,
        optional=True,
        write=lambda item, value: item._set_optional(PIVOT, value),
        doc="The offset in metres from the point that the model turns about. The oldest versions have None.",
    )
    scale: Field[float | None, float | None] = Field(
        _item.scale,
        optional=True,
        write=lambda item, value: item._set_optional(("scale",), None if value is None else [value]),
        doc="The factor by which the model is enlarged. The oldest versions have None.",
    )

    def _update_cell(self) -> None:
        """Sets the cell from the position. An item outside all cells gets `NO_CELL`."""
        cell = NO_CELL
        with suppress(ValueError, OverflowError):  # The position is not finite, or the cells are not known.
            cell = self._context.cell_at(self.position)
        store(self._node, CELL, cell if all(0 <= one < NO_CELL.x for one in cell) else NO_CELL)

    cell: Field[Int3, Sequence[int]] = Field(
        together(_item.cell_x, _item.cell_y, _item.cell_z),
        INT3,
        write=lambda item, value: store(item._node, CELL, value),
        doc="The cell that the item belongs to. It is updated with `position`, unless it is (255, 255, 255).",
    )
    animation_offset = Field(
        in_slot("_animation_offset"), BYTE, doc="Where a moving item starts, in eighths of its cycle."
    )

    def _set_position(self, value: Sequence[float]) -> None:
        before = self.position
        store(self._node, XYZ, value)
        if self._context.map_id and self.cell != NO_CELL and self.position != before:
            self._update_cell()

    position: Field[Vec3, Sequence[float]] = Field(
        together(_item.x, _item.y, _item.z), VEC3, write=_set_position, doc="The position in metres."
    )

    def _get_skin(self) -> Skin | None:
        file = read_file_ref(getattr(self._node, "skin", None))
        foreground = read_file_ref(readable(self._foreground))
        return Skin(file, foreground) if file or foreground else None

    def _set_skin(self, value: Skin | None) -> None:
        skin, stored = Skin() if value is None else require_type(value, Skin), self._node
        if skin == (self.skin or Skin()):
            return
        if skin.parent_file or skin.text:
            raise WriteError("an item's skin has only a file and a foreground")
        if stored.version < since(GbxItem.ItemPlacement, "skin"):
            raise WriteError(f"this map's items, of version {stored.version}, do not store one")
        file, foreground = (attachments.item_file(one) if one else None for one in skin[:2])
        self._require_room("_foreground", foreground)
        self._foreground, stored.skin = foreground, file
        stored.flags = stored.flags | HAS_SKIN if file else stored.flags & ~HAS_SKIN
        conform(stored)

    skin: Field[Skin | None, Skin | None] = Field(
        _get_skin, write=_set_skin, doc="The picture on a sign or screen, or None."
    )

    def _store_waypoint(self, value: Waypoint | None) -> None:
        self._node.waypoint = attachments.new_inline_waypoint(value, self._node.waypoint)
