# Generated from gbx_parameters.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_ghost
from .. import gbx_parameters
from mapksy._core.packing import *

UNPACK_0 = Struct('<I').unpack_from
CHUNK_1 = gbx_parameters.GbxParameters.Chunk
UNKNOWN_000_2 = gbx_parameters.GbxParameters.Unknown000
TIPS_3 = gbx_parameters.GbxParameters.Tips
TEXT_4 = gbx_common.GbxCommon.Text
UNKNOWN_002_5 = gbx_parameters.GbxParameters.Unknown002
UNPACK_6 = Struct('<f').unpack_from
UNKNOWN_003_7 = gbx_parameters.GbxParameters.Unknown003
UNPACK_8 = Struct('<if').unpack_from
MEDALS_9 = gbx_parameters.GbxParameters.Medals
UNPACK_10 = Struct('<iiiiI').unpack_from
UNKNOWN_005_11 = gbx_parameters.GbxParameters.Unknown005
UNKNOWN_006_12 = gbx_parameters.GbxParameters.Unknown006
UNKNOWN_007_13 = gbx_parameters.GbxParameters.Unknown007
STUNTS_14 = gbx_parameters.GbxParameters.Stunts
UNPACK_15 = Struct('<ii').unpack_from
VALIDATION_16 = gbx_parameters.GbxParameters.Validation
REF_17 = gbx_ghost.GbxGhost.Ref
UNPACK_18 = Struct('<i').unpack_from
GBX_GHOST_19 = gbx_ghost.GbxGhost
SKIPPABLE_20 = gbx_parameters.GbxParameters.Skippable
GOALS_21 = gbx_parameters.GbxParameters.Goals
UNPACK_22 = Struct('<iiiiii').unpack_from
MAP_TYPE_23 = gbx_parameters.GbxParameters.MapType
WRAPPED_VALIDATION_24 = gbx_parameters.GbxParameters.WrappedValidation
UNPACK_25 = Struct('<II').unpack_from
VALIDATION_CONTENT_26 = gbx_parameters.GbxParameters.ValidationContent
ID_27 = gbx_common.GbxCommon.Id
OPENING_ID_28 = gbx_common.GbxCommon.OpeningId

