"""Spawns, flags and pickups: the quads of PTUM's group `#Entities`, and tiles of the game and front layers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NoReturn, overload

from mapksy._core.codecs import require_type
from mapksy._core.fields import Field
from mapksy._core.models import Model
from mapksy._core.points import Vec2
from mapksy._errors import WriteError
from mapksy._kaitai.streams import Context
from mapksy._work import Unit
from mapksy.generated.teeworlds.enums import GameTile
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import TILE, UNIT, as_fixed, shifted
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._data_blocks import records
from mapksy.teeworlds._groups import ENTITIES
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._record_layers import QuadLayer
from mapksy.teeworlds._zones import QuadReader

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from mapksy.teeworlds._envelopes import Envelope
    from mapksy.teeworlds._geometry import Quad

TILE_NAMES = {
    int(tile): tile.name.lower().replace("_s", "S").replace("_f", "F")
    for tile in GameTile
    if GameTile.SPAWN <= tile <= GameTile.RIFLE
}
"""PTUM's name for each entity tile, such as "redFlag"."""
_ENVELOPE_FIELDS = ("position_envelope", "color_envelope")


class EntitySource(StrEnum):
    """How an entity is stored: as a quad in `#Entities`, or as a tile."""

    QUAD = "quad"
    TILE = "tile"


