# Generated from gbx_common.ksy by `make generate`. Do not edit.

from mapksy._kaitai import nodes
import builtins
import enum

class GbxCommon(nodes.AnyNode):
    class CollectionId(enum.IntEnum):
        speed = 0
        alpine = 1
        rally = 2
        island = 3
        bay = 4
        coast = 5
        stadium = 6
        basic = 7
        plain = 8
        moon = 9
        toy = 10
        valley = 11
        canyon = 12
        lagoon = 13
        green_coast = 15
        red_island = 16
        tm_common = 17
        canyon_4 = 18
        canyon_256 = 19
        valley_4 = 20
        valley_256 = 21
        lagoon_4 = 22
        lagoon_256 = 23
        stadium_4 = 24
        stadium_256 = 25
        stadium_2020 = 26
        blue_bay = 28
        white_shore = 29
        history = 100
        society = 101
        galaxy = 102
        gothic = 200
        paris = 201
        storm = 202
        cryo = 203
        meteor = 204
        meteor_4 = 205
        meteor_256 = 206
        sm_common = 299
        common = 10003
    class MapKind(enum.IntEnum):
        end_marker = 0
        campaign = 1
        puzzle = 2
        retro = 3
        time_attack = 4
        rounds = 5
        in_progress = 6
        campaign_7 = 7
        multi = 8
        solo = 9
        site = 10
        solo_nadeo = 11
        multi_nadeo = 12
    class PlayMode(enum.IntEnum):
        race = 0
        platform = 1
        puzzle = 2
        crazy = 3
        shortcut = 4
        stunts = 5
        script = 6
    class Text(nodes.AnyNode):
        len_data: int
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def value(self) -> str: ...
    class Blob(nodes.AnyNode):
        len_data: int
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Id(nodes.AnyNode):
        word: int
        text: GbxCommon.Text
        value: str
        key: tuple[bytes, int] | None
        has_own_mark: bool
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def mark(self) -> int: ...
        @property
        def number(self) -> int: ...
        @property
        def label(self) -> str: ...
    class OpeningId(nodes.AnyNode):
        version: int
        word: int
        text: GbxCommon.Text
        value: str
        key: tuple[bytes, int] | None
        has_own_mark: bool
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def next_word(self) -> int: ...
        @property
        def mark(self) -> int: ...
        @property
        def number(self) -> int: ...
        @property
        def label(self) -> str: ...
    class Ident(nodes.AnyNode):
        name: GbxCommon.OpeningId
        collection: GbxCommon.Id
        author: GbxCommon.Id
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class FileRef(nodes.AnyNode):
        version: int
        checksum: bytes
        path: GbxCommon.Text
        url: GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Vec2(nodes.AnyNode):
        x: float
        y: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Vec3(nodes.AnyNode):
        x: float
        y: float
        z: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Int3(nodes.AnyNode):
        x: int
        y: int
        z: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Skipped(nodes.AnyNode):
        magic: bytes
        len_body: int
        body: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Place(nodes.AnyNode):
        offset: int
        def __init__(self, offset: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class NullRef(nodes.AnyNode):
        index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Account(nodes.AnyNode):
        version: int
        login: GbxCommon.Text
        nickname: GbxCommon.Text
        zone: GbxCommon.Text
        extra_info: GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CardEvent(nodes.AnyNode):
        is_on_block: bool
        unknown_1: int
        unknown_2: int
        name: GbxCommon.Id
        num_models: int
        models: list[GbxCommon.Ident]
        def __init__(self, is_on_block: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
