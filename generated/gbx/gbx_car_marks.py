# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCarMarks(runtime.AnyNode):
    """The body of map chunk 03E: drives that were recorded to leave tyre marks on the
    track. The list is empty in nearly all maps. Its nodes take their indices from
    the same sequence as the rest of the map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCarMarksSamples.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCarMarks, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.version = self._io.read_u4le()
        self.list_version = self._io.read_u4le()
        self.num_recordings = self._io.read_u4le()
        self.recordings = []
        for i in runtime.counted(self._io, self.num_recordings):
            self.recordings.append(GbxCarMarks.Ref(self._io, self, self._root))



    class Chunk(runtime.AnyNode):
        """One chunk of a recording, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Chunk, self).__init__(_io)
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
                _on = self.chunk_id
                if _on == 168308738:
                    pass
                    self.body = GbxCarMarks.StopList(self._io, self, self._root)
                elif _on == 168308739:
                    pass
                    self.body = GbxCarMarks.Label(self._io, self, self._root)
                elif _on == 168308740:
                    pass
                    self.body = GbxCarMarks.State(self._io, self, self._root)
                elif _on == 168308742:
                    pass
                    self.body = GbxCarMarks.SampleList(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



    class Label(runtime.AnyNode):
        """Chunk 003."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Label, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)


    class MarkSample(runtime.AnyNode):
        """A point of the path. The meaning of the fields is inferred from the values
        in a real map.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.MarkSample, self).__init__(_io)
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
            self.up_x = self._io.read_f4le()
            self.up_y = self._io.read_f4le()
            self.up_z = self._io.read_f4le()
            self.unknown = self._io.read_bytes(16)


    class Recording(runtime.AnyNode):
        """The path of a car."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Recording, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.class_id = self._io.read_u4le()
            if not self.class_id == 168308736:
                raise kaitaistruct.ValidationNotEqualError(168308736, self.class_id, self._io, u"/types/recording/seq/0")
            self.chunks = []
            i = 0
            while True:
                _ = GbxCarMarks.Chunk(self._io, self, self._root)
                self.chunks.append(_)
                if _.chunk_id == 4207599105:
                    break
                i += runtime.step(self._io)


    class Ref(runtime.AnyNode):
        """A reference to a recording. The recording itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and (self.next_word == 168308736)) :
                pass
                self.node = GbxCarMarks.Recording(self._io, self, self._root)



        @property
        def can_hold_node(self):
            if hasattr(self, '_m_can_hold_node'):
                return self._m_can_hold_node

            self._m_can_hold_node =  ((self.index >= 0) and (self._io.size() - self._io.pos() >= 4)) 
            return getattr(self, '_m_can_hold_node', None)

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            if self.can_hold_node:
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._m_next_word = self._io.read_u4le()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class SampleList(runtime.AnyNode):
        """Chunk 006."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.SampleList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_samples = self._io.read_u4le()
            self.samples = []
            for i in runtime.counted(self._io, self.num_samples):
                self.samples.append(GbxCarMarks.MarkSample(self._io, self, self._root))



    class State(runtime.AnyNode):
        """Chunk 004."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.State, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_disabled = self._io.read_u4le()


    class StopList(runtime.AnyNode):
        """Chunk 002."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.StopList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_stops = self._io.read_u4le()
            self.stops = []
            for i in runtime.counted(self._io, self.num_stops):
                self.stops.append(self._io.read_u4le())


GbxCarMarks._ksy = runtime.Layout(('gbx_car_marks',), fields=('version', 'list_version', 'num_recordings', 'recordings'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),), links=('recordings',))
GbxCarMarks.Ref._ksy = runtime.Layout(('gbx_car_marks', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxCarMarks.Recording._ksy = runtime.Layout(('gbx_car_marks', 'recording'), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (168308736,)),))
GbxCarMarks.Chunk._ksy = runtime.Layout(('gbx_car_marks', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((168308738, ('gbx_car_marks', 'stop_list')), (168308739, ('gbx_car_marks', 'label')), (168308740, ('gbx_car_marks', 'state')), (168308742, ('gbx_car_marks', 'sample_list'))))
GbxCarMarks.StopList._ksy = runtime.Layout(('gbx_car_marks', 'stop_list'), fields=('num_stops', 'stops'), holds=(('<I', False, 0, None), ('<I', True, 0, None)))
GbxCarMarks.Label._ksy = runtime.Layout(('gbx_car_marks', 'label'), fields=('name',), holds=(('', False, 0, None),), texts=(('name', ('gbx_common', 'text')),))
GbxCarMarks.State._ksy = runtime.Layout(('gbx_car_marks', 'state'), fields=('is_disabled',), holds=(('<I', False, 0, None),))
GbxCarMarks.SampleList._ksy = runtime.Layout(('gbx_car_marks', 'sample_list'), fields=('version', 'num_samples', 'samples'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxCarMarks.MarkSample._ksy = runtime.Layout(('gbx_car_marks', 'mark_sample'), fields=('x', 'y', 'z', 'up_x', 'up_y', 'up_z', 'unknown'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('bytes', False, 16, 16)))
