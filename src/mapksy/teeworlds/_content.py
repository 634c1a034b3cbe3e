"""What a map holds: its groups, the shelf of what their layers refer to, and how they were loaded."""

from __future__ import annotations

from collections.abc import Mapping

from mapksy._core.lists import Members
from mapksy._errors import ParseError
from mapksy._limits import Limits
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._groups import ENTITIES, ZONES, Group, leave
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import LAYERS, Layer, LayerKind, TileLayer
from mapksy.teeworlds._references import ResourceLists, load_item

_MAX_SHARERS = 16
"""Real maps share a layer between two groups at most. Without a bound, a small file could list millions."""


class MapContent:
    """`layout` has each group as it was loaded, with its layers. One that two groups share is a model in each."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self.groups: Members[Group] = Members()
        self.resources = ResourceLists(self.all_layers)
        self.read(LoadedFile(data, limits), {})

    def read(self, loaded: LoadedFile, reused: Mapping[int, Item]) -> None:
        """Shows the content of a file. `reused` has old models for some of its items, by their places."""
        for group in self.groups:
            leave(group)
            group._layers.reset(())
        self.loaded = loaded
        self.layout: list[tuple[Group, list[Layer]]] = []
        self.resources.read(loaded, reused)
        layers = self._layers(loaded.indices(Kind.layer), reused)
        self.sharers: dict[int, int] = {}
        for index, node in zip(loaded.indices(Kind.group), loaded.parse(Kind.group), strict=True):
            group = load_item(Group, node, loaded, index, old := reused.get(index))
            first, end = node.first, node.first + node.count
            own = [*map(self._claim, layers[first if first > 0 else 0 : end if end > 0 else 0])]
            group._layers = group._layers if group is old else Members()
            group._layers.reset(own)
            group._resources = self.resources
            self.layout.append((group, own))
        self.groups.reset(group for group, _ in self.layout)
        self.ungrouped_layers = [self._claim(one) for one in layers if one._index not in self.sharers]

    def _layers(self, indices: range, reused: Mapping[int, Item]) -> list[Layer]:
        loaded = self.loaded
        pairs = zip(indices, loaded.parse(Kind.layer, indices), strict=True)
        return [load_item(LAYERS[type(node.body)], node, loaded, at, reused.get(at)) for at, node in pairs]

    def _claim(self, layer: Layer) -> Layer:
        index = layer._index
        self.sharers[index] = count = self.sharers.get(index, 0) + 1
        if count > _MAX_SHARERS:
            cause = f"a layer is in more than {_MAX_SHARERS} groups"
            raise ParseError(cause, f"datafile.items[{index}].body", self.loaded.offset(index))
        if count > 1:
            (layer,) = self._layers(range(index, index + 1), {})
        layer._resources = self.resources
        return layer

    def all_layers(self) -> list[Layer]:
        """Those in no group too."""
        return [layer for group in self.groups for layer in group._layers] + self.ungrouped_layers

    def special_group(self, name: str) -> Group | None:
        """If a name is used twice, a server keeps the last group."""
        return next((group for group in reversed(self.groups) if group._is_named(name)), None)

    def special_layers(self, name: str) -> list[Layer]:
        return group._layers if (group := self.special_group(name)) else []

    def physics_layer(self, kind: LayerKind) -> TileLayer | None:
        """The one that DDNet and InfClass use: the last outside `#Zones` and `#Entities`."""
        groups = (group for group in reversed(self.groups) if not group._is_named(ZONES, ENTITIES))
        layers = (layer for group in groups for layer in reversed(group._layers))
        return next((one for one in layers if isinstance(one, TileLayer) and one.kind == kind), None)
