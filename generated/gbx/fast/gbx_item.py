# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_item
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_waypoint = Lazy(globals(), 'for_gbx_waypoint', '.gbx_waypoint')
gbx_item_ = Lazy(globals(), 'gbx_item_', '..gbx_item')

GBX_ITEM_0 = gbx_item.GbxItem
UNPACK_1 = Struct('<I').unpack_from
CHUNK_2 = gbx_item.GbxItem.Chunk
SKIPPABLE_3 = gbx_item.GbxItem.Skippable
UNKNOWN_004_4 = gbx_item.GbxItem.Unknown004
UNPACK_5 = Struct('<Ii').unpack_from
UNKNOWN_005_6 = gbx_item.GbxItem.Unknown005
ITEM_PLACEMENT_7 = gbx_item.GbxItem.ItemPlacement
UNPACK_8 = Struct('<fffBBB').unpack_from
UNPACK_9 = Struct('<IfffBBB').unpack_from
UNPACK_10 = Struct('<fff').unpack_from
UNPACK_11 = Struct('<Ifff').unpack_from
UNPACK_12 = Struct('<i').unpack_from
UNPACK_13 = Struct('<H').unpack_from
UNPACK_14 = Struct('<f').unpack_from
ITEMS_15 = gbx_item.GbxItem.Items
UNPACK_16 = Struct('<iII').unpack_from
ITEMS_CONTENT_17 = gbx_item.GbxItem.ItemsContent
UNPACK_18 = Struct('<ii').iter_unpack
ITEM_LIST_19 = gbx_item.GbxItem.ItemList

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_ITEM_0)
    outer = r.links
    r.links = o._links = []
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 51384320): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    if r.links: outer.append(o)
    r.links = outer
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_2)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (51384322):
            o.body, pos = read_item_placement(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_3)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (51384324):
        origin_0 = pos
        node_0 = new(UNKNOWN_004_4)
        node_0.version, node_0.unknown, = UNPACK_5(data, pos)
        pos += 8
        if node_0.version > 0: raise Irregular
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (51384325):
        origin_0 = pos
        node_0 = new(UNKNOWN_005_6)
        if pos > end_0: raise Irregular
        node_0.unknown = data[pos:end_0]
        pos = end_0
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_item_placement(r, data, pos, end, origin, root):
    o = new(ITEM_PLACEMENT_7)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 8: raise Irregular
    word, = UNPACK_1(data, pos)
    if word + 4294967296 in r.slots:
        o.model = r.slots[word + 4294967296]
        pos += 4
    else:
        o.model, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    word, = UNPACK_1(data, pos)
    if word in r.slots:
        o.collection = r.slots[word]
        pos += 4
    else:
        o.collection, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
    word, o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z = UNPACK_9(data, pos)
    if word in r.slots:
        o.author = r.slots[word]
        pos += 19
    else:
        o.author, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
        o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z, = UNPACK_8(data, pos)
        pos += 15
    if (total := o.yaw + o.pitch + o.roll) != total:
        o.yaw = unpack_f4('<', data, pos - 15)
        o.pitch = unpack_f4('<', data, pos - 11)
        o.roll = unpack_f4('<', data, pos - 7)
    word, o.x, o.y, o.z = UNPACK_11(data, pos)
    if word in r.slots:
        o.anchor = r.slots[word]
        pos += 16
    else:
        o.anchor, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
        o.x, o.y, o.z, = UNPACK_10(data, pos)
        pos += 12
    if (total := o.x + o.y + o.z) != total:
        o.x = unpack_f4('<', data, pos - 12)
        o.y = unpack_f4('<', data, pos - 8)
        o.z = unpack_f4('<', data, pos - 4)
    o.waypoint, pos = for_gbx_waypoint.read_inline_ref(r, data, pos, end, origin, None)
    if (o.version < 5):
        o.unknown_1, = UNPACK_12(data, pos)
        pos += 4
    if (o.version >= 4):
        o.flags, = UNPACK_13(data, pos)
        pos += 2
    if (o.version >= 5):
        o.pivot_x, o.pivot_y, o.pivot_z, = UNPACK_10(data, pos)
        pos += 12
        if (total := o.pivot_x + o.pivot_y + o.pivot_z) != total:
            o.pivot_x = unpack_f4('<', data, pos - 12)
            o.pivot_y = unpack_f4('<', data, pos - 8)
            o.pivot_z = unpack_f4('<', data, pos - 4)
    if (o.version >= 6):
        o.scale, = UNPACK_14(data, pos)
        pos += 4
        if (total := o.scale) != total:
            o.scale = unpack_f4('<', data, pos - 4)
    if (o.version >= 7 and o.flags & 4 != 0):
        o.skin, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    if (o.version >= 8):
        end_0 = pos + (24)
        if not pos <= end_0 <= end: raise Irregular
        o.unknown_2 = data[pos:end_0]
        pos = end_0
    return o, pos


def read_items(r, data, pos, end, origin, root):
    o = new(ITEMS_15)
    o.version, o.reserved, o.len_content, = UNPACK_16(data, pos)
    pos += 12
    if o.version > 8: raise Irregular
    end_0 = pos + (o.len_content)
    if not pos <= end_0 <= end: raise Irregular
    origin_0 = pos
    node_0, pos = read_items_content(r, data, pos, end_0, origin_0, root, (o.version))
    if pos != end_0: raise Irregular
    node_0._span = r.io, origin_0, end_0
    o.content = node_0
    return o, pos


def read_items_content(r, data, pos, end, origin, root, p_version):
    o = new(ITEMS_CONTENT_17)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.version = p_version
    o.list_version, = UNPACK_1(data, pos)
    pos += 4
    node_0, pos = r.hand_over(gbx_item_.GbxItem.ItemList, pos, end, origin, root)
    r.links.append(node_0)
    o.item_list = node_0
    if (p_version >= 1 and p_version != 5 and (p_version < 8)):
        o.num_stacks, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_stacks)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        start, pos = pos, pos + times * 8
        if pos > len(data): raise Irregular
        records = o.stacks = []
        for record, at, (record.support, record.item,) in zip(map(new, [gbx_item_.GbxItem.Stack] * times), range(start, pos, 8), UNPACK_18(data[start:pos])):
            records.append(record)
    if (p_version >= 5):
        o.num_target_blocks, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_target_blocks)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.target_blocks = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (p_version >= 5 and p_version < 7):
        o.num_old_target_groups, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_old_target_groups)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.old_target_groups = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (p_version >= 6):
        o.num_target_items, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_target_items)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.target_items = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (p_version >= 7):
        o.num_target_groups, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_target_groups)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.target_groups = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (p_version >= 5 and p_version != 6):
        o.num_unknown_target_values, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_unknown_target_values)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_target_values = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (p_version >= 5):
        o.num_item_targets, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_item_targets)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.item_targets = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_item_list(r, data, pos, end, origin, root):
    o = new(ITEM_LIST_19)
    o.num_items, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_items)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.items = []
    for index_0 in range(times):
        item_0, pos = read_root(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


