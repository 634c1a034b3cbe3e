# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaCommon(runtime.AnyNode):
    """The values and the simplest chunks that several MediaTracker block classes share.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaCommon, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class IntensityKey(runtime.AnyNode):
        """A keyframe of an effect that has one setting."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.IntensityKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.intensity = self._io.read_f4le()


    class Quaternion(runtime.AnyNode):
        """A rotation."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Quaternion, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_f4le()
            self.y = self._io.read_f4le()
            self.z = self._io.read_f4le()
            self.w = self._io.read_f4le()


    class Rgb(runtime.AnyNode):
        """A colour. Each part is from 0 to 1."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Rgb, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.red = self._io.read_f4le()
            self.green = self._io.read_f4le()
            self.blue = self._io.read_f4le()


    class Span(runtime.AnyNode):
        """A chunk that only says when its block is active."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Span, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()


    class Transform(runtime.AnyNode):
        """A rotation matrix and a position."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Transform, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.rotation = []
            for i in runtime.counted(self._io, 3):
                self.rotation.append(gbx_common.GbxCommon.Vec3(self._io))

            self.position = gbx_common.GbxCommon.Vec3(self._io)


    class UnknownFloat(runtime.AnyNode):
        """A chunk of one float, whose meaning is not known."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.UnknownFloat, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_f4le()


    class UnknownInteger(runtime.AnyNode):
        """A chunk of one integer, whose meaning is not known."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.UnknownInteger, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_s4le()


    class ZlibData(runtime.AnyNode):
        """A zlib stream, which these specs leave compressed."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.ZlibData, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.uncompressed_size = self._io.read_u4le()
            self.len_data = self._io.read_u4le()
            self.data = self._io.read_bytes(self.len_data)


GbxMediaCommon._ksy = runtime.Layout(('gbx_media_common',))
GbxMediaCommon.Span._ksy = runtime.Layout(('gbx_media_common', 'span'), fields=('start_time', 'end_time'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.Rgb._ksy = runtime.Layout(('gbx_media_common', 'rgb'), fields=('red', 'green', 'blue'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.Quaternion._ksy = runtime.Layout(('gbx_media_common', 'quaternion'), fields=('x', 'y', 'z', 'w'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.Transform._ksy = runtime.Layout(('gbx_media_common', 'transform'), fields=('rotation', 'position'), holds=(('', True, 3, 3), ('', False, 0, None)))
GbxMediaCommon.IntensityKey._ksy = runtime.Layout(('gbx_media_common', 'intensity_key'), fields=('time', 'intensity'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.ZlibData._ksy = runtime.Layout(('gbx_media_common', 'zlib_data'), fields=('uncompressed_size', 'len_data', 'data'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None)))
GbxMediaCommon.UnknownFloat._ksy = runtime.Layout(('gbx_media_common', 'unknown_float'), fields=('unknown',), holds=(('<f', False, 0, None),))
GbxMediaCommon.UnknownInteger._ksy = runtime.Layout(('gbx_media_common', 'unknown_integer'), fields=('unknown',), holds=(('<i', False, 0, None),))
