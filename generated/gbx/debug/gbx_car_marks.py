# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCarMarks(runtime.AnyNode):
    """The body of map chunk 03E: drives that were recorded to leave tyre marks on the
    track. The list is empty in nearly all maps. Its nodes take their indices from
    the same sequence as the rest of the map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCarMarksSamples.chunkl
    """
    SEQ_FIELDS = ["version", "list_version", "num_recordings", "recordings"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCarMarks, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_u4le()
        self._debug['version']['end'] = self._io.pos()
        self._debug['list_version']['start'] = self._io.pos()
        self.list_version = self._io.read_u4le()
        self._debug['list_version']['end'] = self._io.pos()
        self._debug['num_recordings']['start'] = self._io.pos()
        self.num_recordings = self._io.read_u4le()
        self._debug['num_recordings']['end'] = self._io.pos()
        self._debug['recordings']['start'] = self._io.pos()
        self._debug['recordings']['arr'] = []
        self.recordings = []
        for i in runtime.counted(self._io, self.num_recordings):
            self._debug['recordings']['arr'].append({'start': self._io.pos()})
            _t_recordings = GbxCarMarks.Ref(self._io, self, self._root)
            try:
                _t_recordings._read()
            finally:
                self.recordings.append(_t_recordings)
            self._debug['recordings']['arr'][i]['end'] = self._io.pos()

        self._debug['recordings']['end'] = self._io.pos()


    class Chunk(runtime.AnyNode):
        """One chunk of a recording, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Chunk, self).__init__(_io)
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
                _on = self.chunk_id
                if _on == 168308738:
                    pass
                    self.body = GbxCarMarks.StopList(self._io, self, self._root)
                    self.body._read()
                elif _on == 168308739:
                    pass
                    self.body = GbxCarMarks.Label(self._io, self, self._root)
                    self.body._read()
                elif _on == 168308740:
                    pass
                    self.body = GbxCarMarks.State(self._io, self, self._root)
                    self.body._read()
                elif _on == 168308742:
                    pass
                    self.body = GbxCarMarks.SampleList(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class Label(runtime.AnyNode):
        """Chunk 003."""
        SEQ_FIELDS = ["name"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Label, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['name']['start'] = self._io.pos()
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.name._read()
            self._debug['name']['end'] = self._io.pos()


    class MarkSample(runtime.AnyNode):
        """A point of the path. The meaning of the fields is inferred from the values
        in a real map.
        """
        SEQ_FIELDS = ["x", "y", "z", "up_x", "up_y", "up_z", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.MarkSample, self).__init__(_io)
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
            self._debug['up_x']['start'] = self._io.pos()
            self.up_x = self._io.read_f4le()
            self._debug['up_x']['end'] = self._io.pos()
            self._debug['up_y']['start'] = self._io.pos()
            self.up_y = self._io.read_f4le()
            self._debug['up_y']['end'] = self._io.pos()
            self._debug['up_z']['start'] = self._io.pos()
            self.up_z = self._io.read_f4le()
            self._debug['up_z']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_bytes(16)
            self._debug['unknown']['end'] = self._io.pos()


    class Recording(runtime.AnyNode):
        """The path of a car."""
        SEQ_FIELDS = ["class_id", "chunks"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Recording, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['class_id']['start'] = self._io.pos()
            self.class_id = self._io.read_u4le()
            self._debug['class_id']['end'] = self._io.pos()
            if not self.class_id == 168308736:
                raise kaitaistruct.ValidationNotEqualError(168308736, self.class_id, self._io, u"/types/recording/seq/0")
            self._debug['chunks']['start'] = self._io.pos()
            self._debug['chunks']['arr'] = []
            self.chunks = []
            i = 0
            while True:
                self._debug['chunks']['arr'].append({'start': self._io.pos()})
                _t_chunks = GbxCarMarks.Chunk(self._io, self, self._root)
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


    class Ref(runtime.AnyNode):
        """A reference to a recording. The recording itself follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_s4le()
            self._debug['index']['end'] = self._io.pos()
            if  ((self.can_hold_node) and (self.next_word == 168308736)) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxCarMarks.Recording(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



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
                self._debug['_m_next_word']['start'] = self._io.pos()
                self._m_next_word = self._io.read_u4le()
                self._debug['_m_next_word']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class SampleList(runtime.AnyNode):
        """Chunk 006."""
        SEQ_FIELDS = ["version", "num_samples", "samples"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.SampleList, self).__init__(_io)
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
            self._debug['num_samples']['start'] = self._io.pos()
            self.num_samples = self._io.read_u4le()
            self._debug['num_samples']['end'] = self._io.pos()
            self._debug['samples']['start'] = self._io.pos()
            self._debug['samples']['arr'] = []
            self.samples = []
            for i in runtime.counted(self._io, self.num_samples):
                self._debug['samples']['arr'].append({'start': self._io.pos()})
                _t_samples = GbxCarMarks.MarkSample(self._io, self, self._root)
                try:
                    _t_samples._read()
                finally:
                    self.samples.append(_t_samples)
                self._debug['samples']['arr'][i]['end'] = self._io.pos()

            self._debug['samples']['end'] = self._io.pos()


    class State(runtime.AnyNode):
        """Chunk 004."""
        SEQ_FIELDS = ["is_disabled"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.State, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_disabled']['start'] = self._io.pos()
            self.is_disabled = self._io.read_u4le()
            self._debug['is_disabled']['end'] = self._io.pos()


    class StopList(runtime.AnyNode):
        """Chunk 002."""
        SEQ_FIELDS = ["num_stops", "stops"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCarMarks.StopList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_stops']['start'] = self._io.pos()
            self.num_stops = self._io.read_u4le()
            self._debug['num_stops']['end'] = self._io.pos()
            self._debug['stops']['start'] = self._io.pos()
            self._debug['stops']['arr'] = []
            self.stops = []
            for i in runtime.counted(self._io, self.num_stops):
                self._debug['stops']['arr'].append({'start': self._io.pos()})
                self.stops.append(self._io.read_u4le())
                self._debug['stops']['arr'][i]['end'] = self._io.pos()

            self._debug['stops']['end'] = self._io.pos()


GbxCarMarks._ksy = runtime.Layout(('gbx_car_marks',), fields=('version', 'list_version', 'num_recordings', 'recordings'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),), links=('recordings',))
GbxCarMarks.Ref._ksy = runtime.Layout(('gbx_car_marks', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxCarMarks.Recording._ksy = runtime.Layout(('gbx_car_marks', 'recording'), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (168308736,)),))
GbxCarMarks.Chunk._ksy = runtime.Layout(('gbx_car_marks', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((168308738, ('gbx_car_marks', 'stop_list')), (168308739, ('gbx_car_marks', 'label')), (168308740, ('gbx_car_marks', 'state')), (168308742, ('gbx_car_marks', 'sample_list'))))
GbxCarMarks.StopList._ksy = runtime.Layout(('gbx_car_marks', 'stop_list'), fields=('num_stops', 'stops'), holds=(('<I', False, 0, None), ('<I', True, 0, None)))
GbxCarMarks.Label._ksy = runtime.Layout(('gbx_car_marks', 'label'), fields=('name',), holds=(('', False, 0, None),), texts=(('name', ('gbx_common', 'text')),))
GbxCarMarks.State._ksy = runtime.Layout(('gbx_car_marks', 'state'), fields=('is_disabled',), holds=(('<I', False, 0, None),))
GbxCarMarks.SampleList._ksy = runtime.Layout(('gbx_car_marks', 'sample_list'), fields=('version', 'num_samples', 'samples'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxCarMarks.MarkSample._ksy = runtime.Layout(('gbx_car_marks', 'mark_sample'), fields=('x', 'y', 'z', 'up_x', 'up_y', 'up_z', 'unknown'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('bytes', False, 16, 16)))
