"""Blocks: the pieces of road and scenery that a map is built from."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from operator import index, or_
from types import EllipsisType
from typing import Any, ClassVar, Self

from mapksy._core.codecs import FLAG
from mapksy._core.field_paths import computed, path, together
from mapksy._core.fields import Field
from mapksy._core.points import Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.spec_constants import bits, newest, since
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import has_place
from mapksy.gbx._file.columns import twin
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map.elements import attachments
from mapksy.gbx._map.elements.base import GAMES_AUTHOR, Element, shared_id
from mapksy.gbx._map.elements.element_chunks import FREE, PLACEMENT
from mapksy.gbx._map.elements.fields import in_bits, in_placement, require_fit, store
from mapksy.gbx._map.elements.list_context import ListContext
from mapksy.gbx._map.values import INT3, Int3, Rotation, Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.enums import Color
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_waypoint import GbxWaypoint

GHOST, HAS_SKIN, HAS_WAYPOINT = (bits(GbxBlock.Block, name).mask for name in ("is_ghost", "skin", "waypoint"))
OPTIONAL_FIELDS = {
    name: mask for name, (_, mask) in GbxBlock.Block._ksy.bits if name in GbxBlock.Block._ksy.fields
}
"""The fields that a block stores only if a flag is set, each with that flag."""
ADDS_FIELDS = reduce(or_, OPTIONAL_FIELDS.values())
FIRST_WITH_GHOSTS, FIRST_WITH_WAYPOINTS = (since(GbxBlock.Block, name) for name in ("is_ghost", "waypoint"))
XYZ = ("x", "y", "z")

_NEW = ListContext(GbxBlock.Block, newest(GbxBlock.Layout))
BLANK = blank(GbxBlock.Block, version=_NEW.version)
_FREE_PLACEMENT = node(GbxBlock.FreePlacement)
_tuple = tuple.__new__
_block = path(GbxBlock.Block)
_cell = together(_block.x, _block.y, _block.z)


class Block(Element):
    """A block on the map's grid of cells or, with a `position`, a free block (Trackmania 2020 only). y is up.

    Adding a new or removed block to a list adds the object itself. A block that is already in a map is copied.
    A start, checkpoint or finish gets its waypoint when it joins a map, unless `waypoint` is given.
    """

    __slots__ = ("_placement",)
    _placement: bytes | None
    """The stored position and rotation of a free block."""
    _shown = ("name", "grid_coord", "direction")
    _name_field, _driven, _skin_bit = "name", ("direction", *XYZ, "_placement"), HAS_SKIN
    _column_names: ClassVar = Element._column_names | {
        "coord": (),
        "position": ("position_x", "position_y", "position_z"),
    }

    def __init__(
        self,
        name: str,
        grid_coord: Sequence[int] = (0, 0, 0),
        direction: int = 0,
        *,
        variant: int = 0,
        is_ground: bool = False,
        position: Sequence[float] | None = None,
        rotation: Sequence[float] | None = None,
        skin: Skin | None = None,
        waypoint: Waypoint | str | EllipsisType | None = ...,
        color: Color | str | int = Color.NONE,
    ) -> None:
        self._start(_NEW, made := twin(BLANK), made)
        self._placement = None
        self.name, self.grid_coord, self.direction = name, grid_coord, direction
        if variant != 0:
            self.variant = variant
        if is_ground:
            self.is_ground = True
        if position is not None:
            self.position = position
        if rotation is not None:
            self.rotation = rotation
        if skin is not None:
            self.skin = skin
        self._finish(waypoint, color)

    def _take_state(self, other: Self) -> None:
        super()._take_state(other)
        self._placement = other._placement

    def copy(self) -> Self:
        """An independent copy that is in no list."""
        made = super().copy()
        if not made._node.flags & ADDS_FIELDS:
            return made
        # In real maps, no two blocks share a waypoint.
        if waypoint := target(getattr(made._node, "waypoint", None)):
            made._node.waypoint = blank(GbxWaypoint.Ref, node=twin(waypoint))
        if hasattr(made._node, "card_events"):  # Saving numbers the strings in this list in place.
            made._node.card_events = list(made._node.card_events)
        return made

    name: Field[str, str] = Field(
        _block.name.value,
        write=Element._rename,
        doc='The name of the block\'s model, such as "StadiumRoadMain".',
    )

    @staticmethod
    def _kind_by_name(name: str) -> WaypointKind | None:
        return attachments.kind_of_name(name)

    def _set_origin(self, author: str, collection: GbxCommon.Id | None) -> None:
        if type(self._node) is GbxBlock.Block and (author != GAMES_AUTHOR or self.flags & HAS_SKIN):
            self._store_flags(self.flags | HAS_SKIN, author=shared_id(author))

    def _set_direction(self, value: int) -> None:
        require_fit(self._node, ("direction",), (value,))
        self._node.direction = index(value)

    direction: Field[int, int] = Field(
        _block.direction,
        write=_set_direction,
        doc="Quarter turns: 0 is north (+z), 1 east, 2 south and 3 west. Some baked blocks have higher values.",
    )

    def _set_flags(self, flags: int) -> None:
        require_fit(self._node, ("flags",), (flags := index(flags),))
        if self.is_free and not flags & FREE:
            self.position = None
        elif flags & FREE and not self.is_free and self._context.has_free_blocks:
            self._set_position(self.world_position or (0, 0, 0))
        self._store_flags(flags)

    def _store_flags(self, flags: int, **fields: Any) -> None:
        """Sets the flags and these fields, and adds or removes the other fields that depend on the flags."""
        changed = flags ^ self._node.flags
        store(self._node, ("flags",), [flags])
        if fields or changed & ADDS_FIELDS:
            vars(self._node).update(fields)
            conform(self._node)

    flags: Field[int, int] = Field(
        _block.flags,
        write=_set_flags,
        doc="The raw flags. Setting the skin or waypoint bit adds that field, and clearing the bit removes it.",
    )
    variant = Field(
        in_bits(bits(GbxBlock.Block, "variant")),
        doc="Which shape of its model the block has, from 0 to 63, such as the straight or the curve of a road.",
    )
    coord: Field[Int3, Sequence[int]] = Field(
        _cell,
        INT3,
        write=lambda block, cell: store(block._node, XYZ, cell),
        doc="The cell as it is stored. From ManiaPlanet on, x and z are one more than in `grid_coord`.",
    )

    def _get_grid_coord(self) -> Int3:
        stored, shift = self._node, self._context.shift
        return _tuple(Int3, (stored.x - shift, stored.y, stored.z - shift))

    def _set_grid_coord(self, cell: Sequence[int]) -> None:
        if len(cell := tuple(cell)) != 3:
            raise ValueError("expected 3 numbers")
        x, y, z = map(index, cell)
        stored, shift = self._node, self._context.shift
        # A new block can be meant for any game, so it accepts the -1 that fits from ManiaPlanet on.
        room = 1 if self._context.map_id is None and -1 in (x, z) else shift
        try:
            require_fit(stored, XYZ, (x + room, y, z + room))
        except ValueError as error:
            raise ValueError(f"{error}, and adds {shift} to x and z" if shift else error) from None
        stored.x, stored.y, stored.z = x + shift, y, z + shift

    grid_coord: Field[Int3, Sequence[int]] = Field(
        computed(_get_grid_coord, _cell),
        write=_set_grid_coord,
        doc="The cell as the game's editor counts it. A free block in a map has (-1, 0, -1).",
    )

    @property
    def world_position(self) -> Vec3 | None:
        """The lowest corner of the block's cell in metres, or a free block's `position`.

        It is None for a block on the grid that has not been in a map yet, or if mapksy does not know at which height
        the map's cells start, as in a Lagoon map without items.
        """
        context = self._context
        if self.is_free or (size := context.cell_size) is None or context.ground is None:
            return self.position
        x, y, z = self._get_grid_coord()
        return _tuple(Vec3, (float(x * size.x), float((y - context.ground) * size.y), float(z * size.z)))

    is_ground = Field(
        in_bits(bits(GbxBlock.Block, "is_ground")),
        FLAG,
        doc="Whether the block has its shape for standing on the ground, not its shape for the air.",
    )

    def _get_is_ghost(self) -> bool:
        return bool(self._node.flags & GHOST) and self._context.version >= FIRST_WITH_GHOSTS

    def _set_is_ghost(self, value: bool) -> None:
        if self._context.version >= FIRST_WITH_GHOSTS:
            self._store_flags(self.flags | GHOST if value else self.flags & ~GHOST)
        elif value:
            raise WriteError("games before ManiaPlanet have no ghost blocks")

    is_ghost: Field[bool, bool] = Field(
        computed(_get_is_ghost, _block.flags),
        write=_set_is_ghost,
        doc="Whether it is a ghost block, which may overlap other blocks. They exist from ManiaPlanet on.",
    )

    @property
    def is_free(self) -> bool:
        """Whether the block is off the grid, and has a `position` and a `rotation`."""
        return self._placement is not None

    def _set_position(self, value: Sequence[float] | None) -> None:
        if value is None:
            self._return_to_grid()
            return
        rotation = self.rotation or ((0, -1, 2, 1)[self.direction % 4] * math.pi / 2, 0, 0)
        require_fit(_FREE_PLACEMENT, XYZ, position := tuple(value))
        placement = PLACEMENT.pack(*position, *rotation)
        self._require_room("_placement", placement)
        if not self.is_free:
            self._store_flags(self.flags & ~GHOST | FREE)
            self.coord, self.direction = (0, 0, 0), 0
        self._placement = placement

    def _return_to_grid(self) -> None:
        """A cell or a direction that was set while the block was free is kept."""
        position, rotation = self.position, self.rotation
        if position and rotation:
            direction = self.direction or round(-rotation.yaw / (math.pi / 2)) % 4
            if not any(self.coord):
                self._set_grid_coord(self._context.cell_at(position))
            self.direction, self._placement = direction, None
            self._store_flags(self.flags & ~FREE)

    position: Field[Vec3 | None, Sequence[float] | None] = Field(
        in_placement(Vec3),
        write=_set_position,
        doc="""The position of a free block in metres, or None for a block on the grid.

        Setting it makes the block free, and turns its direction into a rotation.
        Setting None moves the block to the cell that it is in.
        """,
    )

    def _set_rotation(self, value: Sequence[float]) -> None:
        if (position := self.position) is None:
            raise WriteError("only a free block has one; set its position first")
        require_fit(_FREE_PLACEMENT, Rotation._fields, rotation := tuple(value))
        self._placement = PLACEMENT.pack(*position, *rotation)

    rotation: Field[Rotation | None, Sequence[float]] = Field(
        in_placement(Rotation),
        write=_set_rotation,
        doc="The rotation of a free block in radians, or None for a block on the grid.",
    )

    def _get_skin(self) -> Skin | None:
        return attachments.read_skin(getattr(self._node, "skin", None))

    def _set_skin(self, value: Skin | None) -> None:
        if value == self.skin:
            return
        if not has_place(type(self._node), "skin"):
            raise WriteError("this kind of block cannot have one")
        ref = attachments.new_skin(value, self._context.has_old_ids, self._context.file_ref_version)
        self._store_flags(self.flags | HAS_SKIN, skin=ref)

    skin: Field[Skin | None, Skin | None] = Field(
        _get_skin, write=_set_skin, doc="The picture on a sign or screen, or None."
    )

    def _store_waypoint(self, value: Waypoint | None) -> None:
        if self._context.version < FIRST_WITH_WAYPOINTS or not has_place(type(self._node), "waypoint"):
            raise WriteError("in this game a block's name makes it a start, checkpoint or finish", "waypoint")
        if value is None:
            self._store_flags(self.flags & ~HAS_WAYPOINT)
        else:
            ref = attachments.new_waypoint(value, getattr(self._node, "waypoint", None))
            self._store_flags(self.flags | HAS_WAYPOINT, waypoint=ref)
