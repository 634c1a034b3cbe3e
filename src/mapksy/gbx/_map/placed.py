"""The part of a map that gives its blocks and items."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from mapksy.gbx._map import environments as _environments
from mapksy.gbx._map.element_chunks import LISTS
from mapksy.gbx._map.header_fields import HeaderFields
from mapksy.gbx._map.loaded import Loaded
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int3, WaypointKind

if TYPE_CHECKING:
    from mapksy.gbx._map.blocks import Block
    from mapksy.gbx._map.element_lists import ElementList
    from mapksy.gbx._map.elements import Elements
    from mapksy.gbx._map.items import Item


class Placed(HeaderFields):
    __slots__ = ("_loaded", "_opened")
    _node: MapFile
    _loaded: Loaded
    _opened: Elements | None

    @property
    def _elements(self) -> Elements:
        """A summary does without them, and without the time that their modules take to import."""
        if self._opened is None:
            from mapksy.gbx._map.elements import Elements

            self._opened = Elements(self._loaded)
        return self._opened

    @property
    def cell_size(self) -> Int3:
        """A cell in metres, which depends on the environment."""
        return _environments.cell_size(self.environment)

    @property
    def blocks(self) -> ElementList[Block]:
        return self._elements.members("blocks")

    @blocks.setter
    def blocks(self, blocks: Iterable[Block]) -> None:
        self.blocks[:] = blocks

    @property
    def baked_blocks(self) -> ElementList[Block]:
        """What the game generates from the placed blocks, such as clips and grass, from ManiaPlanet on."""
        return self._elements.members("baked_blocks")

    @baked_blocks.setter
    def baked_blocks(self, blocks: Iterable[Block]) -> None:
        self.baked_blocks[:] = blocks

    @property
    def unlimiter_blocks(self) -> Sequence[Block]:
        """The blocks of a TMUnlimiter 2 map, whose `blocks` is one placeholder. The list cannot be changed."""
        return tuple(self._unlimiter_list)

    @property
    def _unlimiter_list(self) -> ElementList[Block]:
        return self._elements.members("unlimiter_blocks")

    @property
    def items(self) -> ElementList[Item]:
        return self._elements.members("items")

    @items.setter
    def items(self, items: Iterable[Item]) -> None:
        self.items[:] = items

    def _plain(self, name: str) -> Any:
        if name in LISTS:
            from mapksy.gbx._map.plain_rows import plain_rows

            return plain_rows(getattr(self, name))
        return super()._plain(name)

    def waypoints(self, *kinds: WaypointKind | str) -> list[Block | Item]:
        """The blocks and then the items of these kinds, or of any. A start and finish in one counts as either."""
        wanted = set(map(WaypointKind, kinds)) or set(WaypointKind)
        if wanted & {WaypointKind.START, WaypointKind.FINISH}:
            wanted.add(WaypointKind.START_FINISH)
        blocks = self.blocks._of_kinds(wanted) + self._unlimiter_list._of_kinds(wanted)
        return [*blocks, *self.items._of_kinds(wanted)]
