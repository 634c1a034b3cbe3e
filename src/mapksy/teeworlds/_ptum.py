"""PTUM: the zones and entities that a server finds in the groups `#Zones` and `#Entities`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from numbers import Real
from typing import TYPE_CHECKING, Any, overload

from mapksy._core.views import Vec2, describe
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._items import Item, Kind, name_bytes
from mapksy.teeworlds._layers import Layer, LayerKind, QuadLayer, TileLayer, view_layer
from mapksy.teeworlds._store import Store

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from mapksy.teeworlds._geometry import Quad, Shape

ZONES, ENTITIES, GENERATED = "#Zones", "#Entities", "#Generated"
GAME_ZONE = "teeworlds"

_INDEX_NAMES = {
    GAME_ZONE: {0: "air", 1: "ground", 2: "death", 3: "unhookable"},
    "icDamage": {1: "death", 2: "death_except_undead", 3: "death_for_infected", 4: "infection"}
    | {5: "damage", 6: "damage_to_humans", 7: "damage_to_infected"},
    "icTele": {1: "no_witch", 2: "no_scientist"},
    "icBonus": {1: "bonus"},
}
_ENTRIES_IN_A_QUAD = 13
"""As the spec's parser counts against `max_count`: itself, and four corners, colours and texture points."""
_FIRST_ENTITY_TILE = 192
_TILE_ENTITIES = ["spawn", "redSpawn", "blueSpawn", "redFlag", "blueFlag"]
_TILE_ENTITIES += ["armor", "health", "shotgun", "grenade", "ninja", "rifle"]


def is_named(group: Item, *names: str) -> bool:
    """Byte for byte, as a server compares."""
    return hasattr(group.content, "name") and name_bytes(group.content.name).decode("latin-1") in names


def special_group(store: Store, name: str) -> Item | None:
    """If a name is used twice, a server keeps the last group."""
    return next((group for group in reversed(store.items[Kind.group]) if is_named(group, name)), None)


def special_layers(store: Store, name: str) -> list[Layer]:
    group = special_group(store, name)
    return list(map(view_layer, group.layers)) if group else []


def game_layers(store: Store) -> list[TileLayer]:
    """Those that a server sees. It uses the last."""
    groups = (group for group in store.items[Kind.group] if not is_named(group, ZONES, ENTITIES))
    layers = (view_layer(layer) for group in groups for layer in group.layers)
    return [layer for layer in layers if isinstance(layer, TileLayer) and layer.kind == LayerKind.GAME]


def _quads(store: Store, layers: Sequence[Layer]) -> dict[Layer, list[Quad]]:
    """The geometry of each quad layer. It is worked out again only when its quads or their envelopes differ."""
    from mapksy.teeworlds._geometry import read_quads

    envelopes, count, found = store.items[Kind.envelope], 0, dict[Layer, list["Quad"]]()
    for layer in layers:
        if isinstance(layer, QuadLayer):
            quads, used = layer.quads, {}
            count += len(quads) * _ENTRIES_IN_A_QUAD
            store.context.limits.require("max_count", count, "the number of list entries in quads")
            for number in set(quads["position_envelope"].tolist()):
                if 0 <= number < len(envelopes) and len(points := Envelope._of(envelopes[number]).points):
                    used[number] = points
            key = (quads.tobytes(), {number: points.tobytes() for number, points in used.items()})
            memo = layer._node.geometry
            if memo is None or memo[0] != key:
                copies = {number: points.copy() for number, points in used.items()}
                memo = layer._node.geometry = (key, read_quads(quads, copies))
            found[layer] = memo[1]
    return found


