# Generated from gbx_parameters.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_parameters
from mapksy._kaitai.packing import *

for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')

GBX_PARAMETERS_0 = gbx_parameters.GbxParameters
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_parameters.GbxParameters.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_parameters.GbxParameters.Chunk
UNKNOWN_000_5 = gbx_parameters.GbxParameters.Unknown000
UNPACK_6 = Struct('<8i').unpack_from
UNKNOWN_002_7 = gbx_parameters.GbxParameters.Unknown002
UNPACK_8 = Struct('<3i').unpack_from
UNPACK_9 = Struct('<3f').unpack_from
UNPACK_10 = Struct('<10i').unpack_from
UNKNOWN_003_11 = gbx_parameters.GbxParameters.Unknown003
UNPACK_12 = Struct('<if').unpack_from
UNPACK_13 = Struct('<4i').unpack_from
MEDALS_14 = gbx_parameters.GbxParameters.Medals
UNPACK_15 = Struct('<iiiiI').unpack_from
UNKNOWN_005_16 = gbx_parameters.GbxParameters.Unknown005
UNKNOWN_006_17 = gbx_parameters.GbxParameters.Unknown006
UNKNOWN_007_18 = gbx_parameters.GbxParameters.Unknown007
STUNTS_19 = gbx_parameters.GbxParameters.Stunts
UNPACK_20 = Struct('<ii').unpack_from
SKIPPABLE_21 = gbx_parameters.GbxParameters.Skippable
TIPS_22 = gbx_parameters.GbxParameters.Tips
TEXT_23 = gbx_common.GbxCommon.Text
GOALS_24 = gbx_parameters.GbxParameters.Goals
UNPACK_25 = Struct('<iiiiii').unpack_from
VALIDATION_26 = gbx_parameters.GbxParameters.Validation
MAP_TYPE_27 = gbx_parameters.GbxParameters.MapType
WRAPPED_VALIDATION_28 = gbx_parameters.GbxParameters.WrappedValidation
UNPACK_29 = Struct('<II').unpack_from
VALIDATION_CONTENT_30 = gbx_parameters.GbxParameters.ValidationContent

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_PARAMETERS_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50704384 or o.class_id == 604028928): raise Irregular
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
    if (m_can_hold_node_0 and (m_next_word_0 == 50704384 or m_next_word_0 == 604028928)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id)
        if on == (50704384):
            node_0 = new(UNKNOWN_000_5)
            times = (8)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown = [*UNPACK_6(data, pos)]
            pos += times * 4
            o.body = node_0
        elif on == (50704385):
            o.body, pos = read_tips(r, data, pos, end, origin, root)
        elif on == (50704386):
            node_0 = new(UNKNOWN_002_7)
            times = (3)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_1 = [*UNPACK_8(data, pos)]
            pos += times * 4
            times = (3)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_2 = [*UNPACK_9(data, pos)]
            if (total := sum(node_0.unknown_2)) != total: node_0.unknown_2 = unpack_f4s('<', data, pos, times)
            pos += times * 4
            times = (10)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_3 = [*UNPACK_10(data, pos)]
            pos += times * 4
            o.body = node_0
        elif on == (50704387):
            node_0 = new(UNKNOWN_003_11)
            node_0.unknown_1, node_0.unknown_2, = UNPACK_12(data, pos)
            pos += 8
            if (total := node_0.unknown_2) != total:
                node_0.unknown_2 = unpack_f4('<', data, pos - 4)
            times = (4)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_3 = [*UNPACK_13(data, pos)]
            pos += times * 4
            o.body = node_0
        elif on == (50704388):
            node_0 = new(MEDALS_14)
            node_0.bronze_time, node_0.silver_time, node_0.gold_time, node_0.author_time, node_0.unknown, = UNPACK_15(data, pos)
            pos += 20
            o.body = node_0
        elif on == (50704389):
            node_0 = new(UNKNOWN_005_16)
            times = (3)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown = [*UNPACK_8(data, pos)]
            pos += times * 4
            o.body = node_0
        elif on == (50704390):
            node_0 = new(UNKNOWN_006_17)
            node_0.num_unknowns, = UNPACK_1(data, pos)
            pos += 4
            times = (node_0.num_unknowns)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknowns = [*unpack_from(f'<{times}I', data, pos)]
            pos += times * 4
            o.body = node_0
        elif on == (50704391):
            node_0 = new(UNKNOWN_007_18)
            node_0.unknown, = UNPACK_1(data, pos)
            pos += 4
            o.body = node_0
        elif on == (50704392):
            node_0 = new(STUNTS_19)
            node_0.time_limit, node_0.author_score, = UNPACK_20(data, pos)
            pos += 8
            o.body = node_0
        elif on == (50704397):
            o.body, pos = read_validation(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_21)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50704394):
        origin_0 = pos
        node_0, pos = read_goals(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50704398):
        origin_0 = pos
        node_0, pos = read_map_type(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50704399):
        origin_0 = pos
        node_0, pos = read_wrapped_validation(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_tips(r, data, pos, end, origin, root):
    o = new(TIPS_22)
    times = (4)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.tips = []
    for index_0 in range(times):
        node_0 = new(TEXT_23)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_goals(r, data, pos, end, origin, root):
    o = new(GOALS_24)
    node_0 = new(TEXT_23)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.tip = node_0
    o.bronze_time, o.silver_time, o.gold_time, o.author_time, o.time_limit, o.author_score, = UNPACK_25(data, pos)
    pos += 24
    return o, pos


def read_validation(r, data, pos, end, origin, root):
    o = new(VALIDATION_26)
    o.ghost, pos = for_gbx_ghost.read_ref(r, data, pos, end, origin, None, (True))
    return o, pos


def read_map_type(r, data, pos, end, origin, root):
    o = new(MAP_TYPE_27)
    node_0 = new(TEXT_23)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.map_type = node_0
    node_0 = new(TEXT_23)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.map_style = node_0
    o.is_validated, = UNPACK_1(data, pos)
    pos += 4
    return o, pos


def read_wrapped_validation(r, data, pos, end, origin, root):
    o = new(WRAPPED_VALIDATION_28)
    o.reserved, o.len_content, = UNPACK_29(data, pos)
    pos += 8
    end_0 = pos + (o.len_content)
    if not pos <= end_0 <= end: raise Irregular
    origin_0 = pos
    node_0, pos = read_validation_content(r, data, pos, end_0, origin_0, root)
    if pos != end_0: raise Irregular
    node_0._span = r.io, origin_0, end_0
    o.content = node_0
    return o, pos


def read_validation_content(r, data, pos, end, origin, root):
    o = new(VALIDATION_CONTENT_30)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.ghost, pos = for_gbx_ghost.read_ref(r, data, pos, end, origin, None, (False))
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


