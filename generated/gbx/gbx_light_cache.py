# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxLightCache(runtime.AnyNode):
    """The inflated data at the end of a lightmap: how its images were computed, and
    the grids of light probes that light moving objects. The layout is known, but
    the meaning of most numbers is not.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Hms/CHmsLightMapCache.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    """
    def __init__(self, version, num_frames, _io, _parent=None, _root=None):
        super(GbxLightCache, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.version = version
        self.num_frames = num_frames
        self._read()

    def _read(self):
        self.chunks = []
        i = 0
        while True:
            _ = GbxLightCache.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)
        self.image_settings = []
        for i in runtime.counted(self._io, (7 if self.version >= 4 else (6 if self.version >= 3 else 1))):
            self.image_settings.append(self._io.read_s4le())

        self.frames = []
        for i in runtime.counted(self._io, self.num_frames):
            self.frames.append(GbxLightCache.CachedFrame(self.version, self._io, self, self._root))

        self.sprite_width = self._io.read_s4le()
        self.sprite_height = self._io.read_s4le()
        if self.version < 5:
            pass
            self.unknown = self._io.read_f4le()

        if self.version >= 7:
            pass
            self.bump_format = self._io.read_s4le()



    class CachedFrame(runtime.AnyNode):
        """The cached data of one frame of the lightmap."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxLightCache.CachedFrame, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.unknown_1 = gbx_common.GbxCommon.Blob(self._io)
            if self.version >= 5:
                pass
                self.unknown_2 = self._io.read_f4le()

            if self.version >= 6:
                pass
                self.probes = GbxLightCache.ProbeGrid(self._io, self, self._root)

            if self.version >= 8:
                pass
                self.unknown_3 = self._io.read_bytes((12 if self.version >= 10 else 8))



    class Chunk(runtime.AnyNode):
        """One chunk of the cache, or the terminator. All are skippable, and stay as bytes."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if self.chunk_id != 4207599105:
                pass
                self.body = gbx_common.GbxCommon.Skipped(self._io)



    class OldProbeGridBox(runtime.AnyNode):
        """A box of light probes, up to version 3 of the grid."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.OldProbeGridBox, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = []
            for i in runtime.counted(self._io, 9):
                self.unknown_1.append(self._io.read_s4le())

            self.unknown_2 = gbx_common.GbxCommon.Vec3(self._io)


    class ProbeGrid(runtime.AnyNode):
        """The light probes of one frame."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.ProbeGrid, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if not self.version >= 2:
                raise kaitaistruct.ValidationLessThanError(2, self.version, self._io, u"/types/probe_grid/seq/0")
            self.unknown_1 = self._io.read_bytes((36 if self.version >= 6 else (28 if self.version >= 5 else 20)))
            self.num_boxes = self._io.read_u4le()
            self.boxes = []
            for i in runtime.counted(self._io, self.num_boxes):
                _on = self.version >= 4
                if _on == False:
                    pass
                    self.boxes.append(GbxLightCache.OldProbeGridBox(self._io, self, self._root))
                elif _on == True:
                    pass
                    self.boxes.append(GbxLightCache.ProbeGridBox(self._io, self, self._root))

            self.pair_count = self._io.read_u4le()
            self.unknown_2 = self._io.read_bytes(8 * self.pair_count)
            self.short_count = self._io.read_u4le()
            self.unknown_3 = self._io.read_bytes(2 * self.short_count)
            if self.version >= 3:
                pass
                self.unknown_4 = self._io.read_bytes((60 if self.version >= 4 else 48))

            if self.version >= 3:
                pass
                self.integer_count = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.unknown_5 = self._io.read_bytes(4 * self.integer_count)



    class ProbeGridBox(runtime.AnyNode):
        """A box of light probes, from version 4 of the grid."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.ProbeGridBox, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = []
            for i in runtime.counted(self._io, 9):
                self.unknown_1.append(self._io.read_s4le())

            self.unknown_2 = gbx_common.GbxCommon.Vec3(self._io)
            self.unknown_3 = gbx_common.GbxCommon.Vec3(self._io)


GbxLightCache._ksy = runtime.Layout(('gbx_light_cache',), params=('version', 'num_frames'), fields=('chunks', 'image_settings', 'frames', 'sprite_width', 'sprite_height', 'unknown', 'bump_format'), holds=(('', True, 0, None), ('<i', True, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)), links=('chunks',), since=(('bump_format', 7),))
GbxLightCache.Chunk._ksy = runtime.Layout(('gbx_light_cache', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',))
GbxLightCache.CachedFrame._ksy = runtime.Layout(('gbx_light_cache', 'cached_frame'), params=('version',), fields=('unknown_1', 'unknown_2', 'probes', 'unknown_3'), holds=(('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), since=(('unknown_2', 5), ('probes', 6), ('unknown_3', 8)))
GbxLightCache.ProbeGrid._ksy = runtime.Layout(('gbx_light_cache', 'probe_grid'), fields=('version', 'unknown_1', 'num_boxes', 'boxes', 'pair_count', 'unknown_2', 'short_count', 'unknown_3', 'unknown_4', 'integer_count', 'unknown_5'), holds=(('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None)), cases=((True, ('gbx_light_cache', 'probe_grid_box')), (False, ('gbx_light_cache', 'old_probe_grid_box'))), since=(('unknown_4', 3), ('integer_count', 3), ('unknown_5', 3)))
GbxLightCache.OldProbeGridBox._ksy = runtime.Layout(('gbx_light_cache', 'old_probe_grid_box'), fields=('unknown_1', 'unknown_2'), holds=(('<i', True, 9, 9), ('', False, 0, None)))
GbxLightCache.ProbeGridBox._ksy = runtime.Layout(('gbx_light_cache', 'probe_grid_box'), fields=('unknown_1', 'unknown_2', 'unknown_3'), holds=(('<i', True, 9, 9), ('', False, 0, None), ('', False, 0, None)))
