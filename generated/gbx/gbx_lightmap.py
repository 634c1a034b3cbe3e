# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_light_cache = runtime.Lazy(globals(), 'gbx_light_cache', '.gbx_light_cache')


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
    def __init__(self, has_version, _io, _parent=None, _root=None):
        super(GbxLightmap, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.has_version = has_version
        self._read()

    def _read(self):
        self.data = self._io.read_bytes_full()


    class Cache(runtime.AnyNode):
        """A CHmsLightMapCache, which says how the images were computed and which part
        of them lights which object. It is inflated when `inflated` is used.
        """
        def __init__(self, version, frame_count, _io, _parent=None, _root=None):
            super(GbxLightmap.Cache, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self.frame_count = frame_count
            self._read()

        def _read(self):
            self.uncompressed_size = self._io.read_u4le()
            self.len_data = self._io.read_u4le()
            self.data = self._io.read_bytes(self.len_data)
            self.data_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)


        @property
        def inflated(self):
            if hasattr(self, '_m_inflated'):
                return self._m_inflated

            _pos = self._io.pos()
            self._io.seek(self.data_end.offset - self.len_data)
            self._raw__raw__m_inflated = self._io.read_bytes(self.len_data)
            self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
            _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
            self._m_inflated = gbx_light_cache.GbxLightCache(self.version, self.frame_count, _io__raw__m_inflated)
            self._io.seek(_pos)
            return getattr(self, '_m_inflated', None)


    class Content(runtime.AnyNode):
        """The decoded chunk."""
        def __init__(self, has_version, _io, _parent=None, _root=None):
            super(GbxLightmap.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_version = has_version
            self._read()

        def _read(self):
            if self.has_version:
                pass
                self.version = self._io.read_u4le()

            self.has_lightmap = self._io.read_u4le()
            if self.has_version:
                pass
                self.unknown_1 = self._io.read_u4le()

            if self.has_version:
                pass
                self.unknown_2 = self._io.read_u4le()

            if self.has_lightmap != 0:
                pass
                self.lightmap = GbxLightmap.Lightmap(self._io, self, self._root)



    class Frame(runtime.AnyNode):
        """One set of lightmap images."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxLightmap.Frame, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.images = []
            for i in runtime.counted(self._io, (3 if self.version >= 6 else (2 if self.version >= 3 else 1))):
                self.images.append(gbx_common.GbxCommon.Blob(self._io))



    class Lightmap(runtime.AnyNode):
        """The images, and the data that lays them over the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxLightmap.Lightmap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version < 2:
                pass
                self.cache_node = self._io.read_bytes_full()

            if self.version >= 5:
                pass
                self.num_frames = self._io.read_u4le()

            self.frames = []
            for i in runtime.counted(self._io, (self.num_frames if self.version >= 5 else (1 if self.version >= 2 else 0))):
                self.frames.append(GbxLightmap.Frame(self.version, self._io, self, self._root))

            if (not (self._io.is_eof())):
                pass
                self.cache = GbxLightmap.Cache(self.version, len(self.frames), self._io, self, self._root)



    @property
    def content(self):
        if hasattr(self, '_m_content'):
            return self._m_content

        _pos = self._io.pos()
        self._io.seek(0)
        self._m_content = GbxLightmap.Content(self.has_version, self._io, self, self._root)
        self._io.seek(_pos)
        return getattr(self, '_m_content', None)


GbxLightmap._ksy = runtime.Layout(('gbx_lightmap',), params=('has_version',), fields=('data',), holds=(('bytes', False, 0, None),), views=('content',))
GbxLightmap.Content._ksy = runtime.Layout(('gbx_lightmap', 'content'), params=('has_version',), fields=('version', 'has_lightmap', 'unknown_1', 'unknown_2', 'lightmap'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('lightmap',))
GbxLightmap.Lightmap._ksy = runtime.Layout(('gbx_lightmap', 'lightmap'), fields=('version', 'cache_node', 'num_frames', 'frames', 'cache'), holds=(('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None)), newest=(('version', 10),), since=(('num_frames', 5),))
GbxLightmap.Frame._ksy = runtime.Layout(('gbx_lightmap', 'frame'), params=('version',), fields=('images',), holds=(('', True, 0, None),))
GbxLightmap.Cache._ksy = runtime.Layout(('gbx_lightmap', 'cache'), params=('version', 'frame_count'), fields=('uncompressed_size', 'len_data', 'data', 'data_end'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None)), views=('inflated',))
