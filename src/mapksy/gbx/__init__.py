"""GameBox maps, replays, ghosts and other `.Gbx` files, from TrackMania 1.0 to Trackmania 2020, and ShootMania."""

from mapksy._core.editing import find_nodes
from mapksy.gbx._file.text import FileRef, plain_text
from mapksy.gbx._format import load, load_clip, load_ghost, load_object, load_replay
from mapksy.gbx._ghost.inputs import Input
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._map.elements.blocks import Block
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.header import Header, read_header
from mapksy.gbx._map.header_fields import MedalUnit
from mapksy.gbx._map.media import Clip, MediaBlock, Track
from mapksy.gbx._map.model import Map
from mapksy.gbx._map.scene import BotPath, Camera, OffZone
from mapksy.gbx._map.script_values import Struct
from mapksy.gbx._map.values import Int2, Int3, Rotation, Skin, Waypoint, WaypointKind
from mapksy.gbx._replay.clip import ClipFile
from mapksy.gbx._replay.object import Object
from mapksy.gbx._replay.replay import Replay, ReplayHeader, read_replay_header
from mapksy.generated.gbx.enums import Color, LightmapQuality, Mode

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
    "find_nodes",
    "load",
    "load_clip",
    "load_ghost",
    "load_object",
    "load_replay",
    "plain_text",
    "read_header",
    "read_replay_header",
]
