# Generated from gbx_media_clip_group.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_clip as _gbx_media_clip
from . import gbx_media_common as _gbx_media_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaClipGroup(nodes.AnyNode):
    class TriggerCondition(enum.IntEnum):
        none = 0
        race_time_less_than = 1
        race_time_greater_than = 2
        already_triggered = 3
        speed_less_than = 4
        speed_greater_than = 5
        not_already_triggered = 6
        max_play_count = 7
        random_once = 8
        random = 9
    class Ref(nodes.AnyNode):
        index: int
        node: GbxMediaClipGroup
        target: GbxMediaClipGroup
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxMediaClipGroup.ClipList | GbxMediaClipGroup.Skippable
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: _gbx_media_common.GbxMediaCommon.UnknownInteger | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ClipList(nodes.AnyNode):
        revision: int
        list_version: int
        num_clips: int
        clips: list[_gbx_media_clip.GbxMediaClip.Ref]
        num_triggers: int
        triggers: list[GbxMediaClipGroup.Trigger]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Trigger(nodes.AnyNode):
        revision: int
        unknown_1: list[int]
        condition: GbxMediaClipGroup.TriggerCondition | int
        condition_value: float
        num_cells: int
        cells: list[_gbx_common.GbxCommon.Int3]
        unknown_2: list[int]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxMediaClipGroup.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
