"""Loading. The format "gbx-NAME" has its model, with a function `read`, in `_replay/NAME.py`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, BinaryIO

from mapksy._core.document import Document
from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._limits import Limits
from mapksy.gbx._file.classes import choose
from mapksy.gbx._file.head import read_head
from mapksy.gbx._map.header import Header

if TYPE_CHECKING:
    from mapksy.gbx._ghost.model import Ghost
    from mapksy.gbx._map.model import Map
    from mapksy.gbx._replay.clip import ClipFile
    from mapksy.gbx._replay.object import Object
    from mapksy.gbx._replay.replay import Replay


def load(source: Source, limits: Limits | None = None) -> Map:
    """Reads a GBX map, and refuses anything else."""
    loaded: Map = load_among(source, ("gbx",), limits)
    return loaded


def load_replay(source: Source, limits: Limits | None = None) -> Replay:
    """Reads a replay, and refuses anything else."""
    loaded: Replay = load_among(source, ("gbx-replay",), limits)
    return loaded


def load_ghost(source: Source, limits: Limits | None = None) -> Ghost:
    """Reads a ghost file, and refuses anything else."""
    loaded: Ghost = load_among(source, ("gbx-ghost",), limits)
    return loaded


def load_clip(source: Source, limits: Limits | None = None) -> ClipFile:
    """Reads a MediaTracker clip file, and refuses anything else."""
    loaded: ClipFile = load_among(source, ("gbx-clip",), limits)
    return loaded


def load_object(source: Source, limits: Limits | None = None) -> Object:
    """Reads a GBX file that is no map, replay, ghost or clip, and refuses anything else."""
    loaded: Object = load_among(source, ("gbx-object",), limits)
    return loaded


def read(data: bytes, limits: Limits) -> Document:
    kind = choose(data, ()).partition("-")[2]
    model = import_module(f"mapksy.gbx._replay.{kind}" if kind else "mapksy.gbx._map.model")
    document: Document = model.read(data, limits)
    return document


def read_summary(file: BinaryIO, limits: Limits) -> dict[str, Any] | None:
    """None for the classes whose header says nothing."""
    head = read_head(file, limits)
    if head.header.is_replay:
        from mapksy.gbx._replay.replay import ReplayHeader

        return ReplayHeader(head).summary()
    return Header._of(head).summary() if head.header.is_map else None
