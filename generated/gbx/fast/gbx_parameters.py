# Generated from gbx_parameters.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_ghost
from .. import gbx_parameters
from mapksy._kaitai.packing import *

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
    items_0 = o.chunks = []
    while True:
        node_0 = new(CHUNK_1)
        node_0.chunk_id, = UNPACK_0(data, pos)
        pos += 4
        if (node_0.chunk_id != 4207599105):
            on = (50704384 + (node_0.chunk_id & 4095) if node_0.chunk_id >> 12 == 147468 else node_0.chunk_id)
            if on == (50704384):
                node_1 = new(UNKNOWN_000_2)
                times = (8)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                node_1.unknown = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                node_0.body = node_1
            elif on == (50704385):
                node_1 = new(TIPS_3)
                times = (4)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                items_2 = node_1.tips = []
                for _ in range(times):
                    node_2 = new(TEXT_4)
                    node_2.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_3 = pos + (node_2.len_data)
                    if not pos <= end_3 <= end: raise Irregular
                    node_2.data = data[pos:end_3]
                    pos = end_3
                    item_2 = node_2
                    items_2.append(item_2)
                node_0.body = node_1
            elif on == (50704386):
                node_1 = new(UNKNOWN_002_5)
                times = (3)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                node_1.unknown_1 = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                times = (3)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                items_2 = node_1.unknown_2 = []
                for _ in range(times):
                    item_2, = UNPACK_6(data, pos)
                    pos += 4
                    if (total := item_2) != total:
                        item_2 = unpack_f4('<', data, pos - 4)
                    items_2.append(item_2)
                times = (10)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                node_1.unknown_3 = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                node_0.body = node_1
            elif on == (50704387):
                node_1 = new(UNKNOWN_003_7)
                node_1.unknown_1, node_1.unknown_2, = UNPACK_8(data, pos)
                pos += 8
                if (total := node_1.unknown_2) != total:
                    node_1.unknown_2 = unpack_f4('<', data, pos - 4)
                times = (4)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                node_1.unknown_3 = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                node_0.body = node_1
            elif on == (50704388):
                node_1 = new(MEDALS_9)
                node_1.bronze_time, node_1.silver_time, node_1.gold_time, node_1.author_time, node_1.unknown, = UNPACK_10(data, pos)
                pos += 20
                node_0.body = node_1
            elif on == (50704389):
                node_1 = new(UNKNOWN_005_11)
                times = (3)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                node_1.unknown = list(unpack_from(f'<{times}i', data, pos))
                pos += times * 4
                node_0.body = node_1
            elif on == (50704390):
                node_1 = new(UNKNOWN_006_12)
                node_1.num_unknowns, = UNPACK_0(data, pos)
                pos += 4
                times = (node_1.num_unknowns)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                node_1.unknowns = list(unpack_from(f'<{times}I', data, pos))
                pos += times * 4
                node_0.body = node_1
            elif on == (50704391):
                node_1 = new(UNKNOWN_007_13)
                node_1.unknown, = UNPACK_0(data, pos)
                pos += 4
                node_0.body = node_1
            elif on == (50704392):
                node_1 = new(STUNTS_14)
                node_1.time_limit, node_1.author_score, = UNPACK_15(data, pos)
                pos += 8
                node_0.body = node_1
            elif on == (50704397):
                node_1 = new(VALIDATION_16)
                node_2_at = len(links)
                node_2 = new(REF_17)
                node_2.has_index = (True)
                m_first_word_3 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (not node_2.has_index) else None
                if (node_2.has_index or m_first_word_3 == 4294967295):
                    node_2.index, = UNPACK_18(data, pos)
                    pos += 4
                m_can_hold_node_3 = (node_2.has_index and node_2.index >= 0 and ((end - 0) - (pos - 0) >= 4))
                m_next_word_3 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (m_can_hold_node_3) else None
                if (m_can_hold_node_3 and (m_next_word_3 == 50929664 or m_next_word_3 == 604090368) if node_2.has_index else m_first_word_3 != 4294967295):
                    stream = io
                    stream.seek(pos - 0)
                    node_3 = GBX_GHOST_19((node_2.has_index), stream)
                    pos = 0 + stream.pos()
                    links.append(node_3)
                    node_2.node = node_3
                if getattr(node_2, 'index', -1) != -1:
                    links.insert(node_2_at, node_2)
                node_1.ghost = node_2
                node_0.body = node_1
            elif True:
                node_1 = new(SKIPPABLE_20)
                node_1.key = (50704384 + (node_0.chunk_id & 4095) if node_0.chunk_id >> 12 == 147468 else node_0.chunk_id)
                end_2 = pos + (4)
                if not pos <= end_2 <= end: raise Irregular
                node_1.magic = data[pos:end_2]
                pos = end_2
                if node_1.magic != b'PIKS': raise Irregular
                node_1.len_body, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_body)
                if not pos <= end_2 <= end: raise Irregular
                on = (node_1.key)
                if on == (50704394):
                    origin_2 = pos
                    node_2 = new(GOALS_21)
                    node_3 = new(TEXT_4)
                    node_3.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_4 = pos + (node_3.len_data)
                    if not pos <= end_4 <= end_2: raise Irregular
                    node_3.data = data[pos:end_4]
                    pos = end_4
                    node_2.tip = node_3
                    node_2.bronze_time, node_2.silver_time, node_2.gold_time, node_2.author_time, node_2.time_limit, node_2.author_score, = UNPACK_22(data, pos)
                    pos += 24
                    if pos != end_2: raise Irregular
                    node_1.body = node_2
                elif on == (50704398):
                    origin_2 = pos
                    node_2 = new(MAP_TYPE_23)
                    node_3 = new(TEXT_4)
                    node_3.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_4 = pos + (node_3.len_data)
                    if not pos <= end_4 <= end_2: raise Irregular
                    node_3.data = data[pos:end_4]
                    pos = end_4
                    node_2.map_type = node_3
                    node_3 = new(TEXT_4)
                    node_3.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_4 = pos + (node_3.len_data)
                    if not pos <= end_4 <= end_2: raise Irregular
                    node_3.data = data[pos:end_4]
                    pos = end_4
                    node_2.map_style = node_3
                    node_2.is_validated, = UNPACK_0(data, pos)
                    pos += 4
                    if pos != end_2: raise Irregular
                    node_1.body = node_2
                elif on == (50704399):
                    origin_2 = pos
                    node_2 = new(WRAPPED_VALIDATION_24)
                    node_2.reserved, node_2.len_content, = UNPACK_25(data, pos)
                    pos += 8
                    end_3 = pos + (node_2.len_content)
                    if not pos <= end_3 <= end_2: raise Irregular
                    origin_3 = pos
                    links_3 = []
                    links_3_id = {}
                    links_3_opening_id = {}
                    node_3 = new(VALIDATION_CONTENT_26)
                    node_4_at = len(links_3)
                    node_4 = new(REF_17)
                    node_4.has_index = (False)
                    m_first_word_5 = UNPACK_0(data, pos if pos + 4 <= end_3 else end)[0] if (not node_4.has_index) else None
                    if (node_4.has_index or m_first_word_5 == 4294967295):
                        node_4.index, = UNPACK_18(data, pos)
                        pos += 4
                    m_can_hold_node_5 = (node_4.has_index and node_4.index >= 0 and ((end_3 - origin_3) - (pos - origin_3) >= 4))
                    m_next_word_5 = UNPACK_0(data, pos if pos + 4 <= end_3 else end)[0] if (m_can_hold_node_5) else None
                    if (m_can_hold_node_5 and (m_next_word_5 == 50929664 or m_next_word_5 == 604090368) if node_4.has_index else m_first_word_5 != 4294967295):
                        stream = io.part(origin_3, end_3)
                        stream.seek(pos - origin_3)
                        node_5 = GBX_GHOST_19((node_4.has_index), stream)
                        pos = origin_3 + stream.pos()
                        links_3.append(node_5)
                        node_4.node = node_5
                    if getattr(node_4, 'index', -1) != -1:
                        links_3.insert(node_4_at, node_4)
                    node_3.ghost = node_4
                    node_3._links = links_3
                    if links_3: links.append(node_3)
                    if pos != end_3: raise Irregular
                    node_2.content = node_3
                    if pos != end_2: raise Irregular
                    node_1.body = node_2
                elif True:
                    node_1.body = data[pos:end_2]
                    pos = end_2
                node_0.body = node_1
        item_0 = node_0
        items_0.append(item_0)
        if (budget := budget - 1) < 0: raise Irregular
        if (item_0.chunk_id == 4207599105): break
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
        node_0 = new(TEXT_4)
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
    slot = new(OPENING_ID_28)
    m_next_word_0 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (m_next_word_0 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_4)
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


