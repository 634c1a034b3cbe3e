"""Blocks."""

from __future__ import annotations

import math
from array import array
from collections.abc import Sequence
from functools import reduce
from operator import index, or_
from types import EllipsisType
from typing import Any

from mapksy._core.points import Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.spec_constants import bits, newest, since
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import has_place
from mapksy.gbx._file.columns import Rest, twin
from mapksy.gbx._map import attachments
from mapksy.gbx._map.element import GAMES_AUTHOR, Color, Element, fitted, slot_for
from mapksy.gbx._map.element_chunks import PLACEMENT, default_row
from mapksy.gbx._map.tables import Home, Loose, Record
from mapksy.gbx._map.values import Int3, Rotation, Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon

GROUND, GHOST, FREE, HAS_SKIN, HAS_WAYPOINT = (
    bits(GbxBlock.Block, name).mask for name in ("is_ground", "is_ghost", "is_free", "skin", "waypoint")
)
BRINGS_FIELDS = reduce(
    or_, (mask for name, (_, mask) in GbxBlock.Block._ksy.bits if name in GbxBlock.Block._ksy.fields)
)
FIRST_WITH_GHOSTS, FIRST_WITH_WAYPOINTS = (since(GbxBlock.Block, name) for name in ("is_ghost", "waypoint"))
ON_GRID: Record = dict.fromkeys(("is_free", *PLACEMENT), 0)
_NO_CELL: Record = dict.fromkeys(("x", "y", "z", "direction"), 0)
"""What the game stores for a free block."""

NEW = Loose(Home(GbxBlock.Block, newest(GbxBlock.Layout)))
_BLANK = blank(GbxBlock.Block, version=NEW.home.version)
_RECORD: Record = {"rest": Rest(_BLANK, _BLANK), "name": _BLANK.name, "flags": 0}
_RECORD |= _NO_CELL | default_row("blocks")
_PLACEMENT_NODE = node(GbxBlock.FreePlacement)
_tuple = tuple.__new__