class Zone:
    """All layers of `#Zones` with one name. The zone `teeworlds` lies over the game layer."""

    __slots__ = ("_name", "_store")

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, name

    def __repr__(self) -> str:
        return describe(self, ("name", "layers"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Zone) and (other._store, other._name) == (self._store, self._name)

    def __hash__(self) -> int:
        return hash((self._store, self._name))

    @property
    def name(self) -> str:
        return self._name

    @property
    def layers(self) -> tuple[TileLayer | QuadLayer, ...]:
        """In file order. Where several cover a point, the last wins."""
        own = (layer for layer in _zone_layers(self._store) if layer.name == self._name)
        return (*(game_layers(self._store)[-1:] if self._name == GAME_ZONE else ()), *own)

    @property
    def index_names(self) -> dict[int, str]:
        """What the indices mean, for the zones of Teeworlds and InfClass."""
        return dict(_INDEX_NAMES.get(self._name, {}))

    @overload
    def index_at(self, x: float, y: float, time: float = 0.0, *, as_drawn: bool = False) -> int: ...
    @overload
    def index_at(
        self, x: ArrayLike, y: ArrayLike, time: ArrayLike = 0.0, *, as_drawn: bool = False
    ) -> NDArray[np.int32]: ...
    def index_at(self, x: Any, y: Any, time: Any = 0.0, *, as_drawn: bool = False) -> Any:
        """The zone's index at a point in world units and a time in seconds, or 0 outside it.

        Arrays are broadcast against each other. It answers as the InfClass server does. With `as_drawn`, animated
        quads are where a client shows them: turned before they are shifted, with time offsets and bezier curves.
        """
        from mapksy.teeworlds._geometry import index_at_point, index_at_points

        shapes: list[Shape] = []
        layers = self.layers
        quads = _quads(self._store, layers)
        for layer in layers:
            if isinstance(layer, QuadLayer):
                shapes += quads[layer]
            elif (indices := layer.indices).size:
                shapes.append(indices)
        if isinstance(x, Real) and isinstance(y, Real) and isinstance(time, Real):
            return index_at_point(shapes, float(x), float(y), float(time), as_drawn)
        return index_at_points(shapes, x, y, time, as_drawn)


def _zone_layers(store: Store) -> list[TileLayer | QuadLayer]:
    return [layer for layer in special_layers(store, ZONES) if isinstance(layer, TileLayer | QuadLayer)]


def zone_names(store: Store) -> list[str]:
    """The names in `#Zones`, in order of first use."""
    return list(dict.fromkeys(layer.name for layer in _zone_layers(store)))


class Zones(Mapping[str, Zone]):
    """Any name gives a zone, as on a server. `in`, `get` and iteration know only those that have layers."""

    __slots__ = ("_store",)

    def __init__(self, store: Store) -> None:
        self._store = store

    def _names(self) -> list[str]:
        return list(dict.fromkeys(zone_names(self._store) + [GAME_ZONE] * bool(game_layers(self._store))))

    def __getitem__(self, name: str) -> Zone:
        if not isinstance(name, str):
            raise KeyError(name)
        return Zone(self._store, name)

    def __contains__(self, name: object) -> bool:
        return name in self._names()

    def get(self, name: str, default: Any = None) -> Any:
        return Zone(self._store, name) if name in self else default

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return f"<Zones {self._names()}>"


class EntitySource(StrEnum):
    QUAD = "quad"
    TILE = "tile"


@dataclass(frozen=True, slots=True, repr=False)
class Entity:
    """A spawn, flag, pickup or the like. `position` is in world units, before any animation."""

    name: str
    position: Vec2
    source: EntitySource
    _quad: Quad | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return describe(self, ("name", "position", "source"))

    @property
    def is_animated(self) -> bool:
        return self._quad is not None and self._quad.points is not None

    def position_at(self, time: float, *, as_drawn: bool = False) -> Vec2:
        """The position at `time` seconds. With `as_drawn`, the quad's time offset and bezier curves count."""
        from mapksy.teeworlds._geometry import evaluate, move

        quad = self._quad
        if quad is None or quad.points is None:
            return self.position
        values = evaluate(quad.points, time + quad.time_offset if as_drawn else time, as_drawn)
        return Vec2._make(map(float, move([self.position], quad.pivot, values, shifts_first=False)[0]))

    def to_dict(self) -> dict[str, Any]:
        facts = {"name": self.name, "position": list(self.position), "source": self.source.value}
        return facts | {"is_animated": self.is_animated}


def quad_entities(store: Store, layers: Sequence[QuadLayer]) -> Iterator[Entity]:
    quads = _quads(store, layers)
    for layer in layers:
        name = layer.name
        for quad in quads[layer]:
            x, y = (sum(axis) / 4 for axis in zip(*quad.corners, strict=True))
            yield Entity(name, Vec2(x, y), EntitySource.QUAD, quad)


def entity_layers(store: Store) -> list[QuadLayer]:
    return [layer for layer in special_layers(store, ENTITIES) if isinstance(layer, QuadLayer)]


class Entities(Sequence[Entity]):
    """The quads of `#Entities` in file order, then the game layer's entity tiles row by row.

    Every use reads the layers afresh, so iterate rather than index.
    """

    __slots__ = ("_store",)

    def __init__(self, store: Store) -> None:
        self._store = store

    def __iter__(self) -> Iterator[Entity]:
        import numpy as np

        from mapksy.teeworlds._geometry import TILE

        store = self._store
        yield from quad_entities(store, entity_layers(store))
        for game in game_layers(store)[-1:]:
            numbers = game.indices - np.uint8(
                _FIRST_ENTITY_TILE
            )  # Lower indices wrap around to high numbers.
            is_entity = numbers < len(_TILE_ENTITIES)
            store.context.limits.require(
                "max_count", int(np.count_nonzero(is_entity)), "the number of entities"
            )
            for row, column in np.argwhere(is_entity).tolist():
                centre = Vec2(TILE * (column + 0.5), TILE * (row + 0.5))
                yield Entity(_TILE_ENTITIES[numbers[row, column]], centre, EntitySource.TILE)

    def __reversed__(self) -> Iterator[Entity]:
        return reversed(self[:])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @overload
    def __getitem__(self, index: int) -> Entity: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entity]: ...
    def __getitem__(self, index: int | slice) -> Entity | list[Entity]:
        return list(iter(self))[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entities | list) and self[:] == other[:]

    def __repr__(self) -> str:
        return f"<Entities {len(self)}>"
