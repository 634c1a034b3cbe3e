"""PTUM zones: named areas, made of the tile and quad layers in the group `#Zones`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, NoReturn, overload

from mapksy._core.models import describe
from mapksy._core.value_lists import FixedDict
from mapksy._errors import WriteError
from mapksy._kaitai.streams import Context
from mapksy._work import Unit
from mapksy.teeworlds._arrays import TILE, UNIT, as_fixed, shifted, window
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._data_blocks import BlockBuffer
from mapksy.teeworlds._groups import ZONES
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._layers import LayerKind, TileLayer
from mapksy.teeworlds._record_layers import QuadLayer

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from mapksy.teeworlds._geometry import Quad, Shape
    from mapksy.teeworlds._motion import Motion

GAME_ZONE = "teeworlds"

_INDEX_NAMES = {
    GAME_ZONE: {0: "air", 1: "ground", 2: "death", 3: "unhookable"},
    "icDamage": {1: "death", 2: "death_except_undead", 3: "death_for_infected", 4: "infection"}
    | {5: "damage", 6: "damage_to_humans", 7: "damage_to_infected"},
    "icTele": {1: "no_witch", 2: "no_scientist"},
    "icBonus": {1: "bonus"},
}
_ENTRIES_IN_A_QUAD = 13
"""What the spec's parser counts for a quad: itself, and four corners, colours and texture points."""
_PLAIN = frozenset((int, float))


class QuadReader:
    """Converts quad records to geometry. `sources` has each buffer that it used, with a copy of its data."""

    def __init__(self, content: MapContent) -> None:
        self.resources, self._motions = content.resources, dict[int, "Motion"]()
        self._context = Context(content.limits)
        self.sources: list[tuple[BlockBuffer, bytearray]] = []

    def read(self, quads: NDArray[Any]) -> list[Quad]:
        from mapksy.teeworlds._geometry import read_quads
        from mapksy.teeworlds._motion import Motion

        entries = len(quads) * _ENTRIES_IN_A_QUAD
        self._context.add_entries(entries, "the number of list entries in quads", Unit.RECORD)
        for number in set(quads["position_envelope"].tolist()) - self._motions.keys():
            if envelope := self.resources.get(Kind.envelope, number):
                if len(points := envelope.points):
                    self._motions[number] = Motion(points)
                self.watch(envelope._points())
        return read_quads(quads, self._motions)

    def watch(self, buffer: BlockBuffer | None) -> None:
        if buffer and buffer.data is not None:
            self.sources.append((buffer, buffer.data.copy()))


class ZoneShapes:
    """The cached shapes of a zone. Tiles are live views, while edits of quads and points are found by comparing."""

    def __init__(self, content: MapContent, layers: Sequence[TileLayer | QuadLayer]) -> None:
        from mapksy.teeworlds._geometry import index_at_point, index_at_points

        self.at_point, self.at_points, reader = index_at_point, index_at_points, QuadReader(content)
        self.shapes: list[Shape] = []
        for layer in layers:
            if isinstance(layer, QuadLayer):
                self.shapes += reader.read(layer.quads)
                reader.watch(layer._buffer("quads_block"))
            elif (indices := layer.indices).size:
                self.shapes.append(indices)
        self.sources = reader.sources

    def is_current(self) -> bool:
        for buffer, data in self.sources:  # noqa: SIM110 - A generator would double the time of a lookup.
            if buffer.data != data:
                return False
        return True


