# Generated from gbx_media_track.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_block as _gbx_media_block
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaTrack(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxMediaTrack
        target: GbxMediaTrack
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxMediaTrack.TrackBlocks | GbxMediaTrack.KeepPlaying | GbxMediaTrack.Lock | GbxMediaTrack.Flags | GbxMediaTrack.Playback | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class TrackBlocks(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        list_version: int
        num_blocks: int
        blocks: list[_gbx_media_block.GbxMediaBlock.Ref]
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class KeepPlaying(nodes.AnyNode):
        keeps_playing: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Lock(nodes.AnyNode):
        is_read_only: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Flags(nodes.AnyNode):
        keeps_playing: int
        is_read_only: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Playback(nodes.AnyNode):
        version: int
        keeps_playing: int
        is_read_only: int
        is_cycling: int
        cycle_start: float
        cycle_end: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxMediaTrack.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