class Block(Element):
    """A block on the grid or, with a `position`, a free one (Trackmania 2020). Cells have y up.

    A new or removed block joins the list that it is put in. One that has a place goes in as a copy.
    Unless `waypoint` is given, a start, checkpoint or finish gets its own when it joins a map.
    """

    __slots__ = ()
    _shown = ("name", "grid_coord", "direction")
    _name = "name"

    def __init__(
        self,
        name: str,
        grid_coord: Sequence[int] = (0, 0, 0),
        direction: int = 0,
        *,
        is_ground: bool = False,
        position: Sequence[float] | None = None,
        rotation: Sequence[float] | None = None,
        skin: Skin | None = None,
        waypoint: Waypoint | str | EllipsisType | None = ...,
        color: Color | str | int = Color.NONE,
    ) -> None:
        self._store, self._row = NEW, _RECORD | {"flags": GROUND if is_ground else 0}
        self.name, self.grid_coord, self.direction = name, grid_coord, direction
        if position is not None:
            self.position = position
        if rotation is not None:
            self.rotation = rotation
        if skin is not None:
            self.skin = skin
        self._give(waypoint, color)

    @property
    def name(self) -> str:
        """The model, such as "StadiumRoadMain"."""
        return self._store.name[self._row].value  # type: ignore[no-any-return]

    @name.setter
    def name(self, value: str) -> None:
        self._rename(value)

    @staticmethod
    def _kind_by_name(name: str) -> WaypointKind | None:
        return None if attachments.is_custom(name) else attachments.kind_of_name(name)

    def _set_origin(self, author: str, collection: GbxCommon.Id | None) -> None:
        if type(self._holder) is GbxBlock.Block and (author != GAMES_AUTHOR or self.flags & HAS_SKIN):
            self._set(**self._with_flags(self.flags | HAS_SKIN, author=slot_for(author)))

    @property
    def direction(self) -> int:
        """Quarter turns: 0 north (+z), 1 east, 2 south, 3 west. More occur."""
        return self._store.direction[self._row]  # type: ignore[no-any-return]

    @direction.setter
    def direction(self, value: int) -> None:
        self._set(**fitted(self._holder, ("direction",), [value]))

    @property
    def flags(self) -> int:
        """The stored word, which also holds the block's variant. What a bit brings comes and goes with it."""
        return self._store.flags[self._row]  # type: ignore[no-any-return]

    @flags.setter
    def flags(self, value: int) -> None:
        changes, is_free = self._with_flags(value), bool(value & FREE)
        if is_free != self.is_free and (self.is_free or self._store.home.has_free_blocks):
            changes = (
                self._freed(self.world_position or (0, 0, 0)) if is_free else self._on_grid()
            ) | changes
        self._set(**changes)

    def _with_flags(self, flags: int, **fields: Any) -> Record:
        changes = fitted(holder := self._holder, ("flags",), [index(flags)])
        if fields or (flags ^ self.flags) & BRINGS_FIELDS:
            changes["rest"] = self._store.rest[self._row].around(conform(twin(holder, **changes, **fields)))
        return changes

    @property
    def coord(self) -> Int3:
        """The stored cell. From ManiaPlanet on, x and z are one more than in `grid_coord`."""
        store, row = self._store, self._row
        return _tuple(Int3, (store.x[row], store.y[row], store.z[row]))

    @coord.setter
    def coord(self, value: Sequence[int]) -> None:
        self._set(**fitted(self._holder, "xyz", value))

    @property
    def grid_coord(self) -> Int3:
        """The cell as the editor counts it. A free block has (-1, 0, -1) in a map."""
        store, row = self._store, self._row
        shift = store.home.shift
        return _tuple(Int3, (store.x[row] - shift, store.y[row], store.z[row] - shift))

    @grid_coord.setter
    def grid_coord(self, value: Sequence[int]) -> None:
        self._set(**self._in_cell(value))

    def _in_cell(self, cell: Sequence[int]) -> Record:
        if len(cell := tuple(cell)) != 3:
            raise ValueError("expected 3 numbers")
        (x, y, z), shift = map(index, cell), self._store.home.shift
        # A new block may be meant for either kind of map, so it takes what the shifted kind has room for too.
        lent = int(self._store.home.is_new and -1 in (x, z))
        try:
            fitted(self._holder, "xyz", (x + shift + lent, y, z + shift + lent))
        except ValueError as error:
            raise ValueError(f"{error}, and adds {shift} to x and z" if shift else error) from None
        return {"x": x + shift, "y": y, "z": z + shift}

    @property
    def world_position(self) -> Vec3 | None:
        """Metres: the lowest corner of its cell, or a free block's `position`. None for a new block on the grid."""
        home = self._store.home
        if self.is_free or (size := home.cell_size) is None:
            return self.position
        x, y, z = self.grid_coord
        return Vec3(float(x * size.x), float((y - home.ground) * size.y), float(z * size.z))

    @property
    def is_ground(self) -> bool:
        """Whether it has its shape for the ground, not the one for the air."""
        return bool(self._store.flags[self._row] & GROUND)

    @is_ground.setter
    def is_ground(self, value: bool) -> None:
        self._set(flags=self.flags | GROUND if value else self.flags & ~GROUND)

    @property
    def is_ghost(self) -> bool:
        """Whether it may overlap other blocks."""
        return bool(self._store.flags[self._row] & GHOST) and self._store.home.version >= FIRST_WITH_GHOSTS

    @is_ghost.setter
    def is_ghost(self, value: bool) -> None:
        if self._store.home.version >= FIRST_WITH_GHOSTS:
            self._set(flags=self.flags | GHOST if value else self.flags & ~GHOST)
        elif value:
            raise WriteError("games before ManiaPlanet have no ghost blocks")

    @property
    def is_free(self) -> bool:
        return bool(self._store.is_free[self._row])

    @property
    def position(self) -> Vec3 | None:
        """Metres, or None unless the block is free.

        Setting it makes the block free, with its direction as its rotation. None puts it in the cell where it is.
        """
        store, row = self._store, self._row
        if store.is_free[row]:
            return _tuple(Vec3, (store.free_x[row], store.free_y[row], store.free_z[row]))
        return None

    @position.setter
    def position(self, value: Sequence[float] | None) -> None:
        if value is not None:
            self._set(**(_placed(PLACEMENT[:3], value) if self.is_free else self._freed(value)))
        elif self.is_free:
            self._set(**self._on_grid())

    def _freed(self, position: Sequence[float]) -> Record:
        yaw = (0, -1, 2, 1)[self.direction % 4] * math.pi / 2
        placement = _placed(PLACEMENT[:3], position) | _placed(PLACEMENT[3:], (yaw, 0, 0))
        return placement | _NO_CELL | {"is_free": True, "flags": self.flags & ~GHOST | FREE}

    def _on_grid(self) -> Record:
        """A cell or a direction that it was given while it was free counts."""
        changes, home = ON_GRID | {"flags": self.flags & ~FREE}, self._store.home
        position, rotation = self.position, self.rotation
        assert position and rotation
        if not any(self.coord):
            changes |= self._in_cell(attachments.cell_at(position, home))
        return changes | {"direction": self.direction or round(-rotation.yaw / (math.pi / 2)) % 4}

    @property
    def rotation(self) -> Rotation | None:
        """Radians, or None unless the block is free."""
        store, row = self._store, self._row
        if store.is_free[row]:
            return _tuple(Rotation, (store.free_yaw[row], store.free_pitch[row], store.free_roll[row]))
        return None

    @rotation.setter
    def rotation(self, value: Sequence[float]) -> None:
        if not self.is_free:
            raise WriteError("only a free block has one; set its position first")
        self._set(**_placed(PLACEMENT[3:], value))

    @property
    def skin(self) -> Skin | None:
        return attachments.read_skin(getattr(self._holder, "skin", None))

    @skin.setter
    def skin(self, value: Skin | None) -> None:
        home = self._store.home
        if value == self.skin:
            return
        if not has_place(type(self._holder), "skin"):
            raise WriteError("this kind of block cannot have one")
        ref = attachments.new_skin(value, home.has_old_ids, home.file_ref_version)
        self._set(**self._with_flags(self.flags | HAS_SKIN, skin=ref))

    def _with_waypoint(self, value: Waypoint | None) -> Record:
        if self._store.home.version < FIRST_WITH_WAYPOINTS or not has_place(type(self._holder), "waypoint"):
            raise WriteError("in this game a block's name makes it a start, checkpoint or finish", "waypoint")
        if value is None:
            return self._with_flags(self.flags & ~HAS_WAYPOINT)
        ref = attachments.new_waypoint(value, getattr(self._holder, "waypoint", None))
        return self._with_flags(self.flags | HAS_WAYPOINT, waypoint=ref)


def _placed(names: tuple[str, ...], values: Sequence[float]) -> Record:
    """As a map keeps them, in 32 bits."""
    numbers = fitted(_PLACEMENT_NODE, tuple(name.removeprefix("free_") for name in names), values)
    return dict(zip(names, array("f", numbers.values()), strict=True))
