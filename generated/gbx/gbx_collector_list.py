# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCollectorList(runtime.AnyNode):
    """The blocks that a player may place in a puzzle. Other maps have an empty list.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnCollectorList.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCollectorList, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50442240) or (self.class_id == 604225536)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxCollectorList.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a collector list, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Chunk, self).__init__(_io)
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
                if _on == 50442240:
                    pass
                    self.body = GbxCollectorList.Stock(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (50442240 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147516 else self.chunk_id)


    class Piece(runtime.AnyNode):
        """A kind of block, and how many of it the player gets."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Piece, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.model = gbx_common.GbxCommon.Ident(self._io)
            self.count = self._io.read_s4le()


    class Ref(runtime.AnyNode):
        """A reference to a collector list. The node itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50442240) or (self.next_word == 604225536)) )) :
                pass
                self.node = GbxCollectorList(self._io, self, self._root)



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


    class Stock(runtime.AnyNode):
        """Chunk 000."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Stock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_pieces = self._io.read_u4le()
            self.pieces = []
            for i in runtime.counted(self._io, self.num_pieces):
                self.pieces.append(GbxCollectorList.Piece(self._io, self, self._root))


GbxCollectorList._ksy = runtime.Layout(('gbx_collector_list',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50442240, 604225536)),))
GbxCollectorList.Ref._ksy = runtime.Layout(('gbx_collector_list', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxCollectorList.Chunk._ksy = runtime.Layout(('gbx_collector_list', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50442240, ('gbx_collector_list', 'stock')),))
GbxCollectorList.Stock._ksy = runtime.Layout(('gbx_collector_list', 'stock'), fields=('num_pieces', 'pieces'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('pieces',), shares_table=True)
GbxCollectorList.Piece._ksy = runtime.Layout(('gbx_collector_list', 'piece'), fields=('model', 'count'), holds=(('', False, 0, None), ('<i', False, 0, None)), links=('model',), shares_table=True)
