# Generated from teeworlds_datafile.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

teeworlds_datafile_ = Lazy(globals(), 'teeworlds_datafile_', '..teeworlds_datafile')

rules_root = {
    'magic': Rule(lambda o: (1145132097)),
    'version': Rule(lambda o: (4)),
    'stated_size': Rule(lambda o: (0)),
    'stated_swap_size': Rule(lambda o: (0)),
    'num_item_types': Rule(lambda o: len(getattr(o, 'item_types', ()))),
    'num_items': Rule(lambda o: len(getattr(o, 'items', ()))),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ()))),
    'items_end': Rule(lambda o: (0)),
    'blocks_end': Rule(lambda o: (0)),
    'item_types': Rule(lambda o: [blank(teeworlds_datafile_.TeeworldsDatafile.ItemType) for i in range((o.num_item_types))]),
    'item_offsets': Rule(lambda o: [(0) for i in range((o.num_items))]),
    'block_offsets': Rule(lambda o: [(0) for i in range((o.num_blocks))]),
    'block_sizes': Rule(lambda o: [(0) for i in range((o.num_blocks))], is_stored=lambda o: (o.version >= 4)),
    'reserved_before_items': Rule(lambda o: bytes((o.item_offsets[0] if o.num_items > 0 else o.items_end))),
    'items': Rule(lambda o: [blank(teeworlds_datafile_.TeeworldsDatafile.Item) for i in range((o.num_items))]),
    'reserved_before_blocks': Rule(lambda o: bytes((o.block_offsets[0] if o.num_blocks > 0 else o.blocks_end))),
    'blocks': Rule(lambda o: [blank(teeworlds_datafile_.TeeworldsDatafile.Block, is_compressed=(o.version >= 4), len_inflated=(o.block_sizes[i] if o.version >= 4 else 0)) for i in range((o.num_blocks))]),
    'trailer': Rule(lambda o: b''),
}
rules_item_type = {
    'type_id': Rule(lambda o: (0)),
    'first': Rule(lambda o: (0)),
    'count': Rule(lambda o: (0)),
}
rules_item = {
    'id': Rule(lambda o: (0)),
    'type_id': Rule(lambda o: (0)),
    'stated_size': Rule(lambda o: (0)),
    'body': Rule(lambda o: b''),
}
rules_block = {
    'is_compressed': Rule(lambda o: False),
    'len_inflated': Rule(lambda o: (0)),
    'stored': Rule(lambda o: b''),
}
rules_stream = {
}
