"""GameBox maps (`.Map.Gbx`, `.Challenge.Gbx`), from TrackMania 1.0 to Trackmania 2020, and ShootMania."""

from mapksy.gbx._engine.text import FileRef
from mapksy.gbx._format import load
from mapksy.gbx._map.blocks import Block
from mapksy.gbx._map.element import Color, LightmapQuality
from mapksy.gbx._map.facts import MedalUnit, Mode
from mapksy.gbx._map.header import Header, read_header
from mapksy.gbx._map.items import Item
from mapksy.gbx._map.media import Clip, MediaBlock, Track
from mapksy.gbx._map.metadata import Struct
from mapksy.gbx._map.model import Map
from mapksy.gbx._map.scene import BotPath, Camera, OffZone
from mapksy.gbx._map.values import Int2, Int3, Rotation, Skin, Waypoint, WaypointKind

__all__ = [
    "Block",
    "BotPath",
    "Camera",
    "Clip",
    "Color",
    "FileRef",
    "Header",
    "Int2",
    "Int3",
    "Item",
    "LightmapQuality",
    "Map",
    "MedalUnit",
    "MediaBlock",
    "Mode",
    "OffZone",
    "Rotation",
    "Skin",
    "Struct",
    "Track",
    "Waypoint",
    "WaypointKind",
    "load",
    "read_header",
]
