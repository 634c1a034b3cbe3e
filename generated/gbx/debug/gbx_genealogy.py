# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGenealogy(runtime.AnyNode):
    """The body of map chunk 043: for each column of the map, the terrain zones that
    were laid there, one over the other. It has thousands of nodes and a string
    table of its own, so it is decoded only when `content` is used.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnZoneGenealogy.chunkl
    """
    SEQ_FIELDS = ["data"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGenealogy, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['data']['start'] = self._io.pos()
        self.data = self._io.read_bytes_full()
        self._debug['data']['end'] = self._io.pos()


    class Chunk(runtime.AnyNode):
        """One chunk of a genealogy, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Chunk, self).__init__(_io)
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
                if _on == 51499009:
                    pass
                    self.body = GbxGenealogy.Selection(self._io, self, self._root)
                    self.body._read()
                elif _on == 51499010:
                    pass
                    self.body = GbxGenealogy.Zones(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class Column(runtime.AnyNode):
        """A genealogy, which has no index here, or -1 for none."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Column, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.next_word == -1:
                pass
                self._debug['index']['start'] = self._io.pos()
                self.index = self._io.read_s4le()
                self._debug['index']['end'] = self._io.pos()
                if not self.index == -1:
                    raise kaitaistruct.ValidationNotEqualError(-1, self.index, self._io, u"/types/column/seq/0")

            if self.next_word != -1:
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxGenealogy.Genealogy(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            _pos = self._io.pos()
            self._io.seek(self._io.pos())
            self._debug['_m_next_word']['start'] = self._io.pos()
            self._m_next_word = self._io.read_s4le()
            self._debug['_m_next_word']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_next_word', None)


    class Content(runtime.AnyNode):
        """The decoded chunk."""
        SEQ_FIELDS = ["reserved", "len_terrain", "terrain"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['reserved']['start'] = self._io.pos()
            self.reserved = self._io.read_u4le()
            self._debug['reserved']['end'] = self._io.pos()
            self._debug['len_terrain']['start'] = self._io.pos()
            self.len_terrain = self._io.read_u4le()
            self._debug['len_terrain']['end'] = self._io.pos()
            self._debug['terrain']['start'] = self._io.pos()
            self._raw_terrain = self._io.read_bytes(self.len_terrain)
            _io__raw_terrain = runtime.substream(self._io, self._raw_terrain, False)
            self.terrain = GbxGenealogy.Terrain(_io__raw_terrain, self, self._root)
            self.terrain._read()
            runtime.finish(_io__raw_terrain)
            self._debug['terrain']['end'] = self._io.pos()


    class Genealogy(runtime.AnyNode):
        """The zones of one column."""
        SEQ_FIELDS = ["class_id", "chunks"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Genealogy, self).__init__(_io)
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
            if not self.class_id == 51499008:
                raise kaitaistruct.ValidationNotEqualError(51499008, self.class_id, self._io, u"/types/genealogy/seq/0")
            self._debug['chunks']['start'] = self._io.pos()
            self._debug['chunks']['arr'] = []
            self.chunks = []
            i = 0
            while True:
                self._debug['chunks']['arr'].append({'start': self._io.pos()})
                _t_chunks = GbxGenealogy.Chunk(self._io, self, self._root)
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


    class Selection(runtime.AnyNode):
        """Chunk 001, which does not name the zones."""
        SEQ_FIELDS = ["current_index", "direction"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Selection, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['current_index']['start'] = self._io.pos()
            self.current_index = self._io.read_s4le()
            self._debug['current_index']['end'] = self._io.pos()
            self._debug['direction']['start'] = self._io.pos()
            self.direction = self._io.read_u4le()
            self._debug['direction']['end'] = self._io.pos()


    class Terrain(runtime.AnyNode):
        """The genealogies, one for each column of cells (size x times size z)."""
        SEQ_FIELDS = ["num_columns", "columns"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Terrain, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_columns']['start'] = self._io.pos()
            self.num_columns = self._io.read_u4le()
            self._debug['num_columns']['end'] = self._io.pos()
            self._debug['columns']['start'] = self._io.pos()
            self._debug['columns']['arr'] = []
            self.columns = []
            for i in runtime.counted(self._io, self.num_columns):
                self._debug['columns']['arr'].append({'start': self._io.pos()})
                _t_columns = GbxGenealogy.Column(self._io, self, self._root)
                try:
                    _t_columns._read()
                finally:
                    self.columns.append(_t_columns)
                self._debug['columns']['arr'][i]['end'] = self._io.pos()

            self._debug['columns']['end'] = self._io.pos()


    class Zones(runtime.AnyNode):
        """Chunk 002."""
        SEQ_FIELDS = ["num_zones", "zones", "current_index", "direction", "current_zone"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Zones, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_zones']['start'] = self._io.pos()
            self.num_zones = self._io.read_u4le()
            self._debug['num_zones']['end'] = self._io.pos()
            self._debug['zones']['start'] = self._io.pos()
            self._debug['zones']['arr'] = []
            self.zones = []
            for i in runtime.counted(self._io, self.num_zones):
                self._debug['zones']['arr'].append({'start': self._io.pos()})
                _t_zones = gbx_common.GbxCommon.OpeningId(self._io)
                try:
                    _t_zones._read()
                finally:
                    self.zones.append(_t_zones)
                self._debug['zones']['arr'][i]['end'] = self._io.pos()

            self._debug['zones']['end'] = self._io.pos()
            self._debug['current_index']['start'] = self._io.pos()
            self.current_index = self._io.read_s4le()
            self._debug['current_index']['end'] = self._io.pos()
            self._debug['direction']['start'] = self._io.pos()
            self.direction = self._io.read_u4le()
            self._debug['direction']['end'] = self._io.pos()
            self._debug['current_zone']['start'] = self._io.pos()
            self.current_zone = gbx_common.GbxCommon.OpeningId(self._io)
            self.current_zone._read()
            self._debug['current_zone']['end'] = self._io.pos()


    @property
    def content(self):
        if hasattr(self, '_m_content'):
            return self._m_content

        _pos = self._io.pos()
        self._io.seek(0)
        self._debug['_m_content']['start'] = self._io.pos()
        self._m_content = GbxGenealogy.Content(self._io, self, self._root)
        self._m_content._read()
        self._debug['_m_content']['end'] = self._io.pos()
        self._io.seek(_pos)
        return getattr(self, '_m_content', None)


GbxGenealogy._ksy = runtime.Layout(('gbx_genealogy',), fields=('data',), holds=(('bytes', False, 0, None),), views=('content',))
GbxGenealogy.Content._ksy = runtime.Layout(('gbx_genealogy', 'content'), fields=('reserved', 'len_terrain', 'terrain'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('terrain',))
GbxGenealogy.Terrain._ksy = runtime.Layout(('gbx_genealogy', 'terrain'), fields=('num_columns', 'columns'), holds=(('<I', False, 0, None), ('', True, 0, None)), has_table=True, links=('columns',))
GbxGenealogy.Column._ksy = runtime.Layout(('gbx_genealogy', 'column'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True, allowed=(('index', (-1,)),))
GbxGenealogy.Genealogy._ksy = runtime.Layout(('gbx_genealogy', 'genealogy'), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (51499008,)),))
GbxGenealogy.Chunk._ksy = runtime.Layout(('gbx_genealogy', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), shares_table=True, cases=((51499009, ('gbx_genealogy', 'selection')), (51499010, ('gbx_genealogy', 'zones'))))
GbxGenealogy.Selection._ksy = runtime.Layout(('gbx_genealogy', 'selection'), fields=('current_index', 'direction'), holds=(('<i', False, 0, None), ('<I', False, 0, None)))
GbxGenealogy.Zones._ksy = runtime.Layout(('gbx_genealogy', 'zones'), fields=('num_zones', 'zones', 'current_index', 'direction', 'current_zone'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('zones', 'current_zone'), shares_table=True, texts=(('zones', ('gbx_common', 'opening_id')), ('current_zone', ('gbx_common', 'opening_id'))))
