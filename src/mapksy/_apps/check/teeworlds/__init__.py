"""Checks a Teeworlds map, in general or for one game. Each rule is a function that yields faults.

The rules read the saved bytes, so that a check in memory agrees with a check of the file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from mapksy._apps.check.teeworlds import datafile, layers, playable, ptum, resources, tiles
from mapksy._apps.check.teeworlds.games import Effect, Fault, Game
from mapksy._apps.check.teeworlds.saved_map import SavedMap
from mapksy._errors import Finding, MapError, Severity, unreadable
from mapksy.teeworlds._map import NOT_A_MAP, Map

_Rule = Callable[[SavedMap], Iterator[Fault]]
_FATAL_RULES: tuple[_Rule, ...] = (
    datafile.required_items,
    datafile.infclass_copy,
    layers.groups,
    layers.game_layers,
    tiles.tile_layers,
    tiles.physics_sizes,
    tiles.runs,
    layers.quads_and_sources,
    resources.images,
    resources.sounds,
    resources.envelopes,
)
"""The rules whose faults can be errors for a game."""
_WARNING_RULES: tuple[_Rule, ...] = (
    ptum.special_groups,
    layers.references,
    layers.ddnet_layers,
    resources.envelope_points,
    resources.info,
    datafile.automappers,
)


def faults(saved: SavedMap, rules: Iterable[_Rule] = _FATAL_RULES + _WARNING_RULES) -> Iterator[Fault]:
    yield from datafile.tables(saved)
    if saved.is_map:
        for rule in rules:
            yield from rule(saved)
    else:
        effects = dict.fromkeys(Game, Effect("cannot load it", True))
        yield Fault("not-a-map", NOT_A_MAP, effects, "it cannot be converted", severity=Severity.ERROR)
    yield from datafile.blocks(saved)


def findings(map_: Map, target: str | None = None) -> Iterator[Finding]:
    """The findings of `Map.check`."""
    try:
        saved = SavedMap(map_.to_bytes(), map_._limits)
    except MapError as error:
        yield unreadable(error, "unsavable")
        return
    game = Game(target) if target else None
    yield from (fault.finding(game) for fault in faults(saved) if game in fault.shown)
    if game:
        yield from (fault.finding(game) for fault in playable.faults(saved.model, game))


def fatal_faults(saved: SavedMap, game: Game) -> list[Fault]:
    """The faults that are errors for the game."""
    found = (*faults(saved, _FATAL_RULES), *playable.faults(saved.model, game))
    return [fault for fault in found if fault.stops(game)]
