"""Spawns, flags and pickups: the quads of PTUM's group `#Entities`, and tiles of the game and front layers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, overload

from mapksy._core.models import Model
from mapksy._core.points import Vec2
from mapksy._errors import WriteError
from mapksy._limits import spend
from mapksy.teeworlds._arrays import TILE, UNIT, as_fixed, shifted
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._groups import ENTITIES
from mapksy.teeworlds._layers import LayerKind, QuadLayer, TileLayer
from mapksy.teeworlds._records import GameTile
from mapksy.teeworlds._zones import QuadReader

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from mapksy.teeworlds._geometry import Quad

TILE_NAMES = {
    int(tile): tile.name.lower().replace("_s", "S").replace("_f", "F")
    for tile in GameTile
    if GameTile.SPAWN <= tile <= GameTile.RIFLE
}
"""PTUM's names, such as "redFlag"."""


class EntitySource(StrEnum):
    QUAD = "quad"
    TILE = "tile"


class Entity(Model):
    """A spawn, flag, pickup or the like, as it was when it was listed. Two are equal if they have the same values."""

    __slots__ = ("_layer", "_name", "_place", "_position", "_quad", "_record", "_source")
    _shown = ("name", "position", "source")
    _place: int
    """Its position among the quads or tiles of `_layer`, where it was stored as `_record`."""
    _record: bytes

    def __init__(self, name: str, position: Vec2, source: EntitySource) -> None:
        self._name, self._position, self._source = name, position, source
        self._quad: Quad | None = None
        self._layer: QuadLayer | TileLayer | None = None

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        kept = ("_name", "_position", "_source", "_quad")
        return None, {name: getattr(self, name) for name in kept} | {"_layer": None}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def _values(self) -> tuple[object, ...]:
        return self._name, self._position, self._source

    @property
    def name(self) -> str:
        return self._name

    @property
    def position(self) -> Vec2:
        """In world units, before any animation. Setting it moves the entity; a tile goes to the cell that is there."""
        return self._position

    @position.setter
    def position(self, position: Sequence[float]) -> None:
        x, y = as_fixed(position, "position", (2,)).tolist()
        layer, old = self._layer, self._position
        if self._source == EntitySource.TILE:
            column, row = x // (TILE * UNIT), y // (TILE * UNIT)
            if isinstance(layer, TileLayer):
                self._move_tile(layer, column, row)
            self._position = Vec2(TILE * (column + 0.5), TILE * (row + 0.5))
            return
        dx, dy = x - round(old[0] * UNIT), y - round(old[1] * UNIT)
        if isinstance(layer, QuadLayer):
            quad = layer.quads[self._find() :][:1]
            quad[:] = shifted(quad, dx, dy)
            self._record = quad.tobytes()
        if self._quad:
            self._quad = self._quad._replace(
                pivot=(self._quad.pivot[0] + dx / UNIT, self._quad.pivot[1] + dy / UNIT)
            )
        self._position = Vec2(old[0] + dx / UNIT, old[1] + dy / UNIT)

    def _move_tile(self, layer: TileLayer, column: int, row: int) -> None:
        tiles, old, new = layer.tiles.reshape(-1), self._find(), row * layer.width + column
        if not (0 <= column < layer.width and 0 <= row < layer.height):
            raise WriteError(
                f"tile ({column}, {row}) is outside the layer of {layer.width} by {layer.height}"
            )
        if new != old and tiles[new]["index"]:
            raise WriteError(f"tile ({column}, {row}) is taken by index {tiles[new]['index']}")
        tiles[[old, new]], self._place = tiles[[new, old]], new

    def _find(self) -> int:
        """Its place now. A quad's changes as those before it go."""
        layer = self._layer
        assert layer
        records = layer.quads if isinstance(layer, QuadLayer) else layer.tiles.reshape(-1)
        if records[self._place : self._place + 1].tobytes() == self._record:
            if isinstance(layer, QuadLayer) or self._place % layer.width == self._position[0] // TILE:
                return self._place
        elif isinstance(layer, QuadLayer):
            place = records.tobytes().find(self._record)
            if place >= 0 and not place % records.itemsize:
                return place // records.itemsize
        raise WriteError(
            f"{self!r} was changed or removed after it was listed; take it from `entities` again"
        )

    @property
    def source(self) -> EntitySource:
        return self._source

    @property
    def is_animated(self) -> bool:
        return self._quad is not None and self._quad.motion is not None

    def position_at(self, time: float, *, as_drawn: bool = False) -> Vec2:
        """The position at `time` seconds. With `as_drawn`, the quad's time offset and bezier curves count."""
        quad = self._quad
        if quad is None or quad.motion is None:
            return self.position
        now = float(time) + quad.time_offset * as_drawn
        return Vec2._make(quad.motion.move([self.position], quad.pivot, now, as_drawn, is_zone=False)[0])


