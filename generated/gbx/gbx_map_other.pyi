# Generated from gbx_map_other.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMapOther(nodes.AnyNode):
    class Unknown016(nodes.AnyNode):
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Replay(nodes.AnyNode):
        replay: _gbx_common.GbxCommon.NullRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown01b(nodes.AnyNode):
        count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown022(nodes.AnyNode):
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CardEvents(nodes.AnyNode):
        num_events: int
        events: list[_gbx_common.GbxCommon.CardEvent]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown047(nodes.AnyNode):
        version: int
        unknown: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown04f(nodes.AnyNode):
        version: int
        reserved: int
        unknown_1: _gbx_common.GbxCommon.Blob
        unknown_2: int
        unknown_3: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SubMaps(nodes.AnyNode):
        version: int
        count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown05a(nodes.AnyNode):
        unknown_1: int
        unknown_2: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
