"""Rules for whether a map that loads can also be played: its spawns, race tiles, teleporters and PTUM names.

These rules depend on the game, so they run only in a check with a target.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapksy._apps.check.teeworlds.games import CRASHES, DDNET, INFCLASS, TW06, TW07, Effect, Fault, Game
from mapksy._errors import ParseError
from mapksy.teeworlds import GameTile, LayerKind, Map, QuadLayer, TileLayer
from mapksy.teeworlds._arrays import TILE, UNIT
from mapksy.teeworlds._entities import TILE_NAMES, entity_layers
from mapksy.teeworlds._zones import zone_names

SPAWNS = (GameTile.SPAWN, GameTile.RED_SPAWN, GameTile.BLUE_SPAWN)
MAX_SPAWNS = 64
"""Teeworlds stores the spawns of each kind in an array of this size, and does not check the count."""
_MAX_OBJECTS = 16 * 1024
"""The size of Teeworlds' pool of object ids. Each pickup takes one, and the server aborts when none is left."""

_ENTRANCES = {
    DDNET: (GameTile.TELE_IN, GameTile.TELE_IN_EVIL, GameTile.TELE_IN_WEAPON, GameTile.TELE_IN_HOOK),
    INFCLASS: (GameTile.TELE_IN, GameTile.TELE_IN_EVIL),
}
"""The teleporters that need an exit. A checkpoint teleporter without one sends the player to a spawn."""

_INFCLASS_ZONES = ("icDamage", "icTele", "icBonus")
_INFCLASS_SPAWNS = {"icHuman": "humans", "icInfected": "infected players"}
_INFCLASS_ENTITIES = (*_INFCLASS_SPAWNS, "icHeroFlag", "health", "armor")
_HARMLESS_ENTITIES = (*(TILE_NAMES[index] for index in SPAWNS), "unknown")
"""InfClass ignores these too, but its own maps have them: spawns for other mods, and TeeUniverse's placeholder."""
_SPAWN_RADIUS = 30
_SPAWN_PROBES = np.append(_SPAWN_RADIUS * np.exp(2j * np.pi * np.arange(16) / 16), 0)
"""The points around a spawn, as x + y * 1j, that InfClass requires to be outside walls."""


def faults(map_: Map, game: Game) -> Iterator[Fault]:
    """Skips a rule whose layer is missing or damaged, since the rules for loading report that."""
    layer = played_layer(map_, game)
    if layer is None:
        return
    for rule in _RULES[game]:
        with suppress(ParseError):
            yield from rule(map_, layer, game)


def played_layer(map_: Map, game: Game) -> TileLayer | None:
    """The game layer that the game uses, which matters if the map has several."""
    if game in (TW06, TW07):
        firsts = [layers[0] for group in map_.groups if (layers := _of_kind(group.layers, LayerKind.GAME))]
        return firsts[-1] if firsts else None
    return _physics_layer(map_, LayerKind.GAME, game)


def _of_kind(layers: Sequence[object], kind: LayerKind) -> list[TileLayer]:
    return [layer for layer in layers if isinstance(layer, TileLayer) and layer.kind == kind]


def _physics_layer(map_: Map, kind: LayerKind, game: Game) -> TileLayer | None:
    """The last layer of a kind. InfClass does not look in PTUM's groups."""
    if game == INFCLASS:
        return map_._content.physics_layer(kind)
    return next(reversed(_of_kind(map_.layers, kind)), None)


def _has_any(layers: Sequence[TileLayer | None], *indices: int) -> bool:
    return any((layer.indices == index).any() for layer in layers if layer for index in indices)


def _spawn_tiles(map_: Map, layer: TileLayer, game: Game) -> Iterator[Fault]:
    others = [_physics_layer(map_, kind, game) for kind in (LayerKind.FRONT, LayerKind.SWITCH)]
    if not _has_any([layer, *others] if game == DDNET else [layer], *SPAWNS):
        effects = {game: Effect("cannot spawn any player")}
        yield Fault("no-spawn", "the game layer has no spawn tile", effects, "add a `GameTile.SPAWN`")


def _fixed_arrays(map_: Map, layer: TileLayer, game: Game) -> Iterator[Fault]:
    indices = layer.indices
    for index in SPAWNS:
        if (count := np.count_nonzero(indices == index)) > MAX_SPAWNS:
            message = f"the game layer has {count:,} {TILE_NAMES[index]} tiles, and {MAX_SPAWNS} fit"
            yield Fault("too-many-spawns", message, {game: CRASHES})
    if (count := np.count_nonzero((indices >= GameTile.ARMOR) & (indices <= GameTile.RIFLE))) >= _MAX_OBJECTS:
        remedy = f"keep far fewer than {_MAX_OBJECTS:,}, since players and shots count too"
        yield Fault("too-many-pickups", f"the game layer has {count:,} pickups", {game: CRASHES}, remedy)


