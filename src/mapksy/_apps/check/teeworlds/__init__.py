"""What is wrong or odd in a map, and which games load it. A map is judged by the bytes that it saves as."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from mapksy._apps.check.teeworlds import container, layers, ptum, resources, tiles
from mapksy._apps.check.teeworlds.saved import Saved
from mapksy._apps.check.teeworlds.targets import Effect, Fault, Game
from mapksy._errors import Finding, MapError, Severity, unreadable
from mapksy._limits import Limits
from mapksy.teeworlds._map import NOT_A_MAP, Map

_Rule = Callable[[Saved], Iterator[Fault]]
_DECISIVE: tuple[_Rule, ...] = (
    container.required_items,
    container.infclass_copy,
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
"""The rules that can stop a game."""
_ADVISORY: tuple[_Rule, ...] = (
    ptum.special_groups,
    layers.references,
    layers.ddnet_layers,
    resources.envelope_points,
    resources.info,
    container.automappers,
)
_QUICK_LOOK = 16 << 20
"""The bytes that `targets` inflates at most."""


def faults(saved: Saved, rules: Iterable[_Rule] = _DECISIVE + _ADVISORY) -> Iterator[Fault]:
    yield from container.tables(saved)
    if saved.is_map:
        for rule in rules:
            yield from rule(saved)
    else:
        effects = dict.fromkeys(Game, Effect("cannot load it", True))
        yield Fault("not-a-map", NOT_A_MAP, effects, "nothing mends that", severity=Severity.ERROR)
    yield from container.blocks(saved)


def findings(map_: Map, target: str | None = None) -> Iterator[Finding]:
    try:
        saved = Saved(map_.to_bytes(), map_._limits)
    except MapError as error:
        yield unreadable(error, "unsavable")
        return
    game = Game(target) if target else None
    yield from (fault.finding(game) for fault in faults(saved) if game in fault.shown)


def obstacles(saved: Saved, game: Game) -> list[Fault]:
    return [fault for fault in faults(saved, _DECISIVE) if fault.stops(game)]


def targets(data: bytes, limits: Limits) -> list[str]:
    """The games for which a quick check finds no error."""
    found = list(faults(Saved(data, limits, _QUICK_LOOK), _DECISIVE))
    return [game.value for game in Game if not any(fault.stops(game) for fault in found)]
