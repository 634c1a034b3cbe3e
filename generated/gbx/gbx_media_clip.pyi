# Generated from gbx_media_clip.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_common as _gbx_media_common
from . import gbx_media_track as _gbx_media_track
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaClip(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxMediaClip
        target: GbxMediaClip
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxMediaClip.TrackList | GbxMediaClip.Scene | GbxMediaClip.LocalPlayer | _gbx_media_common.GbxMediaCommon.UnknownFloat | GbxMediaClip.UnknownText | GbxMediaClip.LeaveRule | _gbx_media_common.GbxMediaCommon.UnknownInteger | GbxMediaClip.ClipContent | GbxMediaClip.Skippable
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: GbxMediaClip.UnknownSetting | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TrackList(nodes.AnyNode):
        has_flag: bool
        list_version: int
        num_tracks: int
        tracks: list[_gbx_media_track.GbxMediaTrack.Ref]
        name: _gbx_common.GbxCommon.Text
        unknown: int
        def __init__(self, has_flag: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Scene(nodes.AnyNode):
        layout: _gbx_common.GbxCommon.NullRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class LocalPlayer(nodes.AnyNode):
        local_player_entity: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownText(nodes.AnyNode):
        unknown: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class LeaveRule(nodes.AnyNode):
        stops_on_leave: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ClipContent(nodes.AnyNode):
        version: int
        list_version: int
        num_tracks: int
        tracks: list[_gbx_media_track.GbxMediaTrack.Ref]
        name: _gbx_common.GbxCommon.Text
        stops_on_leave: int
        unknown_1: int
        stops_on_respawn: int
        unknown_2: _gbx_common.GbxCommon.Text
        unknown_3: float
        local_player_entity: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownSetting(nodes.AnyNode):
        version: int
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxMediaClip.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
