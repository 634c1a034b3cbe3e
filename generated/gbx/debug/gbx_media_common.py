# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaCommon(runtime.AnyNode):
    """The values and the simplest chunks that several MediaTracker block classes share.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaCommon, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class IntensityKey(runtime.AnyNode):
        """A keyframe of an effect that has one setting."""
        SEQ_FIELDS = ["time", "intensity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.IntensityKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['intensity']['start'] = self._io.pos()
            self.intensity = self._io.read_f4le()
            self._debug['intensity']['end'] = self._io.pos()


    class Quaternion(runtime.AnyNode):
        """A rotation."""
        SEQ_FIELDS = ["x", "y", "z", "w"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Quaternion, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_f4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_f4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            self.z = self._io.read_f4le()
            self._debug['z']['end'] = self._io.pos()
            self._debug['w']['start'] = self._io.pos()
            self.w = self._io.read_f4le()
            self._debug['w']['end'] = self._io.pos()


    class Rgb(runtime.AnyNode):
        """A colour. Each part is from 0 to 1."""
        SEQ_FIELDS = ["red", "green", "blue"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Rgb, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['red']['start'] = self._io.pos()
            self.red = self._io.read_f4le()
            self._debug['red']['end'] = self._io.pos()
            self._debug['green']['start'] = self._io.pos()
            self.green = self._io.read_f4le()
            self._debug['green']['end'] = self._io.pos()
            self._debug['blue']['start'] = self._io.pos()
            self.blue = self._io.read_f4le()
            self._debug['blue']['end'] = self._io.pos()


    class Span(runtime.AnyNode):
        """A chunk that only says when its block is active."""
        SEQ_FIELDS = ["start_time", "end_time"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Span, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()


    class Transform(runtime.AnyNode):
        """A rotation matrix and a position."""
        SEQ_FIELDS = ["rotation", "position"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.Transform, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['rotation']['start'] = self._io.pos()
            self._debug['rotation']['arr'] = []
            self.rotation = []
            for i in runtime.counted(self._io, 3):
                self._debug['rotation']['arr'].append({'start': self._io.pos()})
                _t_rotation = gbx_common.GbxCommon.Vec3(self._io)
                try:
                    _t_rotation._read()
                finally:
                    self.rotation.append(_t_rotation)
                self._debug['rotation']['arr'][i]['end'] = self._io.pos()

            self._debug['rotation']['end'] = self._io.pos()
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()


    class UnknownFloat(runtime.AnyNode):
        """A chunk of one float, whose meaning is not known."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.UnknownFloat, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_f4le()
            self._debug['unknown']['end'] = self._io.pos()


    class UnknownInteger(runtime.AnyNode):
        """A chunk of one integer, whose meaning is not known."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.UnknownInteger, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_s4le()
            self._debug['unknown']['end'] = self._io.pos()


    class ZlibData(runtime.AnyNode):
        """A zlib stream, which these specs leave compressed."""
        SEQ_FIELDS = ["uncompressed_size", "len_data", "data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCommon.ZlibData, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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


GbxMediaCommon._ksy = runtime.Layout(('gbx_media_common',))
GbxMediaCommon.Span._ksy = runtime.Layout(('gbx_media_common', 'span'), fields=('start_time', 'end_time'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.Rgb._ksy = runtime.Layout(('gbx_media_common', 'rgb'), fields=('red', 'green', 'blue'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.Quaternion._ksy = runtime.Layout(('gbx_media_common', 'quaternion'), fields=('x', 'y', 'z', 'w'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.Transform._ksy = runtime.Layout(('gbx_media_common', 'transform'), fields=('rotation', 'position'), holds=(('', True, 3, 3), ('', False, 0, None)))
GbxMediaCommon.IntensityKey._ksy = runtime.Layout(('gbx_media_common', 'intensity_key'), fields=('time', 'intensity'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCommon.ZlibData._ksy = runtime.Layout(('gbx_media_common', 'zlib_data'), fields=('uncompressed_size', 'len_data', 'data'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None)))
GbxMediaCommon.UnknownFloat._ksy = runtime.Layout(('gbx_media_common', 'unknown_float'), fields=('unknown',), holds=(('<f', False, 0, None),))
GbxMediaCommon.UnknownInteger._ksy = runtime.Layout(('gbx_media_common', 'unknown_integer'), fields=('unknown',), holds=(('<i', False, 0, None),))
