# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCollector, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.chunks = []
        i = 0
        while True:
            _ = GbxCollector.OpeningChunk(self._io, self, self._root)
            self.chunks.append(_)
            if (not (_.is_known)):
                break
            i += runtime.step(self._io)
        self.rest = self._io.read_bytes_full()


    class Availability(runtime.AnyNode):
        """Chunk 007, up to TrackMania Forever."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.Availability, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_internal = self._io.read_u4le()
            self.needs_unlock = self._io.read_u4le()
            self.catalog_position = self._io.read_s4le()
            self.least_available = self._io.read_s4le()
            self.cost = self._io.read_s4le()
            self.most_available = self._io.read_s4le()


    class CatalogChunk(runtime.AnyNode):
        """Header chunk 003. It is decoded on use, so that a file of any game opens."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.CatalogChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.data = self._io.read_bytes_full()


        @property
        def content(self):
            if hasattr(self, '_m_content'):
                return self._m_content

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_content = GbxCollector.CatalogEntry(self._io, self, self._root)
            self._io.seek(_pos)
            return getattr(self, '_m_content', None)


    class CatalogEntry(runtime.AnyNode):
        """How the editor's inventory lists the thing."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.CatalogEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.ident = gbx_common.GbxCommon.Ident(self._io)
            self.version = self._io.read_u4le()
            self.page = gbx_common.GbxCommon.Text(self._io)
            if self.version == 5:
                pass
                self.unknown = gbx_common.GbxCommon.Id(self._io)

            if self.version >= 4:
                pass
                self.parent_name = gbx_common.GbxCommon.Id(self._io)

            if self.version >= 3:
                pass
                self.flags = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.catalog_position = self._io.read_s2le()

            if  ((self.version >= 3) and (self.version <= 5)) :
                pass
                self.least_available = self._io.read_u1()

            if  ((self.version >= 3) and (self.version <= 5)) :
                pass
                self.cost = self._io.read_s4le()

            if  ((self.version >= 3) and (self.version <= 5)) :
                pass
                self.most_available = self._io.read_s2le()

            if self.version >= 7:
                pass
                self.name = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 8:
                pass
                self.production_state = self._io.read_u1()

            self.trailing = self._io.read_bytes_full()


    class DescriptionText(runtime.AnyNode):
        """Chunk 00D."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.DescriptionText, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.description = gbx_common.GbxCommon.Text(self._io)


    class DisplayName(runtime.AnyNode):
        """Chunk 00C."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.DisplayName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)


    class Icon(runtime.AnyNode):
        """The picture in the editor's inventory. In both forms it is stored upside down."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.Icon, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.width_word = self._io.read_u2le()
            self.height_word = self._io.read_u2le()
            if self.is_webp:
                pass
                self.unknown = self._io.read_u2le()

            if self.is_webp:
                pass
                self.webp = gbx_common.GbxCommon.Blob(self._io)

            if (not (self.is_webp)):
                pass
                self.pixels = self._io.read_bytes((self.width * self.height) * 4)

            self.trailing = self._io.read_bytes_full()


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
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.IconChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.data = self._io.read_bytes_full()


        @property
        def content(self):
            if hasattr(self, '_m_content'):
                return self._m_content

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_content = GbxCollector.Icon(self._io, self, self._root)
            self._io.seek(_pos)
            return getattr(self, '_m_content', None)


    class InventoryPage(runtime.AnyNode):
        """Chunk 009."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.InventoryPage, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.page = gbx_common.GbxCommon.Text(self._io)
            self.has_icon_file = self._io.read_u4le()
            if self.has_icon_file != 0:
                pass
                self.icon_file_index = self._io.read_s4le()

            self.parent_name = gbx_common.GbxCommon.OpeningId(self._io)


    class ModelName(runtime.AnyNode):
        """Chunks 002 and 00B."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.ModelName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.ident = gbx_common.GbxCommon.Ident(self._io)


    class OpeningChunk(runtime.AnyNode):
        """One of the chunks up to the description, or the id of the first that follows them."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.OpeningChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if self.is_known:
                pass
                _on = self.key
                if _on == 771756034:
                    pass
                    self.body = GbxCollector.ModelName(self._io, self, self._root)
                elif _on == 771756038:
                    pass
                    self.body = GbxCollector.SkinRule(self._io, self, self._root)
                elif _on == 771756039:
                    pass
                    self.body = GbxCollector.Availability(self._io, self, self._root)
                elif _on == 771756041:
                    pass
                    self.body = GbxCollector.InventoryPage(self._io, self, self._root)
                elif _on == 771756042:
                    pass
                    self.body = GbxCollector.UnknownName(self._io, self, self._root)
                elif _on == 771756043:
                    pass
                    self.body = GbxCollector.ModelName(self._io, self, self._root)
                elif _on == 771756044:
                    pass
                    self.body = GbxCollector.DisplayName(self._io, self, self._root)
                elif _on == 771756045:
                    pass
                    self.body = GbxCollector.DescriptionText(self._io, self, self._root)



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
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.SkinRule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.skin_kind = self._io.read_s4le()


    class UnknownName(runtime.AnyNode):
        """Chunk 00A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.UnknownName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = gbx_common.GbxCommon.OpeningId(self._io)


    class WaypointChunk(runtime.AnyNode):
        """The start of chunk 01F of an item or custom block (CGameItemModel), with its id.
        It is near the end of the body, after a model that these specs do not
        describe, so a reader has to search for the last occurrence of the id.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameItemModel.chunkl#L136
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCollector.WaypointChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if not  ((self.chunk_id == 771760159)) :
                raise kaitaistruct.ValidationNotAnyOfError(self.chunk_id, self._io, u"/types/waypoint_chunk/seq/0")
            self.version = self._io.read_u4le()
            if self.version >= 7:
                pass
                self.waypoint_type = KaitaiStream.resolve_enum(GbxCollector.WaypointType, self._io.read_u4le())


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
