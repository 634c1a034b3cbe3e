# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TeeworldsDatafile(runtime.AnyNode):
    """The container of every Teeworlds and DDNet map: small items, grouped by type,
    and large data blocks that items refer to by number. This spec gives them no
    meaning; `teeworlds_map` does. Nothing is inflated until a block is opened.
    
    .. seealso::
       Source - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/datafile.md
    
    
    .. seealso::
       Source - https://github.com/ddnet/ddnet/blob/28baa427/src/engine/shared/datafile.cpp
    """
    SEQ_FIELDS = ["magic", "version", "stated_size", "stated_swap_size", "num_item_types", "num_items", "num_blocks", "items_end", "blocks_end", "item_types", "item_offsets", "block_offsets", "block_sizes", "reserved_before_items", "items", "reserved_before_blocks", "blocks", "trailer"]
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsDatafile, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['magic']['start'] = self._io.pos()
        self.magic = self._io.read_u4be()
        self._debug['magic']['end'] = self._io.pos()
        if not  ((self.magic == 1145132097) or (self.magic == 1096040772)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.magic, self._io, u"/seq/0")
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_s4le()
        self._debug['version']['end'] = self._io.pos()
        if not  ((self.version == 3) or (self.version == 4)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.version, self._io, u"/seq/1")
        self._debug['stated_size']['start'] = self._io.pos()
        self.stated_size = self._io.read_s4le()
        self._debug['stated_size']['end'] = self._io.pos()
        self._debug['stated_swap_size']['start'] = self._io.pos()
        self.stated_swap_size = self._io.read_s4le()
        self._debug['stated_swap_size']['end'] = self._io.pos()
        self._debug['num_item_types']['start'] = self._io.pos()
        self.num_item_types = self._io.read_u4le()
        self._debug['num_item_types']['end'] = self._io.pos()
        self._debug['num_items']['start'] = self._io.pos()
        self.num_items = self._io.read_u4le()
        self._debug['num_items']['end'] = self._io.pos()
        self._debug['num_blocks']['start'] = self._io.pos()
        self.num_blocks = self._io.read_u4le()
        self._debug['num_blocks']['end'] = self._io.pos()
        self._debug['items_end']['start'] = self._io.pos()
        self.items_end = self._io.read_u4le()
        self._debug['items_end']['end'] = self._io.pos()
        self._debug['blocks_end']['start'] = self._io.pos()
        self.blocks_end = self._io.read_u4le()
        self._debug['blocks_end']['end'] = self._io.pos()
        self._debug['item_types']['start'] = self._io.pos()
        self._debug['item_types']['arr'] = []
        self.item_types = []
        for i in runtime.counted(self._io, self.num_item_types):
            self._debug['item_types']['arr'].append({'start': self._io.pos()})
            _t_item_types = TeeworldsDatafile.ItemType(self._io, self, self._root)
            try:
                _t_item_types._read()
            finally:
                self.item_types.append(_t_item_types)
            self._debug['item_types']['arr'][i]['end'] = self._io.pos()

        self._debug['item_types']['end'] = self._io.pos()
        self._debug['item_offsets']['start'] = self._io.pos()
        self._debug['item_offsets']['arr'] = []
        self.item_offsets = []
        for i in runtime.counted(self._io, self.num_items):
            self._debug['item_offsets']['arr'].append({'start': self._io.pos()})
            self.item_offsets.append(self._io.read_u4le())
            self._debug['item_offsets']['arr'][i]['end'] = self._io.pos()

        self._debug['item_offsets']['end'] = self._io.pos()
        self._debug['block_offsets']['start'] = self._io.pos()
        self._debug['block_offsets']['arr'] = []
        self.block_offsets = []
        for i in runtime.counted(self._io, self.num_blocks):
            self._debug['block_offsets']['arr'].append({'start': self._io.pos()})
            self.block_offsets.append(self._io.read_u4le())
            self._debug['block_offsets']['arr'][i]['end'] = self._io.pos()

        self._debug['block_offsets']['end'] = self._io.pos()
        if self.version >= 4:
            pass
            self._debug['block_sizes']['start'] = self._io.pos()
            self._debug['block_sizes']['arr'] = []
            self.block_sizes = []
            for i in runtime.counted(self._io, self.num_blocks):
                self._debug['block_sizes']['arr'].append({'start': self._io.pos()})
                self.block_sizes.append(self._io.read_s4le())
                self._debug['block_sizes']['arr'][i]['end'] = self._io.pos()

            self._debug['block_sizes']['end'] = self._io.pos()

        self._debug['reserved_before_items']['start'] = self._io.pos()
        self.reserved_before_items = self._io.read_bytes((self.item_offsets[0] if self.num_items > 0 else self.items_end))
        self._debug['reserved_before_items']['end'] = self._io.pos()
        self._debug['items']['start'] = self._io.pos()
        self._debug['items']['arr'] = []
        self._raw_items = []
        self.items = []
        for i in runtime.counted(self._io, self.num_items):
            self._debug['items']['arr'].append({'start': self._io.pos()})
            self._raw_items.append(self._io.read_bytes((self.item_offsets[i + 1] if i + 1 < self.num_items else self.items_end) - self.item_offsets[i]))
            _io__raw_items = runtime.substream(self._io, self._raw_items[i], False)
            _t_items = TeeworldsDatafile.Item(_io__raw_items, self, self._root)
            try:
                _t_items._read()
            finally:
                self.items.append(_t_items)
            runtime.finish(_io__raw_items)
            self._debug['items']['arr'][i]['end'] = self._io.pos()

        self._debug['items']['end'] = self._io.pos()
        self._debug['reserved_before_blocks']['start'] = self._io.pos()
        self.reserved_before_blocks = self._io.read_bytes((self.block_offsets[0] if self.num_blocks > 0 else self.blocks_end))
        self._debug['reserved_before_blocks']['end'] = self._io.pos()
        self._debug['blocks']['start'] = self._io.pos()
        self._debug['blocks']['arr'] = []
        self._raw_blocks = []
        self.blocks = []
        for i in runtime.counted(self._io, self.num_blocks):
            self._debug['blocks']['arr'].append({'start': self._io.pos()})
            self._raw_blocks.append(self._io.read_bytes((self.block_offsets[i + 1] if i + 1 < self.num_blocks else self.blocks_end) - self.block_offsets[i]))
            _io__raw_blocks = runtime.substream(self._io, self._raw_blocks[i], False)
            _t_blocks = TeeworldsDatafile.Block(self.version >= 4, (self.block_sizes[i] if self.version >= 4 else 0), _io__raw_blocks, self, self._root)
            try:
                _t_blocks._read()
            finally:
                self.blocks.append(_t_blocks)
            runtime.finish(_io__raw_blocks)
            self._debug['blocks']['arr'][i]['end'] = self._io.pos()

        self._debug['blocks']['end'] = self._io.pos()
        self._debug['trailer']['start'] = self._io.pos()
        self.trailer = self._io.read_bytes_full()
        self._debug['trailer']['end'] = self._io.pos()


    class Block(runtime.AnyNode):
        """A data block, such as a layer's tiles, an image's pixels or a name."""
        SEQ_FIELDS = ["stored"]
        def __init__(self, is_compressed, len_inflated, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.Block, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_compressed = is_compressed
            self.len_inflated = len_inflated
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['stored']['start'] = self._io.pos()
            self.stored = self._io.read_bytes_full()
            self._debug['stored']['end'] = self._io.pos()


        @property
        def data(self):
            if hasattr(self, '_m_data'):
                return self._m_data

            io = self.opened._io
            _pos = io.pos()
            io.seek(0)
            self._debug['_m_data']['start'] = io.pos()
            self._debug['_m_data']['io'] = io
            self._m_data = io.read_bytes_full()
            self._debug['_m_data']['end'] = io.pos()
            io.seek(_pos)
            return getattr(self, '_m_data', None)

        @property
        def inflated(self):
            if hasattr(self, '_m_inflated'):
                return self._m_inflated

            if self.is_compressed:
                pass
                _pos = self._io.pos()
                self._io.seek(0)
                self._debug['_m_inflated']['start'] = self._io.pos()
                self._raw__raw__m_inflated = self._io.read_bytes_full()
                self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
                _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
                self._m_inflated = TeeworldsDatafile.Stream(_io__raw__m_inflated, self, self._root)
                self._m_inflated._read()
                self._debug['_m_inflated']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_inflated', None)

        @property
        def len_data(self):
            if hasattr(self, '_m_len_data'):
                return self._m_len_data

            self._m_len_data = (self.len_inflated if self.is_compressed else len(self.stored))
            return getattr(self, '_m_len_data', None)

        @property
        def may_be_text(self):
            """No name or credit is this long, but the info item of one real map points at pixels."""
            if hasattr(self, '_m_may_be_text'):
                return self._m_may_be_text

            self._m_may_be_text = self.len_data <= 65536
            return getattr(self, '_m_may_be_text', None)

        @property
        def opened(self):
            """Items read the block through `opened._io`."""
            if hasattr(self, '_m_opened'):
                return self._m_opened

            self._m_opened = (self.inflated if self.is_compressed else self.uncompressed)
            return getattr(self, '_m_opened', None)

        @property
        def uncompressed(self):
            if hasattr(self, '_m_uncompressed'):
                return self._m_uncompressed

            if (not (self.is_compressed)):
                pass
                _pos = self._io.pos()
                self._io.seek(0)
                self._debug['_m_uncompressed']['start'] = self._io.pos()
                self._raw__m_uncompressed = self._io.read_bytes_full()
                _io__raw__m_uncompressed = runtime.substream(self._io, self._raw__m_uncompressed, False)
                self._m_uncompressed = TeeworldsDatafile.Stream(_io__raw__m_uncompressed, self, self._root)
                self._m_uncompressed._read()
                self._debug['_m_uncompressed']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_uncompressed', None)


    class Item(runtime.AnyNode):
        """A few 32-bit integers, whose meaning depends on the type."""
        SEQ_FIELDS = ["id", "type_id", "stated_size", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.Item, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['id']['start'] = self._io.pos()
            self.id = self._io.read_u2le()
            self._debug['id']['end'] = self._io.pos()
            self._debug['type_id']['start'] = self._io.pos()
            self.type_id = self._io.read_u2le()
            self._debug['type_id']['end'] = self._io.pos()
            self._debug['stated_size']['start'] = self._io.pos()
            self.stated_size = self._io.read_s4le()
            self._debug['stated_size']['end'] = self._io.pos()
            self._debug['body']['start'] = self._io.pos()
            self.body = self._io.read_bytes_full()
            self._debug['body']['end'] = self._io.pos()


        @property
        def body_start(self):
            return 8


    class ItemType(runtime.AnyNode):
        """The items of one type, which lie together. The games find items through this table."""
        SEQ_FIELDS = ["type_id", "first", "count"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.ItemType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['type_id']['start'] = self._io.pos()
            self.type_id = self._io.read_s4le()
            self._debug['type_id']['end'] = self._io.pos()
            self._debug['first']['start'] = self._io.pos()
            self.first = self._io.read_u4le()
            self._debug['first']['end'] = self._io.pos()
            self._debug['count']['start'] = self._io.pos()
            self.count = self._io.read_u4le()
            self._debug['count']['end'] = self._io.pos()


    class Stream(runtime.AnyNode):
        """An empty type whose `_io` gives other types access to the data."""
        SEQ_FIELDS = []
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.Stream, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            pass


    @property
    def blocks_start(self):
        """The place in the file that `block_offsets` count from."""
        if hasattr(self, '_m_blocks_start'):
            return self._m_blocks_start

        self._m_blocks_start = self.items_start + self.items_end
        return getattr(self, '_m_blocks_start', None)

    @property
    def item_types_start(self):
        return 36

    @property
    def items_start(self):
        """The place in the file that `item_offsets` count from."""
        if hasattr(self, '_m_items_start'):
            return self._m_items_start

        self._m_items_start = (((self.item_types_start + 12 * self.num_item_types) + 4 * self.num_items) + 4 * self.num_blocks) + self.len_block_sizes
        return getattr(self, '_m_items_start', None)

    @property
    def len_block_sizes(self):
        return (4 * self.num_blocks if self.version >= 4 else 0)

    @property
    def right_size(self):
        """The bytes that follow `stated_swap_size`."""
        if hasattr(self, '_m_right_size'):
            return self._m_right_size

        self._m_right_size = self.right_swap_size + self.blocks_end
        return getattr(self, '_m_right_size', None)

    @property
    def right_swap_size(self):
        """The bytes between `stated_swap_size` and the blocks, all of which are 32-bit integers."""
        if hasattr(self, '_m_right_swap_size'):
            return self._m_right_swap_size

        self._m_right_swap_size = self.blocks_start - 16
        return getattr(self, '_m_right_swap_size', None)


TeeworldsDatafile._ksy = runtime.Layout(('teeworlds_datafile',), fields=('magic', 'version', 'stated_size', 'stated_swap_size', 'num_item_types', 'num_items', 'num_blocks', 'items_end', 'blocks_end', 'item_types', 'item_offsets', 'block_offsets', 'block_sizes', 'reserved_before_items', 'items', 'reserved_before_blocks', 'blocks', 'trailer'), holds=(('>I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', True, 0, None), ('<I', True, 0, None), ('<i', True, 0, None), ('bytes', False, 0, None), ('', True, 0, None), ('bytes', False, 0, None), ('', True, 0, None), ('bytes', False, 0, None)), values=('item_types_start', 'len_block_sizes', 'items_start', 'blocks_start', 'right_swap_size', 'right_size'), since=(('block_sizes', 4),), allowed=(('magic', (1145132097, 1096040772)), ('version', (3, 4))))
TeeworldsDatafile.ItemType._ksy = runtime.Layout(('teeworlds_datafile', 'item_type'), fields=('type_id', 'first', 'count'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)))
TeeworldsDatafile.Item._ksy = runtime.Layout(('teeworlds_datafile', 'item'), fields=('id', 'type_id', 'stated_size', 'body'), holds=(('<H', False, 0, None), ('<H', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), values=('body_start',))
TeeworldsDatafile.Block._ksy = runtime.Layout(('teeworlds_datafile', 'block'), params=('is_compressed', 'len_inflated'), fields=('stored',), holds=(('bytes', False, 0, None),), values=('len_data', 'may_be_text'), views=('inflated', 'uncompressed', 'opened', 'data'))
TeeworldsDatafile.Stream._ksy = runtime.Layout(('teeworlds_datafile', 'stream'))