def quad_entities(reader: QuadReader, layer: QuadLayer, first: int = 0) -> list[Entity]:
    records, name, found = layer.quads, layer.name, []
    for place, quad in enumerate(reader.read(records[first:]), first):
        x, y = (sum(axis) / 4 for axis in zip(*quad.corners, strict=True))
        found.append(one := Entity(name, Vec2(x, y), EntitySource.QUAD))
        one._quad, one._layer, one._place, one._record = quad, layer, place, records[place].tobytes()
    return found


def entity_layers(content: MapContent) -> list[QuadLayer]:
    return [layer for layer in content.special_layers(ENTITIES) if isinstance(layer, QuadLayer)]


def entity_places(content: MapContent, layer: TileLayer) -> NDArray[Any]:
    """The positions of a layer's entities among its tiles."""
    is_entity = (layer.indices >= min(TILE_NAMES)) & (layer.indices <= max(TILE_NAMES))
    content.loaded.context.limits.require("max_count", int(is_entity.sum()), "the number of entities")
    return is_entity.reshape(-1).nonzero()[0]


def _tile_entities(layer: TileLayer, places: NDArray[Any]) -> Iterator[Entity]:
    spend(30 * len(places), "the entities")
    tiles, width = layer.tiles.reshape(-1)[places], layer.width
    data, size = tiles.tobytes(), tiles.itemsize
    for at, (place, index) in enumerate(zip(places.tolist(), tiles["index"].tolist(), strict=True)):
        centre = Vec2(TILE * (place % width + 0.5), TILE * (place // width + 0.5))
        one = Entity(TILE_NAMES[index], centre, EntitySource.TILE)
        one._layer, one._place, one._record = layer, place, data[at * size : (at + 1) * size]
        yield one


class Entities(Sequence[Entity]):
    """The quads of `#Entities` in file order, then the entity tiles of the game and the front layer, row by row.

    Every use reads the layers afresh, so iterate rather than index. `Map.add_entity` adds one.
    """

    __slots__ = ("_content",)

    def __init__(self, content: MapContent) -> None:
        self._content = content

    def _grids(self) -> list[TileLayer]:
        return list(filter(None, map(self._content.physics_layer, (LayerKind.GAME, LayerKind.FRONT))))

    def __iter__(self) -> Iterator[Entity]:
        reader = QuadReader(self._content)
        for layer in entity_layers(self._content):
            yield from quad_entities(reader, layer)
        for grid in self._grids():
            yield from _tile_entities(grid, entity_places(self._content, grid))

    def __reversed__(self) -> Iterator[Entity]:
        return reversed(self[:])

    def __len__(self) -> int:
        quads = sum(len(layer.quads) for layer in entity_layers(self._content))
        return quads + sum(len(entity_places(self._content, grid)) for grid in self._grids())

    @overload
    def __getitem__(self, index: int) -> Entity: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entity]: ...
    def __getitem__(self, index: int | slice) -> Entity | list[Entity]:
        return list(iter(self))[index]

    def __delitem__(self, index: int | slice) -> None:
        self._drop(self[index] if isinstance(index, slice) else [self[index]])

    def remove(self, entity: Entity) -> None:
        """Takes out its quad, or empties its tile."""
        is_own = (
            isinstance(entity, Entity)
            and entity._layer
            and entity._layer._resources is self._content.resources
        )
        self._drop([entity if is_own else self[self[:].index(entity)]])

    def pop(self, index: int = -1) -> Entity:
        self._drop([entity := self[index]])
        return entity

    def clear(self) -> None:
        del self[:]

    def _drop(self, entities: Iterable[Entity]) -> None:
        import numpy as np

        places: dict[QuadLayer | TileLayer | None, list[int]] = {}
        for entity in entities:
            places.setdefault(entity._layer, []).append(entity._find())
            entity._layer = None
        for layer, some in places.items():
            if isinstance(layer, QuadLayer):
                layer.quads = np.delete(layer.quads, some)
            elif layer:
                layer.tiles.reshape(-1)[some] = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entities | list) and self[:] == other[:]

    def __repr__(self) -> str:
        return f"<teeworlds.Entities {len(self)}>"
