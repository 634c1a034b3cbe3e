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
    class TileFlag(enum.IntEnum):
        flip_x = 1
        flip_y = 2
        opaque = 4
        rotate = 8
    class GameTile(enum.IntEnum):
        air = 0
        solid = 1
        death = 2
        unhookable = 3
        no_laser = 4
        hook_through_cut = 5
        hook_through = 6
        jump = 7
        freeze = 9
        tele_in_evil = 10
        unfreeze = 11
        deep_freeze = 12
        deep_unfreeze = 13
        tele_in_weapon = 14
        tele_in_hook = 15
        wall_jump = 16
        solo_on = 21
        solo_off = 22
        tele_in = 26
        tele_out = 27
        speedup = 28
        tele_checkpoint_out = 30
        refill_jumps = 32
        start = 33
        finish = 34
        stop = 60
        stop_both_ways = 61
        stop_all_ways = 62
        mover = 64
        fast_mover = 65
        hook_through_all = 66
        hook_through_one_way = 67
        tune = 68
        spawn = 192
        red_spawn = 193
        blue_spawn = 194
        red_flag = 195
        blue_flag = 196
        armor = 197
        health = 198
        shotgun = 199
        grenade = 200
        ninja = 201
        rifle = 202
        laser_fast_ccw = 203
        laser_ccw = 204
        laser_slow_ccw = 205
        laser_still = 206
        laser_slow_cw = 207
        laser_cw = 208
        laser_fast_cw = 209
        laser_short = 210
        laser_medium = 211
        laser_long = 212
        exploding_bullet = 224
        bullet = 225
        shotgun_armor = 226
        grenade_armor = 227
        ninja_armor = 228
        rifle_armor = 229
        door = 240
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
        def len_speedup_tile(self) -> int: ...
        @property
        def len_switch_tile(self) -> int: ...
        @property
        def has_old_tiles(self) -> bool: ...
        @property
        def tiles(self) -> list[TeeworldsLayer.Tile] | None: ...
        @property
        def runs(self) -> list[TeeworldsLayer.Tile] | None: ...
        @property
        def tele_tiles(self) -> list[TeeworldsLayer.NumberedTile] | None: ...
        @property
        def speedup_tiles(self) -> list[TeeworldsLayer.SpeedupTile] | None: ...
        @property
        def old_speedup_tiles(self) -> list[TeeworldsLayer.OldSpeedupTile] | None: ...
        @property
        def front_tiles(self) -> list[TeeworldsLayer.Tile] | None: ...
        @property
        def switch_tiles(self) -> list[TeeworldsLayer.SwitchTile] | None: ...
        @property
        def numbered_switch_tiles(self) -> list[TeeworldsLayer.NumberedTile] | None: ...
        @property
        def old_switch_tiles(self) -> list[TeeworldsLayer.OldSwitchTile] | None: ...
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
    class OldSpeedupTile(nodes.AnyNode):
        force: int
        max_speed: int
        angle: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldSwitchTile(nodes.AnyNode):
        number: int
        index: int
        flags: int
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
    @property
    def is_detail(self) -> bool: ...
