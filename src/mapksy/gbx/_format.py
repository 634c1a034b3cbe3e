"""The functions that load each kind of GBX file."""

from __future__ import annotations

from collections.abc import Callable

from mapksy._core.document import Document
from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._limits import Limits
from mapksy.gbx._file.classes import choose
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._map.model import Map
from mapksy.gbx._map.model import read as read_map
from mapksy.gbx._replay.clip import ClipFile
from mapksy.gbx._replay.clip import read as read_clip
from mapksy.gbx._replay.ghost import read as read_ghost
from mapksy.gbx._replay.object import Object
from mapksy.gbx._replay.object import read as read_object
from mapksy.gbx._replay.replay import Replay
from mapksy.gbx._replay.replay import read as read_replay

_READERS: dict[str, Callable[[bytes, Limits], Document]] = {
    "gbx": read_map,
    "gbx-replay": read_replay,
    "gbx-ghost": read_ghost,
    "gbx-clip": read_clip,
    "gbx-object": read_object,
}


def load(source: Source, limits: Limits | None = None) -> Map:
    """Reads a GBX map. Any other file is an `UnknownFormatError`."""
    loaded: Map = load_among(source, ("gbx",), limits)
    return loaded


def load_replay(source: Source, limits: Limits | None = None) -> Replay:
    """Reads a replay. Any other file is an `UnknownFormatError`."""
    loaded: Replay = load_among(source, ("gbx-replay",), limits)
    return loaded


def load_ghost(source: Source, limits: Limits | None = None) -> Ghost:
    """Reads a ghost file. Any other file is an `UnknownFormatError`."""
    loaded: Ghost = load_among(source, ("gbx-ghost",), limits)
    return loaded


def load_clip(source: Source, limits: Limits | None = None) -> ClipFile:
    """Reads a MediaTracker clip file. Any other file is an `UnknownFormatError`."""
    loaded: ClipFile = load_among(source, ("gbx-clip",), limits)
    return loaded


def load_object(source: Source, limits: Limits | None = None) -> Object:
    """Reads a GBX file that is not a map, replay, ghost or clip, such as a custom item."""
    loaded: Object = load_among(source, ("gbx-object",), limits)
    return loaded


def read(data: bytes, limits: Limits) -> Document:
    return _READERS[choose(data, ())](data, limits)
