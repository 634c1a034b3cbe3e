# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_item
from .. import gbx_script_metadata
from .. import gbx_waypoint
from mapksy._core.packing import *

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
        gbx_item_2 = new(GBX_ITEM_1)
        gbx_item_2.class_id, = UNPACK_0(data, pos)
        pos += 4
        if not (gbx_item_2.class_id == 51384320): raise Irregular
        chunks_3 = gbx_item_2.chunks = []
        while True:
            chunk_5 = new(CHUNK_2)
            chunk_5.chunk_id, = UNPACK_0(data, pos)
            pos += 4
            if (chunk_5.chunk_id != 4207599105):
                on = (chunk_5.chunk_id)
                if on == (51384322):
                    item_placement_6 = new(ITEM_PLACEMENT_3)
                    item_placement_6.version, = UNPACK_0(data, pos)
                    pos += 4
                    if item_placement_6.version > 8: raise Irregular
                    word, = UNPACK_0(data, pos)
                    if word in links_opening_id:
                        item_placement_6.model = links_opening_id[word]
                        pos += 4
                    else:
                        item_placement_6.model, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                    word, = UNPACK_0(data, pos)
                    if word in links_id:
                        item_placement_6.collection = links_id[word]
                        pos += 4
                    else:
                        item_placement_6.collection, pos = slot_id(data, pos, end, links, links_id, word)
                    word, item_placement_6.yaw, item_placement_6.pitch, item_placement_6.roll, item_placement_6.cell_x, item_placement_6.cell_y, item_placement_6.cell_z = UNPACK_5(data, pos)
                    if word in links_id:
                        item_placement_6.author = links_id[word]
                        pos += 19
                    else:
                        item_placement_6.author, pos = slot_id(data, pos, end, links, links_id, word)
                        item_placement_6.yaw, item_placement_6.pitch, item_placement_6.roll, item_placement_6.cell_x, item_placement_6.cell_y, item_placement_6.cell_z, = UNPACK_4(data, pos)
                        pos += 15
                    if (total := item_placement_6.yaw + item_placement_6.pitch + item_placement_6.roll) != total:
                        item_placement_6.yaw = unpack_f4('<', data, pos - 15)
                        item_placement_6.pitch = unpack_f4('<', data, pos - 11)
                        item_placement_6.roll = unpack_f4('<', data, pos - 7)
                    word, item_placement_6.x, item_placement_6.y, item_placement_6.z = UNPACK_7(data, pos)
                    if word in links_id:
                        item_placement_6.anchor = links_id[word]
                        pos += 16
                    else:
                        item_placement_6.anchor, pos = slot_id(data, pos, end, links, links_id, word)
                        item_placement_6.x, item_placement_6.y, item_placement_6.z, = UNPACK_6(data, pos)
                        pos += 12
                    if (total := item_placement_6.x + item_placement_6.y + item_placement_6.z) != total:
                        item_placement_6.x = unpack_f4('<', data, pos - 12)
                        item_placement_6.y = unpack_f4('<', data, pos - 8)
                        item_placement_6.z = unpack_f4('<', data, pos - 4)
                    inline_ref_7_at = len(links)
                    inline_ref_7 = new(INLINE_REF_8)
                    next_word_8 = UNPACK_9(data, pos if pos + 4 <= end else end)[0]
                    if (next_word_8 == -1):
                        inline_ref_7.index, = UNPACK_9(data, pos)
                        pos += 4
                    if (next_word_8 != -1):
                        gbx_waypoint_9 = new(GBX_WAYPOINT_10)
                        gbx_waypoint_9.class_id, = UNPACK_0(data, pos)
                        pos += 4
                        if not (gbx_waypoint_9.class_id == 771788800 or gbx_waypoint_9.class_id == 51621888): raise Irregular
                        chunks_10 = gbx_waypoint_9.chunks = []
                        while True:
                            chunk_12 = new(CHUNK_11)
                            chunk_12.chunk_id, = UNPACK_0(data, pos)
                            pos += 4
                            if (chunk_12.chunk_id != 4207599105):
                                on = (771788800 + (chunk_12.chunk_id & 4095) if chunk_12.chunk_id >> 12 == 12603 else chunk_12.chunk_id)
                                if on == (771788800):
                                    landmark_13 = new(LANDMARK_12)
                                    landmark_13.version, = UNPACK_0(data, pos)
                                    pos += 4
                                    if landmark_13.version > 2: raise Irregular
                                    if (landmark_13.version == 1):
                                        landmark_13.spawn, = UNPACK_9(data, pos)
                                        pos += 4
                                    if (landmark_13.version >= 2):
                                        text_14 = new(TEXT_13)
                                        text_14.len_data, = UNPACK_0(data, pos)
                                        pos += 4
                                        end_15 = pos + (text_14.len_data)
                                        if not pos <= end_15 <= end: raise Irregular
                                        text_14.data = data[pos:end_15]
                                        pos = end_15
                                        landmark_13.tag = text_14
                                    if (landmark_13.version >= 1):
                                        landmark_13.order, = UNPACK_9(data, pos)
                                        pos += 4
                                    chunk_12.body = landmark_13
                                elif True:
                                    skippable_16 = new(SKIPPABLE_14)
                                    skippable_16.key = (771788800 + (chunk_12.chunk_id & 4095) if chunk_12.chunk_id >> 12 == 12603 else chunk_12.chunk_id)
                                    end_17 = pos + (4)
                                    if not pos <= end_17 <= end: raise Irregular
                                    skippable_16.magic = data[pos:end_17]
                                    pos = end_17
                                    if skippable_16.magic != b'PIKS': raise Irregular
                                    skippable_16.len_body, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_18 = pos + (skippable_16.len_body)
                                    if not pos <= end_18 <= end: raise Irregular
                                    on = (skippable_16.key)
                                    if on == (771788801):
                                        origin_20 = pos
                                        waypoint_metadata_19 = new(WAYPOINT_METADATA_15)
                                        waypoint_metadata_19.version, waypoint_metadata_19.has_metadata, = UNPACK_16(data, pos)
                                        pos += 8
                                        if waypoint_metadata_19.version > 0: raise Irregular
                                        if (waypoint_metadata_19.has_metadata != 0):
                                            stream = io.part(origin_20, end_18)
                                            stream.seek(pos - origin_20)
                                            gbx_script_metadata_21 = GBX_SCRIPT_METADATA_17(stream)
                                            pos = origin_20 + stream.pos()
                                            links.append(gbx_script_metadata_21)
                                            waypoint_metadata_19.metadata = gbx_script_metadata_21
                                        if pos != end_18: raise Irregular
                                        skippable_16.body = waypoint_metadata_19
                                    elif True:
                                        skippable_16.body = data[pos:end_18]
                                        pos = end_18
                                    chunk_12.body = skippable_16
                            item_11 = chunk_12
                            chunks_10.append(item_11)
                            if (budget := budget - 1) < 0: raise Irregular
                            if (item_11.chunk_id == 4207599105): break
                        inline_ref_7.node = gbx_waypoint_9
                    if getattr(inline_ref_7, 'index', -1) != -1:
                        links.insert(inline_ref_7_at, inline_ref_7)
                    item_placement_6.waypoint = inline_ref_7
                    if (item_placement_6.version < 5):
                        item_placement_6.unknown_1, = UNPACK_9(data, pos)
                        pos += 4
                    if (item_placement_6.version >= 4):
                        item_placement_6.flags, = UNPACK_18(data, pos)
                        pos += 2
                    if (item_placement_6.version >= 5):
                        item_placement_6.pivot_x, item_placement_6.pivot_y, item_placement_6.pivot_z, = UNPACK_6(data, pos)
                        pos += 12
                        if (total := item_placement_6.pivot_x + item_placement_6.pivot_y + item_placement_6.pivot_z) != total:
                            item_placement_6.pivot_x = unpack_f4('<', data, pos - 12)
                            item_placement_6.pivot_y = unpack_f4('<', data, pos - 8)
                            item_placement_6.pivot_z = unpack_f4('<', data, pos - 4)
                    if (item_placement_6.version >= 6):
                        item_placement_6.scale, = UNPACK_19(data, pos)
                        pos += 4
                        if (total := item_placement_6.scale) != total:
                            item_placement_6.scale = unpack_f4('<', data, pos - 4)
                    if (item_placement_6.version >= 7 and item_placement_6.flags & 4 != 0):
                        file_ref_22 = new(FILE_REF_20)
                        file_ref_22.version = data[pos]
                        pos += 1
                        if (file_ref_22.version >= 3):
                            end_23 = pos + (32)
                            if not pos <= end_23 <= end: raise Irregular
                            file_ref_22.checksum = data[pos:end_23]
                            pos = end_23
                        text_24 = new(TEXT_13)
                        text_24.len_data, = UNPACK_0(data, pos)
                        pos += 4
                        end_25 = pos + (text_24.len_data)
                        if not pos <= end_25 <= end: raise Irregular
                        text_24.data = data[pos:end_25]
                        pos = end_25
                        file_ref_22.path = text_24
                        if (file_ref_22.version >= 3 or (file_ref_22.version >= 1 and file_ref_22.path.len_data > 0)):
                            text_26 = new(TEXT_13)
                            text_26.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_27 = pos + (text_26.len_data)
                            if not pos <= end_27 <= end: raise Irregular
                            text_26.data = data[pos:end_27]
                            pos = end_27
                            file_ref_22.url = text_26
                        item_placement_6.skin = file_ref_22
                    if (item_placement_6.version >= 8):
                        end_28 = pos + (24)
                        if not pos <= end_28 <= end: raise Irregular
                        item_placement_6.unknown_2 = data[pos:end_28]
                        pos = end_28
                    chunk_5.body = item_placement_6
                elif True:
                    skippable_29 = new(SKIPPABLE_21)
                    skippable_29.key = (chunk_5.chunk_id)
                    end_30 = pos + (4)
                    if not pos <= end_30 <= end: raise Irregular
                    skippable_29.magic = data[pos:end_30]
                    pos = end_30
                    if skippable_29.magic != b'PIKS': raise Irregular
                    skippable_29.len_body, = UNPACK_0(data, pos)
                    pos += 4
                    end_31 = pos + (skippable_29.len_body)
                    if not pos <= end_31 <= end: raise Irregular
                    on = (skippable_29.key)
                    if on == (51384324):
                        origin_33 = pos
                        unknown_004_32 = new(UNKNOWN_004_22)
                        unknown_004_32.version, unknown_004_32.unknown, = UNPACK_23(data, pos)
                        pos += 8
                        if unknown_004_32.version > 0: raise Irregular
                        if pos != end_31: raise Irregular
                        skippable_29.body = unknown_004_32
                    elif True:
                        skippable_29.body = data[pos:end_31]
                        pos = end_31
                    chunk_5.body = skippable_29
            item_4 = chunk_5
            chunks_3.append(item_4)
            if (budget := budget - 1) < 0: raise Irregular
            if (item_4.chunk_id == 4207599105): break
        item_1 = gbx_item_2
        items_0.append(item_1)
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
        text_34 = new(TEXT_13)
        text_34.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_35 = pos + (text_34.len_data)
        if not pos <= end_35 <= end: raise Irregular
        text_34.data = data[pos:end_35]
        pos = end_35
        slot.text = text_34
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_25)
    next_word_36 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (next_word_36 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_37 = new(TEXT_13)
        text_37.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_38 = pos + (text_37.len_data)
        if not pos <= end_38 <= end: raise Irregular
        text_37.data = data[pos:end_38]
        pos = end_38
        slot.text = text_37
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


