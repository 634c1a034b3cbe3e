# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCollectorList(runtime.AnyNode):
    """The blocks that a player may place in a puzzle. Other maps have an empty list.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnCollectorList.chunkl
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCollectorList, self).__init__(_io)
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
        if not  ((self.class_id == 50442240) or (self.class_id == 604225536)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxCollectorList.Chunk(self._io, self, self._root)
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
        """One chunk of a collector list, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Chunk, self).__init__(_io)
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
                if _on == 50442240:
                    pass
                    self.body = GbxCollectorList.Stock(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (50442240 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147516 else self.chunk_id)


    class Piece(runtime.AnyNode):
        """A kind of block, and how many of it the player gets."""
        SEQ_FIELDS = ["model", "count"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Piece, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['model']['start'] = self._io.pos()
            self.model = gbx_common.GbxCommon.Ident(self._io)
            self.model._read()
            self._debug['model']['end'] = self._io.pos()
            self._debug['count']['start'] = self._io.pos()
            self.count = self._io.read_s4le()
            self._debug['count']['end'] = self._io.pos()


    class Ref(runtime.AnyNode):
        """A reference to a collector list. The node itself follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Ref, self).__init__(_io)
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
            if  ((self.can_hold_node) and ( ((self.next_word == 50442240) or (self.next_word == 604225536)) )) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxCollectorList(self._io, self, self._root)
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


    class Stock(runtime.AnyNode):
        """Chunk 000."""
        SEQ_FIELDS = ["num_pieces", "pieces"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollectorList.Stock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_pieces']['start'] = self._io.pos()
            self.num_pieces = self._io.read_u4le()
            self._debug['num_pieces']['end'] = self._io.pos()
            self._debug['pieces']['start'] = self._io.pos()
            self._debug['pieces']['arr'] = []
            self.pieces = []
            for i in runtime.counted(self._io, self.num_pieces):
                self._debug['pieces']['arr'].append({'start': self._io.pos()})
                _t_pieces = GbxCollectorList.Piece(self._io, self, self._root)
                try:
                    _t_pieces._read()
                finally:
                    self.pieces.append(_t_pieces)
                self._debug['pieces']['arr'][i]['end'] = self._io.pos()

            self._debug['pieces']['end'] = self._io.pos()


GbxCollectorList._ksy = runtime.Layout(('gbx_collector_list',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50442240, 604225536)),))
GbxCollectorList.Ref._ksy = runtime.Layout(('gbx_collector_list', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxCollectorList.Chunk._ksy = runtime.Layout(('gbx_collector_list', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50442240, ('gbx_collector_list', 'stock')),))
GbxCollectorList.Stock._ksy = runtime.Layout(('gbx_collector_list', 'stock'), fields=('num_pieces', 'pieces'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('pieces',), shares_table=True)
GbxCollectorList.Piece._ksy = runtime.Layout(('gbx_collector_list', 'piece'), fields=('model', 'count'), holds=(('', False, 0, None), ('<i', False, 0, None)), links=('model',), shares_table=True)
