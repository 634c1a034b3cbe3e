"""What a map holds: its groups, the shelf of what their layers refer to, and how they were loaded."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import cast

from mapksy._core.lists import Held
from mapksy._errors import ParseError
from mapksy._limits import Limits
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._groups import ENTITIES, ZONES, Group, leave
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import LAYERS, Layer, LayerKind, TileLayer
from mapksy.teeworlds._origin import Kind, Origin
from mapksy.teeworlds._shelf import Shelf, loaded, refill

_MAX_SHARERS = 16
"""Real maps share a layer between two groups at most. Without a bound, a small file could list millions."""


class Store:
    """`layout` has each group as it was loaded, with its layers. One that two groups share is a model in each."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self.groups, self.shelf = Held[Group](), Shelf(self.all_layers)
        self.read(Origin(data, limits), {})

    def read(self, origin: Origin, reused: Mapping[int, Item]) -> None:
        """Shows the content of a file. `reused` has old models for some of its items, by their places."""
        for group in self.groups:
            leave(group)
            for member in (group, *group._layers):
                member._home = None
        self.origin, self.sharers = origin, Counter[int]()
        self.shelf.read(origin, reused)
        self.layout = [self._group(index, reused) for index in origin.indices(Kind.group)]
        refill(self.groups, [group for group, _ in self.layout])
        self.spare_layers = [
            self._layer(at, reused) for at in origin.indices(Kind.layer) if at not in self.sharers
        ]

    def _group(self, index: int, reused: Mapping[int, Item]) -> tuple[Group, list[Layer]]:
        origin = self.origin
        group = loaded(Group, origin.parse(Kind.group, index), origin, index, reused.get(index))
        first, count = group._node.first, group._node.count
        layers = [
            self._layer(at, reused)
            for at in origin.indices(Kind.layer)[max(first, 0) : max(first + count, 0)]
        ]
        if group is not reused.get(index):
            group._layers = Held()
        refill(group._layers, layers)
        group._shelf = self.shelf
        return group, layers

    def _layer(self, index: int, reused: Mapping[int, Item]) -> Layer:
        origin, earlier = self.origin, self.sharers.get(index, 0)
        if earlier == _MAX_SHARERS:
            cause = f"a layer is in more than {_MAX_SHARERS} groups"
            raise ParseError(cause, f"datafile.items[{index}].body", origin.offset(index))
        node = cast(TeeworldsLayer, origin.parse(Kind.layer, index))
        layer = loaded(LAYERS[type(node.body)], node, origin, index, None if earlier else reused.get(index))
        self.sharers[index], layer._shelf = earlier + 1, self.shelf
        return layer

    def all_layers(self) -> list[Layer]:
        """Those in no group too."""
        return [layer for group in self.groups for layer in group._layers] + self.spare_layers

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
