# Generated from teeworlds_layer.ksy by `make generate`. Do not edit.

from . import teeworlds_common as _teeworlds_common
from . import teeworlds_datafile as _teeworlds_datafile
from mapksy._kaitai import nodes
import builtins
import enum

class TeeworldsLayer(nodes.AnyNode):
    class LayerType(enum.IntEnum):
        tiles = 2
        quads = 3
        old_sounds = 9
        sounds = 10
    class TileKind(enum.IntEnum):
        tiles = 0
        game = 1
        tele = 2
        speedup = 4
        front = 8
        switch = 16
        tune = 32
    class Shape(enum.IntEnum):
        rectangle = 0
        circle = 1
    class TileLayer(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        version: int
        width: int
        height: int
        flags: int
        color: _teeworlds_common.TeeworldsCommon.Color
        color_envelope: int
        color_offset: int
        image: int
        tiles_block: int
        name: _teeworlds_common.TeeworldsCommon.Name
        tele_block: int
        speedup_block: int
        front_block: int
        switch_block: int
        tune_block: int
        unknown_tail: bytes
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def num_slots(self) -> int: ...
        @property
        def kind(self) -> TeeworldsLayer.TileKind: ...
        @property
        def has_runs(self) -> bool: ...
        @property
        def num_tiles(self) -> int: ...
        @property
        def tiles(self) -> list[TeeworldsLayer.Tile] | None: ...
        @property
        def runs(self) -> list[TeeworldsLayer.Tile] | None: ...
        @property
        def tele_tiles(self) -> list[TeeworldsLayer.NumberedTile] | None: ...
        @property
        def speedup_tiles(self) -> list[TeeworldsLayer.SpeedupTile] | None: ...
        @property
        def front_tiles(self) -> list[TeeworldsLayer.Tile] | None: ...
        @property
        def switch_tiles(self) -> list[TeeworldsLayer.SwitchTile] | None: ...
        @property
        def tune_tiles(self) -> list[TeeworldsLayer.NumberedTile] | None: ...
    class Tile(nodes.AnyNode):
        index: int
        flags: int
        skip: int
        reserved: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class NumberedTile(nodes.AnyNode):
        number: int
        index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SpeedupTile(nodes.AnyNode):
        force: int
        max_speed: int
        index: int
        reserved: int
        angle: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SwitchTile(nodes.AnyNode):
        number: int
        index: int
        flags: int
        delay: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class QuadLayer(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        version: int
        num_quads: int
        quads_block: int
        image: int
        name: _teeworlds_common.TeeworldsCommon.Name
        unknown_tail: bytes
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def quads(self) -> list[TeeworldsLayer.Quad] | None: ...
    class Quad(nodes.AnyNode):
        corners: list[_teeworlds_common.TeeworldsCommon.FixedPoint]
        pivot: _teeworlds_common.TeeworldsCommon.FixedPoint
        colors: list[_teeworlds_common.TeeworldsCommon.Color]
        texture: list[_teeworlds_common.TeeworldsCommon.FixedPoint]
        position_envelope: int
        position_offset: int
        color_envelope: int
        color_offset: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SoundLayer(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        is_old: bool
        version: int
        num_sources: int
        sources_block: int
        sound: int
        name: _teeworlds_common.TeeworldsCommon.Name
        unknown_tail: bytes
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], is_old: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def sources(self) -> list[TeeworldsLayer.Source] | None: ...
        @property
        def old_sources(self) -> list[TeeworldsLayer.OldSource] | None: ...
    class Source(nodes.AnyNode):
        position: _teeworlds_common.TeeworldsCommon.FixedPoint
        is_looped: int
        is_panned: int
        delay: int
        falloff: int
        position_envelope: int
        position_offset: int
        sound_envelope: int
        sound_offset: int
        shape: TeeworldsLayer.Shape | int
        width: int
        height: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldSource(nodes.AnyNode):
        position: _teeworlds_common.TeeworldsCommon.FixedPoint
        is_looped: int
        delay: int
        radius: int
        position_envelope: int
        position_offset: int
        sound_envelope: int
        sound_offset: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
    reserved: int
    type: TeeworldsLayer.LayerType | int
    flags: int
    body: TeeworldsLayer.TileLayer | TeeworldsLayer.QuadLayer | TeeworldsLayer.SoundLayer | bytes
    def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], _io: object, _parent: object = None, _root: object = None) -> None: ...
