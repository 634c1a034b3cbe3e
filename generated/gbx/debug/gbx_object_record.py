# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxObjectRecord(runtime.AnyNode):
    """A recording of moving objects, for a MediaTracker object block.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameReplayObjectVisData.chunkl
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxObjectRecord, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['class_id']['start'] = self._io.pos()
        self.class_id = self._io.read_u4le()
        self._debug['class_id']['end'] = self._io.pos()
        if not self.class_id == 52068352:
            raise kaitaistruct.ValidationNotEqualError(52068352, self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxObjectRecord.Chunk(self._io, self, self._root)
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


    class Chunk(runtime.AnyNode):
        """One chunk of an object recording, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.Chunk, self).__init__(_io)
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
                if _on == 52068352:
                    pass
                    self.body = GbxObjectRecord.Content(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class Content(runtime.AnyNode):
        """Chunk 000."""
        SEQ_FIELDS = ["version", "num_samples", "samples", "num_objects", "objects"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.Content, self).__init__(_io)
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
                _t_samples = GbxObjectRecord.ObjectSample(self._io, self, self._root)
                try:
                    _t_samples._read()
                finally:
                    self.samples.append(_t_samples)
                self._debug['samples']['arr'][i]['end'] = self._io.pos()

            self._debug['samples']['end'] = self._io.pos()
            self._debug['num_objects']['start'] = self._io.pos()
            self.num_objects = self._io.read_u4le()
            self._debug['num_objects']['end'] = self._io.pos()
            self._debug['objects']['start'] = self._io.pos()
            self._debug['objects']['arr'] = []
            self.objects = []
            for i in runtime.counted(self._io, self.num_objects):
                self._debug['objects']['arr'].append({'start': self._io.pos()})
                _t_objects = GbxObjectRecord.RecordedObject(self._io, self, self._root)
                try:
                    _t_objects._read()
                finally:
                    self.objects.append(_t_objects)
                self._debug['objects']['arr'][i]['end'] = self._io.pos()

            self._debug['objects']['end'] = self._io.pos()


    class ObjectSample(runtime.AnyNode):
        """One recorded state."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.ObjectSample, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 10):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class RecordedObject(runtime.AnyNode):
        """One object of the recording."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.RecordedObject, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 5):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class Ref(runtime.AnyNode):
        """A reference to an object recording, which follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.Ref, self).__init__(_io)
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
            if  ((self.can_hold_node) and (self.next_word == 52068352)) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxObjectRecord(self._io, self, self._root)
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


GbxObjectRecord._ksy = runtime.Layout(('gbx_object_record',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (52068352,)),))
GbxObjectRecord.Ref._ksy = runtime.Layout(('gbx_object_record', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxObjectRecord.Chunk._ksy = runtime.Layout(('gbx_object_record', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((52068352, ('gbx_object_record', 'content')),))
GbxObjectRecord.Content._ksy = runtime.Layout(('gbx_object_record', 'content'), fields=('version', 'num_samples', 'samples', 'num_objects', 'objects'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxObjectRecord.ObjectSample._ksy = runtime.Layout(('gbx_object_record', 'object_sample'), fields=('unknown',), holds=(('<i', True, 10, 10),))
GbxObjectRecord.RecordedObject._ksy = runtime.Layout(('gbx_object_record', 'recorded_object'), fields=('unknown',), holds=(('<i', True, 5, 5),))