def _race(map_: Map, layer: TileLayer, game: Game) -> Iterator[Fault]:
    layers = [layer, _physics_layer(map_, LayerKind.FRONT, game)]
    if _has_any(layers, GameTile.START) and not _has_any(layers, GameTile.FINISH):
        effects = {game: Effect("never stops the clock")}
        yield Fault("no-finish", "the race has a start but no finish", effects, "add a `GameTile.FINISH`")


def _teleporters(map_: Map, layer: TileLayer, game: Game) -> Iterator[Fault]:
    if tele := _physics_layer(map_, LayerKind.TELE, game):
        tiles = tele.tiles[tele.tiles["number"] > 0]
        entrances = tiles["number"][np.isin(tiles["index"], _ENTRANCES[game])]
        exits = tiles["number"][tiles["index"] == GameTile.TELE_OUT]
        if numbers := np.setdiff1d(entrances, exits).tolist():
            message = f"no exit has the teleporter number {' or '.join(map(str, numbers))}"
            effects = {game: Effect("teleports nothing there")}
            yield Fault("no-tele-exit", message, effects, "add a `GameTile.TELE_OUT` with that number")


def _spawn_entities(map_: Map, layer: TileLayer, game: Game) -> Iterator[Fault]:
    """InfClass ignores spawn tiles, and skips a spawn entity that is too close to a wall."""
    for name, team in _INFCLASS_SPAWNS.items():
        effects = {game: Effect(f"cannot spawn {team}")}
        spawns = _positions([one for one in entity_layers(map_._content) if one.name == name])
        if not len(spawns):
            remedy = f"add one with `add_entity({name!r}, position)`"
            yield Fault("no-spawn", f"the map has no {name} entity", effects, remedy)
        elif layer.indices.size and _is_wall(layer, spawns[:, None] + _SPAWN_PROBES).any(axis=1).all():
            message = f"no {name} entity (of {len(spawns):,}) has {_SPAWN_RADIUS} free units around it"
            yield Fault("no-spawn", message, effects, "move one away from the walls and the floor")


def _positions(layers: Sequence[QuadLayer]) -> NDArray[Any]:
    """The centres of the layers' quads in world units, as x + y * 1j."""
    corners = [layer.quads["corners"] for layer in layers]
    return np.concatenate([[], *((one["x"] + one["y"] * 1j).mean(axis=1) / UNIT for one in corners)])


def _is_wall(layer: TileLayer, points: NDArray[Any]) -> NDArray[Any]:
    rows = ((points.imag + 0.5) // TILE).clip(0, layer.height - 1).astype(int)
    columns = ((points.real + 0.5) // TILE).clip(0, layer.width - 1).astype(int)
    return np.isin(layer.indices[rows, columns], (GameTile.SOLID, GameTile.UNHOOKABLE))


def _ptum_names(map_: Map, layer: TileLayer, game: Game) -> Iterator[Fault]:
    effects = {game: Effect("ignores it")}
    for name in zone_names(map_._content):
        if name == "teeworlds":
            remedy = "paint walls in the game layer, and use the zone 'icDamage' to kill"
            yield Fault("ignored-zone", "the zone 'teeworlds' has layers in #Zones", effects, remedy)
        elif name not in _INFCLASS_ZONES:
            yield Fault(
                "unknown-zone", f"the zone {name!r} is unknown", effects, _suggest(name, _INFCLASS_ZONES)
            )
    for name in dict.fromkeys(one.name for one in entity_layers(map_._content)):
        if name not in _INFCLASS_ENTITIES + _HARMLESS_ENTITIES:
            remedy = _suggest(name, _INFCLASS_ENTITIES)
            yield Fault("unknown-entity", f"the entity {name!r} is unknown", effects, remedy)


def _suggest(name: str, known: Sequence[str]) -> str:
    by_lower_case = {one.lower(): one for one in known}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1)
    return f"did you mean {by_lower_case[nearest[0]]!r}?" if nearest else f"it knows {', '.join(known)}"


_RULES = {
    DDNET: (_spawn_tiles, _race, _teleporters),
    TW06: (_spawn_tiles, _fixed_arrays),
    TW07: (_spawn_tiles, _fixed_arrays),
    INFCLASS: (_spawn_entities, _teleporters, _ptum_names),
}
