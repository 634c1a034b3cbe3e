# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
teeworlds_common = runtime.Lazy(globals(), 'teeworlds_common', '.teeworlds_common')
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TeeworldsEnvelope(runtime.AnyNode):
    """An envelope item: a looping animation of a position, a colour or a volume. The
    points of all envelopes lie in one other item, a `point_table`.
    
    .. seealso::
       Source - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
    
    
    .. seealso::
       Source - https://github.com/ddnet/ddnet/blob/28baa427/src/game/map/render_map.cpp
    """

    class Channels(IntEnum):
        sound = 1
        position = 3
        color = 4

    class Curve(IntEnum):
        step = 0
        linear = 1
        slow = 2
        fast = 3
        smooth = 4
        bezier = 5
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsEnvelope, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.version = self._io.read_s4le()
        self.channels = KaitaiStream.resolve_enum(TeeworldsEnvelope.Channels, self._io.read_s4le())
        self.first = self._io.read_s4le()
        self.count = self._io.read_s4le()
        if self._io.size() - self._io.pos() == 4:
            pass
            self.reserved = self._io.read_s4le()

        if self._io.size() - self._io.pos() >= 32:
            pass
            self.name = teeworlds_common.TeeworldsCommon.LongName(self._io)

        if  ((self.version >= 2) and (self._io.size() - self._io.pos() >= 4)) :
            pass
            self.is_synchronized = self._io.read_s4le()

        self.unknown_tail = self._io.read_bytes_full()


    class HandleTable(runtime.AnyNode):
        """DDNet's bezier handles, one entry for each point. It counts only if the two tables are equally long."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsEnvelope.HandleTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.handles = []
            for i in runtime.counted(self._io, self._io.size() // 64):
                self.handles.append(TeeworldsEnvelope.Handles(self._io, self, self._root))

            self.unknown_tail = self._io.read_bytes_full()


    class Handles(runtime.AnyNode):
        """For each channel, the control points before and after a point, as distances from
        it in milliseconds and in values with 10 fraction bits.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsEnvelope.Handles, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.in_time = []
            for i in runtime.counted(self._io, 4):
                self.in_time.append(self._io.read_s4le())

            self.in_value = []
            for i in runtime.counted(self._io, 4):
                self.in_value.append(self._io.read_s4le())

            self.out_time = []
            for i in runtime.counted(self._io, 4):
                self.out_time.append(self._io.read_s4le())

            self.out_value = []
            for i in runtime.counted(self._io, 4):
                self.out_value.append(self._io.read_s4le())



    class Point(runtime.AnyNode):
        """A value at a moment. The last point's time is the envelope's period."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsEnvelope.Point, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.curve = KaitaiStream.resolve_enum(TeeworldsEnvelope.Curve, self._io.read_s4le())
            self.values = []
            for i in runtime.counted(self._io, 4):
                self.values.append(self._io.read_s4le())



    class PointTable(runtime.AnyNode):
        """The points of all envelopes."""
        def __init__(self, is_wide, _io, _parent=None, _root=None):
            super(TeeworldsEnvelope.PointTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_wide = is_wide
            self._read()

        def _read(self):
            if (not (self.is_wide)):
                pass
                self.points = []
                for i in runtime.counted(self._io, self._io.size() // 24):
                    self.points.append(TeeworldsEnvelope.Point(self._io, self, self._root))


            if self.is_wide:
                pass
                self.wide_points = []
                for i in runtime.counted(self._io, self._io.size() // 88):
                    self.wide_points.append(TeeworldsEnvelope.WidePoint(self._io, self, self._root))


            self.unknown_tail = self._io.read_bytes_full()


    class WidePoint(runtime.AnyNode):
        """A `point` with its bezier handles."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsEnvelope.WidePoint, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.curve = KaitaiStream.resolve_enum(TeeworldsEnvelope.Curve, self._io.read_s4le())
            self.values = []
            for i in runtime.counted(self._io, 4):
                self.values.append(self._io.read_s4le())

            self.handles = TeeworldsEnvelope.Handles(self._io, self, self._root)


    @property
    def has_wide_points(self):
        return self.version >= 3


TeeworldsEnvelope._ksy = runtime.Layout(('teeworlds_envelope',), fields=('version', 'channels', 'first', 'count', 'reserved', 'name', 'is_synchronized', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), values=('has_wide_points',), since=(('is_synchronized', 2), ('has_wide_points', 3)))
runtime.accelerate(TeeworldsEnvelope)
TeeworldsEnvelope.PointTable._ksy = runtime.Layout(('teeworlds_envelope', 'point_table'), params=('is_wide',), fields=('points', 'wide_points', 'unknown_tail'), holds=(('', True, 0, None), ('', True, 0, None), ('bytes', False, 0, None)))
TeeworldsEnvelope.HandleTable._ksy = runtime.Layout(('teeworlds_envelope', 'handle_table'), fields=('handles', 'unknown_tail'), holds=(('', True, 0, None), ('bytes', False, 0, None)))
TeeworldsEnvelope.Point._ksy = runtime.Layout(('teeworlds_envelope', 'point'), fields=('time', 'curve', 'values'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', True, 4, 4)), dtype=[('time', '<i4'), ('curve', '<i4'), ('values', '<i4', (4,))])
TeeworldsEnvelope.WidePoint._ksy = runtime.Layout(('teeworlds_envelope', 'wide_point'), fields=('time', 'curve', 'values', 'handles'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', True, 4, 4), ('', False, 0, None)), dtype=[('time', '<i4'), ('curve', '<i4'), ('values', '<i4', (4,)), ('handles', [('in_time', '<i4', (4,)), ('in_value', '<i4', (4,)), ('out_time', '<i4', (4,)), ('out_value', '<i4', (4,))])])
TeeworldsEnvelope.Handles._ksy = runtime.Layout(('teeworlds_envelope', 'handles'), fields=('in_time', 'in_value', 'out_time', 'out_value'), holds=(('<i', True, 4, 4), ('<i', True, 4, 4), ('<i', True, 4, 4), ('<i', True, 4, 4)), dtype=[('in_time', '<i4', (4,)), ('in_value', '<i4', (4,)), ('out_time', '<i4', (4,)), ('out_value', '<i4', (4,))])
