# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxBlockSkin(runtime.AnyNode):
    """The picture on a sign or screen. Many blocks can share one skin.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlockSkin.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxBlockSkin, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50696192) or (self.class_id == 604217344)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxBlockSkin.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a skin, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlockSkin.Chunk, self).__init__(_io)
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
                if _on == 50696192:
                    pass
                    self.body = GbxBlockSkin.SkinCaption(self._io, self, self._root)
                elif _on == 50696193:
                    pass
                    self.body = GbxBlockSkin.Skin(self._io, self, self._root)
                elif _on == 50696194:
                    pass
                    self.body = GbxBlockSkin.SkinWithParent(self._io, self, self._root)
                elif _on == 50696195:
                    pass
                    self.body = GbxBlockSkin.Foreground(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50696192 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147514 else self.chunk_id)


    class Foreground(runtime.AnyNode):
        """Chunk 003, a second picture drawn over the first."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlockSkin.Foreground, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.file = gbx_common.GbxCommon.FileRef(self._io)


    class Ref(runtime.AnyNode):
        """A reference to a skin. The skin itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlockSkin.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50696192) or (self.next_word == 604217344)) )) :
                pass
                self.node = GbxBlockSkin(self._io, self, self._root)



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


    class Skin(runtime.AnyNode):
        """Chunk 001."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlockSkin.Skin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.file = gbx_common.GbxCommon.FileRef(self._io)


    class SkinCaption(runtime.AnyNode):
        """Chunk 000, the oldest form."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlockSkin.SkinCaption, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.unknown = gbx_common.GbxCommon.Text(self._io)


    class SkinWithParent(runtime.AnyNode):
        """Chunk 002."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlockSkin.SkinWithParent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.file = gbx_common.GbxCommon.FileRef(self._io)
            self.parent_file = gbx_common.GbxCommon.FileRef(self._io)


GbxBlockSkin._ksy = runtime.Layout(('gbx_block_skin',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (50696192, 604217344)),))
GbxBlockSkin.Ref._ksy = runtime.Layout(('gbx_block_skin', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxBlockSkin.Chunk._ksy = runtime.Layout(('gbx_block_skin', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), cases=((50696192, ('gbx_block_skin', 'skin_caption')), (50696193, ('gbx_block_skin', 'skin')), (50696194, ('gbx_block_skin', 'skin_with_parent')), (50696195, ('gbx_block_skin', 'foreground'))))
GbxBlockSkin.SkinCaption._ksy = runtime.Layout(('gbx_block_skin', 'skin_caption'), fields=('text', 'unknown'), holds=(('', False, 0, None), ('', False, 0, None)), texts=(('text', ('gbx_common', 'text')), ('unknown', ('gbx_common', 'text'))))
GbxBlockSkin.Skin._ksy = runtime.Layout(('gbx_block_skin', 'skin'), fields=('text', 'file'), holds=(('', False, 0, None), ('', False, 0, None)), texts=(('text', ('gbx_common', 'text')),))
GbxBlockSkin.SkinWithParent._ksy = runtime.Layout(('gbx_block_skin', 'skin_with_parent'), fields=('text', 'file', 'parent_file'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), texts=(('text', ('gbx_common', 'text')),))
GbxBlockSkin.Foreground._ksy = runtime.Layout(('gbx_block_skin', 'foreground'), fields=('version', 'file'), holds=(('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),))
