# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
teeworlds_common = runtime.Lazy(globals(), 'teeworlds_common', '.teeworlds_common')
teeworlds_datafile = runtime.Lazy(globals(), 'teeworlds_datafile', '.teeworlds_datafile')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TeeworldsLayer(runtime.AnyNode):
    """A layer item: tiles, quads or sound sources, which lie in a data block. Writers
    added fields without raising the version, so an item's length counts too.
    
    .. seealso::
       Source - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
    
    
    .. seealso::
       Source - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems.h
    """

    class GameTile(IntEnum):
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

    class LayerType(IntEnum):
        tiles = 2
        quads = 3
        old_sounds = 9
        sounds = 10

    class Shape(IntEnum):
        rectangle = 0
        circle = 1

    class TileFlag(IntEnum):
        flip_x = 1
        flip_y = 2
        opaque = 4
        rotate = 8

    class TileKind(IntEnum):
        tiles = 0
        game = 1
        tele = 2
        speedup = 4
        front = 8
        switch = 16
        tune = 32
    SEQ_FIELDS = ["reserved", "type", "flags", "body"]
    def __init__(self, blocks, _io, _parent=None, _root=None):
        super(TeeworldsLayer, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.blocks = blocks
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['reserved']['start'] = self._io.pos()
        self.reserved = self._io.read_s4le()
        self._debug['reserved']['end'] = self._io.pos()
        self._debug['type']['start'] = self._io.pos()
        self.type = KaitaiStream.resolve_enum(TeeworldsLayer.LayerType, self._io.read_s4le())
        self._debug['type']['end'] = self._io.pos()
        self._debug['flags']['start'] = self._io.pos()
        self.flags = self._io.read_s4le()
        self._debug['flags']['end'] = self._io.pos()
        self._debug['body']['start'] = self._io.pos()
        _on = self.type
        if _on == TeeworldsLayer.LayerType.old_sounds:
            pass
            self._raw_body = self._io.read_bytes_full()
            _io__raw_body = runtime.substream(self._io, self._raw_body, False)
            self.body = TeeworldsLayer.SoundLayer(self.blocks, True, _io__raw_body, self, self._root)
            self.body._read()
            runtime.finish(_io__raw_body)
        elif _on == TeeworldsLayer.LayerType.quads:
            pass
            self._raw_body = self._io.read_bytes_full()
            _io__raw_body = runtime.substream(self._io, self._raw_body, False)
            self.body = TeeworldsLayer.QuadLayer(self.blocks, _io__raw_body, self, self._root)
            self.body._read()
            runtime.finish(_io__raw_body)
        elif _on == TeeworldsLayer.LayerType.sounds:
            pass
            self._raw_body = self._io.read_bytes_full()
            _io__raw_body = runtime.substream(self._io, self._raw_body, False)
            self.body = TeeworldsLayer.SoundLayer(self.blocks, False, _io__raw_body, self, self._root)
            self.body._read()
            runtime.finish(_io__raw_body)
        elif _on == TeeworldsLayer.LayerType.tiles:
            pass
            self._raw_body = self._io.read_bytes_full()
            _io__raw_body = runtime.substream(self._io, self._raw_body, False)
            self.body = TeeworldsLayer.TileLayer(self.blocks, _io__raw_body, self, self._root)
            self.body._read()
            runtime.finish(_io__raw_body)
        else:
            pass
            self.body = self._io.read_bytes_full()
        self._debug['body']['end'] = self._io.pos()


    class NumberedTile(runtime.AnyNode):
        """A tile of a tele or tune layer, and of a switch layer until November 2010."""
        SEQ_FIELDS = ["number", "index"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.NumberedTile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['number']['start'] = self._io.pos()
            self.number = self._io.read_u1()
            self._debug['number']['end'] = self._io.pos()
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_u1()
            self._debug['index']['end'] = self._io.pos()


    class OldSource(runtime.AnyNode):
        """The first form of a sound source, which is a circle with panning and without falloff."""
        SEQ_FIELDS = ["position", "is_looped", "delay", "radius", "position_envelope", "position_offset", "sound_envelope", "sound_offset"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.OldSource, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = teeworlds_common.TeeworldsCommon.FixedPoint(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['is_looped']['start'] = self._io.pos()
            self.is_looped = self._io.read_s4le()
            self._debug['is_looped']['end'] = self._io.pos()
            self._debug['delay']['start'] = self._io.pos()
            self.delay = self._io.read_s4le()
            self._debug['delay']['end'] = self._io.pos()
            self._debug['radius']['start'] = self._io.pos()
            self.radius = self._io.read_s4le()
            self._debug['radius']['end'] = self._io.pos()
            self._debug['position_envelope']['start'] = self._io.pos()
            self.position_envelope = self._io.read_s4le()
            self._debug['position_envelope']['end'] = self._io.pos()
            self._debug['position_offset']['start'] = self._io.pos()
            self.position_offset = self._io.read_s4le()
            self._debug['position_offset']['end'] = self._io.pos()
            self._debug['sound_envelope']['start'] = self._io.pos()
            self.sound_envelope = self._io.read_s4le()
            self._debug['sound_envelope']['end'] = self._io.pos()
            self._debug['sound_offset']['start'] = self._io.pos()
            self.sound_offset = self._io.read_s4le()
            self._debug['sound_offset']['end'] = self._io.pos()


    class OldSpeedupTile(runtime.AnyNode):
        """DDRace's speedup tile of 2010. It has no index, and pushes if it has a force.
        
        .. seealso::
           Source - https://github.com/ddnet/ddnet/commit/a02bceafed
        """
        SEQ_FIELDS = ["force", "max_speed", "angle"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.OldSpeedupTile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['force']['start'] = self._io.pos()
            self.force = self._io.read_u1()
            self._debug['force']['end'] = self._io.pos()
            self._debug['max_speed']['start'] = self._io.pos()
            self.max_speed = self._io.read_u1()
            self._debug['max_speed']['end'] = self._io.pos()
            self._debug['angle']['start'] = self._io.pos()
            self.angle = self._io.read_s2le()
            self._debug['angle']['end'] = self._io.pos()


    class OldSwitchTile(runtime.AnyNode):
        """DDRace's switch tile of November 2010, before it had a delay.
        
        .. seealso::
           Source - https://github.com/ddnet/ddnet/commit/071fb6a5a3
        """
        SEQ_FIELDS = ["number", "index", "flags"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.OldSwitchTile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['number']['start'] = self._io.pos()
            self.number = self._io.read_u1()
            self._debug['number']['end'] = self._io.pos()
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_u1()
            self._debug['index']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()


    class Quad(runtime.AnyNode):
        """The union of the triangles of corners 0, 1, 2 and 1, 2, 3."""
        SEQ_FIELDS = ["corners", "pivot", "colors", "texture", "position_envelope", "position_offset", "color_envelope", "color_offset"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.Quad, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['corners']['start'] = self._io.pos()
            self._debug['corners']['arr'] = []
            self.corners = []
            for i in runtime.counted(self._io, 4):
                self._debug['corners']['arr'].append({'start': self._io.pos()})
                _t_corners = teeworlds_common.TeeworldsCommon.FixedPoint(self._io)
                try:
                    _t_corners._read()
                finally:
                    self.corners.append(_t_corners)
                self._debug['corners']['arr'][i]['end'] = self._io.pos()

            self._debug['corners']['end'] = self._io.pos()
            self._debug['pivot']['start'] = self._io.pos()
            self.pivot = teeworlds_common.TeeworldsCommon.FixedPoint(self._io)
            self.pivot._read()
            self._debug['pivot']['end'] = self._io.pos()
            self._debug['colors']['start'] = self._io.pos()
            self._debug['colors']['arr'] = []
            self.colors = []
            for i in runtime.counted(self._io, 4):
                self._debug['colors']['arr'].append({'start': self._io.pos()})
                _t_colors = teeworlds_common.TeeworldsCommon.Color(self._io)
                try:
                    _t_colors._read()
                finally:
                    self.colors.append(_t_colors)
                self._debug['colors']['arr'][i]['end'] = self._io.pos()

            self._debug['colors']['end'] = self._io.pos()
            self._debug['texture']['start'] = self._io.pos()
            self._debug['texture']['arr'] = []
            self.texture = []
            for i in runtime.counted(self._io, 4):
                self._debug['texture']['arr'].append({'start': self._io.pos()})
                _t_texture = teeworlds_common.TeeworldsCommon.FixedPoint(self._io)
                try:
                    _t_texture._read()
                finally:
                    self.texture.append(_t_texture)
                self._debug['texture']['arr'][i]['end'] = self._io.pos()

            self._debug['texture']['end'] = self._io.pos()
            self._debug['position_envelope']['start'] = self._io.pos()
            self.position_envelope = self._io.read_s4le()
            self._debug['position_envelope']['end'] = self._io.pos()
            self._debug['position_offset']['start'] = self._io.pos()
            self.position_offset = self._io.read_s4le()
            self._debug['position_offset']['end'] = self._io.pos()
            self._debug['color_envelope']['start'] = self._io.pos()
            self.color_envelope = self._io.read_s4le()
            self._debug['color_envelope']['end'] = self._io.pos()
            self._debug['color_offset']['start'] = self._io.pos()
            self.color_offset = self._io.read_s4le()
            self._debug['color_offset']['end'] = self._io.pos()


    class QuadLayer(runtime.AnyNode):
        """Textured four-cornered shapes. In PTUM they are also zones and entities."""
        SEQ_FIELDS = ["version", "num_quads", "quads_block", "image", "name", "unknown_tail"]
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsLayer.QuadLayer, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['num_quads']['start'] = self._io.pos()
            self.num_quads = self._io.read_s4le()
            self._debug['num_quads']['end'] = self._io.pos()
            self._debug['quads_block']['start'] = self._io.pos()
            self.quads_block = self._io.read_s4le()
            self._debug['quads_block']['end'] = self._io.pos()
            self._debug['image']['start'] = self._io.pos()
            self.image = self._io.read_s4le()
            self._debug['image']['end'] = self._io.pos()
            if  ((self.version >= 2) and (self._io.size() - self._io.pos() >= 12)) :
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = teeworlds_common.TeeworldsCommon.Name(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()

            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def quads(self):
            if hasattr(self, '_m_quads'):
                return self._m_quads

            if self.num_quads > 0:
                pass
                io = self.blocks[self.quads_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_quads']['start'] = io.pos()
                self._debug['_m_quads']['io'] = io
                self._debug['_m_quads']['arr'] = []
                self._m_quads = []
                for i in runtime.counted(io, self.num_quads):
                    self._debug['_m_quads']['arr'].append({'start': io.pos()})
                    _t__m_quads = TeeworldsLayer.Quad(io, self, self._root)
                    try:
                        _t__m_quads._read()
                    finally:
                        self._m_quads.append(_t__m_quads)
                    self._debug['_m_quads']['arr'][i]['end'] = io.pos()

                self._debug['_m_quads']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_quads', None)


    class SoundLayer(runtime.AnyNode):
        """Places where one sound is played. DDNet only."""
        SEQ_FIELDS = ["version", "num_sources", "sources_block", "sound", "name", "unknown_tail"]
        def __init__(self, blocks, is_old, _io, _parent=None, _root=None):
            super(TeeworldsLayer.SoundLayer, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self.is_old = is_old
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['num_sources']['start'] = self._io.pos()
            self.num_sources = self._io.read_s4le()
            self._debug['num_sources']['end'] = self._io.pos()
            self._debug['sources_block']['start'] = self._io.pos()
            self.sources_block = self._io.read_s4le()
            self._debug['sources_block']['end'] = self._io.pos()
            self._debug['sound']['start'] = self._io.pos()
            self.sound = self._io.read_s4le()
            self._debug['sound']['end'] = self._io.pos()
            if self._io.size() - self._io.pos() >= 12:
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = teeworlds_common.TeeworldsCommon.Name(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()

            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def old_sources(self):
            if hasattr(self, '_m_old_sources'):
                return self._m_old_sources

            if  ((self.num_sources > 0) and (self.is_old)) :
                pass
                io = self.blocks[self.sources_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_old_sources']['start'] = io.pos()
                self._debug['_m_old_sources']['io'] = io
                self._debug['_m_old_sources']['arr'] = []
                self._m_old_sources = []
                for i in runtime.counted(io, self.num_sources):
                    self._debug['_m_old_sources']['arr'].append({'start': io.pos()})
                    _t__m_old_sources = TeeworldsLayer.OldSource(io, self, self._root)
                    try:
                        _t__m_old_sources._read()
                    finally:
                        self._m_old_sources.append(_t__m_old_sources)
                    self._debug['_m_old_sources']['arr'][i]['end'] = io.pos()

                self._debug['_m_old_sources']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_old_sources', None)

        @property
        def sources(self):
            if hasattr(self, '_m_sources'):
                return self._m_sources

            if  ((self.num_sources > 0) and ((not (self.is_old)))) :
                pass
                io = self.blocks[self.sources_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_sources']['start'] = io.pos()
                self._debug['_m_sources']['io'] = io
                self._debug['_m_sources']['arr'] = []
                self._m_sources = []
                for i in runtime.counted(io, self.num_sources):
                    self._debug['_m_sources']['arr'].append({'start': io.pos()})
                    _t__m_sources = TeeworldsLayer.Source(io, self, self._root)
                    try:
                        _t__m_sources._read()
                    finally:
                        self._m_sources.append(_t__m_sources)
                    self._debug['_m_sources']['arr'][i]['end'] = io.pos()

                self._debug['_m_sources']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_sources', None)


    class Source(runtime.AnyNode):
        """An area in which a sound is heard."""
        SEQ_FIELDS = ["position", "is_looped", "is_panned", "delay", "falloff", "position_envelope", "position_offset", "sound_envelope", "sound_offset", "shape", "width", "height"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.Source, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = teeworlds_common.TeeworldsCommon.FixedPoint(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['is_looped']['start'] = self._io.pos()
            self.is_looped = self._io.read_s4le()
            self._debug['is_looped']['end'] = self._io.pos()
            self._debug['is_panned']['start'] = self._io.pos()
            self.is_panned = self._io.read_s4le()
            self._debug['is_panned']['end'] = self._io.pos()
            self._debug['delay']['start'] = self._io.pos()
            self.delay = self._io.read_s4le()
            self._debug['delay']['end'] = self._io.pos()
            self._debug['falloff']['start'] = self._io.pos()
            self.falloff = self._io.read_s4le()
            self._debug['falloff']['end'] = self._io.pos()
            self._debug['position_envelope']['start'] = self._io.pos()
            self.position_envelope = self._io.read_s4le()
            self._debug['position_envelope']['end'] = self._io.pos()
            self._debug['position_offset']['start'] = self._io.pos()
            self.position_offset = self._io.read_s4le()
            self._debug['position_offset']['end'] = self._io.pos()
            self._debug['sound_envelope']['start'] = self._io.pos()
            self.sound_envelope = self._io.read_s4le()
            self._debug['sound_envelope']['end'] = self._io.pos()
            self._debug['sound_offset']['start'] = self._io.pos()
            self.sound_offset = self._io.read_s4le()
            self._debug['sound_offset']['end'] = self._io.pos()
            self._debug['shape']['start'] = self._io.pos()
            self.shape = KaitaiStream.resolve_enum(TeeworldsLayer.Shape, self._io.read_s4le())
            self._debug['shape']['end'] = self._io.pos()
            self._debug['width']['start'] = self._io.pos()
            self.width = self._io.read_s4le()
            self._debug['width']['end'] = self._io.pos()
            self._debug['height']['start'] = self._io.pos()
            self.height = self._io.read_s4le()
            self._debug['height']['end'] = self._io.pos()


    class SpeedupTile(runtime.AnyNode):
        """A tile that pushes a player."""
        SEQ_FIELDS = ["force", "max_speed", "index", "reserved", "angle"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.SpeedupTile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['force']['start'] = self._io.pos()
            self.force = self._io.read_u1()
            self._debug['force']['end'] = self._io.pos()
            self._debug['max_speed']['start'] = self._io.pos()
            self.max_speed = self._io.read_u1()
            self._debug['max_speed']['end'] = self._io.pos()
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_u1()
            self._debug['index']['end'] = self._io.pos()
            self._debug['reserved']['start'] = self._io.pos()
            self.reserved = self._io.read_u1()
            self._debug['reserved']['end'] = self._io.pos()
            self._debug['angle']['start'] = self._io.pos()
            self.angle = self._io.read_s2le()
            self._debug['angle']['end'] = self._io.pos()


    class SwitchTile(runtime.AnyNode):
        """A switch, or something that a switch controls."""
        SEQ_FIELDS = ["number", "index", "flags", "delay"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.SwitchTile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['number']['start'] = self._io.pos()
            self.number = self._io.read_u1()
            self._debug['number']['end'] = self._io.pos()
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_u1()
            self._debug['index']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()
            self._debug['delay']['start'] = self._io.pos()
            self.delay = self._io.read_u1()
            self._debug['delay']['end'] = self._io.pos()


    class Tile(runtime.AnyNode):
        """A tile of a plain, game or front layer."""
        SEQ_FIELDS = ["index", "flags", "skip", "reserved"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsLayer.Tile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_u1()
            self._debug['index']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()
            self._debug['skip']['start'] = self._io.pos()
            self.skip = self._io.read_u1()
            self._debug['skip']['end'] = self._io.pos()
            self._debug['reserved']['start'] = self._io.pos()
            self.reserved = self._io.read_u1()
            self._debug['reserved']['end'] = self._io.pos()


    class TileLayer(runtime.AnyNode):
        """A grid of tiles, row by row from the top left. It is scenery, or one of the physics layers."""
        SEQ_FIELDS = ["version", "width", "height", "flags", "color", "color_envelope", "color_offset", "image", "tiles_block", "name", "tele_block", "speedup_block", "front_block", "switch_block", "tune_block", "unknown_tail"]
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsLayer.TileLayer, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['width']['start'] = self._io.pos()
            self.width = self._io.read_s4le()
            self._debug['width']['end'] = self._io.pos()
            self._debug['height']['start'] = self._io.pos()
            self.height = self._io.read_s4le()
            self._debug['height']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_s4le()
            self._debug['flags']['end'] = self._io.pos()
            self._debug['color']['start'] = self._io.pos()
            self.color = teeworlds_common.TeeworldsCommon.Color(self._io)
            self.color._read()
            self._debug['color']['end'] = self._io.pos()
            self._debug['color_envelope']['start'] = self._io.pos()
            self.color_envelope = self._io.read_s4le()
            self._debug['color_envelope']['end'] = self._io.pos()
            self._debug['color_offset']['start'] = self._io.pos()
            self.color_offset = self._io.read_s4le()
            self._debug['color_offset']['end'] = self._io.pos()
            self._debug['image']['start'] = self._io.pos()
            self.image = self._io.read_s4le()
            self._debug['image']['end'] = self._io.pos()
            self._debug['tiles_block']['start'] = self._io.pos()
            self.tiles_block = self._io.read_s4le()
            self._debug['tiles_block']['end'] = self._io.pos()
            if  ((self.version >= 3) and (self._io.size() - self._io.pos() >= 12)) :
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = teeworlds_common.TeeworldsCommon.Name(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()

            if self._io.size() - self._io.pos() >= 4:
                pass
                self._debug['tele_block']['start'] = self._io.pos()
                self.tele_block = self._io.read_s4le()
                self._debug['tele_block']['end'] = self._io.pos()

            if self._io.size() - self._io.pos() >= 4:
                pass
                self._debug['speedup_block']['start'] = self._io.pos()
                self.speedup_block = self._io.read_s4le()
                self._debug['speedup_block']['end'] = self._io.pos()

            if self._io.size() - self._io.pos() >= 4:
                pass
                self._debug['front_block']['start'] = self._io.pos()
                self.front_block = self._io.read_s4le()
                self._debug['front_block']['end'] = self._io.pos()

            if self._io.size() - self._io.pos() >= 4:
                pass
                self._debug['switch_block']['start'] = self._io.pos()
                self.switch_block = self._io.read_s4le()
                self._debug['switch_block']['end'] = self._io.pos()

            if self._io.size() - self._io.pos() >= 4:
                pass
                self._debug['tune_block']['start'] = self._io.pos()
                self.tune_block = self._io.read_s4le()
                self._debug['tune_block']['end'] = self._io.pos()

            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def front_tiles(self):
            if hasattr(self, '_m_front_tiles'):
                return self._m_front_tiles

            if self.kind == TeeworldsLayer.TileKind.front:
                pass
                io = self.blocks[self.front_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_front_tiles']['start'] = io.pos()
                self._debug['_m_front_tiles']['io'] = io
                self._debug['_m_front_tiles']['arr'] = []
                self._m_front_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_front_tiles']['arr'].append({'start': io.pos()})
                    _t__m_front_tiles = TeeworldsLayer.Tile(io, self, self._root)
                    try:
                        _t__m_front_tiles._read()
                    finally:
                        self._m_front_tiles.append(_t__m_front_tiles)
                    self._debug['_m_front_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_front_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_front_tiles', None)

        @property
        def has_old_tiles(self):
            if hasattr(self, '_m_has_old_tiles'):
                return self._m_has_old_tiles

            self._m_has_old_tiles =  ((self.len_speedup_tile < 6) or (self.len_switch_tile < 4)) 
            return getattr(self, '_m_has_old_tiles', None)

        @property
        def has_runs(self):
            if hasattr(self, '_m_has_runs'):
                return self._m_has_runs

            self._m_has_runs =  ((self.version >= 4) and ( ((self.kind == TeeworldsLayer.TileKind.tiles) or (self.kind == TeeworldsLayer.TileKind.game)) )) 
            return getattr(self, '_m_has_runs', None)

        @property
        def kind(self):
            """If a flag is set but its block field is missing, the flag belongs to a mod and the layer is plain tiles."""
            if hasattr(self, '_m_kind'):
                return self._m_kind

            self._m_kind = (TeeworldsLayer.TileKind.game if self.flags & 1 != 0 else (TeeworldsLayer.TileKind.tele if  ((self.flags & 2 != 0) and (self.num_slots >= 1) and (self.tele_block >= 0))  else (TeeworldsLayer.TileKind.speedup if  ((self.flags & 4 != 0) and (self.num_slots >= 2) and (self.speedup_block >= 0))  else (TeeworldsLayer.TileKind.front if  ((self.flags & 8 != 0) and (self.num_slots >= 3) and (self.front_block >= 0))  else (TeeworldsLayer.TileKind.switch if  ((self.flags & 16 != 0) and (self.num_slots >= 4) and (self.switch_block >= 0))  else (TeeworldsLayer.TileKind.tune if  ((self.flags & 32 != 0) and (self.num_slots >= 5) and (self.tune_block >= 0))  else TeeworldsLayer.TileKind.tiles))))))
            return getattr(self, '_m_kind', None)

        @property
        def len_speedup_tile(self):
            """DDRace's tiles grew in 2010 without a new version, so only the block's size tells."""
            if hasattr(self, '_m_len_speedup_tile'):
                return self._m_len_speedup_tile

            self._m_len_speedup_tile = (4 if  ((self.kind == TeeworldsLayer.TileKind.speedup) and (self.speedup_block < len(self.blocks)) and (self.num_tiles > 0) and (self.blocks[self.speedup_block].len_data == 4 * self.num_tiles))  else 6)
            return getattr(self, '_m_len_speedup_tile', None)

        @property
        def len_switch_tile(self):
            if hasattr(self, '_m_len_switch_tile'):
                return self._m_len_switch_tile

            self._m_len_switch_tile = (4 if  ((self.kind != TeeworldsLayer.TileKind.switch) or (self.switch_block >= len(self.blocks)) or (self.num_tiles == 0))  else (2 if self.blocks[self.switch_block].len_data == 2 * self.num_tiles else (3 if self.blocks[self.switch_block].len_data == 3 * self.num_tiles else 4)))
            return getattr(self, '_m_len_switch_tile', None)

        @property
        def num_slots(self):
            if hasattr(self, '_m_num_slots'):
                return self._m_num_slots

            self._m_num_slots = (self._io.size() - (60 if self.version >= 3 else 48)) // 4
            return getattr(self, '_m_num_slots', None)

        @property
        def num_tiles(self):
            return (self.width * self.height if  ((self.width > 0) and (self.height > 0))  else 0)

        @property
        def numbered_switch_tiles(self):
            if hasattr(self, '_m_numbered_switch_tiles'):
                return self._m_numbered_switch_tiles

            if self.len_switch_tile == 2:
                pass
                io = self.blocks[self.switch_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_numbered_switch_tiles']['start'] = io.pos()
                self._debug['_m_numbered_switch_tiles']['io'] = io
                self._debug['_m_numbered_switch_tiles']['arr'] = []
                self._m_numbered_switch_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_numbered_switch_tiles']['arr'].append({'start': io.pos()})
                    _t__m_numbered_switch_tiles = TeeworldsLayer.NumberedTile(io, self, self._root)
                    try:
                        _t__m_numbered_switch_tiles._read()
                    finally:
                        self._m_numbered_switch_tiles.append(_t__m_numbered_switch_tiles)
                    self._debug['_m_numbered_switch_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_numbered_switch_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_numbered_switch_tiles', None)

        @property
        def old_speedup_tiles(self):
            if hasattr(self, '_m_old_speedup_tiles'):
                return self._m_old_speedup_tiles

            if self.len_speedup_tile == 4:
                pass
                io = self.blocks[self.speedup_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_old_speedup_tiles']['start'] = io.pos()
                self._debug['_m_old_speedup_tiles']['io'] = io
                self._debug['_m_old_speedup_tiles']['arr'] = []
                self._m_old_speedup_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_old_speedup_tiles']['arr'].append({'start': io.pos()})
                    _t__m_old_speedup_tiles = TeeworldsLayer.OldSpeedupTile(io, self, self._root)
                    try:
                        _t__m_old_speedup_tiles._read()
                    finally:
                        self._m_old_speedup_tiles.append(_t__m_old_speedup_tiles)
                    self._debug['_m_old_speedup_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_old_speedup_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_old_speedup_tiles', None)

        @property
        def old_switch_tiles(self):
            if hasattr(self, '_m_old_switch_tiles'):
                return self._m_old_switch_tiles

            if self.len_switch_tile == 3:
                pass
                io = self.blocks[self.switch_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_old_switch_tiles']['start'] = io.pos()
                self._debug['_m_old_switch_tiles']['io'] = io
                self._debug['_m_old_switch_tiles']['arr'] = []
                self._m_old_switch_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_old_switch_tiles']['arr'].append({'start': io.pos()})
                    _t__m_old_switch_tiles = TeeworldsLayer.OldSwitchTile(io, self, self._root)
                    try:
                        _t__m_old_switch_tiles._read()
                    finally:
                        self._m_old_switch_tiles.append(_t__m_old_switch_tiles)
                    self._debug['_m_old_switch_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_old_switch_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_old_switch_tiles', None)

        @property
        def runs(self):
            """Each run stands for `skip + 1` tiles, and can reach into the next row."""
            if hasattr(self, '_m_runs'):
                return self._m_runs

            if self.has_runs:
                pass
                io = self.blocks[self.tiles_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_runs']['start'] = io.pos()
                self._debug['_m_runs']['io'] = io
                self._debug['_m_runs']['arr'] = []
                self._m_runs = []
                for i in runtime.counted(io, self.blocks[self.tiles_block].len_data // 4):
                    self._debug['_m_runs']['arr'].append({'start': io.pos()})
                    _t__m_runs = TeeworldsLayer.Tile(io, self, self._root)
                    try:
                        _t__m_runs._read()
                    finally:
                        self._m_runs.append(_t__m_runs)
                    self._debug['_m_runs']['arr'][i]['end'] = io.pos()

                self._debug['_m_runs']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_runs', None)

        @property
        def speedup_tiles(self):
            if hasattr(self, '_m_speedup_tiles'):
                return self._m_speedup_tiles

            if  ((self.kind == TeeworldsLayer.TileKind.speedup) and ((not (self.has_old_tiles)))) :
                pass
                io = self.blocks[self.speedup_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_speedup_tiles']['start'] = io.pos()
                self._debug['_m_speedup_tiles']['io'] = io
                self._debug['_m_speedup_tiles']['arr'] = []
                self._m_speedup_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_speedup_tiles']['arr'].append({'start': io.pos()})
                    _t__m_speedup_tiles = TeeworldsLayer.SpeedupTile(io, self, self._root)
                    try:
                        _t__m_speedup_tiles._read()
                    finally:
                        self._m_speedup_tiles.append(_t__m_speedup_tiles)
                    self._debug['_m_speedup_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_speedup_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_speedup_tiles', None)

        @property
        def switch_tiles(self):
            if hasattr(self, '_m_switch_tiles'):
                return self._m_switch_tiles

            if  ((self.kind == TeeworldsLayer.TileKind.switch) and ((not (self.has_old_tiles)))) :
                pass
                io = self.blocks[self.switch_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_switch_tiles']['start'] = io.pos()
                self._debug['_m_switch_tiles']['io'] = io
                self._debug['_m_switch_tiles']['arr'] = []
                self._m_switch_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_switch_tiles']['arr'].append({'start': io.pos()})
                    _t__m_switch_tiles = TeeworldsLayer.SwitchTile(io, self, self._root)
                    try:
                        _t__m_switch_tiles._read()
                    finally:
                        self._m_switch_tiles.append(_t__m_switch_tiles)
                    self._debug['_m_switch_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_switch_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_switch_tiles', None)

        @property
        def tele_tiles(self):
            if hasattr(self, '_m_tele_tiles'):
                return self._m_tele_tiles

            if self.kind == TeeworldsLayer.TileKind.tele:
                pass
                io = self.blocks[self.tele_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_tele_tiles']['start'] = io.pos()
                self._debug['_m_tele_tiles']['io'] = io
                self._debug['_m_tele_tiles']['arr'] = []
                self._m_tele_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_tele_tiles']['arr'].append({'start': io.pos()})
                    _t__m_tele_tiles = TeeworldsLayer.NumberedTile(io, self, self._root)
                    try:
                        _t__m_tele_tiles._read()
                    finally:
                        self._m_tele_tiles.append(_t__m_tele_tiles)
                    self._debug['_m_tele_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_tele_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_tele_tiles', None)

        @property
        def tiles(self):
            if hasattr(self, '_m_tiles'):
                return self._m_tiles

            if  (( ((self.kind == TeeworldsLayer.TileKind.tiles) or (self.kind == TeeworldsLayer.TileKind.game)) ) and ((not (self.has_runs)))) :
                pass
                io = self.blocks[self.tiles_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_tiles']['start'] = io.pos()
                self._debug['_m_tiles']['io'] = io
                self._debug['_m_tiles']['arr'] = []
                self._m_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_tiles']['arr'].append({'start': io.pos()})
                    _t__m_tiles = TeeworldsLayer.Tile(io, self, self._root)
                    try:
                        _t__m_tiles._read()
                    finally:
                        self._m_tiles.append(_t__m_tiles)
                    self._debug['_m_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_tiles', None)

        @property
        def tune_tiles(self):
            if hasattr(self, '_m_tune_tiles'):
                return self._m_tune_tiles

            if self.kind == TeeworldsLayer.TileKind.tune:
                pass
                io = self.blocks[self.tune_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_tune_tiles']['start'] = io.pos()
                self._debug['_m_tune_tiles']['io'] = io
                self._debug['_m_tune_tiles']['arr'] = []
                self._m_tune_tiles = []
                for i in runtime.counted(io, self.num_tiles):
                    self._debug['_m_tune_tiles']['arr'].append({'start': io.pos()})
                    _t__m_tune_tiles = TeeworldsLayer.NumberedTile(io, self, self._root)
                    try:
                        _t__m_tune_tiles._read()
                    finally:
                        self._m_tune_tiles.append(_t__m_tune_tiles)
                    self._debug['_m_tune_tiles']['arr'][i]['end'] = io.pos()

                self._debug['_m_tune_tiles']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_tune_tiles', None)


    @property
    def is_detail(self):
        return self.flags & 1 != 0


TeeworldsLayer._ksy = runtime.Layout(('teeworlds_layer',), params=('blocks',), fields=('reserved', 'type', 'flags', 'body'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)), values=('is_detail',), cases=((2, ('teeworlds_layer', 'tile_layer')), (3, ('teeworlds_layer', 'quad_layer')), (9, ('teeworlds_layer', 'sound_layer')), (10, ('teeworlds_layer', 'sound_layer'))), bits=(('is_detail', ('flags', 1)),))
TeeworldsLayer.TileLayer._ksy = runtime.Layout(('teeworlds_layer', 'tile_layer'), params=('blocks',), fields=('version', 'width', 'height', 'flags', 'color', 'color_envelope', 'color_offset', 'image', 'tiles_block', 'name', 'tele_block', 'speedup_block', 'front_block', 'switch_block', 'tune_block', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), values=('num_slots', 'kind', 'has_runs', 'num_tiles', 'len_speedup_tile', 'len_switch_tile', 'has_old_tiles'), views=('tiles', 'runs', 'tele_tiles', 'speedup_tiles', 'old_speedup_tiles', 'front_tiles', 'switch_tiles', 'numbered_switch_tiles', 'old_switch_tiles', 'tune_tiles'), since=(('name', 3), ('has_runs', 4), ('runs', 4)))
TeeworldsLayer.Tile._ksy = runtime.Layout(('teeworlds_layer', 'tile'), fields=('index', 'flags', 'skip', 'reserved'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)), row='<BBBB', dtype=[('index', '<u1'), ('flags', '<u1'), ('skip', '<u1'), ('reserved', '<u1')])
TeeworldsLayer.NumberedTile._ksy = runtime.Layout(('teeworlds_layer', 'numbered_tile'), fields=('number', 'index'), holds=(('<B', False, 0, None), ('<B', False, 0, None)), row='<BB', dtype=[('number', '<u1'), ('index', '<u1')])
TeeworldsLayer.SpeedupTile._ksy = runtime.Layout(('teeworlds_layer', 'speedup_tile'), fields=('force', 'max_speed', 'index', 'reserved', 'angle'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<h', False, 0, None)), row='<BBBBh', dtype=[('force', '<u1'), ('max_speed', '<u1'), ('index', '<u1'), ('reserved', '<u1'), ('angle', '<i2')])
TeeworldsLayer.OldSpeedupTile._ksy = runtime.Layout(('teeworlds_layer', 'old_speedup_tile'), fields=('force', 'max_speed', 'angle'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<h', False, 0, None)), row='<BBh', dtype=[('force', '<u1'), ('max_speed', '<u1'), ('angle', '<i2')])
TeeworldsLayer.OldSwitchTile._ksy = runtime.Layout(('teeworlds_layer', 'old_switch_tile'), fields=('number', 'index', 'flags'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)), row='<BBB', dtype=[('number', '<u1'), ('index', '<u1'), ('flags', '<u1')])
TeeworldsLayer.SwitchTile._ksy = runtime.Layout(('teeworlds_layer', 'switch_tile'), fields=('number', 'index', 'flags', 'delay'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)), row='<BBBB', dtype=[('number', '<u1'), ('index', '<u1'), ('flags', '<u1'), ('delay', '<u1')])
TeeworldsLayer.QuadLayer._ksy = runtime.Layout(('teeworlds_layer', 'quad_layer'), params=('blocks',), fields=('version', 'num_quads', 'quads_block', 'image', 'name', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), views=('quads',), since=(('name', 2),))
TeeworldsLayer.Quad._ksy = runtime.Layout(('teeworlds_layer', 'quad'), fields=('corners', 'pivot', 'colors', 'texture', 'position_envelope', 'position_offset', 'color_envelope', 'color_offset'), holds=(('', True, 4, 4), ('', False, 0, None), ('', True, 4, 4), ('', True, 4, 4), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)), dtype=[('corners', [('x', '<i4'), ('y', '<i4')], (4,)), ('pivot', [('x', '<i4'), ('y', '<i4')]), ('colors', [('r', '<i4'), ('g', '<i4'), ('b', '<i4'), ('a', '<i4')], (4,)), ('texture', [('x', '<i4'), ('y', '<i4')], (4,)), ('position_envelope', '<i4'), ('position_offset', '<i4'), ('color_envelope', '<i4'), ('color_offset', '<i4')])
TeeworldsLayer.SoundLayer._ksy = runtime.Layout(('teeworlds_layer', 'sound_layer'), params=('blocks', 'is_old'), fields=('version', 'num_sources', 'sources_block', 'sound', 'name', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), views=('sources', 'old_sources'))
TeeworldsLayer.Source._ksy = runtime.Layout(('teeworlds_layer', 'source'), fields=('position', 'is_looped', 'is_panned', 'delay', 'falloff', 'position_envelope', 'position_offset', 'sound_envelope', 'sound_offset', 'shape', 'width', 'height'), holds=(('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)), dtype=[('position', [('x', '<i4'), ('y', '<i4')]), ('is_looped', '<i4'), ('is_panned', '<i4'), ('delay', '<i4'), ('falloff', '<i4'), ('position_envelope', '<i4'), ('position_offset', '<i4'), ('sound_envelope', '<i4'), ('sound_offset', '<i4'), ('shape', '<i4'), ('width', '<i4'), ('height', '<i4')])
TeeworldsLayer.OldSource._ksy = runtime.Layout(('teeworlds_layer', 'old_source'), fields=('position', 'is_looped', 'delay', 'radius', 'position_envelope', 'position_offset', 'sound_envelope', 'sound_offset'), holds=(('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)), dtype=[('position', [('x', '<i4'), ('y', '<i4')]), ('is_looped', '<i4'), ('delay', '<i4'), ('radius', '<i4'), ('position_envelope', '<i4'), ('position_offset', '<i4'), ('sound_envelope', '<i4'), ('sound_offset', '<i4')])
