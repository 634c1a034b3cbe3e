# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxObjectRecord(runtime.AnyNode):
    """A recording of moving objects, for a MediaTracker object block.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameReplayObjectVisData.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxObjectRecord, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not self.class_id == 52068352:
            raise kaitaistruct.ValidationNotEqualError(52068352, self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxObjectRecord.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of an object recording, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.Chunk, self).__init__(_io)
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
                if _on == 52068352:
                    pass
                    self.body = GbxObjectRecord.Content(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



    class Content(runtime.AnyNode):
        """Chunk 000."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.Content, self).__init__(_io)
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
                self.samples.append(GbxObjectRecord.ObjectSample(self._io, self, self._root))

            self.num_objects = self._io.read_u4le()
            self.objects = []
            for i in runtime.counted(self._io, self.num_objects):
                self.objects.append(GbxObjectRecord.RecordedObject(self._io, self, self._root))



    class ObjectSample(runtime.AnyNode):
        """One recorded state."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.ObjectSample, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 10):
                self.unknown.append(self._io.read_s4le())



    class RecordedObject(runtime.AnyNode):
        """One object of the recording."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.RecordedObject, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 5):
                self.unknown.append(self._io.read_s4le())



    class Ref(runtime.AnyNode):
        """A reference to an object recording, which follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxObjectRecord.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and (self.next_word == 52068352)) :
                pass
                self.node = GbxObjectRecord(self._io, self, self._root)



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


GbxObjectRecord._ksy = runtime.Layout(('gbx_object_record',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (52068352,)),))
GbxObjectRecord.Ref._ksy = runtime.Layout(('gbx_object_record', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxObjectRecord.Chunk._ksy = runtime.Layout(('gbx_object_record', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((52068352, ('gbx_object_record', 'content')),))
GbxObjectRecord.Content._ksy = runtime.Layout(('gbx_object_record', 'content'), fields=('version', 'num_samples', 'samples', 'num_objects', 'objects'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxObjectRecord.ObjectSample._ksy = runtime.Layout(('gbx_object_record', 'object_sample'), fields=('unknown',), holds=(('<i', True, 10, 10),))
GbxObjectRecord.RecordedObject._ksy = runtime.Layout(('gbx_object_record', 'recorded_object'), fields=('unknown',), holds=(('<i', True, 5, 5),))
