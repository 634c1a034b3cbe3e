"""What a server sees of a map at one time: physics tiles, zones and entities."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import cycle

import numpy as np

from mapksy._core.plan import (
    FINISH,
    START,
    Array,
    Color,
    Key,
    Markers,
    OptionError,
    Plan,
    Raster,
    Time,
    counted,
    table,
)
from mapksy.teeworlds import _ptum
from mapksy.teeworlds._geometry import MAX_TILE_INDEX, TILE
from mapksy.teeworlds._layers import LayerKind, QuadLayer, TileLayer
from mapksy.teeworlds._map import NOT_A_MAP, Map
from mapksy.teeworlds._ptum import Entity, Zone

_MOST_ZONES, _MOST_INDICES = 16, 255
_ZONE_OPACITY = 170

_GAME = dict.fromkeys(range(4, 192), Key("other tile", (60, 68, 90))) | {
    1: Key("ground", (128, 112, 90)),
    2: Key("death", (225, 60, 60)),
    3: Key("unhookable", (112, 124, 142)),
    9: Key("freeze", (40, 75, 140)),
    11: Key("unfreeze", (130, 200, 235)),
    12: Key("deep freeze", (60, 45, 130)),
    33: Key("race start", START),
    34: Key("race finish", (255, 255, 255)),
}
_TILE_KEYS = {
    LayerKind.SPEEDUP: dict.fromkeys(range(1, 256), Key("speedup", (215, 170, 50))),
    LayerKind.TELE: dict.fromkeys(range(1, 256), Key("teleporter", (165, 85, 190))),
    LayerKind.FRONT: _GAME,
    LayerKind.GAME: _GAME,
}
"""From back to front."""
_ZONE_COLORS = {
    "death": FINISH,
    "ground": _GAME[1].color,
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

_Drawn = tuple[Raster, list[Key]]


def _used(indices: Array) -> Array:
    is_used = np.zeros(256, bool)
    is_used[indices] = True
    return np.flatnonzero(is_used)


def _tiles(indices: Array, keys: Mapping[int, Key]) -> _Drawn:
    """As in the game, the border tiles repeat outside the layer."""

    def lookup(x: Array, y: Array) -> Array:
        row, column = (
            ((at + 0.5) // TILE).clip(0, size - 1).astype(int)
            for at, size in zip((y, x), indices.shape, strict=True)
        )
        found: Array = indices[row, column]
        return found

    palette = np.array([(*keys[index].color, 255) if index in keys else (0, 0, 0, 0) for index in range(256)])
    return Raster(lookup, palette), [keys[index] for index in _used(indices).tolist() if index in keys]


def _zone(zone: Zone, time: float, colors: Iterator[Color]) -> _Drawn:
    used, cost = set[int](), 0
    for layer in zone.layers:
        if isinstance(layer, QuadLayer):
            used.update(layer.quads["color_offset"].tolist())
            cost += len(layer.quads)
        else:
            used.update(index for index in _used(layer.indices).tolist() if index <= MAX_TILE_INDEX)
            cost += 20
    indices, names, keys = sorted(used - {0})[:_MOST_INDICES], zone.index_names, []
    for index in indices:
        name = names.get(index, "")
        label = f"{zone.name} {index}" + f": {name.replace('_', ' ')}" * bool(name)
        keys.append(Key(label, _ZONE_COLORS.get(name) or next(colors)))

    def lookup(x: Array, y: Array) -> Array:
        found = zone.index_at(x, y, time)
        return np.where(found == 0, 0, np.searchsorted(indices, found, "right"))

    return Raster(
        lookup, np.array([(0, 0, 0, 0), *((*key.color, _ZONE_OPACITY) for key in keys)]), cost
    ), keys


def _markers(entities: Sequence[Entity], time: float) -> Iterator[Markers]:
    places: defaultdict[str, list[Sequence[float]]] = defaultdict(list, {name: [] for name in _ENTITIES})
    for entity in entities:
        places[entity.name].append(entity.position_at(time))
    colors = cycle(_MORE_COLORS)
    for name, points in places.items():
        yield Markers(_ENTITIES.get(name) or Key(name, next(colors), "diamond"), table(points, 2))


def _extent(indices: Array, may_trim: bool) -> Array:
    """The layer, or the part of it where the tiles are not all alike."""
    bounds = []
    for grid in (indices.T, indices):
        changes = np.flatnonzero((grid[1:] != grid[:-1]).any(axis=1) & may_trim)
        bounds.append(
            (max(changes[0] - 3, 0), min(changes[-1] + 5, len(grid))) if len(changes) else (0, len(grid))
        )
    return np.multiply(bounds, float(TILE)).T[None]


def _period(map_: Map, zones: Sequence[Zone]) -> float:
    """Of the longest envelope that moves a zone or an entity."""
    layers = [*(layer for zone in zones for layer in zone.layers), *_ptum.entity_layers(map_._node)]
    used = {
        at for one in layers if isinstance(one, QuadLayer) for at in one.quads["position_envelope"].tolist()
    }
    ends = [
        end for at, one in enumerate(map_.envelopes) if at in used for end in one.points["time"][-1:].tolist()
    ]
    return float(max([0, *ends]) / 1000)


def plan(map_: Map, time: Time | None) -> Plan:
    if isinstance(time, datetime):
        raise OptionError("time", "a Teeworlds map counts it in seconds, not as a date")
    now, game, entities = time or 0.0, map_.game_layer, list(iter(map_.entities))
    names, colors = _ptum.zone_names(map_._node), cycle(_MORE_COLORS)
    zones = [map_.zones[name] for name in names[:_MOST_ZONES]]
    drawn = [_zone(zone, now, colors) for zone in zones]
    # A PTUM mod has no use for DDNet's layers, and may mean something else by their flags.
    physics = {} if zones else {one.kind: one for one in map_.layers if isinstance(one, TileLayer)}
    for kind, keys in _TILE_KEYS.items():
        layer = game if kind == LayerKind.GAME else physics.get(kind)
        if layer and layer.indices.size:
            drawn.append(_tiles(layer.indices, keys))
    period = _period(map_, zones)
    facts = [f"{game.width} x {game.height} tiles" if game else "no game layer", *counted(zone=len(names))]
    facts += [f"the first {_MOST_ZONES} drawn"] * (len(names) > _MOST_ZONES) + [f"at {now:.4g} s"] * (
        period > 0
    )
    return Plan(
        caption=", ".join(facts) if map_._node.is_map else NOT_A_MAP,
        layers=[raster for raster, _ in drawn],
        markers=list(_markers(entities, now)),
        legend=[key for _, keys in reversed(drawn) for key in keys],
        points_down=True,
        extent=_extent(game.indices, not zones) if game and game.indices.size else None,
        margin=0 if game else Plan.margin,
        span=(0, period),
    )
