# Generated from teeworlds_envelope.ksy by `make generate`. Do not edit.

from . import teeworlds_common as _teeworlds_common
from mapksy._kaitai import nodes
import builtins
import enum

class TeeworldsEnvelope(nodes.AnyNode):
    class Channels(enum.IntEnum):
        sound = 1
        position = 3
        color = 4
    class Curve(enum.IntEnum):
        step = 0
        linear = 1
        slow = 2
        fast = 3
        smooth = 4
        bezier = 5
    class PointTable(nodes.AnyNode):
        is_wide: bool
        points: list[TeeworldsEnvelope.Point]
        wide_points: list[TeeworldsEnvelope.WidePoint]
        unknown_tail: bytes
        def __init__(self, is_wide: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class HandleTable(nodes.AnyNode):
        handles: list[TeeworldsEnvelope.Handles]
        unknown_tail: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Point(nodes.AnyNode):
        time: int
        curve: TeeworldsEnvelope.Curve | int
        values: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class WidePoint(nodes.AnyNode):
        time: int
        curve: TeeworldsEnvelope.Curve | int
        values: list[int]
        handles: TeeworldsEnvelope.Handles
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Handles(nodes.AnyNode):
        in_time: list[int]
        in_value: list[int]
        out_time: list[int]
        out_value: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    version: int
    channels: TeeworldsEnvelope.Channels | int
    first: int
    count: int
    reserved: int
    name: _teeworlds_common.TeeworldsCommon.LongName
    is_synchronized: int
    unknown_tail: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def has_wide_points(self) -> bool: ...
