# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from .. import gbx_common
from mapksy._kaitai.packing import *

for_gbx_block_skin = Lazy(globals(), 'for_gbx_block_skin', '.gbx_block_skin')
for_gbx_character_physics = Lazy(globals(), 'for_gbx_character_physics', '.gbx_character_physics')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_waypoint = Lazy(globals(), 'for_gbx_waypoint', '.gbx_waypoint')
gbx_block_ = Lazy(globals(), 'gbx_block_', '..gbx_block')

GBX_BLOCK_0 = gbx_block.GbxBlock
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_block.GbxBlock.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_block.GbxBlock.Chunk
PLACEMENT_5 = gbx_block.GbxBlock.Placement
UNPACK_6 = Struct('<BBBBI').unpack_from
UNPACK_7 = Struct('<IBBBBI').unpack_from
BLOCK_8 = gbx_block.GbxBlock.Block
UNPACK_9 = Struct('<BBBBH').unpack_from
UNPACK_10 = Struct('<IBBBBH').unpack_from
UNPACK_11 = Struct('<ii').unpack_from
UNPACK_12 = Struct('<Iii').unpack_from
BLOCK_LIST_13 = gbx_block.GbxBlock.BlockList
NODE_LAYOUT_14 = gbx_block.GbxBlock.NodeLayout
INT3_15 = gbx_common.GbxCommon.Int3
UNPACK_16 = Struct('<iii').unpack_from
UNPACK_17 = Struct('<II').unpack_from
LAYOUT_18 = gbx_block.GbxBlock.Layout
TEXT_19 = gbx_common.GbxCommon.Text
BAKED_BLOCKS_20 = gbx_block.GbxBlock.BakedBlocks
UNPACK_21 = Struct('<Ii').unpack_from
UNPACK_22 = Struct('<iI').unpack_from
BAKED_CLIPS_23 = gbx_block.GbxBlock.BakedClips
FREE_BLOCKS_24 = gbx_block.GbxBlock.FreeBlocks

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_BLOCK_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50688000 or o.class_id == 604008448): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_2)
    place = len(r.links)
    o.index, = UNPACK_3(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and (m_next_word_0 == 50688000 or m_next_word_0 == 604008448)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50688000 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147463 else o.chunk_id)
        if on == (50688002):
            o.body, pos = read_placement(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_placement(r, data, pos, end, origin, root):
    o = new(PLACEMENT_5)
    word, = UNPACK_1(data, pos)
    if word + 4294967296 in r.slots:
        o.name = r.slots[word + 4294967296]
        pos += 4
    else:
        o.name, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    word, = UNPACK_1(data, pos)
    if word in r.slots:
        o.collection = r.slots[word]
        pos += 4
    else:
        o.collection, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
    word, o.direction, o.x, o.y, o.z, o.flags = UNPACK_7(data, pos)
    if word in r.slots:
        o.author = r.slots[word]
        pos += 12
    else:
        o.author, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
        o.direction, o.x, o.y, o.z, o.flags, = UNPACK_6(data, pos)
        pos += 8
    return o, pos


def read_block(r, data, pos, end, origin, root, p_version):
    o = new(BLOCK_8)
    outer = r.links
    r.links = o._links = []
    o.version = p_version
    on = (p_version)
    if on == (0):
        word, o.direction, o.x, o.y, o.z, o.flags = UNPACK_10(data, pos)
        if word in r.slots:
            o.name = r.slots[word]
            pos += 10
        else:
            o.name, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
            o.direction, o.x, o.y, o.z, o.flags, = UNPACK_9(data, pos)
            pos += 6
    elif True:
        word, o.direction, o.x, o.y, o.z, o.flags = UNPACK_7(data, pos)
        if word in r.slots:
            o.name = r.slots[word]
            pos += 12
        else:
            o.name, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
            o.direction, o.x, o.y, o.z, o.flags, = UNPACK_6(data, pos)
            pos += 8
    if (o.flags & 1998848 != 0):
        if (o.flags & 32768 != 0):
            word, = UNPACK_1(data, pos)
            if word in r.slots:
                o.author = r.slots[word]
                pos += 4
            else:
                o.author, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
            o.skin, pos = for_gbx_block_skin.read_ref(r, data, pos, end, origin, None)
        if (p_version >= 2 and o.flags & 524288 != 0):
            o.physics, pos = for_gbx_character_physics.read_ref(r, data, pos, end, origin, None)
        if (p_version >= 2 and o.flags & 1048576 != 0):
            o.waypoint, pos = for_gbx_waypoint.read_ref(r, data, pos, end, origin, None)
        if (p_version >= 2 and o.flags & 262144 != 0):
            o.num_card_events, = UNPACK_1(data, pos)
            pos += 4
            times = (o.num_card_events)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            items_0 = o.card_events = []
            for index_0 in range(times):
                item_0, pos = for_gbx_common.read_card_event(r, data, pos, end, origin, None, (True))
                items_0.append(item_0)
        if (p_version >= 2 and o.flags & 131072 != 0):
            word, o.decal_intensity, o.decal_variant = UNPACK_12(data, pos)
            if word in r.slots:
                o.decal = r.slots[word]
                pos += 12
            else:
                o.decal, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
                o.decal_intensity, o.decal_variant, = UNPACK_11(data, pos)
                pos += 8
    if r.links: outer.append(o)
    r.links = outer
    return o, pos


def read_block_list(r, data, pos, end, origin, root, p_version):
    o = new(BLOCK_LIST_13)
    o.version = p_version
    o.num_blocks, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_blocks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.blocks = []
    for index_0 in range(times):
        item_0, pos = read_block(r, data, pos, end, origin, root, (p_version))
        items_0.append(item_0)
    return o, pos


def read_node_layout(r, data, pos, end, origin, root):
    o = new(NODE_LAYOUT_14)
    o.ident, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    node_0 = new(INT3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    o.size = node_0
    o.list_version, o.num_blocks, = UNPACK_17(data, pos)
    pos += 8
    times = (o.num_blocks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.blocks = []
    for index_0 in range(times):
        item_0, pos = read_ref(r, data, pos, end, origin, root)
        items_0.append(item_0)
    o.needs_unlock, = UNPACK_1(data, pos)
    pos += 4
    o.decoration, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    return o, pos


def read_layout(r, data, pos, end, origin, root, p_has_version):
    o = new(LAYOUT_18)
    o.has_version = p_has_version
    o.ident, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    node_0 = new(TEXT_19)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    o.decoration, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    node_0 = new(INT3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    o.size = node_0
    o.needs_unlock, = UNPACK_1(data, pos)
    pos += 4
    if (p_has_version):
        o.version, = UNPACK_3(data, pos)
        pos += 4
        if o.version > 6: raise Irregular
    node_0, pos = r.hand_over(gbx_block_.GbxBlock.BlockList, pos, end, origin, root, (o.version if p_has_version else 0))
    r.links.append(node_0)
    o.block_list = node_0
    return o, pos


def read_baked_blocks(r, data, pos, end, origin, root):
    o = new(BAKED_BLOCKS_20)
    o.version, o.block_version, = UNPACK_21(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    if o.block_version > 6: raise Irregular
    node_0, pos = r.hand_over(gbx_block_.GbxBlock.BlockList, pos, end, origin, root, (o.block_version))
    r.links.append(node_0)
    o.block_list = node_0
    o.unknown, o.num_clips, = UNPACK_22(data, pos)
    pos += 8
    times = (o.num_clips)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.clips = []
    for index_0 in range(times):
        item_0, pos = read_baked_clips(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_baked_clips(r, data, pos, end, origin, root):
    o = new(BAKED_CLIPS_23)
    times = (4)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.models = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
        items_0.append(item_0)
    node_0 = new(INT3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    o.coord = node_0
    return o, pos


def read_free_blocks(r, data, pos, end, origin, root):
    o = new(FREE_BLOCKS_24)
    o._span = r.io, origin, end
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    if pos > end: raise Irregular
    o.data = data[pos:end]
    pos = end
    return o, pos


