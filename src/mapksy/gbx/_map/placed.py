"""The part of a map that gives its blocks and items."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from mapksy.gbx._map import environments as _environments
from mapksy.gbx._map.blocks import Block
from mapksy.gbx._map.carried import LISTS
from mapksy.gbx._map.element import Element
from mapksy.gbx._map.element_lists import ElementList
from mapksy.gbx._map.elements import Elements
from mapksy.gbx._map.facts import Facts
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.items import Item
from mapksy.gbx._map.values import Int3, WaypointKind

E = TypeVar("E", bound=Element)


class Placed(Facts):
    __slots__ = ("_elements",)
    _node: MapFile
    _elements: Elements

    @property
    def cell_size(self) -> Int3:
        """A cell in metres, which depends on the environment."""
        return _environments.cell_size(self.environment)

    def _list(self, name: str, cls: type[E]) -> ElementList[E]:
        return ElementList(self._elements.table(name), cls, self._elements.refusal(name))

    @property
    def blocks(self) -> ElementList[Block]:
        return self._list("blocks", Block)

    @blocks.setter
    def blocks(self, blocks: Iterable[Block]) -> None:
        self.blocks[:] = blocks

    @property
    def baked_blocks(self) -> ElementList[Block]:
        """What the game generates from the placed blocks, such as clips and grass, from ManiaPlanet on."""
        return self._list("baked_blocks", Block)

    @baked_blocks.setter
    def baked_blocks(self, blocks: Iterable[Block]) -> None:
        self.baked_blocks[:] = blocks

    @property
    def unlimiter_blocks(self) -> Sequence[Block]:
        """The blocks of a TMUnlimiter 2 map, whose `blocks` is one placeholder. The list cannot be changed."""
        return tuple(self._unlimiter_list)

    @property
    def _unlimiter_list(self) -> ElementList[Block]:
        return ElementList(self._elements.table("unlimiter_blocks"), Block)

    @property
    def items(self) -> ElementList[Item]:
        return self._list("items", Item)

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
