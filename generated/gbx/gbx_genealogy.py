# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGenealogy(runtime.AnyNode):
    """The body of map chunk 043: for each column of the map, the terrain zones that
    were laid there, one over the other. It has thousands of nodes and a string
    table of its own, so it is decoded only when `content` is used.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnZoneGenealogy.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGenealogy, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.data = self._io.read_bytes_full()


    class Chunk(runtime.AnyNode):
        """One chunk of a genealogy, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Chunk, self).__init__(_io)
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
                if _on == 51499009:
                    pass
                    self.body = GbxGenealogy.Selection(self._io, self, self._root)
                elif _on == 51499010:
                    pass
                    self.body = GbxGenealogy.Zones(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



    class Column(runtime.AnyNode):
        """A genealogy, which has no index here, or -1 for none."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Column, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            if self.next_word == -1:
                pass
                self.index = self._io.read_s4le()
                if not self.index == -1:
                    raise kaitaistruct.ValidationNotEqualError(-1, self.index, self._io, u"/types/column/seq/0")

            if self.next_word != -1:
                pass
                self.node = GbxGenealogy.Genealogy(self._io, self, self._root)



        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            _pos = self._io.pos()
            self._io.seek(self._io.pos())
            self._m_next_word = self._io.read_s4le()
            self._io.seek(_pos)
            return getattr(self, '_m_next_word', None)


    class Content(runtime.AnyNode):
        """The decoded chunk."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.reserved = self._io.read_u4le()
            self.len_terrain = self._io.read_u4le()
            self._raw_terrain = self._io.read_bytes(self.len_terrain)
            _io__raw_terrain = runtime.substream(self._io, self._raw_terrain, False)
            self.terrain = GbxGenealogy.Terrain(_io__raw_terrain, self, self._root)
            runtime.finish(_io__raw_terrain)


    class Genealogy(runtime.AnyNode):
        """The zones of one column."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Genealogy, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.class_id = self._io.read_u4le()
            if not self.class_id == 51499008:
                raise kaitaistruct.ValidationNotEqualError(51499008, self.class_id, self._io, u"/types/genealogy/seq/0")
            self.chunks = []
            i = 0
            while True:
                _ = GbxGenealogy.Chunk(self._io, self, self._root)
                self.chunks.append(_)
                if _.chunk_id == 4207599105:
                    break
                i += runtime.step(self._io)


    class Selection(runtime.AnyNode):
        """Chunk 001, which does not name the zones."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Selection, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.current_index = self._io.read_s4le()
            self.direction = self._io.read_u4le()


    class Terrain(runtime.AnyNode):
        """The genealogies, one for each column of cells (size x times size z)."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Terrain, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_columns = self._io.read_u4le()
            self.columns = []
            for i in runtime.counted(self._io, self.num_columns):
                self.columns.append(GbxGenealogy.Column(self._io, self, self._root))



    class Zones(runtime.AnyNode):
        """Chunk 002."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGenealogy.Zones, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_zones = self._io.read_u4le()
            self.zones = []
            for i in runtime.counted(self._io, self.num_zones):
                self.zones.append(gbx_common.GbxCommon.OpeningId(self._io))

            self.current_index = self._io.read_s4le()
            self.direction = self._io.read_u4le()
            self.current_zone = gbx_common.GbxCommon.OpeningId(self._io)


    @property
    def content(self):
        if hasattr(self, '_m_content'):
            return self._m_content

        _pos = self._io.pos()
        self._io.seek(0)
        self._m_content = GbxGenealogy.Content(self._io, self, self._root)
        self._io.seek(_pos)
        return getattr(self, '_m_content', None)


GbxGenealogy._ksy = runtime.Layout(('gbx_genealogy',), fields=('data',), holds=(('bytes', False, 0, None),), views=('content',))
GbxGenealogy.Content._ksy = runtime.Layout(('gbx_genealogy', 'content'), fields=('reserved', 'len_terrain', 'terrain'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('terrain',))
GbxGenealogy.Terrain._ksy = runtime.Layout(('gbx_genealogy', 'terrain'), fields=('num_columns', 'columns'), holds=(('<I', False, 0, None), ('', True, 0, None)), has_table=True, links=('columns',))
runtime.accelerate(GbxGenealogy.Terrain)
GbxGenealogy.Column._ksy = runtime.Layout(('gbx_genealogy', 'column'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True, allowed=(('index', (-1,)),))
GbxGenealogy.Genealogy._ksy = runtime.Layout(('gbx_genealogy', 'genealogy'), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (51499008,)),))
GbxGenealogy.Chunk._ksy = runtime.Layout(('gbx_genealogy', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), shares_table=True, cases=((51499009, ('gbx_genealogy', 'selection')), (51499010, ('gbx_genealogy', 'zones'))))
GbxGenealogy.Selection._ksy = runtime.Layout(('gbx_genealogy', 'selection'), fields=('current_index', 'direction'), holds=(('<i', False, 0, None), ('<I', False, 0, None)))
GbxGenealogy.Zones._ksy = runtime.Layout(('gbx_genealogy', 'zones'), fields=('num_zones', 'zones', 'current_index', 'direction', 'current_zone'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('zones', 'current_zone'), shares_table=True, texts=(('zones', ('gbx_common', 'opening_id')), ('current_zone', ('gbx_common', 'opening_id'))))
