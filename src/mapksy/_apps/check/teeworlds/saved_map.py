"""A saved map as the games see it: its raw items, and its data blocks, which are inflated on demand."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from mapksy._apps.check.teeworlds.games import CRASHES, INFCLASS, Effect, Effects, Fault, Game
from mapksy._errors import LimitError, MapError, Severity
from mapksy._kaitai.streams import Context
from mapksy._kaitai.tree import dtype
from mapksy._limits import Limits
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._data_blocks import reserve
from mapksy.teeworlds._format import read
from mapksy.teeworlds._groups import ENTITIES, ZONES
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._text import name_bytes

Kind = TeeworldsItems.Kind
TileKind = TeeworldsLayer.TileKind
Reader = Callable[[Map], object]
"""A function that reads one part of a map through the public models."""
_UNKNOWN = dict.fromkeys(Game, Effect("may not load the map", True))


def name_of(item: Any) -> bytes:
    """The name of a group, layer or envelope. It is empty for old item versions."""
    return name_bytes(item.name) if hasattr(item, "name") else b""


def is_named(group: TeeworldsItems.Group, *names: str) -> bool:
    """Whether the group has one of the names. Servers compare the bytes exactly."""
    return name_of(group) in map(str.encode, names)


def size_of(record: Any) -> int:
    """The size in bytes of a spec type that has a dtype."""
    return dtype(record).itemsize


def byte_column(content: bytes, record: Any, field: str, count: int) -> bytes:
    """One field of the first `count` records in a block. The fields up to `field` must be single bytes."""
    step = size_of(record)
    return content[record._ksy.fields.index(field) : min(count, len(content) // step) * step : step]


class Layer(NamedTuple):
    """A layer item, with the first group that lists it. `place` is the group's index and the layer's index in it."""

    item: TeeworldsLayer
    group: TeeworldsItems.Group | None = None
    place: tuple[int, int] | None = None

    @property
    def label(self) -> str:
        body = self.item.body
        if isinstance(body, TeeworldsLayer.TileLayer):
            kind = body.kind.name
        else:
            kind = getattr(self.item.type, "name", "unknown").removeprefix("old_")
        return f"the {kind} layer {name_of(body).decode('utf-8', 'ignore')!r}"

    def is_in(self, *groups: str) -> bool:
        return self.group is not None and is_named(self.group, *groups)

    def reader(self, attribute: str) -> Reader | None:
        """A reader of this layer's attribute, or None if the layer is in no group."""
        if self.place is None:
            return None
        group, position = self.place
        return lambda map_: getattr(map_.groups[group].layers[position], attribute)


Grid = tuple[Layer, TeeworldsLayer.TileLayer]


class SavedMap:
    """The items of a map, by type. The bytes must be those of a map that mapksy loads."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self.model, self.context = read(data, limits), Context(limits)
        self._loaded = self.model._content.loaded
        self.file, self.is_map = self._loaded.file, self._loaded.is_map
        self.groups: list[TeeworldsItems.Group] = self.bodies(Kind.group)
        self.images: list[TeeworldsItems.Image] = self.bodies(Kind.image)
        self.sounds: list[TeeworldsItems.Sound] = self.bodies(Kind.sound)
        self.envelopes: list[TeeworldsEnvelope] = self.bodies(Kind.envelope)
        self.layers = [Layer(item) for item in self.bodies(Kind.layer)]
        for number, group in enumerate(self.groups):
            for position, index in enumerate(self.layer_range(group)):
                if self.layers[index].group is None:
                    self.layers[index] = Layer(self.layers[index].item, group, (number, position))
        self.sizes: dict[int, int | None] = {}
        """The inflated size of each block that a rule has read, or None if reading it failed."""

    def heads(self, kind: TeeworldsItems.Kind) -> list[TeeworldsDatafile.Item]:
        """The unparsed items of a type. If the type is in the table twice, the games use its first entry."""
        return [self.file.items[at] for at in self._loaded.indices(kind)]

    def bodies(self, kind: TeeworldsItems.Kind) -> list[Any]:
        """The parsed items of a type. An optional item that is too short is None."""
        return [None if isinstance(one, bytes) else one for one in self._loaded.parse(kind)]

    def first(self, kind: TeeworldsItems.Kind) -> int | None:
        """The position of the item with the id 0, by which the games look for the version and the info."""
        return next((at for at, head in enumerate(self.heads(kind)) if head.id == 0), None)

    def layer_range(self, group: TeeworldsItems.Group) -> range:
        """The indices of the group's layers, without those that do not exist."""
        return range(max(group.first, 0), min(group.first + group.count, len(self.layers)))

    @cached_property
    def grids(self) -> list[Grid]:
        """The tile layers that are in a group, in the order in which the games meet them."""
        placed = sorted((layer for layer in self.layers if layer.place), key=lambda layer: layer.place or ())
        return [(one, one.item.body) for one in placed if isinstance(one.item.body, TeeworldsLayer.TileLayer)]

    @cached_property
    def game_layers(self) -> list[Grid]:
        return [(layer, grid) for layer, grid in self.grids if grid.kind == TileKind.game]

    def block(self, number: int, needed: int = 0) -> bytes:
        """Inflates a block. Raises `MapError` if it is missing, broken, over a limit, or shorter than `needed`."""
        if not (block := self._loaded.block(number)):
            raise MapError(f"there is no data block {number}")
        node, self.sizes[number] = block.node, None
        reserve(self.context, max(node.len_data, 0), str(block))
        content = block.inflate()
        self.sizes[number] = size = len(content)
        if size < needed:
            raise block.too_short(size, needed, "bytes", size)
        return content

    def infclass_fault(self, code: str, message: str) -> Fault:
        """A missing part that only InfClass needs. Without a target, it is reported only for a PTUM map."""
        is_meant = any(is_named(group, ZONES, ENTITIES) for group in self.groups)
        return Fault(code, message, {INFCLASS: CRASHES}, shown=(INFCLASS, None) if is_meant else (INFCLASS,))

    def unreadable(
        self, label: str, error: MapError, effects: Effects, reader: Reader | None = None
    ) -> Fault | None:
        """The fault for a part that a game cannot read.

        The message is the error that `reader` raises. If `reader` succeeds, mapksy can read the part, and the
        result is None.
        """
        message = f"{label}: {error}" if label else str(error)
        if isinstance(error, LimitError):
            return Fault("unreadable-part", str(error), _UNKNOWN, "raise the limit", severity=Severity.ERROR)
        if reader:
            try:
                reader(self.model)
            except MapError as refusal:
                message = str(refusal)
            else:
                return None
        remedy = "replace or remove that part"
        return Fault("unreadable-part", message, effects, remedy, severity=Severity.ERROR)


def present(*faults: Fault | None) -> Iterable[Fault]:
    return filter(None, faults)