def read_root(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    links_id = {}
    links_opening_id = {}
    o.class_id, = UNPACK_0(data, pos)
    pos += 4
    if not (o.class_id == 50704384 or o.class_id == 604028928): raise Irregular
    chunks_0 = o.chunks = []
    while True:
        chunk_2 = new(CHUNK_1)
        chunk_2.chunk_id, = UNPACK_0(data, pos)
        pos += 4
        if (chunk_2.chunk_id != 4207599105):
            on = (50704384 + (chunk_2.chunk_id & 4095) if chunk_2.chunk_id >> 12 == 147468 else chunk_2.chunk_id)
            if on == (50704384):
                unknown_000_3 = new(UNKNOWN_000_2)
                times = (8)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_000_3.unknown = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                chunk_2.body = unknown_000_3
            elif on == (50704385):
                tips_4 = new(TIPS_3)
                times = (4)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                tips_5 = tips_4.tips = []
                for _ in range(times):
                    text_7 = new(TEXT_4)
                    text_7.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_8 = pos + (text_7.len_data)
                    if not pos <= end_8 <= end: raise Irregular
                    text_7.data = data[pos:end_8]
                    pos = end_8
                    item_6 = text_7
                    tips_5.append(item_6)
                chunk_2.body = tips_4
            elif on == (50704386):
                unknown_002_9 = new(UNKNOWN_002_5)
                times = (3)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_002_9.unknown_1 = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                times = (3)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_2_10 = unknown_002_9.unknown_2 = []
                for _ in range(times):
                    item_11, = UNPACK_6(data, pos)
                    pos += 4
                    if (total := item_11) != total:
                        item_11 = unpack_f4('<', data, pos - 4)
                    unknown_2_10.append(item_11)
                times = (10)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_002_9.unknown_3 = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                chunk_2.body = unknown_002_9
            elif on == (50704387):
                unknown_003_12 = new(UNKNOWN_003_7)
                unknown_003_12.unknown_1, unknown_003_12.unknown_2, = UNPACK_8(data, pos)
                pos += 8
                if (total := unknown_003_12.unknown_2) != total:
                    unknown_003_12.unknown_2 = unpack_f4('<', data, pos - 4)
                times = (4)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_003_12.unknown_3 = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                chunk_2.body = unknown_003_12
            elif on == (50704388):
                medals_13 = new(MEDALS_9)
                medals_13.bronze_time, medals_13.silver_time, medals_13.gold_time, medals_13.author_time, medals_13.unknown, = UNPACK_10(data, pos)
                pos += 20
                chunk_2.body = medals_13
            elif on == (50704389):
                unknown_005_14 = new(UNKNOWN_005_11)
                times = (3)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_005_14.unknown = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                chunk_2.body = unknown_005_14
            elif on == (50704390):
                unknown_006_15 = new(UNKNOWN_006_12)
                unknown_006_15.num_unknowns, = UNPACK_0(data, pos)
                pos += 4
                times = (unknown_006_15.num_unknowns)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                unknown_006_15.unknowns = list(unpack_from(f'<{times}I', data, pos))
                pos += times * 4
                chunk_2.body = unknown_006_15
            elif on == (50704391):
                unknown_007_16 = new(UNKNOWN_007_13)
                unknown_007_16.unknown, = UNPACK_0(data, pos)
                pos += 4
                chunk_2.body = unknown_007_16
            elif on == (50704392):
                stunts_17 = new(STUNTS_14)
                stunts_17.time_limit, stunts_17.author_score, = UNPACK_15(data, pos)
                pos += 8
                chunk_2.body = stunts_17
            elif on == (50704397):
                validation_18 = new(VALIDATION_16)
                ref_19_at = len(links)
                ref_19 = new(REF_17)
                ref_19.has_index = (True)
                first_word_20 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (not ref_19.has_index) else None
                if (ref_19.has_index or first_word_20 == 4294967295):
                    ref_19.index, = UNPACK_18(data, pos)
                    pos += 4
                can_hold_node_21 = (ref_19.has_index and ref_19.index >= 0 and ((end - 0) - (pos - 0) >= 4))
                next_word_22 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_21) else None
                if (can_hold_node_21 and (next_word_22 == 50929664 or next_word_22 == 604090368) if ref_19.has_index else first_word_20 != 4294967295):
                    stream = io
                    stream.seek(pos - 0)
                    gbx_ghost_23 = GBX_GHOST_19((ref_19.has_index), stream)
                    pos = 0 + stream.pos()
                    links.append(gbx_ghost_23)
                    ref_19.node = gbx_ghost_23
                if getattr(ref_19, 'index', -1) != -1:
                    links.insert(ref_19_at, ref_19)
                validation_18.ghost = ref_19
                chunk_2.body = validation_18
            elif True:
                skippable_24 = new(SKIPPABLE_20)
                skippable_24.key = (50704384 + (chunk_2.chunk_id & 4095) if chunk_2.chunk_id >> 12 == 147468 else chunk_2.chunk_id)
                end_25 = pos + (4)
                if not pos <= end_25 <= end: raise Irregular
                skippable_24.magic = data[pos:end_25]
                pos = end_25
                if skippable_24.magic != b'PIKS': raise Irregular
                skippable_24.len_body, = UNPACK_0(data, pos)
                pos += 4
                end_26 = pos + (skippable_24.len_body)
                if not pos <= end_26 <= end: raise Irregular
                on = (skippable_24.key)
                if on == (50704394):
                    origin_28 = pos
                    goals_27 = new(GOALS_21)
                    text_29 = new(TEXT_4)
                    text_29.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_30 = pos + (text_29.len_data)
                    if not pos <= end_30 <= end_26: raise Irregular
                    text_29.data = data[pos:end_30]
                    pos = end_30
                    goals_27.tip = text_29
                    goals_27.bronze_time, goals_27.silver_time, goals_27.gold_time, goals_27.author_time, goals_27.time_limit, goals_27.author_score, = UNPACK_22(data, pos)
                    pos += 24
                    if pos != end_26: raise Irregular
                    skippable_24.body = goals_27
                elif on == (50704398):
                    origin_32 = pos
                    map_type_31 = new(MAP_TYPE_23)
                    text_33 = new(TEXT_4)
                    text_33.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_34 = pos + (text_33.len_data)
                    if not pos <= end_34 <= end_26: raise Irregular
                    text_33.data = data[pos:end_34]
                    pos = end_34
                    map_type_31.map_type = text_33
                    text_35 = new(TEXT_4)
                    text_35.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_36 = pos + (text_35.len_data)
                    if not pos <= end_36 <= end_26: raise Irregular
                    text_35.data = data[pos:end_36]
                    pos = end_36
                    map_type_31.map_style = text_35
                    map_type_31.is_validated, = UNPACK_0(data, pos)
                    pos += 4
                    if pos != end_26: raise Irregular
                    skippable_24.body = map_type_31
                elif on == (50704399):
                    origin_38 = pos
                    wrapped_validation_37 = new(WRAPPED_VALIDATION_24)
                    wrapped_validation_37.reserved, wrapped_validation_37.len_content, = UNPACK_25(data, pos)
                    pos += 8
                    end_39 = pos + (wrapped_validation_37.len_content)
                    if not pos <= end_39 <= end_26: raise Irregular
                    origin_41 = pos
                    links_42 = []
                    links_42_id = {}
                    links_42_opening_id = {}
                    validation_content_40 = new(VALIDATION_CONTENT_26)
                    ref_43_at = len(links_42)
                    ref_43 = new(REF_17)
                    ref_43.has_index = (False)
                    first_word_44 = UNPACK_0(data, pos if pos + 4 <= end_39 else end)[0] if (not ref_43.has_index) else None
                    if (ref_43.has_index or first_word_44 == 4294967295):
                        ref_43.index, = UNPACK_18(data, pos)
                        pos += 4
                    can_hold_node_45 = (ref_43.has_index and ref_43.index >= 0 and ((end_39 - origin_41) - (pos - origin_41) >= 4))
                    next_word_46 = UNPACK_0(data, pos if pos + 4 <= end_39 else end)[0] if (can_hold_node_45) else None
                    if (can_hold_node_45 and (next_word_46 == 50929664 or next_word_46 == 604090368) if ref_43.has_index else first_word_44 != 4294967295):
                        stream = io.part(origin_41, end_39)
                        stream.seek(pos - origin_41)
                        gbx_ghost_47 = GBX_GHOST_19((ref_43.has_index), stream)
                        pos = origin_41 + stream.pos()
                        links_42.append(gbx_ghost_47)
                        ref_43.node = gbx_ghost_47
                    if getattr(ref_43, 'index', -1) != -1:
                        links_42.insert(ref_43_at, ref_43)
                    validation_content_40.ghost = ref_43
                    validation_content_40._links = links_42
                    if links_42: links.append(validation_content_40)
                    if pos != end_39: raise Irregular
                    wrapped_validation_37.content = validation_content_40
                    if pos != end_26: raise Irregular
                    skippable_24.body = wrapped_validation_37
                elif True:
                    skippable_24.body = data[pos:end_26]
                    pos = end_26
                chunk_2.body = skippable_24
        item_1 = chunk_2
        chunks_0.append(item_1)
        if (budget := budget - 1) < 0: raise Irregular
        if (item_1.chunk_id == 4207599105): break
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(ID_27)
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_48 = new(TEXT_4)
        text_48.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_49 = pos + (text_48.len_data)
        if not pos <= end_49 <= end: raise Irregular
        text_48.data = data[pos:end_49]
        pos = end_49
        slot.text = text_48
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_28)
    next_word_50 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (next_word_50 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_51 = new(TEXT_4)
        text_51.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_52 = pos + (text_51.len_data)
        if not pos <= end_52 <= end: raise Irregular
        text_51.data = data[pos:end_52]
        pos = end_52
        slot.text = text_51
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


