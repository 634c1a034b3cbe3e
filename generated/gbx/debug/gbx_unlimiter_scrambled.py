# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxUnlimiterScrambled(runtime.AnyNode):
    """What release 1.3 of TMUnlimiter, a mod of TrackMania Forever, adds to a map: the
    body of chunk 0x3f001000. It is scrambled in a way that Kaitai Struct cannot
    undo. For byte `i` of `n`, take
    
        mask = ((n * (2 * n - i)) ^ 0xb3) + i * 3 % 127
    
    invert it unless `i % 5 < 2`, and XOR the byte with its lowest 8 bits. The result
    has the type `content`, and the same steps scramble it again.
    
    `block_tweaks` refers to the blocks of chunk 01F by index, and has to follow when
    that list changes. The chunk uses neither the map's strings nor its nodes.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
    
    
    .. seealso::
       Source - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/Version13/VersionBackend.cs
    """
    SEQ_FIELDS = ["data"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxUnlimiterScrambled, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['data']['start'] = self._io.pos()
        self.data = self._io.read_bytes_full()
        self._debug['data']['end'] = self._io.pos()


    class BlockTweaks(runtime.AnyNode):
        """The placement and behaviour of one block."""
        SEQ_FIELDS = ["block_index", "flags", "region", "offset", "rotation", "scale", "block_group"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterScrambled.BlockTweaks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['block_index']['start'] = self._io.pos()
            self.block_index = self._io.read_u4le()
            self._debug['block_index']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u2le()
            self._debug['flags']['end'] = self._io.pos()
            if self.flags & 1 != 0:
                pass
                self._debug['region']['start'] = self._io.pos()
                self._debug['region']['arr'] = []
                self.region = []
                for i in runtime.counted(self._io, 3):
                    self._debug['region']['arr'].append({'start': self._io.pos()})
                    self.region.append(self._io.read_u1())
                    self._debug['region']['arr'][i]['end'] = self._io.pos()

                self._debug['region']['end'] = self._io.pos()

            if  (((not (self.is_vanilla_terrain))) and (self.flags & 2 != 0)) :
                pass
                self._debug['offset']['start'] = self._io.pos()
                self.offset = gbx_common.GbxCommon.Vec3(self._io)
                self.offset._read()
                self._debug['offset']['end'] = self._io.pos()

            if  (((not (self.is_vanilla_terrain))) and (self.flags & 4 != 0)) :
                pass
                self._debug['rotation']['start'] = self._io.pos()
                self.rotation = gbx_common.GbxCommon.Vec3(self._io)
                self.rotation._read()
                self._debug['rotation']['end'] = self._io.pos()

            if  (((not (self.is_vanilla_terrain))) and (self.flags & 8 != 0)) :
                pass
                self._debug['scale']['start'] = self._io.pos()
                self.scale = gbx_common.GbxCommon.Vec3(self._io)
                self.scale._read()
                self._debug['scale']['end'] = self._io.pos()

            if  (((not (self.is_vanilla_terrain))) and (self.flags & 16384 != 0)) :
                pass
                self._debug['block_group']['start'] = self._io.pos()
                self.block_group = gbx_common.GbxCommon.Text(self._io)
                self.block_group._read()
                self._debug['block_group']['end'] = self._io.pos()



        @property
        def has_no_collision(self):
            return self.flags & 512 != 0

        @property
        def has_spawn_fix(self):
            return self.flags & 64 != 0

        @property
        def is_classic(self):
            return self.flags & 1024 != 0

        @property
        def is_classic_terrain(self):
            return self.flags & 2048 != 0

        @property
        def is_dynamic(self):
            return self.flags & 128 != 0

        @property
        def is_inverted(self):
            return self.flags & 16 != 0

        @property
        def is_invisible(self):
            return self.flags & 256 != 0

        @property
        def is_vanilla_terrain(self):
            return self.flags & 32 != 0


    class Content(runtime.AnyNode):
        """The layout of `data` once it is unscrambled."""
        SEQ_FIELDS = ["flags", "decoration_offset", "decoration_scale", "num_blocks", "blocks", "reserved", "undecoded"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterScrambled.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u2le()
            self._debug['flags']['end'] = self._io.pos()
            if  ((self.is_known) and ((not (self.is_decoration_hidden))) and (self.flags & 2 != 0)) :
                pass
                self._debug['decoration_offset']['start'] = self._io.pos()
                self.decoration_offset = gbx_common.GbxCommon.Vec3(self._io)
                self.decoration_offset._read()
                self._debug['decoration_offset']['end'] = self._io.pos()

            if  ((self.is_known) and ((not (self.is_decoration_hidden))) and (self.flags & 8 != 0)) :
                pass
                self._debug['decoration_scale']['start'] = self._io.pos()
                self.decoration_scale = gbx_common.GbxCommon.Vec3(self._io)
                self.decoration_scale._read()
                self._debug['decoration_scale']['end'] = self._io.pos()

            if self.is_known:
                pass
                self._debug['num_blocks']['start'] = self._io.pos()
                self.num_blocks = self._io.read_u4le()
                self._debug['num_blocks']['end'] = self._io.pos()

            if self.is_known:
                pass
                self._debug['blocks']['start'] = self._io.pos()
                self._debug['blocks']['arr'] = []
                self.blocks = []
                for i in runtime.counted(self._io, self.num_blocks):
                    self._debug['blocks']['arr'].append({'start': self._io.pos()})
                    _t_blocks = GbxUnlimiterScrambled.BlockTweaks(self._io, self, self._root)
                    try:
                        _t_blocks._read()
                    finally:
                        self.blocks.append(_t_blocks)
                    self._debug['blocks']['arr'][i]['end'] = self._io.pos()

                self._debug['blocks']['end'] = self._io.pos()

            if self.is_known:
                pass
                self._debug['reserved']['start'] = self._io.pos()
                self.reserved = self._io.read_u4le()
                self._debug['reserved']['end'] = self._io.pos()

            if (not (self.is_known)):
                pass
                self._debug['undecoded']['start'] = self._io.pos()
                self.undecoded = self._io.read_bytes_full()
                self._debug['undecoded']['end'] = self._io.pos()



        @property
        def has_empty_base(self):
            return self.flags & 16 != 0

        @property
        def has_no_pylons(self):
            return self.flags & 512 != 0

        @property
        def is_decoration_hidden(self):
            return self.flags & 4 != 0

        @property
        def is_known(self):
            """The top bit is reserved, and nothing is known of what would follow it."""
            return self.flags & 32768 == 0

        @property
        def is_sky_only(self):
            """All of the decoration but the sky is hidden."""
            return self.flags & 1 != 0

        @property
        def is_vanilla(self):
            return self.flags & 32 != 0

        @property
        def is_warp_only(self):
            return self.flags & 256 != 0


GbxUnlimiterScrambled._ksy = runtime.Layout(('gbx_unlimiter_scrambled',), fields=('data',), holds=(('bytes', False, 0, None),))
GbxUnlimiterScrambled.Content._ksy = runtime.Layout(('gbx_unlimiter_scrambled', 'content'), fields=('flags', 'decoration_offset', 'decoration_scale', 'num_blocks', 'blocks', 'reserved', 'undecoded'), holds=(('<H', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None)), values=('is_sky_only', 'is_decoration_hidden', 'has_empty_base', 'is_vanilla', 'is_warp_only', 'has_no_pylons', 'is_known'), bits=(('decoration_offset', ('flags', 2)), ('decoration_scale', ('flags', 8)), ('is_sky_only', ('flags', 1)), ('is_decoration_hidden', ('flags', 4)), ('has_empty_base', ('flags', 16)), ('is_vanilla', ('flags', 32)), ('is_warp_only', ('flags', 256)), ('has_no_pylons', ('flags', 512))))
GbxUnlimiterScrambled.BlockTweaks._ksy = runtime.Layout(('gbx_unlimiter_scrambled', 'block_tweaks'), fields=('block_index', 'flags', 'region', 'offset', 'rotation', 'scale', 'block_group'), holds=(('<I', False, 0, None), ('<H', False, 0, None), ('<B', True, 3, 3), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('is_inverted', 'is_vanilla_terrain', 'has_spawn_fix', 'is_dynamic', 'is_invisible', 'has_no_collision', 'is_classic', 'is_classic_terrain'), bits=(('region', ('flags', 1)), ('offset', ('flags', 2)), ('rotation', ('flags', 4)), ('scale', ('flags', 8)), ('block_group', ('flags', 16384)), ('is_inverted', ('flags', 16)), ('is_vanilla_terrain', ('flags', 32)), ('has_spawn_fix', ('flags', 64)), ('is_dynamic', ('flags', 128)), ('is_invisible', ('flags', 256)), ('has_no_collision', ('flags', 512)), ('is_classic', ('flags', 1024)), ('is_classic_terrain', ('flags', 2048))), texts=(('block_group', ('gbx_common', 'text')),))
