# Generated from teeworlds_items.ksy by `make generate`. Do not edit.

from . import teeworlds_common as _teeworlds_common
from . import teeworlds_datafile as _teeworlds_datafile
from mapksy._kaitai import nodes
import builtins
import enum

class TeeworldsItems(nodes.AnyNode):
    class Kind(enum.IntEnum):
        unknown = -1
        version = 0
        info = 1
        image = 2
        envelope = 3
        group = 4
        layer = 5
        points = 6
        sound = 7
        uuid_type = 65535
        automapper = 65536
        handles = 65537
        group_extension = 65538
    class PixelFormat(enum.IntEnum):
        rgb = 0
        rgba = 1
    class Version(nodes.AnyNode):
        version: int
        unknown_tail: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Info(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        version: int
        author_block: int
        map_version_block: int
        credits_block: int
        license_block: int
        settings_block: int
        unknown_tail: bytes
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def author(self) -> _teeworlds_common.TeeworldsCommon.TextBlock: ...
        @property
        def map_version(self) -> _teeworlds_common.TeeworldsCommon.TextBlock: ...
        @property
        def credits(self) -> _teeworlds_common.TeeworldsCommon.TextBlock: ...
        @property
        def license(self) -> _teeworlds_common.TeeworldsCommon.TextBlock: ...
        @property
        def settings(self) -> bytes | None: ...
    class Image(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        version: int
        width: int
        height: int
        is_external: int
        name_block: int
        pixels_block: int
        format: TeeworldsItems.PixelFormat | int
        unknown_tail: bytes
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def name(self) -> _teeworlds_common.TeeworldsCommon.TextBlock: ...
        @property
        def pixels(self) -> bytes | None: ...
    class Sound(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        version: int
        is_external: int
        name_block: int
        data_block: int
        stated_size: int
        unknown_tail: bytes
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def name(self) -> _teeworlds_common.TeeworldsCommon.TextBlock: ...
        @property
        def data(self) -> bytes | None: ...
    class Group(nodes.AnyNode):
        version: int
        offset_x: int
        offset_y: int
        parallax_x: int
        parallax_y: int
        first: int
        count: int
        clip: TeeworldsItems.Clip
        name: _teeworlds_common.TeeworldsCommon.Name
        unknown_tail: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Clip(nodes.AnyNode):
        is_used: int
        x: int
        y: int
        width: int
        height: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UuidType(nodes.AnyNode):
        words: list[int]
        unknown_tail: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def kind(self) -> TeeworldsItems.Kind: ...
    class Automapper(nodes.AnyNode):
        reserved: int
        group: int
        layer: int
        config: int
        seed: int
        flags: int
        unknown_tail: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GroupExtension(nodes.AnyNode):
        version: int
        parallax_zoom: int
        unknown_tail: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
