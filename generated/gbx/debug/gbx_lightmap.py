# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_light_cache = runtime.Lazy(globals(), 'gbx_light_cache', '.gbx_light_cache')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxLightmap(runtime.AnyNode):
    """The shadows that the editor computed: the body of map chunk 03D, or of 05B in
    Trackmania 2020. It is often most of a map, and is decoded only when `content`
    is used.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Hms/CHmsLightMapCache.chunkl
    """
    SEQ_FIELDS = ["data"]
    def __init__(self, has_version, _io, _parent=None, _root=None):
        super(GbxLightmap, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.has_version = has_version
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['data']['start'] = self._io.pos()
        self.data = self._io.read_bytes_full()
        self._debug['data']['end'] = self._io.pos()


    class Cache(runtime.AnyNode):
        """A CHmsLightMapCache, which says how the images were computed and which part
        of them lights which object. It is inflated when `inflated` is used.
        """
        SEQ_FIELDS = ["uncompressed_size", "len_data", "data", "data_end"]
        def __init__(self, version, frame_count, _io, _parent=None, _root=None):
            super(GbxLightmap.Cache, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self.frame_count = frame_count
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['uncompressed_size']['start'] = self._io.pos()
            self.uncompressed_size = self._io.read_u4le()
            self._debug['uncompressed_size']['end'] = self._io.pos()
            self._debug['len_data']['start'] = self._io.pos()
            self.len_data = self._io.read_u4le()
            self._debug['len_data']['end'] = self._io.pos()
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes(self.len_data)
            self._debug['data']['end'] = self._io.pos()
            self._debug['data_end']['start'] = self._io.pos()
            self.data_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)
            self.data_end._read()
            self._debug['data_end']['end'] = self._io.pos()


        @property
        def inflated(self):
            if hasattr(self, '_m_inflated'):
                return self._m_inflated

            _pos = self._io.pos()
            self._io.seek(self.data_end.offset - self.len_data)
            self._debug['_m_inflated']['start'] = self._io.pos()
            self._raw__raw__m_inflated = self._io.read_bytes(self.len_data)
            self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
            _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
            self._m_inflated = gbx_light_cache.GbxLightCache(self.version, self.frame_count, _io__raw__m_inflated)
            self._m_inflated._read()
            self._debug['_m_inflated']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_inflated', None)


    class Content(runtime.AnyNode):
        """The decoded chunk."""
        SEQ_FIELDS = ["version", "has_lightmap", "unknown_1", "unknown_2", "lightmap"]
        def __init__(self, has_version, _io, _parent=None, _root=None):
            super(GbxLightmap.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_version = has_version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.has_version:
                pass
                self._debug['version']['start'] = self._io.pos()
                self.version = self._io.read_u4le()
                self._debug['version']['end'] = self._io.pos()

            self._debug['has_lightmap']['start'] = self._io.pos()
            self.has_lightmap = self._io.read_u4le()
            self._debug['has_lightmap']['end'] = self._io.pos()
            if self.has_version:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_u4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.has_version:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_u4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.has_lightmap != 0:
                pass
                self._debug['lightmap']['start'] = self._io.pos()
                self.lightmap = GbxLightmap.Lightmap(self._io, self, self._root)
                self.lightmap._read()
                self._debug['lightmap']['end'] = self._io.pos()



    class Frame(runtime.AnyNode):
        """One set of lightmap images."""
        SEQ_FIELDS = ["images"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxLightmap.Frame, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['images']['start'] = self._io.pos()
            self._debug['images']['arr'] = []
            self.images = []
            for i in runtime.counted(self._io, (3 if self.version >= 6 else (2 if self.version >= 3 else 1))):
                self._debug['images']['arr'].append({'start': self._io.pos()})
                _t_images = gbx_common.GbxCommon.Blob(self._io)
                try:
                    _t_images._read()
                finally:
                    self.images.append(_t_images)
                self._debug['images']['arr'][i]['end'] = self._io.pos()

            self._debug['images']['end'] = self._io.pos()


    class Lightmap(runtime.AnyNode):
        """The images, and the data that lays them over the map."""
        SEQ_FIELDS = ["version", "cache_node", "num_frames", "frames", "cache"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightmap.Lightmap, self).__init__(_io)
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
            if self.version < 2:
                pass
                self._debug['cache_node']['start'] = self._io.pos()
                self.cache_node = self._io.read_bytes_full()
                self._debug['cache_node']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['num_frames']['start'] = self._io.pos()
                self.num_frames = self._io.read_u4le()
                self._debug['num_frames']['end'] = self._io.pos()

            self._debug['frames']['start'] = self._io.pos()
            self._debug['frames']['arr'] = []
            self.frames = []
            for i in runtime.counted(self._io, (self.num_frames if self.version >= 5 else (1 if self.version >= 2 else 0))):
                self._debug['frames']['arr'].append({'start': self._io.pos()})
                _t_frames = GbxLightmap.Frame(self.version, self._io, self, self._root)
                try:
                    _t_frames._read()
                finally:
                    self.frames.append(_t_frames)
                self._debug['frames']['arr'][i]['end'] = self._io.pos()

            self._debug['frames']['end'] = self._io.pos()
            if (not (self._io.is_eof())):
                pass
                self._debug['cache']['start'] = self._io.pos()
                self.cache = GbxLightmap.Cache(self.version, len(self.frames), self._io, self, self._root)
                self.cache._read()
                self._debug['cache']['end'] = self._io.pos()



    @property
    def content(self):
        if hasattr(self, '_m_content'):
            return self._m_content

        _pos = self._io.pos()
        self._io.seek(0)
        self._debug['_m_content']['start'] = self._io.pos()
        self._m_content = GbxLightmap.Content(self.has_version, self._io, self, self._root)
        self._m_content._read()
        self._debug['_m_content']['end'] = self._io.pos()
        self._io.seek(_pos)
        return getattr(self, '_m_content', None)


GbxLightmap._ksy = runtime.Layout(('gbx_lightmap',), params=('has_version',), fields=('data',), holds=(('bytes', False, 0, None),), views=('content',))
GbxLightmap.Content._ksy = runtime.Layout(('gbx_lightmap', 'content'), params=('has_version',), fields=('version', 'has_lightmap', 'unknown_1', 'unknown_2', 'lightmap'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('lightmap',))
GbxLightmap.Lightmap._ksy = runtime.Layout(('gbx_lightmap', 'lightmap'), fields=('version', 'cache_node', 'num_frames', 'frames', 'cache'), holds=(('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None)), newest=(('version', 10),), since=(('num_frames', 5),))
GbxLightmap.Frame._ksy = runtime.Layout(('gbx_lightmap', 'frame'), params=('version',), fields=('images',), holds=(('', True, 0, None),))
GbxLightmap.Cache._ksy = runtime.Layout(('gbx_lightmap', 'cache'), params=('version', 'frame_count'), fields=('uncompressed_size', 'len_data', 'data', 'data_end'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None)), views=('inflated',))
