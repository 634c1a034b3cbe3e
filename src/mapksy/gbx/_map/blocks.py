"""Blocks and items.

Each node has a `home`, the list that it is in, and carries what the file keeps for it in other chunks: `free`
(as bytes), `color`, `lightmap_quality`, `macroblock`, `animation_offset` and `foreground`. `_elements` moves those
to and fro.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import index
from typing import Any, TypeVar

from mapksy._core.views import Codec, Field, Vec3, View, named
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.tree import node, row, serialize
from mapksy.gbx._engine.chunks import END
from mapksy.gbx._engine.links import new_id
from mapksy.gbx._engine.text import new_file_ref, read_file_ref
from mapksy.gbx._map import attachments as _attachments
from mapksy.gbx._map.values import OPTIONAL, Int3, Rotation, Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements

GROUND, HAS_SKIN, HAS_WAYPOINT, GHOST, FREE = (1 << bit for bit in (12, 15, 20, 28, 29))
ITEM_HAS_SKIN = 1 << 2
T = TypeVar("T")
FREE_PLACEMENT = row(GbxBlock.FreePlacement)
_tuple, _unpack_free = tuple.__new__, FREE_PLACEMENT.unpack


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


@dataclass(eq=False)
class Home:
    """What a block or item needs to know of its list and its game. The defaults are for one in no map."""

    version: int = 6
    shift: int = 0
    """What is added to x and z in the stored cell."""
    has_old_ids: bool = False
    file_ref_version: int = 3
    has_free_blocks: bool = True
    names_tell_waypoints: bool = False
    errors: dict[str, ParseError] = field(default_factory=dict)
    """For what the nodes should carry but cannot, since its chunk is not usable."""


LOOSE = Home()


def _announce(cls: Any, *names: str) -> None:
    """CPython keeps instances small only if their attributes are among those of the class's first instances."""
    first = object.__new__(cls)
    for name in ("home", "color", "lightmap_quality", "macroblock", *names):
        setattr(first, name, None)


_announce(GbxBlock.Block, "free")
_announce(GbxItem.ItemPlacement, "wrapper")


class _Carried(Field[T]):
    """What a node carries for another chunk. It has the attribute only where the value is not the default."""

    def __init__(self, name: str, default: int, codec: Codec, doc: str) -> None:
        def get(element: _Element) -> Any:
            return codec.load(element._carried(name, default))

        def set_(element: _Element, value: Any) -> None:
            try:
                setattr(element._node, name, codec.store(value))
            except (TypeError, ValueError) as error:
                raise WriteError(str(error), name) from None

        property.__init__(self, get, set_)
        self.__doc__ = doc


def _three(name: str, values: Sequence[Any]) -> tuple[Any, Any, Any]:
    try:
        first, second, third = values
    except (TypeError, ValueError):
        raise WriteError(f"expected 3 numbers, not {values!r}", name) from None
    return first, second, third


class _Name(Field[str]):
    """A string slot, which is replaced and never changed."""

    def __init__(self, name: str, cls: Any, doc: str) -> None:
        super().__init__(f"{name}.value", doc=doc)
        self._cls = cls

    def _set(self, view: Any, value: Any) -> None:
        try:
            slot = new_id(str.__str__(value), getattr(view._node, self._name, None), self._cls)
        except (TypeError, ValueError) as error:
            raise WriteError(str(error), self._name) from None
        setattr(view._node, self._name, slot)


class _Element(View):
    __slots__ = ()

    color = _Carried[Color | int]("color", 0, named(Color, GbxMapElements.Color), "Trackmania 2020 only.")
    lightmap_quality = _Carried[LightmapQuality | int](
        "lightmap_quality", 0, named(LightmapQuality, GbxMapElements.LightmapQuality), "Trackmania 2020 only."
    )
    macroblock = _Carried[int | None]("macroblock", -1, OPTIONAL, "The same for all that were placed as one.")

    def _carried(self, name: str, default: Any) -> Any:
        if error := self._node.home.errors.get(name):
            raise error.with_traceback(None)
        return getattr(self._node, name, default)

    def _set_flag(self, bit: int, is_set: bool) -> None:
        self._node.flags = self._node.flags & ~bit | (bit if is_set else 0)

    @property
    def waypoint(self) -> Waypoint | None:
        """Stored from ManiaPlanet on. `waypoint_kind` answers in every game."""
        return _attachments.read_waypoint(getattr(self._node, "waypoint", None))

    @waypoint.setter
    def waypoint(self, value: Waypoint | str | None) -> None:
        value = Waypoint(value) if isinstance(value, str) else value
        if value != self.waypoint:
            self._set_waypoint(value)

    def _set_waypoint(self, value: Waypoint | None) -> None:
        raise NotImplementedError

    @property
    def waypoint_kind(self) -> WaypointKind | None:
        """From the waypoint's tag. Games before ManiaPlanet store none, so there it is inferred from the name."""
        if waypoint := self.waypoint:
            return _attachments.kind_of_tag(waypoint.tag)
        return (
            _attachments.kind_of_name(self._node.name.value) if self._node.home.names_tell_waypoints else None
        )