class Zone:
    """A named area: all layers of `#Zones` with one name. The zone `teeworlds` also includes the game layer."""

    __slots__ = ("_content", "_name")

    def __init__(self, content: MapContent, name: str) -> None:
        self._content, self._name = content, name

    def __repr__(self) -> str:
        return describe(self, ("name", "layers"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Zone) and (other._content, other._name) == (self._content, self._name)

    def __hash__(self) -> int:
        return hash((self._content, self._name))

    @property
    def name(self) -> str:
        """The name that the zone's layers share."""
        return self._name

    @property
    def layers(self) -> tuple[TileLayer | QuadLayer, ...]:
        """The zone's layers in file order. Where several cover a point, the last one decides."""
        game = self._content.physics_layer(LayerKind.GAME) if self._name == GAME_ZONE else None
        own = (layer for layer in _zone_layers(self._content) if layer.name == self._name)
        return (game, *own) if game else tuple(own)

    @property
    def index_names(self) -> dict[int, str]:
        """The meaning of each index in the zones of Teeworlds and InfClass. It is empty for other zones."""
        return FixedDict(_INDEX_NAMES.get(self._name, {}))

    @overload
    def index_at(self, x: float, y: float, time: float = 0.0, *, as_drawn: bool = False) -> int: ...
    @overload
    def index_at(
        self, x: ArrayLike, y: ArrayLike, time: ArrayLike = 0.0, *, as_drawn: bool = False
    ) -> NDArray[np.int32]: ...
    def index_at(self, x: Any, y: Any, time: Any = 0.0, *, as_drawn: bool = False) -> Any:
        """Returns the zone's index at a point in world units and a time in seconds, or 0 outside it.

        Arrays are broadcast against each other. The answer is the InfClass server's. With `as_drawn`, animated
        quads are where a client shows them: turned before they are shifted, with time offsets and bezier curves.
        """
        zone_cache = self._content.resources.zone_cache
        lookup: ZoneShapes | None = zone_cache.get(self._name)
        if lookup is None or not lookup.is_current():
            lookup = zone_cache[self._name] = ZoneShapes(self._content, self.layers)
        if {type(x), type(y), type(time)} <= _PLAIN or all(isinstance(one, Real) for one in (x, y, time)):
            return lookup.at_point(lookup.shapes, float(x), float(y), float(time), as_drawn)
        return lookup.at_points(lookup.shapes, x, y, time, as_drawn)

    def move(self, dx: float, dy: float) -> None:
        """Moves the zone by world units, or by whole tiles if it has tiles. Tiles that leave a layer are cut off."""
        x, y = as_fixed((dx, dy), "dx and dy").tolist()
        layers, step = self._own_layers(), TILE * UNIT
        grids = {one: one.tiles for one in layers if isinstance(one, TileLayer) and one.tiles.size}
        if grids and (x % step or y % step):
            raise WriteError(
                f"{self._name!r} has tiles, so it moves by multiples of {TILE} only", "dx and dy"
            )
        quads = {one: shifted(one.quads, x, y) for one in layers if isinstance(one, QuadLayer)}
        for layer, tiles in grids.items():
            layer.tiles = window(tiles, -x // step, -y // step, layer.width, layer.height)
        for other, records in quads.items():
            other.quads = records

    def _own_layers(self) -> list[TileLayer | QuadLayer]:
        own = [layer for layer in _zone_layers(self._content) if layer.name == self._name]
        if self.layers and not own:
            raise WriteError(f"the zone {GAME_ZONE!r} is only the game layer here; edit `game_layer` instead")
        return own


def _zone_layers(content: MapContent) -> list[TileLayer | QuadLayer]:
    return [layer for layer in content.special_layers(ZONES) if isinstance(layer, TileLayer | QuadLayer)]


def zone_names(content: MapContent) -> list[str]:
    """Returns the layer names in `#Zones`, in order of first use."""
    return list(dict.fromkeys(layer.name for layer in _zone_layers(content)))


class Zones(Mapping[str, Zone]):
    """A map's zones by name.

    As on a server, a name that the map lacks gives an empty zone. `in`, `get`, `del` and iteration see only zones
    that have layers.
    """

    __slots__ = ("_content",)

    def __init__(self, content: MapContent) -> None:
        self._content = content

    def _names(self) -> list[str]:
        has_game = bool(self._content.physics_layer(LayerKind.GAME))
        return list(dict.fromkeys(zone_names(self._content) + [GAME_ZONE] * has_game))

    def __getitem__(self, name: str) -> Zone:
        if not isinstance(name, str):
            raise KeyError(name)
        return Zone(self._content, name)

    def __delitem__(self, name: str) -> None:
        """Removes the zone's layers from `#Zones`."""
        own, group = self[name]._own_layers(), self._content.special_group(ZONES)
        if not own or not group:
            raise KeyError(name)
        group.layers = [layer for layer in group.layers if layer not in own]

    def __setitem__(self, name: str, zone: object) -> NoReturn:
        raise TypeError("a zone is added with `Map.add_zone`, and renamed through the names of its layers")

    def __contains__(self, name: object) -> bool:
        return name in self._names()

    def get(self, name: str, default: Any = None) -> Any:
        """Returns the zone if the map has layers for it, and otherwise `default`."""
        return Zone(self._content, name) if name in self else default

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return f"<teeworlds.Zones {self._names()}>"
