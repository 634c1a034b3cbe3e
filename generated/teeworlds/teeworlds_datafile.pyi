# Generated from teeworlds_datafile.ksy by `make generate`. Do not edit.

from mapksy._kaitai import nodes
import builtins
import enum

class TeeworldsDatafile(nodes.AnyNode):
    class ItemType(nodes.AnyNode):
        type_id: int
        first: int
        count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Item(nodes.AnyNode):
        id: int
        type_id: int
        stated_size: int
        body: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def body_start(self) -> int: ...
    class Block(nodes.AnyNode):
        is_compressed: bool
        len_inflated: int
        stored: bytes
        def __init__(self, is_compressed: bool, len_inflated: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def len_data(self) -> int: ...
        @property
        def may_be_text(self) -> bool: ...
        @property
        def inflated(self) -> TeeworldsDatafile.Stream | None: ...
        @property
        def uncompressed(self) -> TeeworldsDatafile.Stream | None: ...
        @property
        def opened(self) -> TeeworldsDatafile.Stream: ...
        @property
        def data(self) -> bytes: ...
    class Stream(nodes.AnyNode):
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    magic: int
    version: int
    stated_size: int
    stated_swap_size: int
    num_item_types: int
    num_items: int
    num_blocks: int
    items_end: int
    blocks_end: int
    item_types: list[TeeworldsDatafile.ItemType]
    item_offsets: list[int]
    block_offsets: list[int]
    block_sizes: list[int]
    reserved_before_items: bytes
    items: list[TeeworldsDatafile.Item]
    reserved_before_blocks: bytes
    blocks: list[TeeworldsDatafile.Block]
    trailer: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def item_types_start(self) -> int: ...
    @property
    def len_block_sizes(self) -> int: ...
    @property
    def items_start(self) -> int: ...
    @property
    def blocks_start(self) -> int: ...
    @property
    def right_swap_size(self) -> int: ...
    @property
    def right_size(self) -> int: ...
