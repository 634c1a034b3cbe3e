"""GameBox maps, replays, ghosts and other `.Gbx` files, from TrackMania 1.0 to Trackmania 2020, and ShootMania."""

from importlib import import_module
from typing import TYPE_CHECKING

from mapksy.gbx._file.text import FileRef, plain_text
from mapksy.gbx._format import load, load_clip, load_ghost, load_object, load_replay
from mapksy.gbx._map.facts import MedalUnit, Mode
from mapksy.gbx._map.header import Header, read_header
from mapksy.gbx._map.values import Int2, Int3, Rotation, Skin, Waypoint, WaypointKind

if TYPE_CHECKING:
    from mapksy.gbx._ghost.inputs import Input
    from mapksy.gbx._ghost.model import Ghost
    from mapksy.gbx._map.blocks import Block
    from mapksy.gbx._map.element import Color, LightmapQuality
    from mapksy.gbx._map.items import Item
    from mapksy.gbx._map.media import Clip, MediaBlock, Track
    from mapksy.gbx._map.metadata import Struct
    from mapksy.gbx._map.model import Map
    from mapksy.gbx._map.scene import BotPath, Camera, OffZone
    from mapksy.gbx._replay.clip import ClipFile
    from mapksy.gbx._replay.object import Object
    from mapksy.gbx._replay.replay import Replay, ReplayHeader, read_replay_header

_MODELS = {
    "_ghost.model": ("Ghost",),
    "_ghost.inputs": ("Input",),
    "_map.blocks": ("Block",),
    "_map.element": ("Color", "LightmapQuality"),
    "_map.items": ("Item",),
    "_map.media": ("Clip", "MediaBlock", "Track"),
    "_map.metadata": ("Struct",),
    "_map.model": ("Map",),
    "_map.scene": ("BotPath", "Camera", "OffZone"),
    "_replay.clip": ("ClipFile",),
    "_replay.object": ("Object",),
    "_replay.replay": ("Replay", "ReplayHeader", "read_replay_header"),
}
"""Imported on first use, so that reading a header or a map pays only for its own."""

__all__ = [
    "Block",
    "BotPath",
    "Camera",
    "Clip",
    "ClipFile",
    "Color",
    "FileRef",
    "Ghost",
    "Header",
    "Input",
    "Int2",
    "Int3",
    "Item",
    "LightmapQuality",
    "Map",
    "MedalUnit",
    "MediaBlock",
    "Mode",
    "Object",
    "OffZone",
    "Replay",
    "ReplayHeader",
    "Rotation",
    "Skin",
    "Struct",
    "Track",
    "Waypoint",
    "WaypointKind",
    "load",
    "load_clip",
    "load_ghost",
    "load_object",
    "load_replay",
    "plain_text",
    "read_header",
    "read_replay_header",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # So that a type checker still reports a misspelt name.

    def __getattr__(name: str) -> object:
        for module, names in _MODELS.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"mapksy.gbx.{module}"), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