class Entity(Model):
    """A spawn, flag, pickup or similar. Two entities are equal if their name, position and source are."""

    __slots__ = (
        "_envelopes",
        "_kind",
        "_layer",
        "_name",
        "_place",
        "_position",
        "_quad",
        "_record",
        "_source",
    )
    _shown = ("name", "position", "source")

    def __init__(self, name: str, position: Vec2, source: EntitySource) -> None:
        self._name, self._position, self._source = name, position, source
        self._layer: QuadLayer | TileLayer | None = None
        self._kind = LayerKind.QUADS
        """The kind of the layer that it came from."""
        self._place, self._record = 0, b""
        """The index and the bytes of its quad or tile, when they were last seen in `_layer`."""
        self._quad: Quad | None = None
        self._envelopes: list[Envelope | None] = []
        """The envelopes that its quad refers to, in case it is added to a map again."""

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {name: getattr(self, name) for name in Entity.__slots__} | {"_layer": None}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def _values(self) -> tuple[object, ...]:
        return self._name, self._position, self._source

    @property
    def name(self) -> str:
        """What the entity is, such as "spawn" or "icHuman". A quad has the name of its layer."""
        return self._name

    def _set_position(self, position: Sequence[float]) -> None:
        x, y = as_fixed(position, "position", (2,)).tolist()
        if self._source == EntitySource.TILE:
            self._move_tile(x // (TILE * UNIT), y // (TILE * UNIT))
        else:
            self._move_quad(x - round(self._position[0] * UNIT), y - round(self._position[1] * UNIT))

    position = Field[Vec2, Sequence[float]](
        lambda entity: entity._position,
        write=_set_position,
        doc="The position in world units, before any animation. Setting it moves a tile to the cell at that point.",
    )

    def _move_tile(self, column: int, row: int) -> None:
        if isinstance(layer := self._layer, TileLayer):
            old, new = self._require_place(), _tile_place(layer, column, row, self._place)
            tiles = layer.tiles.reshape(-1)
            tiles[[old, new]], self._place = tiles[[new, old]], new
        self._position = Vec2(TILE * (column + 0.5), TILE * (row + 0.5))

    def _move_quad(self, dx: int, dy: int) -> None:
        moved = shifted(records(self._record, TeeworldsLayer.Quad), dx, dy)
        if isinstance(self._layer, QuadLayer):
            self._layer.quads[self._require_place()] = moved[0]
        if quad := self._quad:
            self._quad = quad._replace(pivot=(quad.pivot[0] + dx / UNIT, quad.pivot[1] + dy / UNIT))
        self._record = moved.tobytes()
        self._position = Vec2(self._position[0] + dx / UNIT, self._position[1] + dy / UNIT)

    def _find(self) -> int | None:
        """Returns the current index of its quad or tile, or None if that was changed or removed."""
        layer, size = self._layer, len(self._record)
        if isinstance(layer, TileLayer):
            column, row = (int(one // TILE) for one in self._position)
            with _keeping_places(layer):
                record = layer.tiles[row : row + 1, column : column + 1].tobytes()
            if record == self._record:
                return row * layer.width + column
        elif layer:
            if layer.quads[self._place : self._place + 1].tobytes() == self._record:
                return self._place
            if (start := layer.quads.tobytes().find(self._record)) >= 0 and not start % size:
                return start // size
        return None

    def _require_place(self) -> int:
        if (place := self._find()) is None:
            raise WriteError(
                f"{self!r} was changed or removed after it was listed; take it from `entities` again"
            )
        self._place = place
        return place

    @property
    def source(self) -> EntitySource:
        """Whether the entity is stored as a quad or as a tile."""
        return self._source

    @property
    def is_animated(self) -> bool:
        """Whether an envelope moves the entity."""
        return self._quad is not None and self._quad.motion is not None

    def position_at(self, time: float, *, as_drawn: bool = False) -> Vec2:
        """Returns the position at `time` seconds. With `as_drawn`, the quad's time offset and bezier curves count."""
        quad = self._quad
        if quad is None or quad.motion is None:
            return self.position
        now = float(time) + quad.time_offset * as_drawn
        return Vec2._make(quad.motion.move([self.position], quad.pivot, now, as_drawn, is_zone=False)[0])


def _tile_place(layer: TileLayer, column: int, row: int, own: int | None = None) -> int:
    """Returns the flat index of a cell, which must be empty unless it is the entity's `own`."""
    if not (0 <= column < layer.width and 0 <= row < layer.height):
        raise WriteError(f"tile ({column}, {row}) is outside the layer of {layer.width} by {layer.height}")
    place = row * layer.width + column
    if place != own and (index := layer.indices[row, column]):
        raise WriteError(f"tile ({column}, {row}) is taken by index {index}")
    return place


def quad_entities(
    reader: QuadReader, layer: QuadLayer, first: int = 0, stop: int | None = None
) -> list[Entity]:
    """Returns the entities of a layer's quads `first:stop`."""
    quads, name, found = layer.quads[first:stop], layer.name, []
    columns = zip(reader.read(quads), quads, quads[list(_ENVELOPE_FIELDS)].tolist(), strict=True)
    for place, (quad, record, numbers) in enumerate(columns, first):
        x, y = (sum(axis) / 4 for axis in zip(*quad.corners, strict=True))
        found.append(one := Entity(name, Vec2(x, y), EntitySource.QUAD))
        one._quad, one._layer, one._place, one._record = quad, layer, place, record.tobytes()
        one._envelopes = [reader.resources.get(Kind.envelope, number) for number in numbers]
    return found


def add_quad_entity(content: MapContent, name: str, quad: np.void) -> Entity:
    """Adds a quad to the last layer of `#Entities` with this name, or to a new layer."""
    if layer := next((one for one in reversed(entity_layers(content)) if one.name == name), None):
        layer.add_quad(quad)
    else:
        content.add_special_layer(ENTITIES, layer := QuadLayer(name, [quad]))
    return quad_entities(QuadReader(content), layer, layer._count() - 1)[0]


def entity_layers(content: MapContent) -> list[QuadLayer]:
    """Returns the quad layers of `#Entities`."""
    return [layer for layer in content.special_layers(ENTITIES) if isinstance(layer, QuadLayer)]


def entity_places(content: MapContent, layer: TileLayer) -> NDArray[Any]:
    """Returns the flat indices of a layer's entity tiles."""
    import numpy as np

    places: NDArray[Any] | None = layer._tracker.cached if layer._tracker else None
    if places is None:
        indices = layer.indices.flatten()  # numpy compares a compact copy many times faster.
        is_entity = (indices >= min(TILE_NAMES)) & (indices <= max(TILE_NAMES))
        count = int(np.count_nonzero(is_entity))
        Context(content.limits).add_entries(count, "the number of entities", Unit.MODEL)
        places = np.flatnonzero(is_entity)
        if layer._tracker:
            layer._tracker.cache(places)
    return places


@contextmanager
def _keeping_places(layer: Layer, removed: Sequence[int] = ()) -> Iterator[None]:
    """Keeps the cached `entity_places` while a block reads the tiles, or empties the last entity tiles."""
    places = layer._tracker.cached if layer._tracker else None
    yield
    if places is not None and layer._tracker:
        count = len(places) - len(removed)
        if places[count:].tolist() == list(removed):
            layer._tracker.cache(places[:count])


def _tile_entities(layer: TileLayer, places: NDArray[Any]) -> Iterator[Entity]:
    with _keeping_places(layer):
        tiles = records(layer.tiles.reshape(-1)[places].tobytes(), TeeworldsLayer.Tile)
    data, size, width, kind = tiles.tobytes(), tiles.itemsize, layer.width, layer.kind
    for at, (place, index) in enumerate(zip(places.tolist(), tiles["index"].tolist(), strict=True)):
        centre = Vec2(TILE * (place % width + 0.5), TILE * (place // width + 0.5))
        one = Entity(TILE_NAMES[index], centre, EntitySource.TILE)
        one._layer, one._place, one._record = layer, place, data[at * size : (at + 1) * size]
        one._kind = kind
        yield one


class Entities(Sequence[Entity]):
    """A map's entities: the quads of `#Entities`, then the entity tiles of the game and front layers, row by row.

    The order follows from where the entities are stored, so it cannot be changed. Each use reads the layers again.
    """

    __slots__ = ("_content",)

    def __init__(self, content: MapContent) -> None:
        self._content = content

    def _grids(self) -> list[TileLayer]:
        return list(filter(None, map(self._content.physics_layer, (LayerKind.GAME, LayerKind.FRONT))))

    def _places(self) -> dict[QuadLayer | TileLayer, Any]:
        """Returns each layer's quads, or the flat indices of its entity tiles."""
        quads = {layer: layer.quads for layer in entity_layers(self._content)}
        return quads | {grid: entity_places(self._content, grid) for grid in self._grids()}

    def __iter__(self) -> Iterator[Entity]:
        reader = QuadReader(self._content)
        for layer in entity_layers(self._content):
            yield from quad_entities(reader, layer)
        for grid in self._grids():
            yield from _tile_entities(grid, entity_places(self._content, grid))

    def __reversed__(self) -> Iterator[Entity]:
        return reversed(self[:])

    def __len__(self) -> int:
        return sum(map(len, self._places().values()))

    @overload
    def __getitem__(self, index: int) -> Entity: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entity]: ...
    def __getitem__(self, index: int | slice) -> Entity | list[Entity]:
        if isinstance(index, slice):
            return list(iter(self))[index]
        parts = self._places()
        at = range(sum(map(len, parts.values())))[index]
        for layer, places in parts.items():  # noqa: B007 - The layer is used after the loop.
            if at < len(places):
                break
            at -= len(places)
        if isinstance(layer, QuadLayer):
            return quad_entities(QuadReader(self._content), layer, at, at + 1)[0]
        return next(_tile_entities(layer, places[at : at + 1]))

    def __setitem__(self, index: object, entity: object) -> NoReturn:
        raise TypeError(
            "the order of entities follows from their layers; use `append`, `remove` or `position`"
        )

    def append(self, entity: Entity) -> None:
        """Adds an entity that was removed, or a copy of one that is still in a map. `Map.add_entity` makes new ones."""
        import numpy as np

        content, is_placed = self._content, require_type(entity, Entity)._find() is not None
        if not entity._record:
            raise WriteError(f"{entity!r} comes from no map; make a new entity with `Map.add_entity`")
        if entity.source == EntitySource.QUAD:
            quad = records(bytearray(entity._record), TeeworldsLayer.Quad)[0]
            for field, envelope in zip(_ENVELOPE_FIELDS, entity._envelopes, strict=True):
                if quad[field] >= 0:
                    quad[field] = content.resources.number_for(Kind.envelope, envelope)
            added = add_quad_entity(content, entity.name, quad)
        elif layer := content.physics_layer(entity._kind) or content.physics_layer(LayerKind.GAME):
            place = _tile_place(layer, int(entity.position[0] // TILE), int(entity.position[1] // TILE))
            layer.tiles.reshape(-1)[place] = records(entity._record, TeeworldsLayer.Tile)[0]
            added = next(_tile_entities(layer, np.array([place])))
        else:
            raise WriteError("the map has no game layer to put the entity in")
        for name in () if is_placed else Entity.__slots__:
            setattr(entity, name, getattr(added, name))

    def __delitem__(self, index: int | slice) -> None:
        self._drop(self[index] if isinstance(index, slice) else [self[index]])

    def remove(self, entity: Entity) -> None:
        """Removes the entity's quad, or empties its tile."""
        is_own = (
            isinstance(entity, Entity)
            and entity._layer
            and entity._layer._resources is self._content.resources
        )
        self._drop([entity if is_own else self[self[:].index(entity)]])

    def pop(self, index: int = -1) -> Entity:
        """Removes the entity at an index, and returns it."""
        self._drop([entity := self[index]])
        return entity

    def clear(self) -> None:
        """Removes all entities."""
        del self[:]

    def _drop(self, entities: list[Entity]) -> None:
        places: dict[QuadLayer | TileLayer | None, list[int]] = {}
        for entity in entities:
            places.setdefault(entity._layer, []).append(entity._require_place())
        for layer, some in places.items():
            if isinstance(layer, QuadLayer):
                layer._remove(some)
            elif layer:
                with _keeping_places(layer, some):
                    layer.tiles.reshape(-1)[some] = 0
        for entity in entities:
            entity._layer = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entities | list) and self[:] == other[:]

    def __repr__(self) -> str:
        return f"<teeworlds.Entities {len(self)}>"
