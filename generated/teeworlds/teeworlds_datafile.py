# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO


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
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsDatafile, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.magic = self._io.read_u4be()
        if not  ((self.magic == 1145132097) or (self.magic == 1096040772)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.magic, self._io, u"/seq/0")
        self.version = self._io.read_s4le()
        if not  ((self.version == 3) or (self.version == 4)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.version, self._io, u"/seq/1")
        self.stated_size = self._io.read_s4le()
        self.stated_swap_size = self._io.read_s4le()
        self.num_item_types = self._io.read_u4le()
        self.num_items = self._io.read_u4le()
        self.num_blocks = self._io.read_u4le()
        self.items_end = self._io.read_u4le()
        self.blocks_end = self._io.read_u4le()
        self.item_types = []
        for i in runtime.counted(self._io, self.num_item_types):
            self.item_types.append(TeeworldsDatafile.ItemType(self._io, self, self._root))

        self.item_offsets = []
        for i in runtime.counted(self._io, self.num_items):
            self.item_offsets.append(self._io.read_u4le())

        self.block_offsets = []
        for i in runtime.counted(self._io, self.num_blocks):
            self.block_offsets.append(self._io.read_u4le())

        if self.version >= 4:
            pass
            self.block_sizes = []
            for i in runtime.counted(self._io, self.num_blocks):
                self.block_sizes.append(self._io.read_s4le())


        self.reserved_before_items = self._io.read_bytes((self.item_offsets[0] if self.num_items > 0 else self.items_end))
        self._raw_items = []
        self.items = []
        for i in runtime.counted(self._io, self.num_items):
            self._raw_items.append(self._io.read_bytes((self.item_offsets[i + 1] if i + 1 < self.num_items else self.items_end) - self.item_offsets[i]))
            _io__raw_items = runtime.substream(self._io, self._raw_items[i], False)
            self.items.append(TeeworldsDatafile.Item(_io__raw_items, self, self._root))
            runtime.finish(_io__raw_items)

        self.reserved_before_blocks = self._io.read_bytes((self.block_offsets[0] if self.num_blocks > 0 else self.blocks_end))
        self._raw_blocks = []
        self.blocks = []
        for i in runtime.counted(self._io, self.num_blocks):
            self._raw_blocks.append(self._io.read_bytes((self.block_offsets[i + 1] if i + 1 < self.num_blocks else self.blocks_end) - self.block_offsets[i]))
            _io__raw_blocks = runtime.substream(self._io, self._raw_blocks[i], False)
            self.blocks.append(TeeworldsDatafile.Block(self.version >= 4, (self.block_sizes[i] if self.version >= 4 else 0), _io__raw_blocks, self, self._root))
            runtime.finish(_io__raw_blocks)

        self.trailer = self._io.read_bytes_full()


    class Block(runtime.AnyNode):
        """A data block, such as a layer's tiles, an image's pixels or a name."""
        def __init__(self, is_compressed, len_inflated, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.Block, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_compressed = is_compressed
            self.len_inflated = len_inflated
            self._read()

        def _read(self):
            self.stored = self._io.read_bytes_full()


        @property
        def data(self):
            if hasattr(self, '_m_data'):
                return self._m_data

            io = self.opened._io
            _pos = io.pos()
            io.seek(0)
            self._m_data = io.read_bytes_full()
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
                self._raw__raw__m_inflated = self._io.read_bytes_full()
                self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
                _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
                self._m_inflated = TeeworldsDatafile.Stream(_io__raw__m_inflated, self, self._root)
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
                self._raw__m_uncompressed = self._io.read_bytes_full()
                _io__raw__m_uncompressed = runtime.substream(self._io, self._raw__m_uncompressed, False)
                self._m_uncompressed = TeeworldsDatafile.Stream(_io__raw__m_uncompressed, self, self._root)
                self._io.seek(_pos)

            return getattr(self, '_m_uncompressed', None)


    class Item(runtime.AnyNode):
        """A few 32-bit integers, whose meaning depends on the type."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.Item, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.id = self._io.read_u2le()
            self.type_id = self._io.read_u2le()
            self.stated_size = self._io.read_s4le()
            self.body = self._io.read_bytes_full()


        @property
        def body_start(self):
            return 8


    class ItemType(runtime.AnyNode):
        """The items of one type, which lie together. The games find items through this table."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.ItemType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.type_id = self._io.read_s4le()
            self.first = self._io.read_u4le()
            self.count = self._io.read_u4le()


    class Stream(runtime.AnyNode):
        """An empty type whose `_io` gives other types access to the data."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsDatafile.Stream, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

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
runtime.accelerate(TeeworldsDatafile)
TeeworldsDatafile.ItemType._ksy = runtime.Layout(('teeworlds_datafile', 'item_type'), fields=('type_id', 'first', 'count'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)))
TeeworldsDatafile.Item._ksy = runtime.Layout(('teeworlds_datafile', 'item'), fields=('id', 'type_id', 'stated_size', 'body'), holds=(('<H', False, 0, None), ('<H', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), values=('body_start',))
TeeworldsDatafile.Block._ksy = runtime.Layout(('teeworlds_datafile', 'block'), params=('is_compressed', 'len_inflated'), fields=('stored',), holds=(('bytes', False, 0, None),), values=('len_data', 'may_be_text'), views=('inflated', 'uncompressed', 'opened', 'data'))
TeeworldsDatafile.Stream._ksy = runtime.Layout(('teeworlds_datafile', 'stream'))
