"""A saved map as the games see it: the specs' tree of its bytes, and its blocks, which are read and not kept."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from math import inf, prod
from typing import Any, NamedTuple

from mapksy._apps.check.teeworlds.targets import CRASHES, INFCLASS, Effect, Effects, Fault, Game
from mapksy._errors import LimitError, MapError, Severity
from mapksy._kaitai.streams import Context
from mapksy._limits import Limits, spend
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
"""Reads one part of a map, as a user would."""
_UNKNOWN = dict.fromkeys(Game, Effect("may not load the map", True))


def name_of(item: Any) -> bytes:
    """The name of a group, layer or envelope. Old ones have none."""
    return name_bytes(item.name) if hasattr(item, "name") else b""


def is_named(group: TeeworldsItems.Group, *names: str) -> bool:
    """Byte for byte, as a server compares."""
    return name_of(group) in map(str.encode, names)


def size_of(record: Any) -> int:
    """The size of a spec type that has a dtype. `info` needs it, and has no time to import numpy."""

    def size(layout: Any) -> int:
        if isinstance(layout, str):
            return int(layout[2:])
        return sum(size(inner) * prod(*shape or [()]) for _, inner, *shape in layout)

    return size(record._ksy.dtype)


class Data(NamedTuple):
    """A block. `content` is empty if the block is taken on trust."""

    size: int
    content: bytes = b""

    def column(self, record: Any, field: str, count: int) -> bytes:
        """One byte of each of the first records, whose fields up to `field` are single bytes."""
        step = size_of(record)
        return self.content[record._ksy.fields.index(field) : min(count, self.size // step) * step : step]


class Layer(NamedTuple):
    """A layer item, with the first group that lists it and its place there."""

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
        """A layer in no group cannot be reached."""
        if self.place is None:
            return None
        group, position = self.place
        return lambda map_: getattr(map_.groups[group].layers[position], attribute)


Grid = tuple[Layer, TeeworldsLayer.TileLayer]


class Saved:
    """The bytes have to be of a map that loads. Once `budget` bytes are inflated, blocks are taken on trust."""

    def __init__(self, data: bytes, limits: Limits, budget: float = inf) -> None:
        self.model, self._budget, self.context = read(data, limits), budget, Context(limits)
        self._loaded = self.model._content.loaded
        self.file, self.is_map = self._loaded.file, self._loaded.is_map
        spend(60 * self.file.num_items, "the items to check")
        self.groups: list[TeeworldsItems.Group] = self.bodies(Kind.group)
        self.images: list[TeeworldsItems.Image] = self.bodies(Kind.image)
        self.sounds: list[TeeworldsItems.Sound] = self.bodies(Kind.sound)
        self.envelopes: list[TeeworldsEnvelope] = self.bodies(Kind.envelope)
        self.layers = [Layer(item) for item in self.bodies(Kind.layer)]
        for number, group in enumerate(self.groups):
            spend(len(self.span(group)), "the layers of the groups")
            for position, index in enumerate(self.span(group)):
                if self.layers[index].group is None:
                    self.layers[index] = Layer(self.layers[index].item, group, (number, position))
        self.sizes: dict[int, int | None] = {}
        """Of the blocks that were asked for; None for one that cannot be read."""

    def heads(self, kind: TeeworldsItems.Kind) -> list[TeeworldsDatafile.Item]:
        """If a type is in the table twice, the games find the first."""
        return [self.file.items[at] for at in self._loaded.indices(kind)]

    def bodies(self, kind: TeeworldsItems.Kind) -> list[Any]:
        """An item that is too short for its type gives None. A map loads only if those are optional ones."""
        return [None if isinstance(one, bytes) else one for one in self._loaded.parse(kind)]

    def first(self, kind: TeeworldsItems.Kind) -> int | None:
        """The position of the item with the id 0, by which the games look for the version and the info."""
        return next((at for at, head in enumerate(self.heads(kind)) if head.id == 0), None)

    def span(self, group: TeeworldsItems.Group) -> range:
        """The positions of those of its layers that exist."""
        return range(max(group.first, 0), min(group.first + group.count, len(self.layers)))

    @cached_property
    def grids(self) -> list[Grid]:
        """The tile layers that are in a group, in the order in which the games meet them."""
        placed = sorted((layer for layer in self.layers if layer.place), key=lambda layer: layer.place or ())
        return [(one, one.item.body) for one in placed if isinstance(one.item.body, TeeworldsLayer.TileLayer)]

    @cached_property
    def game_layers(self) -> list[Grid]:
        return [(layer, grid) for layer, grid in self.grids if grid.kind == TileKind.game]

    def block(self, number: int, needed: int = 0) -> Data:
        """Raises `MapError` if it is missing, broken, over a limit, or shorter than `needed`."""
        if not (block := self._loaded.block(number)):
            raise MapError(f"there is no data block {number}")
        node, self.sizes[number] = block.node, None
        if node.len_data > self._budget:
            self.context.limits.require("max_part_size", node.len_data, f"the size of {block}")
            data = Data(node.len_data)
        else:
            self._budget -= max(node.len_data, 0)
            reserve(self.context, max(node.len_data, 0), str(block))
            spend(20, "the data blocks", node.len_data)
            content = block.inflate()
            data = Data(len(content), content)
        self.sizes[number] = data.size
        if data.size < needed:
            raise block.too_short(data.size, needed, "bytes", data.size)
        return data

    def lack(self, code: str, message: str) -> Fault:
        """Something that many sound maps lack, and only InfClass needs. It is a fault in a map that is meant for it."""
        is_meant = any(is_named(group, ZONES, ENTITIES) for group in self.groups)
        return Fault(code, message, {INFCLASS: CRASHES}, shown=(INFCLASS, None) if is_meant else (INFCLASS,))

    def unreadable(
        self, label: str, error: MapError, effects: Effects, reader: Reader | None = None
    ) -> Fault | None:
        """A part that cannot be read, in the words that `reader` gets. None if it reads the part all the same."""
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
        mend = "replace or remove that part"
        return Fault("unreadable-part", message, effects, mend, severity=Severity.ERROR)


def present(*faults: Fault | None) -> Iterable[Fault]:
    return filter(None, faults)
