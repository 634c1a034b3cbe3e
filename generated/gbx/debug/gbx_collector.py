# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCollector(runtime.AnyNode):
    """What items, blocks, macroblocks and all else in the editor's inventory have in
    common: a name, an author and an icon.
    
    This type reads the start of the decompressed body of such a file, up to the
    description, which the header lacks. The rest stays as bytes. The header's
    chunks are `catalog_chunk` and `icon_chunk`.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameCtnCollector.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameCtnCollector.cs
    """

    class WaypointType(IntEnum):
        start = 0
        finish = 1
        checkpoint = 2
        none = 3
        start_finish = 4
        dispenser = 5
    SEQ_FIELDS = ["chunks", "rest"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCollector, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxCollector.OpeningChunk(self._io, self, self._root)
            try:
                _t_chunks._read()
            finally:
                _ = _t_chunks
                self.chunks.append(_)
            self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
            if (not (_.is_known)):
                break
            i += runtime.step(self._io)
        self._debug['chunks']['end'] = self._io.pos()
        self._debug['rest']['start'] = self._io.pos()
        self.rest = self._io.read_bytes_full()
        self._debug['rest']['end'] = self._io.pos()


    class Availability(runtime.AnyNode):
        """Chunk 007, up to TrackMania Forever."""
        SEQ_FIELDS = ["is_internal", "needs_unlock", "catalog_position", "least_available", "cost", "most_available"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.Availability, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_internal']['start'] = self._io.pos()
            self.is_internal = self._io.read_u4le()
            self._debug['is_internal']['end'] = self._io.pos()
            self._debug['needs_unlock']['start'] = self._io.pos()
            self.needs_unlock = self._io.read_u4le()
            self._debug['needs_unlock']['end'] = self._io.pos()
            self._debug['catalog_position']['start'] = self._io.pos()
            self.catalog_position = self._io.read_s4le()
            self._debug['catalog_position']['end'] = self._io.pos()
            self._debug['least_available']['start'] = self._io.pos()
            self.least_available = self._io.read_s4le()
            self._debug['least_available']['end'] = self._io.pos()
            self._debug['cost']['start'] = self._io.pos()
            self.cost = self._io.read_s4le()
            self._debug['cost']['end'] = self._io.pos()
            self._debug['most_available']['start'] = self._io.pos()
            self.most_available = self._io.read_s4le()
            self._debug['most_available']['end'] = self._io.pos()


    class CatalogChunk(runtime.AnyNode):
        """Header chunk 003. It is decoded on use, so that a file of any game opens."""
        SEQ_FIELDS = ["data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.CatalogChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes_full()
            self._debug['data']['end'] = self._io.pos()


        @property
        def content(self):
            if hasattr(self, '_m_content'):
                return self._m_content

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_content']['start'] = self._io.pos()
            self._m_content = GbxCollector.CatalogEntry(self._io, self, self._root)
            self._m_content._read()
            self._debug['_m_content']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_content', None)


    class CatalogEntry(runtime.AnyNode):
        """How the editor's inventory lists the thing."""
        SEQ_FIELDS = ["ident", "version", "page", "unknown", "parent_name", "flags", "catalog_position", "least_available", "cost", "most_available", "name", "production_state", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.CatalogEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['ident']['start'] = self._io.pos()
            self.ident = gbx_common.GbxCommon.Ident(self._io)
            self.ident._read()
            self._debug['ident']['end'] = self._io.pos()
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['page']['start'] = self._io.pos()
            self.page = gbx_common.GbxCommon.Text(self._io)
            self.page._read()
            self._debug['page']['end'] = self._io.pos()
            if self.version == 5:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = gbx_common.GbxCommon.Id(self._io)
                self.unknown._read()
                self._debug['unknown']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['parent_name']['start'] = self._io.pos()
                self.parent_name = gbx_common.GbxCommon.Id(self._io)
                self.parent_name._read()
                self._debug['parent_name']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['flags']['start'] = self._io.pos()
                self.flags = self._io.read_u4le()
                self._debug['flags']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['catalog_position']['start'] = self._io.pos()
                self.catalog_position = self._io.read_s2le()
                self._debug['catalog_position']['end'] = self._io.pos()

            if  ((self.version >= 3) and (self.version <= 5)) :
                pass
                self._debug['least_available']['start'] = self._io.pos()
                self.least_available = self._io.read_u1()
                self._debug['least_available']['end'] = self._io.pos()

            if  ((self.version >= 3) and (self.version <= 5)) :
                pass
                self._debug['cost']['start'] = self._io.pos()
                self.cost = self._io.read_s4le()
                self._debug['cost']['end'] = self._io.pos()

            if  ((self.version >= 3) and (self.version <= 5)) :
                pass
                self._debug['most_available']['start'] = self._io.pos()
                self.most_available = self._io.read_s2le()
                self._debug['most_available']['end'] = self._io.pos()

            if self.version >= 7:
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = gbx_common.GbxCommon.Text(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()

            if self.version >= 8:
                pass
                self._debug['production_state']['start'] = self._io.pos()
                self.production_state = self._io.read_u1()
                self._debug['production_state']['end'] = self._io.pos()

            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    class DescriptionText(runtime.AnyNode):
        """Chunk 00D."""
        SEQ_FIELDS = ["description"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.DescriptionText, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['description']['start'] = self._io.pos()
            self.description = gbx_common.GbxCommon.Text(self._io)
            self.description._read()
            self._debug['description']['end'] = self._io.pos()


    class DisplayName(runtime.AnyNode):
        """Chunk 00C."""
        SEQ_FIELDS = ["name"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.DisplayName, self).__init__(_io)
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


    class Icon(runtime.AnyNode):
        """The picture in the editor's inventory. In both forms it is stored upside down."""
        SEQ_FIELDS = ["width_word", "height_word", "unknown", "webp", "pixels", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.Icon, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['width_word']['start'] = self._io.pos()
            self.width_word = self._io.read_u2le()
            self._debug['width_word']['end'] = self._io.pos()
            self._debug['height_word']['start'] = self._io.pos()
            self.height_word = self._io.read_u2le()
            self._debug['height_word']['end'] = self._io.pos()
            if self.is_webp:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_u2le()
                self._debug['unknown']['end'] = self._io.pos()

            if self.is_webp:
                pass
                self._debug['webp']['start'] = self._io.pos()
                self.webp = gbx_common.GbxCommon.Blob(self._io)
                self.webp._read()
                self._debug['webp']['end'] = self._io.pos()

            if (not (self.is_webp)):
                pass
                self._debug['pixels']['start'] = self._io.pos()
                self.pixels = self._io.read_bytes((self.width * self.height) * 4)
                self._debug['pixels']['end'] = self._io.pos()

            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


        @property
        def height(self):
            return self.height_word & 32767

        @property
        def is_webp(self):
            return self.width_word >> 15 != 0

        @property
        def width(self):
            return self.width_word & 32767


    class IconChunk(runtime.AnyNode):
        """Header chunk 004. It is decoded on use."""
        SEQ_FIELDS = ["data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.IconChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes_full()
            self._debug['data']['end'] = self._io.pos()


        @property
        def content(self):
            if hasattr(self, '_m_content'):
                return self._m_content

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_content']['start'] = self._io.pos()
            self._m_content = GbxCollector.Icon(self._io, self, self._root)
            self._m_content._read()
            self._debug['_m_content']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_content', None)


    class InventoryPage(runtime.AnyNode):
        """Chunk 009."""
        SEQ_FIELDS = ["page", "has_icon_file", "icon_file_index", "parent_name"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.InventoryPage, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['page']['start'] = self._io.pos()
            self.page = gbx_common.GbxCommon.Text(self._io)
            self.page._read()
            self._debug['page']['end'] = self._io.pos()
            self._debug['has_icon_file']['start'] = self._io.pos()
            self.has_icon_file = self._io.read_u4le()
            self._debug['has_icon_file']['end'] = self._io.pos()
            if self.has_icon_file != 0:
                pass
                self._debug['icon_file_index']['start'] = self._io.pos()
                self.icon_file_index = self._io.read_s4le()
                self._debug['icon_file_index']['end'] = self._io.pos()

            self._debug['parent_name']['start'] = self._io.pos()
            self.parent_name = gbx_common.GbxCommon.OpeningId(self._io)
            self.parent_name._read()
            self._debug['parent_name']['end'] = self._io.pos()


    class ModelName(runtime.AnyNode):
        """Chunks 002 and 00B."""
        SEQ_FIELDS = ["ident"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.ModelName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['ident']['start'] = self._io.pos()
            self.ident = gbx_common.GbxCommon.Ident(self._io)
            self.ident._read()
            self._debug['ident']['end'] = self._io.pos()


    class OpeningChunk(runtime.AnyNode):
        """One of the chunks up to the description, or the id of the first that follows them."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.OpeningChunk, self).__init__(_io)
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
            if self.is_known:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.key
                if _on == 771756034:
                    pass
                    self.body = GbxCollector.ModelName(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756038:
                    pass
                    self.body = GbxCollector.SkinRule(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756039:
                    pass
                    self.body = GbxCollector.Availability(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756041:
                    pass
                    self.body = GbxCollector.InventoryPage(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756042:
                    pass
                    self.body = GbxCollector.UnknownName(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756043:
                    pass
                    self.body = GbxCollector.ModelName(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756044:
                    pass
                    self.body = GbxCollector.DisplayName(self._io, self, self._root)
                    self.body._read()
                elif _on == 771756045:
                    pass
                    self.body = GbxCollector.DescriptionText(self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def is_known(self):
            if hasattr(self, '_m_is_known'):
                return self._m_is_known

            self._m_is_known =  ((self.key == 771756034) or ( ((self.key >= 771756038) and (self.key <= 771756045) and (self.key != 771756040)) )) 
            return getattr(self, '_m_is_known', None)

        @property
        def key(self):
            """The chunk id in the numbering of ManiaPlanet 3 and later."""
            return (771756032 + (self.chunk_id & 4095) if  ((self.chunk_id >> 12 == 147466) or (self.chunk_id >> 12 == 12314))  else self.chunk_id)


    class SkinRule(runtime.AnyNode):
        """Chunk 006."""
        SEQ_FIELDS = ["skin_kind"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.SkinRule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['skin_kind']['start'] = self._io.pos()
            self.skin_kind = self._io.read_s4le()
            self._debug['skin_kind']['end'] = self._io.pos()


    class UnknownName(runtime.AnyNode):
        """Chunk 00A."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.UnknownName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = gbx_common.GbxCommon.OpeningId(self._io)
            self.unknown._read()
            self._debug['unknown']['end'] = self._io.pos()


    class WaypointChunk(runtime.AnyNode):
        """The start of chunk 01F of an item or custom block (CGameItemModel), with its id.
        It is near the end of the body, after a model that these specs do not
        describe, so a reader has to search for the last occurrence of the id.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameItemModel.chunkl#L136
        """
        SEQ_FIELDS = ["chunk_id", "version", "waypoint_type"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.WaypointChunk, self).__init__(_io)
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
            if not  ((self.chunk_id == 771760159)) :
                raise kaitaistruct.ValidationNotAnyOfError(self.chunk_id, self._io, u"/types/waypoint_chunk/seq/0")
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if self.version >= 7:
                pass
                self._debug['waypoint_type']['start'] = self._io.pos()
                self.waypoint_type = KaitaiStream.resolve_enum(GbxCollector.WaypointType, self._io.read_u4le())
                self._debug['waypoint_type']['end'] = self._io.pos()


GbxCollector._ksy = runtime.Layout(('gbx_collector',), fields=('chunks', 'rest'), holds=(('', True, 0, None), ('bytes', False, 0, None)), has_table=True, links=('chunks',))
GbxCollector.OpeningChunk._ksy = runtime.Layout(('gbx_collector', 'opening_chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key', 'is_known'), links=('body',), shares_table=True, cases=((771756034, ('gbx_collector', 'model_name')), (771756038, ('gbx_collector', 'skin_rule')), (771756039, ('gbx_collector', 'availability')), (771756041, ('gbx_collector', 'inventory_page')), (771756042, ('gbx_collector', 'unknown_name')), (771756043, ('gbx_collector', 'model_name')), (771756044, ('gbx_collector', 'display_name')), (771756045, ('gbx_collector', 'description_text'))))
GbxCollector.ModelName._ksy = runtime.Layout(('gbx_collector', 'model_name'), fields=('ident',), holds=(('', False, 0, None),), links=('ident',), shares_table=True)
GbxCollector.SkinRule._ksy = runtime.Layout(('gbx_collector', 'skin_rule'), fields=('skin_kind',), holds=(('<i', False, 0, None),))
GbxCollector.Availability._ksy = runtime.Layout(('gbx_collector', 'availability'), fields=('is_internal', 'needs_unlock', 'catalog_position', 'least_available', 'cost', 'most_available'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)))
GbxCollector.InventoryPage._ksy = runtime.Layout(('gbx_collector', 'inventory_page'), fields=('page', 'has_icon_file', 'icon_file_index', 'parent_name'), holds=(('', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)), links=('parent_name',), shares_table=True, texts=(('page', ('gbx_common', 'text')), ('parent_name', ('gbx_common', 'opening_id'))))
GbxCollector.UnknownName._ksy = runtime.Layout(('gbx_collector', 'unknown_name'), fields=('unknown',), holds=(('', False, 0, None),), links=('unknown',), shares_table=True, texts=(('unknown', ('gbx_common', 'opening_id')),))
GbxCollector.DisplayName._ksy = runtime.Layout(('gbx_collector', 'display_name'), fields=('name',), holds=(('', False, 0, None),), texts=(('name', ('gbx_common', 'text')),))
GbxCollector.DescriptionText._ksy = runtime.Layout(('gbx_collector', 'description_text'), fields=('description',), holds=(('', False, 0, None),), texts=(('description', ('gbx_common', 'text')),))
GbxCollector.WaypointChunk._ksy = runtime.Layout(('gbx_collector', 'waypoint_chunk'), fields=('chunk_id', 'version', 'waypoint_type'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)), since=(('waypoint_type', 7),), allowed=(('chunk_id', (771760159,)),))
GbxCollector.CatalogChunk._ksy = runtime.Layout(('gbx_collector', 'catalog_chunk'), fields=('data',), holds=(('bytes', False, 0, None),), views=('content',))
GbxCollector.CatalogEntry._ksy = runtime.Layout(('gbx_collector', 'catalog_entry'), fields=('ident', 'version', 'page', 'unknown', 'parent_name', 'flags', 'catalog_position', 'least_available', 'cost', 'most_available', 'name', 'production_state', 'trailing'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<h', False, 0, None), ('<B', False, 0, None), ('<i', False, 0, None), ('<h', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('bytes', False, 0, None)), has_table=True, newest=(('version', 8),), links=('ident', 'unknown', 'parent_name'), since=(('parent_name', 4), ('flags', 3), ('catalog_position', 3), ('least_available', 3), ('cost', 3), ('most_available', 3), ('name', 7), ('production_state', 8)), texts=(('page', ('gbx_common', 'text')), ('unknown', ('gbx_common', 'id')), ('parent_name', ('gbx_common', 'id')), ('name', ('gbx_common', 'text'))))
GbxCollector.IconChunk._ksy = runtime.Layout(('gbx_collector', 'icon_chunk'), fields=('data',), holds=(('bytes', False, 0, None),), views=('content',))
GbxCollector.Icon._ksy = runtime.Layout(('gbx_collector', 'icon'), fields=('width_word', 'height_word', 'unknown', 'webp', 'pixels', 'trailing'), holds=(('<H', False, 0, None), ('<H', False, 0, None), ('<H', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None)), values=('is_webp', 'width', 'height'), bits=(('unknown', ('width_word', 32768)), ('webp', ('width_word', 32768)), ('is_webp', ('width_word', 32768)), ('width', ('width_word', 32767)), ('height', ('height_word', 32767))))