class Block(_Element):
    """A block on the grid or, with a `position`, a free one (Trackmania 2020). Cells have y up.

    A block that is put in a map's list belongs to that map from then on. One from another map is copied.
    """

    __slots__ = ()
    _shown = ("name", "grid_coord", "direction")

    name = _Name("name", GbxCommon.Id, 'The model, such as "StadiumRoadMain".')
    direction = Field[int](
        "direction", doc="Quarter turns: 0 north (+z), 1 east, 2 south, 3 west. More occur."
    )
    flags = Field[int]("flags", doc="The stored word, which also holds the block's variant.")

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
        waypoint: Waypoint | str | None = None,
        color: Color | str | int = Color.NONE,
    ) -> None:
        self._node = node(GbxBlock.Block, direction=direction, flags=0)
        self._node.home = LOOSE
        self.name, self.grid_coord, self.is_ground, self.position = name, grid_coord, is_ground, position
        self.skin, self.waypoint, self.color = skin, waypoint, color
        if rotation is not None:
            self.rotation = rotation

    @property
    def coord(self) -> Int3:
        """The stored cell. From ManiaPlanet on, x and z are one more than in `grid_coord`."""
        block = self._node
        return _tuple(Int3, (block.x, block.y, block.z))

    @coord.setter
    def coord(self, value: Sequence[int]) -> None:
        self._node.x, self._node.y, self._node.z = _three("coord", value)

    @property
    def grid_coord(self) -> Int3:
        """The cell as the editor counts it. It means nothing for a free block."""
        block = self._node
        shift = block.home.shift
        return _tuple(Int3, (block.x - shift, block.y, block.z - shift))

    @grid_coord.setter
    def grid_coord(self, value: Sequence[int]) -> None:
        (x, y, z), shift = _three("grid_coord", value), self._node.home.shift
        self.coord = (x + shift, y, z + shift)

    @property
    def is_ground(self) -> bool:
        """Whether it has its shape for the ground, not the one for the air."""
        return bool(self._node.flags & GROUND)

    @is_ground.setter
    def is_ground(self, value: bool) -> None:
        self._set_flag(GROUND, value)

    @property
    def is_ghost(self) -> bool:
        """Whether it may overlap other blocks."""
        return bool(self._node.flags & GHOST) and self._node.home.version >= 2

    @is_ghost.setter
    def is_ghost(self, value: bool) -> None:
        self._set_flag(GHOST, value)

    @property
    def is_free(self) -> bool:
        block = self._node
        return block.flags & FREE != 0 and (hasattr(block, "free") or block.home.has_free_blocks)

    @property
    def position(self) -> Vec3 | None:
        """Metres, or None unless the block is free. Setting it makes the block free, and None puts it back."""
        block = self._node
        if not block.flags & FREE:
            return None
        free = getattr(block, "free", None) or self._carried("free", None)
        return free and _tuple(Vec3, _unpack_free(free)[:3])

    @position.setter
    def position(self, value: Sequence[float] | None) -> None:
        if value is not None:
            self._place("position", value, self.rotation or (0, 0, 0))
        elif self.position is not None:
            del self._node.free
            self._set_flag(FREE, False)

    @property
    def rotation(self) -> Rotation | None:
        """Radians, or None unless the block is free."""
        return None if self.position is None else Rotation(*_unpack_free(self._node.free)[3:])

    @rotation.setter
    def rotation(self, value: Sequence[float]) -> None:
        if (position := self.position) is None:
            raise WriteError("only a free block has one; set its position first", "rotation")
        self._place("rotation", position, value)

    def _place(self, name: str, position: Sequence[float], rotation: Sequence[float]) -> None:
        numbers = zip(
            GbxBlock.FreePlacement._ksy.fields,
            (*_three(name, position), *_three(name, rotation)),
            strict=True,
        )
        try:
            self._node.free = serialize(node(GbxBlock.FreePlacement, **dict(numbers)))
        except WriteError as error:
            raise WriteError(error.cause, name) from None
        self._set_flag(FREE, True)

    @property
    def skin(self) -> Skin | None:
        return _attachments.read_skin(getattr(self._node, "skin", None))

    @skin.setter
    def skin(self, value: Skin | None) -> None:
        block = self._node
        if value == self.skin:
            return
        if "skin" not in block._ksy.fields:
            raise WriteError("this kind of block cannot have one", "skin")
        block.skin = _attachments.new_skin(value, block.home.has_old_ids, block.home.file_ref_version)
        block.author = getattr(block, "author", None) or new_id("Nadeo")
        self._set_flag(HAS_SKIN, True)

    def _set_waypoint(self, value: Waypoint | None) -> None:
        if self._node.home.version < 2 or "waypoint" not in self._node._ksy.fields:
            raise WriteError("in this game a block's name makes it a start, checkpoint or finish", "waypoint")
        self._node.waypoint = value and _attachments.new_waypoint(
            value, getattr(self._node, "waypoint", None)
        )
        self._set_flag(HAS_WAYPOINT, value is not None)


