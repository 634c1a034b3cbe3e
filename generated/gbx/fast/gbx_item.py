# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_item
from .. import gbx_script_metadata
from .. import gbx_waypoint
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<I').unpack_from
GBX_ITEM_1 = gbx_item.GbxItem
CHUNK_2 = gbx_item.GbxItem.Chunk
ITEM_PLACEMENT_3 = gbx_item.GbxItem.ItemPlacement
UNPACK_4 = Struct('<fffBBB').unpack_from
UNPACK_5 = Struct('<IfffBBB').unpack_from
UNPACK_6 = Struct('<fff').unpack_from
UNPACK_7 = Struct('<Ifff').unpack_from
INLINE_REF_8 = gbx_waypoint.GbxWaypoint.InlineRef
UNPACK_9 = Struct('<i').unpack_from
GBX_WAYPOINT_10 = gbx_waypoint.GbxWaypoint
CHUNK_11 = gbx_waypoint.GbxWaypoint.Chunk
LANDMARK_12 = gbx_waypoint.GbxWaypoint.Landmark
TEXT_13 = gbx_common.GbxCommon.Text
SKIPPABLE_14 = gbx_waypoint.GbxWaypoint.Skippable
WAYPOINT_METADATA_15 = gbx_waypoint.GbxWaypoint.WaypointMetadata
UNPACK_16 = Struct('<II').unpack_from
GBX_SCRIPT_METADATA_17 = gbx_script_metadata.GbxScriptMetadata
UNPACK_18 = Struct('<H').unpack_from
UNPACK_19 = Struct('<f').unpack_from
FILE_REF_20 = gbx_common.GbxCommon.FileRef
SKIPPABLE_21 = gbx_item.GbxItem.Skippable
UNKNOWN_004_22 = gbx_item.GbxItem.Unknown004
UNPACK_23 = Struct('<Ii').unpack_from
ID_24 = gbx_common.GbxCommon.Id
OPENING_ID_25 = gbx_common.GbxCommon.OpeningId

