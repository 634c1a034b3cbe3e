"""Items."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from types import EllipsisType
from typing import Any

from mapksy._core.codecs import require_type
from mapksy._core.points import Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform, stores
from mapksy._kaitai.spec_constants import bits, newest, since
from mapksy.gbx._file.columns import Rest, twin
from mapksy.gbx._file.text import read_file_ref
from mapksy.gbx._map import attachments
from mapksy.gbx._map.element import GAMES_AUTHOR, Color, Element, byte, fitted, slot_for
from mapksy.gbx._map.element_chunks import default_row
from mapksy.gbx._map.loaded import CELL, ITEM_COLUMNS, PIVOT
from mapksy.gbx._map.tables import Home, Loose, Record
from mapksy.gbx._map.values import Int3, Rotation, Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_item import GbxItem

HAS_SKIN = bits(GbxItem.ItemPlacement, "skin").mask
NEW = Loose(Home(GbxItem.ItemPlacement, newest(GbxItem.ItemPlacement)))
BLANK = blank(GbxItem.ItemPlacement)
NO_CELL = Int3(BLANK.cell_x, BLANK.cell_y, BLANK.cell_z)
_RECORD: Record = {name: value for name, value in vars(BLANK).items() if name in ITEM_COLUMNS}
_RECORD |= {"rest": attachments.new_item(BLANK)} | default_row("items")
_tuple = tuple.__new__


def cell_for(position: Sequence[float], home: Home) -> Record:
    """An item that is outside all cells is counted to none."""
    with suppress(ValueError, OverflowError):
        cell = attachments.cell_at(position, home)
        if all(0 <= one < none for one, none in zip(cell, NO_CELL, strict=True)):
            return dict(zip(CELL, cell, strict=True))
    return dict(zip(CELL, NO_CELL, strict=True))


class Item(Element):
    """An object that is placed freely, from ManiaPlanet on. Lengths are metres, with y up.

    A new or removed item joins the list that it is put in. One that has a place goes in as a copy.
    Unless `waypoint` is given, one of the game's gates gets its own when it joins a map.
    """

    __slots__ = ()
    _shown = ("model", "position")
    _name = "model"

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
        self._store, self._row = NEW, dict(_RECORD)
        self.model, self.author, self.position, self.rotation = model, author, position, rotation
        if skin is not None:
            self.skin = skin
        self._give(waypoint, color)

    @property
    def model(self) -> str:
        """The name of one of the game's items, or the path of a custom one."""
        return self._store.model[self._row].value  # type: ignore[no-any-return]

    @model.setter
    def model(self, value: str) -> None:
        self._rename(value)

    @staticmethod
    def _kind_by_name(name: str) -> WaypointKind | None:
        is_gate = name.startswith("Gate") and not attachments.is_custom(name)
        return attachments.kind_of_name(name) if is_gate else None

    def _set_origin(self, author: str, collection: GbxCommon.Id | None) -> None:
        self._set(author=slot_for(author), collection=collection)

    @property
    def author(self) -> str:
        """The model's author, by which the game finds it too."""
        return self._store.author[self._row].value  # type: ignore[no-any-return]

    @author.setter
    def author(self, value: str) -> None:
        self._set(**self._renamed("author", value))

    @property
    def rotation(self) -> Rotation:
        store, row = self._store, self._row
        return _tuple(Rotation, (store.yaw[row], store.pitch[row], store.roll[row]))

    @rotation.setter
    def rotation(self, value: Sequence[float]) -> None:
        self._set(**fitted(self._holder, Rotation._fields, value))

    @property
    def pivot(self) -> Vec3 | None:
        """None in the oldest versions."""
        store, row = self._store, self._row
        if hasattr(self._holder, "pivot_x"):
            return _tuple(Vec3, (store.pivot_x[row], store.pivot_y[row], store.pivot_z[row]))
        return None

    @pivot.setter
    def pivot(self, value: Sequence[float] | None) -> None:
        self._set_optional(PIVOT, value)

    @property
    def scale(self) -> float | None:
        """None in the oldest versions."""
        return self._store.scale[self._row] if hasattr(self._holder, "scale") else None

    @scale.setter
    def scale(self, value: float | None) -> None:
        self._set_optional(("scale",), None if value is None else [value])

    def _set_optional(self, names: tuple[str, ...], values: Sequence[float] | None) -> None:
        holder = self._holder
        if values is None and isinstance(self._store, Loose):
            self._set(**{name: getattr(BLANK, name) for name in names})
        elif stores(holder, names[0]) != (values is not None):
            does = "do not store" if values is not None else "always have"
            raise WriteError(f"this map's items, of version {holder.version}, {does} one")
        elif values is not None:
            self._set(**fitted(holder, names, values))

    @property
    def cell(self) -> Int3:
        """The cell that the editor counts it to. It follows `position`, unless it is (255, 255, 255)."""
        store, row = self._store, self._row
        return _tuple(Int3, (store.cell_x[row], store.cell_y[row], store.cell_z[row]))

    @cell.setter
    def cell(self, value: Sequence[int]) -> None:
        self._set(**fitted(self._holder, CELL, value))

    @property
    def animation_offset(self) -> int:
        """In eighths of a cycle."""
        return self._store.animation_offset[self._row]  # type: ignore[no-any-return]

    @animation_offset.setter
    def animation_offset(self, value: int) -> None:
        self._set(animation_offset=byte(value))

    @property
    def position(self) -> Vec3:
        store, row = self._store, self._row
        return _tuple(Vec3, (store.x[row], store.y[row], store.z[row]))

    @position.setter
    def position(self, value: Sequence[float]) -> None:
        changes, home = fitted(self._holder, "xyz", value), self._store.home
        position = tuple(changes.values())
        if not home.is_new and self.cell != NO_CELL and position != self.position:
            changes |= cell_for(position, home)
        self._set(**changes)

    @property
    def skin(self) -> Skin | None:
        file = read_file_ref(getattr(self._holder, "skin", None))
        foreground = read_file_ref(self._store.foreground[self._row])
        return Skin(file, foreground) if file or foreground else None

    @skin.setter
    def skin(self, value: Skin | None) -> None:
        skin, store = Skin() if value is None else require_type(value, Skin), self._store
        if skin == (self.skin or Skin()):
            return
        if skin.parent_file or skin.text:
            raise WriteError("an item's skin has only a file and a foreground")
        if self._holder.version < since(GbxItem.ItemPlacement, "skin"):
            raise WriteError(f"this map's items, of version {self._holder.version}, do not store one")
        file, foreground = (attachments.item_file(one) if one else None for one in skin[:2])
        flags = store.flags[self._row] & ~HAS_SKIN | (HAS_SKIN if file else 0)
        self._set(flags=flags, foreground=foreground, rest=self._rest_with(flags=flags, skin=file))

    def _rest_with(self, **fields: Any) -> Rest[Any]:
        rest: Rest[Any] = self._store.rest[self._row]
        return rest.around(conform(twin(rest.holder, **fields)))

    def _with_waypoint(self, value: Waypoint | None) -> Record:
        return {
            "rest": self._rest_with(waypoint=attachments.new_inline_waypoint(value, self._holder.waypoint))
        }