class Item(_Element):
    """An object that is placed freely, from ManiaPlanet on. Lengths are metres, with y up.

    An item that is put in a map's list belongs to that map from then on. One from another map is copied.
    """

    __slots__ = ()
    _shown = ("model", "position")

    model = _Name(
        "model", GbxCommon.OpeningId, "The name of one of the game's items, or the path of a custom one."
    )
    author = _Name("author", GbxCommon.Id, "The model's author, by which the game finds it too.")
    rotation = Field[Rotation]("yaw", "pitch", "roll", codec=Codec(Rotation._make, tuple))
    pivot = Field[Vec3 | None]("pivot_x", "pivot_y", "pivot_z", codec=Codec(Vec3._make, tuple), optional=True)
    scale = Field[float | None]("scale", optional=True)
    cell = Field[Int3](
        "cell_x",
        "cell_y",
        "cell_z",
        codec=Codec(Int3._make, tuple),
        doc="The cell that the editor counts it to.",
    )
    animation_offset = _Carried[int]("animation_offset", 0, Codec(int, index), "In eighths of a cycle.")

    def __init__(
        self,
        model: str,
        position: Sequence[float] = (0, 0, 0),
        rotation: Sequence[float] = (0, 0, 0),
        *,
        author: str = "Nadeo",
        skin: Skin | None = None,
        waypoint: Waypoint | str | None = None,
        color: Color | str | int = Color.NONE,
    ) -> None:
        item: Any = node(GbxItem.ItemPlacement, version=8, flags=0, unknown_2=bytes(24))
        self._node = item
        item.home, item.collection, item.anchor = LOOSE, new_id(""), new_id("")
        item.waypoint = _attachments.new_waypoint(None, None, inline=True)
        chunks = [node(GbxItem.Chunk, chunk_id=0x03101002, body=item), node(GbxItem.Chunk, chunk_id=END)]
        item.wrapper = node(GbxItem, class_id=0x03101000, chunks=chunks)
        self.model, self.author, self.position, self.rotation = model, author, position, rotation
        self.pivot, self.scale, self.cell = (0.0, 0.0, 0.0), 1.0, (255, 255, 255)
        self.skin, self.waypoint, self.color = skin, waypoint, color

    @property
    def position(self) -> Vec3:
        item = self._node
        return _tuple(Vec3, (item.x, item.y, item.z))

    @position.setter
    def position(self, value: Sequence[float]) -> None:
        self._node.x, self._node.y, self._node.z = _three("position", value)

    @property
    def skin(self) -> Skin | None:
        file = read_file_ref(getattr(self._node, "skin", None))
        foreground = read_file_ref(self._carried("foreground", None))
        return Skin(file, foreground) if file or foreground else None

    @skin.setter
    def skin(self, value: Skin | None) -> None:
        item, skin = self._node, value or Skin()
        if value == self.skin:
            return
        if skin.parent_file or skin.text or item.version < 7:
            raise WriteError(
                "an item's skin has only a file and a foreground, and none before version 7", "skin"
            )
        item.skin = skin.file and new_file_ref(skin.file, 3)
        item.foreground = skin.foreground and new_file_ref(skin.foreground, 3)
        self._set_flag(ITEM_HAS_SKIN, item.skin is not None)

    def _set_waypoint(self, value: Waypoint | None) -> None:
        self._node.waypoint = _attachments.new_waypoint(value, self._node.waypoint, inline=True)
