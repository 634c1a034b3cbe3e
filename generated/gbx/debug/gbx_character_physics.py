# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCharacterPhysics(runtime.AnyNode):
    """How a ShootMania block acts on a character. The meaning of its values is not known.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugCharPhySpecialProperty.chunkl
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCharacterPhysics, self).__init__(_io)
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
        if not  ((self.class_id == 151986176) or (self.class_id == 168235008)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxCharacterPhysics.Chunk(self._io, self, self._root)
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
        """One chunk of the character physics, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCharacterPhysics.Chunk, self).__init__(_io)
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
                _on = self.key
                if _on == 151986176:
                    pass
                    self.body = GbxCharacterPhysics.Settings(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (151986176 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 41073 else self.chunk_id)


    class Ref(runtime.AnyNode):
        """A reference to character physics. The node itself follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCharacterPhysics.Ref, self).__init__(_io)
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
            if  ((self.can_hold_node) and ( ((self.next_word == 151986176) or (self.next_word == 168235008)) )) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxCharacterPhysics(self._io, self, self._root)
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


    class Settings(runtime.AnyNode):
        """Chunk 000."""
        SEQ_FIELDS = ["version", "unknown_1", "unknown_2", "unknown_3", "unknown_4", "unknown_5", "unknown_6", "unknown_7", "unknown_8", "unknown_9", "unknown_10", "unknown_11"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCharacterPhysics.Settings, self).__init__(_io)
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
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            if self.version < 2:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = gbx_common.GbxCommon.Vec3(self._io)
                self.unknown_2._read()
                self._debug['unknown_2']['end'] = self._io.pos()

            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_u4le()
            self._debug['unknown_3']['end'] = self._io.pos()
            self._debug['unknown_4']['start'] = self._io.pos()
            self.unknown_4 = self._io.read_s4le()
            self._debug['unknown_4']['end'] = self._io.pos()
            self._debug['unknown_5']['start'] = self._io.pos()
            self.unknown_5 = self._io.read_f4le()
            self._debug['unknown_5']['end'] = self._io.pos()
            self._debug['unknown_6']['start'] = self._io.pos()
            self.unknown_6 = self._io.read_s4le()
            self._debug['unknown_6']['end'] = self._io.pos()
            self._debug['unknown_7']['start'] = self._io.pos()
            self.unknown_7 = self._io.read_f4le()
            self._debug['unknown_7']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['unknown_8']['start'] = self._io.pos()
                self.unknown_8 = self._io.read_s4le()
                self._debug['unknown_8']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['unknown_9']['start'] = self._io.pos()
                self._debug['unknown_9']['arr'] = []
                self.unknown_9 = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown_9']['arr'].append({'start': self._io.pos()})
                    self.unknown_9.append(self._io.read_f4le())
                    self._debug['unknown_9']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_9']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_10']['start'] = self._io.pos()
                self.unknown_10 = self._io.read_s4le()
                self._debug['unknown_10']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['unknown_11']['start'] = self._io.pos()
                self.unknown_11 = self._io.read_u4le()
                self._debug['unknown_11']['end'] = self._io.pos()


GbxCharacterPhysics._ksy = runtime.Layout(('gbx_character_physics',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (151986176, 168235008)),))
GbxCharacterPhysics.Ref._ksy = runtime.Layout(('gbx_character_physics', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxCharacterPhysics.Chunk._ksy = runtime.Layout(('gbx_character_physics', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), cases=((151986176, ('gbx_character_physics', 'settings')),))
GbxCharacterPhysics.Settings._ksy = runtime.Layout(('gbx_character_physics', 'settings'), fields=('version', 'unknown_1', 'unknown_2', 'unknown_3', 'unknown_4', 'unknown_5', 'unknown_6', 'unknown_7', 'unknown_8', 'unknown_9', 'unknown_10', 'unknown_11'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('<f', True, 4, 4), ('<i', False, 0, None), ('<I', False, 0, None)), newest=(('version', 4),), since=(('unknown_8', 1), ('unknown_9', 2), ('unknown_10', 3), ('unknown_11', 4)))
