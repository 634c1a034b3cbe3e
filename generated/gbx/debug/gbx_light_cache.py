# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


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
    SEQ_FIELDS = ["chunks", "image_settings", "frames", "sprite_width", "sprite_height", "unknown", "bump_format"]
    def __init__(self, version, num_frames, _io, _parent=None, _root=None):
        super(GbxLightCache, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.version = version
        self.num_frames = num_frames
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxLightCache.Chunk(self._io, self, self._root)
            try:
                _t_chunks._read()
            finally:
                _ = _t_chunks
                self.chunks.append(_)
            self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)
        self._debug['chunks']['end'] = self._io.pos()
        self._debug['image_settings']['start'] = self._io.pos()
        self._debug['image_settings']['arr'] = []
        self.image_settings = []
        for i in runtime.counted(self._io, (7 if self.version >= 4 else (6 if self.version >= 3 else 1))):
            self._debug['image_settings']['arr'].append({'start': self._io.pos()})
            self.image_settings.append(self._io.read_s4le())
            self._debug['image_settings']['arr'][i]['end'] = self._io.pos()

        self._debug['image_settings']['end'] = self._io.pos()
        self._debug['frames']['start'] = self._io.pos()
        self._debug['frames']['arr'] = []
        self.frames = []
        for i in runtime.counted(self._io, self.num_frames):
            self._debug['frames']['arr'].append({'start': self._io.pos()})
            _t_frames = GbxLightCache.CachedFrame(self.version, self._io, self, self._root)
            try:
                _t_frames._read()
            finally:
                self.frames.append(_t_frames)
            self._debug['frames']['arr'][i]['end'] = self._io.pos()

        self._debug['frames']['end'] = self._io.pos()
        self._debug['sprite_width']['start'] = self._io.pos()
        self.sprite_width = self._io.read_s4le()
        self._debug['sprite_width']['end'] = self._io.pos()
        self._debug['sprite_height']['start'] = self._io.pos()
        self.sprite_height = self._io.read_s4le()
        self._debug['sprite_height']['end'] = self._io.pos()
        if self.version < 5:
            pass
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_f4le()
            self._debug['unknown']['end'] = self._io.pos()

        if self.version >= 7:
            pass
            self._debug['bump_format']['start'] = self._io.pos()
            self.bump_format = self._io.read_s4le()
            self._debug['bump_format']['end'] = self._io.pos()



    class CachedFrame(runtime.AnyNode):
        """The cached data of one frame of the lightmap."""
        SEQ_FIELDS = ["unknown_1", "unknown_2", "probes", "unknown_3"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxLightCache.CachedFrame, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = gbx_common.GbxCommon.Blob(self._io)
            self.unknown_1._read()
            self._debug['unknown_1']['end'] = self._io.pos()
            if self.version >= 5:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_f4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['probes']['start'] = self._io.pos()
                self.probes = GbxLightCache.ProbeGrid(self._io, self, self._root)
                self.probes._read()
                self._debug['probes']['end'] = self._io.pos()

            if self.version >= 8:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = self._io.read_bytes((12 if self.version >= 10 else 8))
                self._debug['unknown_3']['end'] = self._io.pos()



    class Chunk(runtime.AnyNode):
        """One chunk of the cache, or the terminator. All are skippable, and stay as bytes."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                self.body = gbx_common.GbxCommon.Skipped(self._io)
                self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class OldProbeGridBox(runtime.AnyNode):
        """A box of light probes, up to version 3 of the grid."""
        SEQ_FIELDS = ["unknown_1", "unknown_2"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.OldProbeGridBox, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self._debug['unknown_1']['arr'] = []
            self.unknown_1 = []
            for i in runtime.counted(self._io, 9):
                self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                self.unknown_1.append(self._io.read_s4le())
                self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = gbx_common.GbxCommon.Vec3(self._io)
            self.unknown_2._read()
            self._debug['unknown_2']['end'] = self._io.pos()


    class ProbeGrid(runtime.AnyNode):
        """The light probes of one frame."""
        SEQ_FIELDS = ["version", "unknown_1", "num_boxes", "boxes", "pair_count", "unknown_2", "short_count", "unknown_3", "unknown_4", "integer_count", "unknown_5"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.ProbeGrid, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if not self.version >= 2:
                raise kaitaistruct.ValidationLessThanError(2, self.version, self._io, u"/types/probe_grid/seq/0")
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_bytes((36 if self.version >= 6 else (28 if self.version >= 5 else 20)))
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['num_boxes']['start'] = self._io.pos()
            self.num_boxes = self._io.read_u4le()
            self._debug['num_boxes']['end'] = self._io.pos()
            self._debug['boxes']['start'] = self._io.pos()
            self._debug['boxes']['arr'] = []
            self.boxes = []
            for i in runtime.counted(self._io, self.num_boxes):
                self._debug['boxes']['arr'].append({'start': self._io.pos()})
                _on = self.version >= 4
                if _on == False:
                    pass
                    _t_boxes = GbxLightCache.OldProbeGridBox(self._io, self, self._root)
                    try:
                        _t_boxes._read()
                    finally:
                        self.boxes.append(_t_boxes)
                elif _on == True:
                    pass
                    _t_boxes = GbxLightCache.ProbeGridBox(self._io, self, self._root)
                    try:
                        _t_boxes._read()
                    finally:
                        self.boxes.append(_t_boxes)
                self._debug['boxes']['arr'][i]['end'] = self._io.pos()

            self._debug['boxes']['end'] = self._io.pos()
            self._debug['pair_count']['start'] = self._io.pos()
            self.pair_count = self._io.read_u4le()
            self._debug['pair_count']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_bytes(8 * self.pair_count)
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['short_count']['start'] = self._io.pos()
            self.short_count = self._io.read_u4le()
            self._debug['short_count']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_bytes(2 * self.short_count)
            self._debug['unknown_3']['end'] = self._io.pos()
            if self.version >= 3:
                pass
                self._debug['unknown_4']['start'] = self._io.pos()
                self.unknown_4 = self._io.read_bytes((60 if self.version >= 4 else 48))
                self._debug['unknown_4']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['integer_count']['start'] = self._io.pos()
                self.integer_count = self._io.read_u4le()
                self._debug['integer_count']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_5']['start'] = self._io.pos()
                self.unknown_5 = self._io.read_bytes(4 * self.integer_count)
                self._debug['unknown_5']['end'] = self._io.pos()



    class ProbeGridBox(runtime.AnyNode):
        """A box of light probes, from version 4 of the grid."""
        SEQ_FIELDS = ["unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightCache.ProbeGridBox, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self._debug['unknown_1']['arr'] = []
            self.unknown_1 = []
            for i in runtime.counted(self._io, 9):
                self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                self.unknown_1.append(self._io.read_s4le())
                self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = gbx_common.GbxCommon.Vec3(self._io)
            self.unknown_2._read()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = gbx_common.GbxCommon.Vec3(self._io)
            self.unknown_3._read()
            self._debug['unknown_3']['end'] = self._io.pos()


GbxLightCache._ksy = runtime.Layout(('gbx_light_cache',), params=('version', 'num_frames'), fields=('chunks', 'image_settings', 'frames', 'sprite_width', 'sprite_height', 'unknown', 'bump_format'), holds=(('', True, 0, None), ('<i', True, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)), links=('chunks',), since=(('bump_format', 7),))
GbxLightCache.Chunk._ksy = runtime.Layout(('gbx_light_cache', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',))
GbxLightCache.CachedFrame._ksy = runtime.Layout(('gbx_light_cache', 'cached_frame'), params=('version',), fields=('unknown_1', 'unknown_2', 'probes', 'unknown_3'), holds=(('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), since=(('unknown_2', 5), ('probes', 6), ('unknown_3', 8)))
GbxLightCache.ProbeGrid._ksy = runtime.Layout(('gbx_light_cache', 'probe_grid'), fields=('version', 'unknown_1', 'num_boxes', 'boxes', 'pair_count', 'unknown_2', 'short_count', 'unknown_3', 'unknown_4', 'integer_count', 'unknown_5'), holds=(('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None)), cases=((True, ('gbx_light_cache', 'probe_grid_box')), (False, ('gbx_light_cache', 'old_probe_grid_box'))), since=(('unknown_4', 3), ('integer_count', 3), ('unknown_5', 3)))
GbxLightCache.OldProbeGridBox._ksy = runtime.Layout(('gbx_light_cache', 'old_probe_grid_box'), fields=('unknown_1', 'unknown_2'), holds=(('<i', True, 9, 9), ('', False, 0, None)))
GbxLightCache.ProbeGridBox._ksy = runtime.Layout(('gbx_light_cache', 'probe_grid_box'), fields=('unknown_1', 'unknown_2', 'unknown_3'), holds=(('<i', True, 9, 9), ('', False, 0, None), ('', False, 0, None)))
