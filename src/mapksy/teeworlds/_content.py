"""The state behind a `Map`: its groups, its images, envelopes and sounds, and the file that it came from."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from mapksy._core.lists import Members, ModelList
from mapksy._errors import ParseError
from mapksy._limits import Limits
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._groups import ENTITIES, ZONES, Group, detach, move_references
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._record_layers import QuadLayer, SoundLayer
from mapksy.teeworlds._references import ResourceLists

_LAYERS: dict[type, type[Layer]] = {
    TeeworldsLayer.TileLayer: TileLayer,
    TeeworldsLayer.QuadLayer: QuadLayer,
    TeeworldsLayer.SoundLayer: SoundLayer,
    bytes: Layer,
}
"""The model class for each class of layer body."""
_MAX_GROUPS_PER_LAYER = 16
"""Real maps share a layer between two groups at most. Without a bound, a small file could list millions."""


class MapContent:
    """The models of a map. A layer that two groups share in the file has a separate model in each."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self.limits = limits
        self.groups: Members[Group] = Members()
        self.keeps_unused_blocks = True
        """Whether saving keeps the data blocks that nothing referred to when the map was loaded."""
        self.resources = ResourceLists(self.all_layers)
        self.read(LoadedFile(data, limits), {})

    def read(self, loaded: LoadedFile, reused: Mapping[int, Item]) -> None:
        """Replaces the content with that of a file. `reused` has existing models for some items, by item index."""
        for group in self.groups:
            detach(group)
            group._layers.reset(())
        self.loaded = loaded
        self.loaded_groups: list[tuple[Group, list[Layer]]] = []
        """Each group as it was loaded, with its layers."""
        self.resources.read(loaded, reused)
        layers = [self._load_layer(index, reused.get(index)) for index in loaded.indices(Kind.layer)]
        self.group_counts: dict[int, int] = {}
        """How many models each layer item has, by item index."""
        for index, node in zip(loaded.indices(Kind.group), loaded.parse(Kind.group), strict=True):
            group = Group._load(node, loaded, index, old := reused.get(index))
            own = [self._claim(one) for one in layers[max(node.first, 0) : max(node.first + node.count, 0)]]
            group._layers = group._layers if group is old else Members()
            group._layers.reset(own)
            group._resources = self.resources
            self.loaded_groups.append((group, own))
        self.groups.reset(group for group, _ in self.loaded_groups)
        self.ungrouped_layers = [self._claim(one) for one in layers if one._index not in self.group_counts]

    def _load_layer(self, index: int, reused: Item | None = None) -> Layer:
        node = self.loaded.parse_item(Kind.layer, index)
        return _LAYERS[type(node.body)]._load(node, self.loaded, index, reused)

    def _claim(self, layer: Layer) -> Layer:
        index = layer._index
        self.group_counts[index] = count = self.group_counts.get(index, 0) + 1
        if count > _MAX_GROUPS_PER_LAYER:
            cause = f"a layer is in more than {_MAX_GROUPS_PER_LAYER} groups"
            raise ParseError(cause, f"datafile.items[{index}].body", self.loaded.offset(index))
        if count > 1:
            layer = self._load_layer(index)
        layer._resources = self.resources
        return layer

    def editable_groups(self) -> ModelList[Group]:
        """Returns the groups as a list whose edits update the map."""
        return ModelList(self.groups, Group, partial(move_references, self.resources))

    def grouped_layers(self) -> list[Layer]:
        """Returns the layers of all groups, from back to front."""
        return [layer for group in self.groups for layer in group._layers]

    def all_layers(self) -> list[Layer]:
        """Returns all layers, including those that are in no group."""
        return self.grouped_layers() + self.ungrouped_layers

    def special_group(self, name: str) -> Group | None:
        """Returns the last group with this name, which is the one that a server uses."""
        return next((group for group in reversed(self.groups) if group._is_named(name)), None)

    def special_layers(self, name: str) -> list[Layer]:
        """Returns the layers of `#Zones` or `#Entities`."""
        return group._layers if (group := self.special_group(name)) else []

    def add_special_layer(self, name: str, layer: Layer) -> None:
        """Appends a layer to `#Zones` or `#Entities`, and creates that group if it is missing."""
        if group := self.special_group(name):
            group.layers.append(layer)
        else:
            self.editable_groups().append(Group(name, [layer], clipping=True))

    def physics_layer(self, kind: LayerKind) -> TileLayer | None:
        """Returns the layer of a kind that DDNet and InfClass use: the last outside `#Zones` and `#Entities`."""
        groups = (group for group in reversed(self.groups) if not group._is_named(ZONES, ENTITIES))
        layers = (layer for group in groups for layer in reversed(group._layers))
        return next((one for one in layers if isinstance(one, TileLayer) and one.kind == kind), None)
