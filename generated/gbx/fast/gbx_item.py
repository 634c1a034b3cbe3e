# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_item
from .. import gbx_waypoint
from mapksy._core.packing import *

UNPACK_0 = Struct('<I').unpack_from
GBX_ITEM_1 = gbx_item.GbxItem
CHUNK_2 = gbx_item.GbxItem.Chunk
PLACEMENT_3 = gbx_item.GbxItem.Placement
OPENING_ID_4 = gbx_common.GbxCommon.OpeningId
TEXT_5 = gbx_common.GbxCommon.Text
ID_6 = gbx_common.GbxCommon.Id
UNPACK_7 = Struct('<fffBBB').unpack_from
UNPACK_8 = Struct('<fff').unpack_from
INLINE_REF_9 = gbx_waypoint.GbxWaypoint.InlineRef
UNPACK_10 = Struct('<i').unpack_from
GBX_WAYPOINT_11 = gbx_waypoint.GbxWaypoint
UNPACK_12 = Struct('<H').unpack_from
UNPACK_13 = Struct('<f').unpack_from
FILE_REF_14 = gbx_common.GbxCommon.FileRef
UNPACK_15 = Struct('<B').unpack_from
SKIPPABLE_16 = gbx_item.GbxItem.Skippable
UNKNOWN_004_17 = gbx_item.GbxItem.Unknown004
UNPACK_18 = Struct('<Ii').unpack_from

