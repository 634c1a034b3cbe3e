"""The part of a map that gives its blocks and items."""

from __future__ import annotations

from collections.abc import Iterable, MutableSequence, Sequence
from math import isfinite

from mapksy._core.views import UniformList
from mapksy._errors import WriteError
from mapksy._kaitai.tree import Node
from mapksy.gbx._map import environments as _environments
from mapksy.gbx._map.adoption import adopt_block, adopt_item
from mapksy.gbx._map.blocks import Block, Item
from mapksy.gbx._map.elements import Elements
from mapksy.gbx._map.facts import Facts
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.values import Int3, WaypointKind
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene


class Placed(Facts):
    __slots__ = ("_elements",)
    _node: MapFile
    _elements: Elements

    @property
    def cell_size(self) -> Int3:
        """A cell in metres, which depends on the environment."""
        return _environments.cell_size(self.environment)

    def _list(self, name: str) -> list[Node]:
        elements: Elements = self._elements
        if error := elements.errors.get(name):
            raise error.with_traceback(None)
        nodes: list[Node] = elements.lists[name]
        return nodes

    def _blocks(self, name: str) -> MutableSequence[Block]:
        elements = self._elements
        collection = (
            elements.layout.ident.collection if name == "blocks" and elements.blocks_are_nodes else None
        )
        return UniformList(
            self._list(name), Block, lambda one: adopt_block(one, elements.homes[name], collection)
        )

    @property
    def blocks(self) -> MutableSequence[Block]:
        return self._blocks("blocks")

    @blocks.setter
    def blocks(self, blocks: Iterable[Block]) -> None:
        self.blocks[:] = blocks

    @property
    def baked_blocks(self) -> MutableSequence[Block]:
        """What the game generates from the placed blocks, such as clips and grass, from ManiaPlanet on."""
        return self._blocks("baked")

    @property
    def unlimiter_blocks(self) -> Sequence[Block]:
        """The blocks of a TMUnlimiter 2 map, whose `blocks` is one placeholder. The list cannot be changed."""
        if error := self._elements.unlimiter.error:
            raise error.with_traceback(None)
        return tuple(map(Block._of, self._elements.unlimiter.blocks))

    @property
    def items(self) -> MutableSequence[Item]:
        return UniformList(self._list("items"), Item, self._adopt_item)

    @items.setter
    def items(self, items: Iterable[Item]) -> None:
        self.items[:] = items

    def _adopt_item(self, item: Item) -> Node:
        elements = self._elements
        if elements.layout is None:
            raise WriteError("this map has no environment", "items")
        collection = elements.layout.ident.collection
        return adopt_item(item, elements.homes["items"], collection, self.cell_size, self._ground_layer())

    def _ground_layer(self) -> int:
        """The layer of cells at 0 metres. `base_height` gives it in Stadium only, but an item does anywhere."""
        items, height = self._elements.loaded["items"], self.cell_size.y
        some = items[:: len(items) // 25 + 1]
        layers = sorted(
            one.cell_y - int(one.y // height) for one in some if one.cell_y < 255 and isfinite(one.y)
        )
        return (
            layers[len(layers) // 2]
            if layers
            else getattr(self._node.find(GbxMapScene.DecorationHeight), "base_height", 0)
        )

    def waypoints(self, *kinds: WaypointKind | str) -> list[Block | Item]:
        """The blocks and then the items of these kinds, or of any. A start and finish in one counts as either."""
        wanted = set(map(WaypointKind, kinds)) or set(WaypointKind)
        if wanted & {WaypointKind.START, WaypointKind.FINISH}:
            wanted.add(WaypointKind.START_FINISH)
        elements: list[Block | Item] = [*self.blocks, *self.unlimiter_blocks, *self.items]
        return [one for one in elements if one.waypoint_kind in wanted]

    def _geometry_is_edited(self) -> bool:
        loaded = Elements(MapFile(self._node.data, self._node.limits))
        return list(self._elements.geometry()) != list(loaded.geometry())