def read_item_list(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    links_id = {}
    links_opening_id = {}
    o.num_items, = UNPACK_0(data, pos)
    pos += 4
    times = (o.num_items)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.items = []
    for _ in range(times):
        node_0 = new(GBX_ITEM_1)
        node_0.class_id, = UNPACK_0(data, pos)
        pos += 4
        if not (node_0.class_id == 51384320): raise Irregular
        items_1 = node_0.chunks = []
        while True:
            node_1 = new(CHUNK_2)
            node_1.chunk_id, = UNPACK_0(data, pos)
            pos += 4
            if (node_1.chunk_id != 4207599105):
                on = (node_1.chunk_id)
                if on == (51384322):
                    node_2 = new(ITEM_PLACEMENT_3)
                    node_2.version, = UNPACK_0(data, pos)
                    pos += 4
                    if node_2.version > 8: raise Irregular
                    word, = UNPACK_0(data, pos)
                    if word in links_opening_id:
                        node_2.model = links_opening_id[word]
                        pos += 4
                    else:
                        node_2.model, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                    word, = UNPACK_0(data, pos)
                    if word in links_id:
                        node_2.collection = links_id[word]
                        pos += 4
                    else:
                        node_2.collection, pos = slot_id(data, pos, end, links, links_id, word)
                    word, node_2.yaw, node_2.pitch, node_2.roll, node_2.cell_x, node_2.cell_y, node_2.cell_z = UNPACK_5(data, pos)
                    if word in links_id:
                        node_2.author = links_id[word]
                        pos += 19
                    else:
                        node_2.author, pos = slot_id(data, pos, end, links, links_id, word)
                        node_2.yaw, node_2.pitch, node_2.roll, node_2.cell_x, node_2.cell_y, node_2.cell_z, = UNPACK_4(data, pos)
                        pos += 15
                    if (total := node_2.yaw + node_2.pitch + node_2.roll) != total:
                        node_2.yaw = unpack_f4('<', data, pos - 15)
                        node_2.pitch = unpack_f4('<', data, pos - 11)
                        node_2.roll = unpack_f4('<', data, pos - 7)
                    word, node_2.x, node_2.y, node_2.z = UNPACK_7(data, pos)
                    if word in links_id:
                        node_2.anchor = links_id[word]
                        pos += 16
                    else:
                        node_2.anchor, pos = slot_id(data, pos, end, links, links_id, word)
                        node_2.x, node_2.y, node_2.z, = UNPACK_6(data, pos)
                        pos += 12
                    if (total := node_2.x + node_2.y + node_2.z) != total:
                        node_2.x = unpack_f4('<', data, pos - 12)
                        node_2.y = unpack_f4('<', data, pos - 8)
                        node_2.z = unpack_f4('<', data, pos - 4)
                    node_3_at = len(links)
                    node_3 = new(INLINE_REF_8)
                    m_next_word_4 = UNPACK_9(data, pos if pos + 4 <= end else end)[0]
                    if (m_next_word_4 == -1):
                        node_3.index, = UNPACK_9(data, pos)
                        pos += 4
                    if (m_next_word_4 != -1):
                        node_4 = new(GBX_WAYPOINT_10)
                        node_4.class_id, = UNPACK_0(data, pos)
                        pos += 4
                        if not (node_4.class_id == 771788800 or node_4.class_id == 51621888): raise Irregular
                        items_5 = node_4.chunks = []
                        while True:
                            node_5 = new(CHUNK_11)
                            node_5.chunk_id, = UNPACK_0(data, pos)
                            pos += 4
                            if (node_5.chunk_id != 4207599105):
                                on = (771788800 + (node_5.chunk_id & 4095) if node_5.chunk_id >> 12 == 12603 else node_5.chunk_id)
                                if on == (771788800):
                                    node_6 = new(LANDMARK_12)
                                    node_6.version, = UNPACK_0(data, pos)
                                    pos += 4
                                    if node_6.version > 2: raise Irregular
                                    if (node_6.version == 1):
                                        node_6.spawn, = UNPACK_9(data, pos)
                                        pos += 4
                                    if (node_6.version >= 2):
                                        node_7 = new(TEXT_13)
                                        node_7.len_data, = UNPACK_0(data, pos)
                                        pos += 4
                                        end_8 = pos + (node_7.len_data)
                                        if not pos <= end_8 <= end: raise Irregular
                                        node_7.data = data[pos:end_8]
                                        pos = end_8
                                        node_6.tag = node_7
                                    if (node_6.version >= 1):
                                        node_6.order, = UNPACK_9(data, pos)
                                        pos += 4
                                    node_5.body = node_6
                                elif True:
                                    node_6 = new(SKIPPABLE_14)
                                    node_6.key = (771788800 + (node_5.chunk_id & 4095) if node_5.chunk_id >> 12 == 12603 else node_5.chunk_id)
                                    end_7 = pos + (4)
                                    if not pos <= end_7 <= end: raise Irregular
                                    node_6.magic = data[pos:end_7]
                                    pos = end_7
                                    if node_6.magic != b'PIKS': raise Irregular
                                    node_6.len_body, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_7 = pos + (node_6.len_body)
                                    if not pos <= end_7 <= end: raise Irregular
                                    on = (node_6.key)
                                    if on == (771788801):
                                        origin_7 = pos
                                        node_7 = new(WAYPOINT_METADATA_15)
                                        node_7.version, node_7.has_metadata, = UNPACK_16(data, pos)
                                        pos += 8
                                        if node_7.version > 0: raise Irregular
                                        if (node_7.has_metadata != 0):
                                            stream = io.part(origin_7, end_7)
                                            stream.seek(pos - origin_7)
                                            node_8 = GBX_SCRIPT_METADATA_17(stream)
                                            pos = origin_7 + stream.pos()
                                            links.append(node_8)
                                            node_7.metadata = node_8
                                        if pos != end_7: raise Irregular
                                        node_6.body = node_7
                                    elif True:
                                        node_6.body = data[pos:end_7]
                                        pos = end_7
                                    node_5.body = node_6
                            item_5 = node_5
                            items_5.append(item_5)
                            if (budget := budget - 1) < 0: raise Irregular
                            if (item_5.chunk_id == 4207599105): break
                        node_3.node = node_4
                    if getattr(node_3, 'index', -1) != -1:
                        links.insert(node_3_at, node_3)
                    node_2.waypoint = node_3
                    if (node_2.version < 5):
                        node_2.unknown_1, = UNPACK_9(data, pos)
                        pos += 4
                    if (node_2.version >= 4):
                        node_2.flags, = UNPACK_18(data, pos)
                        pos += 2
                    if (node_2.version >= 5):
                        node_2.pivot_x, node_2.pivot_y, node_2.pivot_z, = UNPACK_6(data, pos)
                        pos += 12
                        if (total := node_2.pivot_x + node_2.pivot_y + node_2.pivot_z) != total:
                            node_2.pivot_x = unpack_f4('<', data, pos - 12)
                            node_2.pivot_y = unpack_f4('<', data, pos - 8)
                            node_2.pivot_z = unpack_f4('<', data, pos - 4)
                    if (node_2.version >= 6):
                        node_2.scale, = UNPACK_19(data, pos)
                        pos += 4
                        if (total := node_2.scale) != total:
                            node_2.scale = unpack_f4('<', data, pos - 4)
                    if (node_2.version >= 7 and node_2.flags & 4 != 0):
                        node_3 = new(FILE_REF_20)
                        node_3.version = data[pos]
                        pos += 1
                        if (node_3.version >= 3):
                            end_4 = pos + (32)
                            if not pos <= end_4 <= end: raise Irregular
                            node_3.checksum = data[pos:end_4]
                            pos = end_4
                        node_4 = new(TEXT_13)
                        node_4.len_data, = UNPACK_0(data, pos)
                        pos += 4
                        end_5 = pos + (node_4.len_data)
                        if not pos <= end_5 <= end: raise Irregular
                        node_4.data = data[pos:end_5]
                        pos = end_5
                        node_3.path = node_4
                        if (node_3.version >= 3 or (node_3.version >= 1 and node_3.path.len_data > 0)):
                            node_4 = new(TEXT_13)
                            node_4.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_5 = pos + (node_4.len_data)
                            if not pos <= end_5 <= end: raise Irregular
                            node_4.data = data[pos:end_5]
                            pos = end_5
                            node_3.url = node_4
                        node_2.skin = node_3
                    if (node_2.version >= 8):
                        end_3 = pos + (24)
                        if not pos <= end_3 <= end: raise Irregular
                        node_2.unknown_2 = data[pos:end_3]
                        pos = end_3
                    node_1.body = node_2
                elif True:
                    node_2 = new(SKIPPABLE_21)
                    node_2.key = (node_1.chunk_id)
                    end_3 = pos + (4)
                    if not pos <= end_3 <= end: raise Irregular
                    node_2.magic = data[pos:end_3]
                    pos = end_3
                    if node_2.magic != b'PIKS': raise Irregular
                    node_2.len_body, = UNPACK_0(data, pos)
                    pos += 4
                    end_3 = pos + (node_2.len_body)
                    if not pos <= end_3 <= end: raise Irregular
                    on = (node_2.key)
                    if on == (51384324):
                        origin_3 = pos
                        node_3 = new(UNKNOWN_004_22)
                        node_3.version, node_3.unknown, = UNPACK_23(data, pos)
                        pos += 8
                        if node_3.version > 0: raise Irregular
                        if pos != end_3: raise Irregular
                        node_2.body = node_3
                    elif True:
                        node_2.body = data[pos:end_3]
                        pos = end_3
                    node_1.body = node_2
            item_1 = node_1
            items_1.append(item_1)
            if (budget := budget - 1) < 0: raise Irregular
            if (item_1.chunk_id == 4207599105): break
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(ID_24)
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_13)
        node_0.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        slot.text = node_0
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_25)
    m_next_word_0 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (m_next_word_0 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_13)
        node_0.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        slot.text = node_0
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


