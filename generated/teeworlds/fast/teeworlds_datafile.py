# Generated from teeworlds_datafile.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_datafile
from mapksy._kaitai.packing import *

teeworlds_datafile_ = Lazy(globals(), 'teeworlds_datafile_', '..teeworlds_datafile')

TEEWORLDS_DATAFILE_0 = teeworlds_datafile.TeeworldsDatafile
UNPACK_1 = Struct('>I').unpack_from
UNPACK_2 = Struct('<iiiIIIII').unpack_from
UNPACK_3 = Struct('<iII').iter_unpack
ITEM_4 = teeworlds_datafile.TeeworldsDatafile.Item
UNPACK_5 = Struct('<HHi').unpack_from
BLOCK_6 = teeworlds_datafile.TeeworldsDatafile.Block

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(TEEWORLDS_DATAFILE_0)
    o.magic, = UNPACK_1(data, pos)
    pos += 4
    if not (o.magic == 1145132097 or o.magic == 1096040772): raise Irregular
    o.version, o.stated_size, o.stated_swap_size, o.num_item_types, o.num_items, o.num_blocks, o.items_end, o.blocks_end, = UNPACK_2(data, pos)
    pos += 32
    if not (o.version == 3 or o.version == 4): raise Irregular
    times = (o.num_item_types)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.item_types = []
    for record, at, (record.type_id, record.first, record.count,) in zip(map(new, [teeworlds_datafile_.TeeworldsDatafile.ItemType] * times), range(start, pos, 12), UNPACK_3(data[start:pos])):
        records.append(record)
    times = (o.num_items)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.item_offsets = [*unpack_from(f'<{times}I', data, pos)]
    pos += times * 4
    times = (o.num_blocks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.block_offsets = [*unpack_from(f'<{times}I', data, pos)]
    pos += times * 4
    if (o.version >= 4):
        times = (o.num_blocks)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.block_sizes = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    end_0 = pos + (o.item_offsets[0] if o.num_items > 0 else o.items_end)
    if not pos <= end_0 <= end: raise Irregular
    o.reserved_before_items = data[pos:end_0]
    pos = end_0
    times = (o.num_items)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.items = []
    for index_0 in range(times):
        end_0 = pos + ((o.item_offsets[index_0 + 1] if index_0 + 1 < o.num_items else o.items_end) - o.item_offsets[index_0])
        if not pos <= end_0 <= end: raise Irregular
        origin_0 = pos
        node_0 = new(ITEM_4)
        node_0.id, node_0.type_id, node_0.stated_size, = UNPACK_5(data, pos)
        pos += 8
        if pos > end_0: raise Irregular
        node_0.body = data[pos:end_0]
        pos = end_0
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        item_0 = node_0
        items_0.append(item_0)
    end_0 = pos + (o.block_offsets[0] if o.num_blocks > 0 else o.blocks_end)
    if not pos <= end_0 <= end: raise Irregular
    o.reserved_before_blocks = data[pos:end_0]
    pos = end_0
    times = (o.num_blocks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.blocks = []
    for index_0 in range(times):
        end_0 = pos + ((o.block_offsets[index_0 + 1] if index_0 + 1 < o.num_blocks else o.blocks_end) - o.block_offsets[index_0])
        if not pos <= end_0 <= end: raise Irregular
        origin_0 = pos
        node_0, pos = read_block(r, data, pos, end_0, origin_0, root, (o.version >= 4), (o.block_sizes[index_0] if o.version >= 4 else 0))
        if pos != end_0: raise Irregular
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    o.trailer = data[pos:end]
    pos = end
    return o, pos


def read_block(r, data, pos, end, origin, root, p_is_compressed, p_len_inflated):
    o = new(BLOCK_6)
    o._span = r.io, origin, end
    o.is_compressed = p_is_compressed
    o.len_inflated = p_len_inflated
    if pos > end: raise Irregular
    o.stored = data[pos:end]
    pos = end
    return o, pos


