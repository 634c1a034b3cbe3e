"""Celaria maps: `.cmap`, which the game plays, and `.ecmap`, which its editor saves."""

from mapksy.celaria._entities import (
    BarrierFloor,
    BarrierWall,
    Block,
    Empty,
    Entity,
    PlayerStart,
    Sphere,
)
from mapksy.celaria._format import load
from mapksy.celaria._map import Map, MedalTicks
from mapksy.generated.celaria.enums import BlockType, EntityKind, Mode

__all__ = [
    "BarrierFloor",
    "BarrierWall",
    "Block",
    "BlockType",
    "Empty",
    "Entity",
    "EntityKind",
    "Map",
    "MedalTicks",
    "Mode",
    "PlayerStart",
    "Sphere",
    "load",
]
