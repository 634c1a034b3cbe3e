# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCharacterPhysics(runtime.AnyNode):
    """How a ShootMania block acts on a character. The meaning of its values is not known.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugCharPhySpecialProperty.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCharacterPhysics, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 151986176) or (self.class_id == 168235008)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxCharacterPhysics.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of the character physics, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCharacterPhysics.Chunk, self).__init__(_io)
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
                _on = self.key
                if _on == 151986176:
                    pass
                    self.body = GbxCharacterPhysics.Settings(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (151986176 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 41073 else self.chunk_id)


    class Ref(runtime.AnyNode):
        """A reference to character physics. The node itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCharacterPhysics.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 151986176) or (self.next_word == 168235008)) )) :
                pass
                self.node = GbxCharacterPhysics(self._io, self, self._root)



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


    class Settings(runtime.AnyNode):
        """Chunk 000."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCharacterPhysics.Settings, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown_1 = self._io.read_s4le()
            if self.version < 2:
                pass
                self.unknown_2 = gbx_common.GbxCommon.Vec3(self._io)

            self.unknown_3 = self._io.read_u4le()
            self.unknown_4 = self._io.read_s4le()
            self.unknown_5 = self._io.read_f4le()
            self.unknown_6 = self._io.read_s4le()
            self.unknown_7 = self._io.read_f4le()
            if self.version >= 1:
                pass
                self.unknown_8 = self._io.read_s4le()

            if self.version >= 2:
                pass
                self.unknown_9 = []
                for i in runtime.counted(self._io, 4):
                    self.unknown_9.append(self._io.read_f4le())


            if self.version >= 3:
                pass
                self.unknown_10 = self._io.read_s4le()

            if self.version >= 4:
                pass
                self.unknown_11 = self._io.read_u4le()


GbxCharacterPhysics._ksy = runtime.Layout(('gbx_character_physics',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (151986176, 168235008)),))
GbxCharacterPhysics.Ref._ksy = runtime.Layout(('gbx_character_physics', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxCharacterPhysics.Chunk._ksy = runtime.Layout(('gbx_character_physics', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), cases=((151986176, ('gbx_character_physics', 'settings')),))
GbxCharacterPhysics.Settings._ksy = runtime.Layout(('gbx_character_physics', 'settings'), fields=('version', 'unknown_1', 'unknown_2', 'unknown_3', 'unknown_4', 'unknown_5', 'unknown_6', 'unknown_7', 'unknown_8', 'unknown_9', 'unknown_10', 'unknown_11'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('<f', True, 4, 4), ('<i', False, 0, None), ('<I', False, 0, None)), newest=(('version', 4),), since=(('unknown_8', 1), ('unknown_9', 2), ('unknown_10', 3), ('unknown_11', 4)))
