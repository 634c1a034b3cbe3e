# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_waypoint = runtime.Lazy(globals(), 'gbx_waypoint', '.gbx_waypoint')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxItem(runtime.AnyNode):
    """An item: an object that is placed freely, from ManiaPlanet on. The root is
    one item, and `items` is the map chunk that lists them.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnAnchoredObject.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1466
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxItem, self).__init__(_io)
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
        if not self.class_id == 51384320:
            raise kaitaistruct.ValidationNotEqualError(51384320, self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxItem.Chunk(self._io, self, self._root)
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
        """One chunk of an item, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.Chunk, self).__init__(_io)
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
                if _on == 51384322:
                    pass
                    self.body = GbxItem.ItemPlacement(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = GbxItem.Skippable(self.chunk_id, self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class ItemList(runtime.AnyNode):
        """Items with their count."""
        SEQ_FIELDS = ["num_items", "items"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.ItemList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_items']['start'] = self._io.pos()
            self.num_items = self._io.read_u4le()
            self._debug['num_items']['end'] = self._io.pos()
            self._debug['items']['start'] = self._io.pos()
            self._debug['items']['arr'] = []
            self.items = []
            for i in runtime.counted(self._io, self.num_items):
                self._debug['items']['arr'].append({'start': self._io.pos()})
                _t_items = GbxItem(self._io, self, self._root)
                try:
                    _t_items._read()
                finally:
                    self.items.append(_t_items)
                self._debug['items']['arr'][i]['end'] = self._io.pos()

            self._debug['items']['end'] = self._io.pos()


    class ItemPlacement(runtime.AnyNode):
        """Chunk 002. Lengths are in metres, with y up, and angles in radians."""
        SEQ_FIELDS = ["version", "model", "collection", "author", "yaw", "pitch", "roll", "cell_x", "cell_y", "cell_z", "anchor", "x", "y", "z", "waypoint", "unknown_1", "flags", "pivot_x", "pivot_y", "pivot_z", "scale", "skin", "unknown_2"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.ItemPlacement, self).__init__(_io)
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
            self._debug['model']['start'] = self._io.pos()
            self.model = gbx_common.GbxCommon.OpeningId(self._io)
            self.model._read()
            self._debug['model']['end'] = self._io.pos()
            self._debug['collection']['start'] = self._io.pos()
            self.collection = gbx_common.GbxCommon.Id(self._io)
            self.collection._read()
            self._debug['collection']['end'] = self._io.pos()
            self._debug['author']['start'] = self._io.pos()
            self.author = gbx_common.GbxCommon.Id(self._io)
            self.author._read()
            self._debug['author']['end'] = self._io.pos()
            self._debug['yaw']['start'] = self._io.pos()
            self.yaw = self._io.read_f4le()
            self._debug['yaw']['end'] = self._io.pos()
            self._debug['pitch']['start'] = self._io.pos()
            self.pitch = self._io.read_f4le()
            self._debug['pitch']['end'] = self._io.pos()
            self._debug['roll']['start'] = self._io.pos()
            self.roll = self._io.read_f4le()
            self._debug['roll']['end'] = self._io.pos()
            self._debug['cell_x']['start'] = self._io.pos()
            self.cell_x = self._io.read_u1()
            self._debug['cell_x']['end'] = self._io.pos()
            self._debug['cell_y']['start'] = self._io.pos()
            self.cell_y = self._io.read_u1()
            self._debug['cell_y']['end'] = self._io.pos()
            self._debug['cell_z']['start'] = self._io.pos()
            self.cell_z = self._io.read_u1()
            self._debug['cell_z']['end'] = self._io.pos()
            self._debug['anchor']['start'] = self._io.pos()
            self.anchor = gbx_common.GbxCommon.Id(self._io)
            self.anchor._read()
            self._debug['anchor']['end'] = self._io.pos()
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_f4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_f4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            self.z = self._io.read_f4le()
            self._debug['z']['end'] = self._io.pos()
            self._debug['waypoint']['start'] = self._io.pos()
            self.waypoint = gbx_waypoint.GbxWaypoint.InlineRef(self._io)
            self.waypoint._read()
            self._debug['waypoint']['end'] = self._io.pos()
            if self.version < 5:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_s4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['flags']['start'] = self._io.pos()
                self.flags = self._io.read_u2le()
                self._debug['flags']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['pivot_x']['start'] = self._io.pos()
                self.pivot_x = self._io.read_f4le()
                self._debug['pivot_x']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['pivot_y']['start'] = self._io.pos()
                self.pivot_y = self._io.read_f4le()
                self._debug['pivot_y']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['pivot_z']['start'] = self._io.pos()
                self.pivot_z = self._io.read_f4le()
                self._debug['pivot_z']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['scale']['start'] = self._io.pos()
                self.scale = self._io.read_f4le()
                self._debug['scale']['end'] = self._io.pos()

            if  ((self.version >= 7) and (self.flags & 4 != 0)) :
                pass
                self._debug['skin']['start'] = self._io.pos()
                self.skin = gbx_common.GbxCommon.FileRef(self._io)
                self.skin._read()
                self._debug['skin']['end'] = self._io.pos()

            if self.version >= 8:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_bytes(24)
                self._debug['unknown_2']['end'] = self._io.pos()



        @property
        def has_chunk_005(self):
            """Whether the games write chunk 005 for such an item. They write 004 for all."""
            return self.version >= 8


    class Items(runtime.AnyNode):
        """Map chunk 040."""
        SEQ_FIELDS = ["version", "reserved", "len_content", "content"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.Items, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['reserved']['start'] = self._io.pos()
            self.reserved = self._io.read_u4le()
            self._debug['reserved']['end'] = self._io.pos()
            self._debug['len_content']['start'] = self._io.pos()
            self.len_content = self._io.read_u4le()
            self._debug['len_content']['end'] = self._io.pos()
            self._debug['content']['start'] = self._io.pos()
            self._raw_content = self._io.read_bytes(self.len_content)
            _io__raw_content = runtime.substream(self._io, self._raw_content, False)
            self.content = GbxItem.ItemsContent(self.version, _io__raw_content, self, self._root)
            self.content._read()
            runtime.finish(_io__raw_content)
            self._debug['content']['end'] = self._io.pos()


        @property
        def item_version(self):
            """The version that the items of such a chunk have in real maps."""
            return (5 if self.version <= 2 else (8 if self.version >= 5 else self.version + 3))


    class ItemsContent(runtime.AnyNode):
        """The inside of map chunk 040, where nodes have no index: the items, and
        what each is attached to, so that the editor can delete them together.
        
        An item can be snapped to a target, which is a block, another item or the
        ground. The `target_` lists are the columns of one table of targets, and
        `item_targets` gives each item's row. Every index counts from 0.
        """
        SEQ_FIELDS = ["list_version", "item_list", "num_stacks", "stacks", "num_target_blocks", "target_blocks", "num_old_target_groups", "old_target_groups", "num_target_items", "target_items", "num_target_groups", "target_groups", "num_unknown_target_values", "unknown_target_values", "num_item_targets", "item_targets"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxItem.ItemsContent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['list_version']['start'] = self._io.pos()
            self.list_version = self._io.read_u4le()
            self._debug['list_version']['end'] = self._io.pos()
            self._debug['item_list']['start'] = self._io.pos()
            self.item_list = GbxItem.ItemList(self._io, self, self._root)
            self.item_list._read()
            self._debug['item_list']['end'] = self._io.pos()
            if  ((self.version >= 1) and (self.version != 5) and (self.version < 8)) :
                pass
                self._debug['num_stacks']['start'] = self._io.pos()
                self.num_stacks = self._io.read_u4le()
                self._debug['num_stacks']['end'] = self._io.pos()

            if  ((self.version >= 1) and (self.version != 5) and (self.version < 8)) :
                pass
                self._debug['stacks']['start'] = self._io.pos()
                self._debug['stacks']['arr'] = []
                self.stacks = []
                for i in runtime.counted(self._io, self.num_stacks):
                    self._debug['stacks']['arr'].append({'start': self._io.pos()})
                    _t_stacks = GbxItem.Stack(self._io, self, self._root)
                    try:
                        _t_stacks._read()
                    finally:
                        self.stacks.append(_t_stacks)
                    self._debug['stacks']['arr'][i]['end'] = self._io.pos()

                self._debug['stacks']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['num_target_blocks']['start'] = self._io.pos()
                self.num_target_blocks = self._io.read_u4le()
                self._debug['num_target_blocks']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['target_blocks']['start'] = self._io.pos()
                self._debug['target_blocks']['arr'] = []
                self.target_blocks = []
                for i in runtime.counted(self._io, self.num_target_blocks):
                    self._debug['target_blocks']['arr'].append({'start': self._io.pos()})
                    self.target_blocks.append(self._io.read_s4le())
                    self._debug['target_blocks']['arr'][i]['end'] = self._io.pos()

                self._debug['target_blocks']['end'] = self._io.pos()

            if  ((self.version >= 5) and (self.version < 7)) :
                pass
                self._debug['num_old_target_groups']['start'] = self._io.pos()
                self.num_old_target_groups = self._io.read_u4le()
                self._debug['num_old_target_groups']['end'] = self._io.pos()

            if  ((self.version >= 5) and (self.version < 7)) :
                pass
                self._debug['old_target_groups']['start'] = self._io.pos()
                self._debug['old_target_groups']['arr'] = []
                self.old_target_groups = []
                for i in runtime.counted(self._io, self.num_old_target_groups):
                    self._debug['old_target_groups']['arr'].append({'start': self._io.pos()})
                    self.old_target_groups.append(self._io.read_s4le())
                    self._debug['old_target_groups']['arr'][i]['end'] = self._io.pos()

                self._debug['old_target_groups']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['num_target_items']['start'] = self._io.pos()
                self.num_target_items = self._io.read_u4le()
                self._debug['num_target_items']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['target_items']['start'] = self._io.pos()
                self._debug['target_items']['arr'] = []
                self.target_items = []
                for i in runtime.counted(self._io, self.num_target_items):
                    self._debug['target_items']['arr'].append({'start': self._io.pos()})
                    self.target_items.append(self._io.read_s4le())
                    self._debug['target_items']['arr'][i]['end'] = self._io.pos()

                self._debug['target_items']['end'] = self._io.pos()

            if self.version >= 7:
                pass
                self._debug['num_target_groups']['start'] = self._io.pos()
                self.num_target_groups = self._io.read_u4le()
                self._debug['num_target_groups']['end'] = self._io.pos()

            if self.version >= 7:
                pass
                self._debug['target_groups']['start'] = self._io.pos()
                self._debug['target_groups']['arr'] = []
                self.target_groups = []
                for i in runtime.counted(self._io, self.num_target_groups):
                    self._debug['target_groups']['arr'].append({'start': self._io.pos()})
                    self.target_groups.append(self._io.read_s4le())
                    self._debug['target_groups']['arr'][i]['end'] = self._io.pos()

                self._debug['target_groups']['end'] = self._io.pos()

            if  ((self.version >= 5) and (self.version != 6)) :
                pass
                self._debug['num_unknown_target_values']['start'] = self._io.pos()
                self.num_unknown_target_values = self._io.read_u4le()
                self._debug['num_unknown_target_values']['end'] = self._io.pos()

            if  ((self.version >= 5) and (self.version != 6)) :
                pass
                self._debug['unknown_target_values']['start'] = self._io.pos()
                self._debug['unknown_target_values']['arr'] = []
                self.unknown_target_values = []
                for i in runtime.counted(self._io, self.num_unknown_target_values):
                    self._debug['unknown_target_values']['arr'].append({'start': self._io.pos()})
                    self.unknown_target_values.append(self._io.read_s4le())
                    self._debug['unknown_target_values']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_target_values']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['num_item_targets']['start'] = self._io.pos()
                self.num_item_targets = self._io.read_u4le()
                self._debug['num_item_targets']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['item_targets']['start'] = self._io.pos()
                self._debug['item_targets']['arr'] = []
                self.item_targets = []
                for i in runtime.counted(self._io, self.num_item_targets):
                    self._debug['item_targets']['arr'].append({'start': self._io.pos()})
                    self.item_targets.append(self._io.read_s4le())
                    self._debug['item_targets']['arr'][i]['end'] = self._io.pos()

                self._debug['item_targets']['end'] = self._io.pos()



    class Skippable(runtime.AnyNode):
        """A chunk with a size. One that is not known stays as bytes."""
        SEQ_FIELDS = ["magic", "len_body", "body"]
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxItem.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.key = key
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['magic']['start'] = self._io.pos()
            self.magic = self._io.read_bytes(4)
            self._debug['magic']['end'] = self._io.pos()
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skippable/seq/0")
            self._debug['len_body']['start'] = self._io.pos()
            self.len_body = self._io.read_u4le()
            self._debug['len_body']['end'] = self._io.pos()
            self._debug['body']['start'] = self._io.pos()
            _on = self.key
            if _on == 51384324:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxItem.Unknown004(_io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 51384325:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxItem.Unknown005(_io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)
            self._debug['body']['end'] = self._io.pos()


    class Stack(runtime.AnyNode):
        """One item that was placed on another. Both fields are indices into the items."""
        SEQ_FIELDS = ["support", "item"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.Stack, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['support']['start'] = self._io.pos()
            self.support = self._io.read_s4le()
            self._debug['support']['end'] = self._io.pos()
            self._debug['item']['start'] = self._io.pos()
            self.item = self._io.read_s4le()
            self._debug['item']['end'] = self._io.pos()


    class Unknown004(runtime.AnyNode):
        """Chunk 004."""
        SEQ_FIELDS = ["version", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.Unknown004, self).__init__(_io)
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
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_s4le()
            self._debug['unknown']['end'] = self._io.pos()


    class Unknown005(runtime.AnyNode):
        """Chunk 005."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxItem.Unknown005, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_bytes_full()
            self._debug['unknown']['end'] = self._io.pos()


GbxItem._ksy = runtime.Layout(('gbx_item',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (51384320,)),))
GbxItem.Chunk._ksy = runtime.Layout(('gbx_item', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), shares_table=True, cases=((51384322, ('gbx_item', 'item_placement')),))
GbxItem.Skippable._ksy = runtime.Layout(('gbx_item', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), cases=((51384324, ('gbx_item', 'unknown_004')), (51384325, ('gbx_item', 'unknown_005'))))
runtime.tolerate(GbxItem.Skippable)
GbxItem.ItemPlacement._ksy = runtime.Layout(('gbx_item', 'item_placement'), fields=('version', 'model', 'collection', 'author', 'yaw', 'pitch', 'roll', 'cell_x', 'cell_y', 'cell_z', 'anchor', 'x', 'y', 'z', 'waypoint', 'unknown_1', 'flags', 'pivot_x', 'pivot_y', 'pivot_z', 'scale', 'skin', 'unknown_2'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<H', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('bytes', False, 24, 24)), values=('has_chunk_005',), newest=(('version', 8),), links=('model', 'collection', 'author', 'anchor', 'waypoint'), shares_table=True, bits=(('skin', ('flags', 4)),), since=(('flags', 4), ('pivot_x', 5), ('pivot_y', 5), ('pivot_z', 5), ('scale', 6), ('skin', 7), ('unknown_2', 8), ('has_chunk_005', 8)), texts=(('model', ('gbx_common', 'opening_id')), ('collection', ('gbx_common', 'id')), ('author', ('gbx_common', 'id')), ('anchor', ('gbx_common', 'id'))))
GbxItem.Unknown004._ksy = runtime.Layout(('gbx_item', 'unknown_004'), fields=('version', 'unknown'), holds=(('<I', False, 0, None), ('<i', False, 0, None)), newest=(('version', 0),))
GbxItem.Unknown005._ksy = runtime.Layout(('gbx_item', 'unknown_005'), fields=('unknown',), holds=(('bytes', False, 0, None),))
GbxItem.Items._ksy = runtime.Layout(('gbx_item', 'items'), fields=('version', 'reserved', 'len_content', 'content'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), values=('item_version',), newest=(('version', 8),), links=('content',))
GbxItem.ItemsContent._ksy = runtime.Layout(('gbx_item', 'items_content'), params=('version',), fields=('list_version', 'item_list', 'num_stacks', 'stacks', 'num_target_blocks', 'target_blocks', 'num_old_target_groups', 'old_target_groups', 'num_target_items', 'target_items', 'num_target_groups', 'target_groups', 'num_unknown_target_values', 'unknown_target_values', 'num_item_targets', 'item_targets'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None)), has_table=True, links=('item_list',), since=(('num_stacks', 1), ('stacks', 1), ('num_target_blocks', 5), ('target_blocks', 5), ('num_old_target_groups', 5), ('old_target_groups', 5), ('num_target_items', 6), ('target_items', 6), ('num_target_groups', 7), ('target_groups', 7), ('num_unknown_target_values', 5), ('unknown_target_values', 5), ('num_item_targets', 5), ('item_targets', 5)))
GbxItem.ItemList._ksy = runtime.Layout(('gbx_item', 'item_list'), fields=('num_items', 'items'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('items',), shares_table=True)
GbxItem.Stack._ksy = runtime.Layout(('gbx_item', 'stack'), fields=('support', 'item'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))