def read_item_list(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    links = []
    shared_id = {}
    shared_opening_id = {}
    new = object.__new__
    spend = io.context.spend
    o.num_items, = UNPACK_0(data, pos)
    pos += 4
    items_0 = o.items = []
    times = (o.num_items)
    if not 0 <= times <= end - pos: raise Irregular
    spend(times)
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
                    placement_6 = new(PLACEMENT_3)
                    placement_6.version, = UNPACK_0(data, pos)
                    pos += 4
                    if placement_6.version > 8: raise Irregular
                    word, = UNPACK_0(data, pos)
                    if (opening_id_7 := shared_opening_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        opening_id_7 = new(OPENING_ID_4)
                        next_word_8 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
                        if (next_word_8 == 3):
                            opening_id_7.version, = UNPACK_0(data, pos)
                            pos += 4
                        opening_id_7.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (opening_id_7.word == 1073741824 or opening_id_7.word == 2147483648):
                            text_9 = new(TEXT_5)
                            text_9.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_10 = pos + (text_9.len_data)
                            if not pos <= end_10 <= end: raise Irregular
                            text_9.data = data[pos:end_10]
                            pos = end_10
                            opening_id_7.text = text_9
                        if pos - before == 4: shared_opening_id[word] = opening_id_7
                        links.append(opening_id_7)
                    placement_6.model = opening_id_7
                    word, = UNPACK_0(data, pos)
                    if (id_11 := shared_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        id_11 = new(ID_6)
                        id_11.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (id_11.word == 1073741824 or id_11.word == 2147483648):
                            text_12 = new(TEXT_5)
                            text_12.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_13 = pos + (text_12.len_data)
                            if not pos <= end_13 <= end: raise Irregular
                            text_12.data = data[pos:end_13]
                            pos = end_13
                            id_11.text = text_12
                        if pos - before == 4: shared_id[word] = id_11
                        links.append(id_11)
                    placement_6.collection = id_11
                    word, = UNPACK_0(data, pos)
                    if (id_14 := shared_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        id_14 = new(ID_6)
                        id_14.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (id_14.word == 1073741824 or id_14.word == 2147483648):
                            text_15 = new(TEXT_5)
                            text_15.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_16 = pos + (text_15.len_data)
                            if not pos <= end_16 <= end: raise Irregular
                            text_15.data = data[pos:end_16]
                            pos = end_16
                            id_14.text = text_15
                        if pos - before == 4: shared_id[word] = id_14
                        links.append(id_14)
                    placement_6.author = id_14
                    placement_6.yaw, placement_6.pitch, placement_6.roll, placement_6.cell_x, placement_6.cell_y, placement_6.cell_z, = UNPACK_7(data, pos)
                    if (total := placement_6.yaw + placement_6.pitch + placement_6.roll) != total:
                        placement_6.yaw = unpack_f4('<', data, pos + 0)
                        placement_6.pitch = unpack_f4('<', data, pos + 4)
                        placement_6.roll = unpack_f4('<', data, pos + 8)
                    pos += 15
                    word, = UNPACK_0(data, pos)
                    if (id_17 := shared_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        id_17 = new(ID_6)
                        id_17.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (id_17.word == 1073741824 or id_17.word == 2147483648):
                            text_18 = new(TEXT_5)
                            text_18.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_19 = pos + (text_18.len_data)
                            if not pos <= end_19 <= end: raise Irregular
                            text_18.data = data[pos:end_19]
                            pos = end_19
                            id_17.text = text_18
                        if pos - before == 4: shared_id[word] = id_17
                        links.append(id_17)
                    placement_6.anchor = id_17
                    placement_6.x, placement_6.y, placement_6.z, = UNPACK_8(data, pos)
                    if (total := placement_6.x + placement_6.y + placement_6.z) != total:
                        placement_6.x = unpack_f4('<', data, pos + 0)
                        placement_6.y = unpack_f4('<', data, pos + 4)
                        placement_6.z = unpack_f4('<', data, pos + 8)
                    pos += 12
                    inline_ref_20 = new(INLINE_REF_9)
                    next_word_21 = UNPACK_10(data, pos if pos + 4 <= end else end)[0]
                    if (next_word_21 == -1):
                        inline_ref_20.index, = UNPACK_10(data, pos)
                        pos += 4
                    if (next_word_21 != -1):
                        stream = io
                        stream.seek(pos - 0)
                        gbx_waypoint_22 = GBX_WAYPOINT_11(stream)
                        pos = 0 + stream.pos()
                        links.append(gbx_waypoint_22)
                        inline_ref_20.node = gbx_waypoint_22
                    if getattr(inline_ref_20, 'index', -1) != -1: raise Irregular
                    placement_6.waypoint = inline_ref_20
                    if (placement_6.version < 5):
                        placement_6.unknown_1, = UNPACK_10(data, pos)
                        pos += 4
                    if (placement_6.version >= 4):
                        placement_6.flags, = UNPACK_12(data, pos)
                        pos += 2
                    if (placement_6.version >= 5):
                        placement_6.pivot_x, placement_6.pivot_y, placement_6.pivot_z, = UNPACK_8(data, pos)
                        if (total := placement_6.pivot_x + placement_6.pivot_y + placement_6.pivot_z) != total:
                            placement_6.pivot_x = unpack_f4('<', data, pos + 0)
                            placement_6.pivot_y = unpack_f4('<', data, pos + 4)
                            placement_6.pivot_z = unpack_f4('<', data, pos + 8)
                        pos += 12
                    if (placement_6.version >= 6):
                        placement_6.scale, = UNPACK_13(data, pos)
                        if (total := placement_6.scale) != total:
                            placement_6.scale = unpack_f4('<', data, pos + 0)
                        pos += 4
                    if (placement_6.version >= 7 and placement_6.flags & 4 != 0):
                        file_ref_23 = new(FILE_REF_14)
                        file_ref_23.version, = UNPACK_15(data, pos)
                        pos += 1
                        if (file_ref_23.version >= 3):
                            end_24 = pos + (32)
                            if not pos <= end_24 <= end: raise Irregular
                            file_ref_23.checksum = data[pos:end_24]
                            pos = end_24
                        text_25 = new(TEXT_5)
                        text_25.len_data, = UNPACK_0(data, pos)
                        pos += 4
                        end_26 = pos + (text_25.len_data)
                        if not pos <= end_26 <= end: raise Irregular
                        text_25.data = data[pos:end_26]
                        pos = end_26
                        file_ref_23.path = text_25
                        if (file_ref_23.version >= 3 or (file_ref_23.version >= 1 and file_ref_23.path.len_data > 0)):
                            text_27 = new(TEXT_5)
                            text_27.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_28 = pos + (text_27.len_data)
                            if not pos <= end_28 <= end: raise Irregular
                            text_27.data = data[pos:end_28]
                            pos = end_28
                            file_ref_23.url = text_27
                        placement_6.skin = file_ref_23
                    if (placement_6.version >= 8):
                        end_29 = pos + (24)
                        if not pos <= end_29 <= end: raise Irregular
                        placement_6.unknown_2 = data[pos:end_29]
                        pos = end_29
                    chunk_5.body = placement_6
                elif True:
                    skippable_30 = new(SKIPPABLE_16)
                    skippable_30.key = (chunk_5.chunk_id)
                    end_31 = pos + (4)
                    if not pos <= end_31 <= end: raise Irregular
                    skippable_30.magic = data[pos:end_31]
                    pos = end_31
                    if skippable_30.magic != b'PIKS': raise Irregular
                    skippable_30.len_body, = UNPACK_0(data, pos)
                    pos += 4
                    end_32 = pos + (skippable_30.len_body)
                    if not pos <= end_32 <= end: raise Irregular
                    on = (skippable_30.key)
                    if on == (51384324):
                        origin_34 = pos
                        unknown_004_33 = new(UNKNOWN_004_17)
                        unknown_004_33.version, unknown_004_33.unknown, = UNPACK_18(data, pos)
                        pos += 8
                        if unknown_004_33.version > 0: raise Irregular
                        if pos != end_32: raise Irregular
                        skippable_30.body = unknown_004_33
                    elif True:
                        skippable_30.body = data[pos:end_32]
                        pos = end_32
                    chunk_5.body = skippable_30
            item_4 = chunk_5
            chunks_3.append(item_4)
            if (item_4.chunk_id == 4207599105): break
            spend(1)
        item_1 = gbx_item_2
        items_0.append(item_1)
    if pos > end: raise Irregular
    io.seek(pos)
    o._links = links


