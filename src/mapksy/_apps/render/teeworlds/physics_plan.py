"""The plan of a Teeworlds map at one time: the physics tiles, zones and entities that a server sees."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import TypeVar

import numpy as np

from mapksy._apps.render.plan import (
    FINISH,
    START,
    Array,
    Color,
    Key,
    Markers,
    Plan,
    Raster,
    Time,
    counted,
    table,
)
from mapksy._apps.render.teeworlds.framing import content_box, longest_period, seconds
from mapksy._errors import ParseError
from mapksy.generated.teeworlds.enums import GameTile
from mapksy.teeworlds._arrays import TILE
from mapksy.teeworlds._entities import TILE_NAMES, entity_layers, entity_places, quad_entities
from mapksy.teeworlds._geometry import MAX_TILE_INDEX, index_at_points
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._map import NOT_A_MAP, Map
from mapksy.teeworlds._record_layers import QuadLayer
from mapksy.teeworlds._zones import QuadReader, Zone, ZoneShapes, zone_names

_MAX_ZONES, _MAX_INDICES = 16, 255
_ZONE_OPACITY = 170

_GAME = dict.fromkeys(range(GameTile.NO_LASER, GameTile.SPAWN), Key("other tile", (60, 68, 90))) | {
    GameTile.SOLID: Key("ground", (128, 112, 90)),
    GameTile.DEATH: Key("death", (225, 60, 60)),
    GameTile.UNHOOKABLE: Key("unhookable", (112, 124, 142)),
    GameTile.FREEZE: Key("freeze", (40, 75, 140)),
    GameTile.UNFREEZE: Key("unfreeze", (130, 200, 235)),
    GameTile.DEEP_FREEZE: Key("deep freeze", (60, 45, 130)),
    GameTile.START: Key("race start", START),
    GameTile.FINISH: Key("race finish", (255, 255, 255)),
}
_TILE_KEYS = {
    LayerKind.TUNE: dict.fromkeys(range(1, 256), Key("tune zone", (45, 95, 85))),
    LayerKind.SWITCH: dict.fromkeys(range(1, 256), Key("switch", (235, 130, 70))),
    LayerKind.SPEEDUP: dict.fromkeys(range(1, 256), Key("speedup", (215, 170, 50))),
    LayerKind.TELE: dict.fromkeys(range(1, 256), Key("teleporter", (165, 85, 190))),
    LayerKind.FRONT: _GAME,
    LayerKind.GAME: _GAME,
}
"""The legend entry for each tile index, by kind of layer, from back to front."""
_ZONE_COLORS = {
    "death": FINISH,
    "ground": _GAME[GameTile.SOLID].color,
    "infection": (110, 220, 70),
    "bonus": (255, 215, 60),
}
_MORE_COLORS: Sequence[Color] = (
    (70, 150, 255),
    (220, 110, 230),
    (255, 150, 50),
    (60, 215, 200),
    (150, 120, 255),
    (255, 150, 170),
    (190, 210, 110),
)
_ENTITIES = {
    key.label: key
    for key in (
        Key("armor", (255, 205, 70), "dot"),
        Key("health", (255, 110, 140), "dot"),
        Key("shotgun", (215, 150, 80), "diamond"),
        Key("grenade", (255, 100, 60), "diamond"),
        Key("rifle", (110, 190, 255), "diamond"),
        Key("ninja", (225, 225, 235), "diamond"),
        Key("icHeroFlag", (255, 205, 70), "star"),
        Key("icInfected", START, "circle"),
        Key("icHuman", (235, 240, 255), "circle"),
        Key("blueFlag", (80, 150, 255), "flag"),
        Key("redFlag", FINISH, "flag"),
        Key("blueSpawn", (80, 150, 255), "circle"),
        Key("redSpawn", FINISH, "circle"),
        Key("spawn", START, "circle"),
    )
}

L = TypeVar("L", bound=TileLayer | QuadLayer)


def _used(indices: Array) -> Array:
    is_used = np.zeros(256, bool)
    is_used[indices] = True
    return np.flatnonzero(is_used)


def _tiles(indices: Array, keys: Mapping[int, Key]) -> Raster:
    """A tile layer as a raster. As in the game, the border tiles repeat outside the layer."""

    def lookup(x: Array, y: Array) -> Array:
        row, column = (
            ((at + 0.5) // TILE).clip(0, size - 1).astype(int)
            for at, size in zip((y, x), indices.shape, strict=True)
        )
        found: Array = indices[row, column]
        return found

    palette = np.array([(*keys[index].color, 255) if index in keys else (0, 0, 0, 0) for index in range(256)])
    return Raster(lookup, palette, keys)


def _zone(
    zone: Zone, layers: Mapping[TileLayer | QuadLayer, Array], time: float, colors: Iterator[Color]
) -> Raster:
    used, cost, shapes = set[int](), 0, ZoneShapes(zone._content, list(layers)).shapes
    for layer, found in layers.items():
        if isinstance(layer, QuadLayer):
            used.update(found.tolist())
            cost += len(found)
        else:
            used.update(index for index in _used(found).tolist() if index <= MAX_TILE_INDEX)
            cost += 20
    indices, names, keys = sorted(used - {0})[:_MAX_INDICES], zone.index_names, []
    for index in indices:
        name = names.get(index, "")
        label = f"{zone.name} {index}" + f": {name.replace('_', ' ')}" * bool(name)
        keys.append(Key(label, _ZONE_COLORS.get(name) or next(colors)))

    def lookup(x: Array, y: Array) -> Array:
        found = index_at_points(shapes, x, y, time, as_drawn=False)
        return np.where(found == 0, 0, np.searchsorted(indices, found, "right"))

    palette = np.array([(0, 0, 0, 0), *((*key.color, _ZONE_OPACITY) for key in keys)])
    return Raster(lookup, palette, dict(enumerate(keys, 1)), cost)


def _tile_places(map_: Map, layer: TileLayer) -> dict[str, Array]:
    rows, columns = np.divmod(entity_places(map_._content, layer), max(layer.width, 1))
    centres, indices = (np.column_stack((columns, rows)) + 0.5) * TILE, layer.indices[rows, columns]
    return {name: centres[indices == index] for index, name in TILE_NAMES.items()}


def _markers(found: Sequence[Mapping[str, Array]]) -> Iterator[Markers]:
    places = defaultdict[str, list[Array]](list, {name: [table([], 2)] for name in _ENTITIES})
    for name, points in (pair for some in found for pair in some.items()):
        places[name].append(points)
    colors = cycle(_MORE_COLORS)
    for name, arrays in places.items():
        yield Markers(_ENTITIES.get(name) or Key(name, next(colors), "diamond"), np.concatenate(arrays))


def _readable(layers: Iterable[L], broken: list[Layer]) -> dict[L, Array]:
    """The tile or zone indices of each layer. Damaged layers are added to `broken`, and the rest is still drawn."""
    found = {}
    for layer in layers:
        try:
            found[layer] = layer.quads["color_offset"] if isinstance(layer, QuadLayer) else layer.indices
        except ParseError:
            broken.append(layer)
    return found


def plan(map_: Map, time: Time | None) -> Plan:
    content, now, game, broken = map_._content, seconds(time), map_.game_layer, list[Layer]()
    names, colors, reader = zone_names(content), cycle(_MORE_COLORS), QuadReader(content)
    zones = {zone: _readable(zone.layers, broken) for zone in map(map_.zones.__getitem__, names[:_MAX_ZONES])}
    drawn = [_zone(zone, layers, now, colors) for zone, layers in zones.items()]
    # A PTUM mod has no use for DDNet's layers, and may mean something else by their flags.
    grids = _readable(
        filter(None, map(content.physics_layer, [LayerKind.GAME] if zones else _TILE_KEYS)), broken
    )
    drawn += [_tiles(indices, _TILE_KEYS[layer.kind]) for layer, indices in grids.items() if indices.size]
    entities = _readable(entity_layers(content), broken)
    places = [
        {one.name: table([entity.position_at(now) for entity in quad_entities(reader, one)], 2)}
        for one in entities
    ]
    places += [_tile_places(map_, one) for one in grids if one.kind in (LayerKind.GAME, LayerKind.FRONT)]
    ptum_layers = [*entities, *(layer for layers in zones.values() for layer in layers)]
    quads = [layer.quads for layer in ptum_layers if isinstance(layer, QuadLayer)]
    period = longest_period(map_, {number for some in quads for number in some["position_envelope"].tolist()})
    extent = None
    facts = [f"{game.width} x {game.height} tiles" if game else "no game layer"]
    if sized := [indices for indices in grids.values() if indices.size]:
        zone_grids = [one.indices for one in ptum_layers if isinstance(one, TileLayer) and one.indices.size]
        reach = table([quad.box for some in map(QuadReader(content).read, quads) for quad in some], 2)
        extent = content_box([*zone_grids, *sized], reach)[None]
        width, height = (extent[0, 1] - extent[0, 0]) // TILE
        facts += [f"cropped to {width:.0f} x {height:.0f}"] * ((height, width) != sized[-1].shape)
    facts += [*counted(zone=len(names)), *[f"the first {_MAX_ZONES} drawn"] * (len(names) > _MAX_ZONES)]
    facts += [f"at {now:.4g} s"] * (period > 0)
    facts += [f"{one} left out as unreadable" for one in counted(layer=len(set(broken)))]
    return Plan(
        caption=", ".join(facts) if content.loaded.is_map else NOT_A_MAP,
        layers=drawn,
        markers=list(_markers(places)),
        points_down=True,
        extent=extent,
        margin=Plan.margin if extent is None else 0,
        span=(0, period),
    )
