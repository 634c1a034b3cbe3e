# Generated from gbx_entity_record.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_entity_record
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_ENTITY_RECORD_0 = gbx_entity_record.GbxEntityRecord
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_entity_record.GbxEntityRecord.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_entity_record.GbxEntityRecord.Chunk
CONTENT_5 = gbx_entity_record.GbxEntityRecord.Content
PLACE_6 = gbx_common.GbxCommon.Place
TIMELINE_7 = gbx_entity_record.GbxEntityRecord.Timeline
UNPACK_8 = Struct('<ii').unpack_from
NOTICE_TYPE_9 = gbx_entity_record.GbxEntityRecord.NoticeType
UNPACK_10 = Struct('<2i').unpack_from
ENTITY_TYPE_11 = gbx_entity_record.GbxEntityRecord.EntityType
UNPACK_12 = Struct('<3i').unpack_from
BLOB_13 = gbx_common.GbxCommon.Blob
ENTITY_14 = gbx_entity_record.GbxEntityRecord.Entity
SAMPLE_15 = gbx_entity_record.GbxEntityRecord.Sample
ENTITY_EVENT_16 = gbx_entity_record.GbxEntityRecord.EntityEvent
UNPACK_17 = Struct('<Ii').unpack_from
NOTICE_18 = gbx_entity_record.GbxEntityRecord.Notice

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_ENTITY_RECORD_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 152170496): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root, p_has_index):
    o = new(REF_2)
    place = len(r.links)
    o.has_index = p_has_index
    m_first_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (not p_has_index) else None
    if (p_has_index or m_first_word_0 == 4294967295):
        o.index, = UNPACK_3(data, pos)
        pos += 4
    m_can_hold_node_0 = (p_has_index and o.index >= 0 and ((end - pos) >= 4))
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and m_next_word_0 == 152170496 if p_has_index else m_first_word_0 != 4294967295):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (152170496):
            o.body, pos = read_content(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_content(r, data, pos, end, origin, root):
    o = new(CONTENT_5)
    o._span = r.io, origin, end
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 11: raise Irregular
    if (o.version <= 4):
        o.plain, pos = read_timeline(r, data, pos, end, origin, root, (o.version))
    if (o.version >= 5):
        o.compressed, pos = for_gbx_media_common.read_zlib_data(r, data, pos, end, origin, None)
    node_0 = new(PLACE_6)
    node_0.offset = ((pos - origin))
    o.compressed_end = node_0
    return o, pos


def read_timeline(r, data, pos, end, origin, root, p_version):
    o = new(TIMELINE_7)
    o.version = p_version
    if (p_version >= 1):
        o.start_time, o.end_time, = UNPACK_8(data, pos)
        pos += 8
    o.num_entity_types, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_entity_types)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.entity_types = []
    for index_0 in range(times):
        item_0, pos = read_entity_type(r, data, pos, end, origin, root)
        items_0.append(item_0)
    if (p_version >= 2):
        o.num_notice_types, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_notice_types)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.notice_types = []
        for index_0 in range(times):
            node_0 = new(NOTICE_TYPE_9)
            node_0.version = (p_version)
            times = (2)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown = [*UNPACK_10(data, pos)]
            pos += times * 4
            if (node_0.version >= 4):
                node_0.state_class_id, = UNPACK_1(data, pos)
                pos += 4
            item_0 = node_0
            items_0.append(item_0)
    o.has_entities = data[pos]
    pos += 1
    if (o.has_entities != 0):
        items_0 = o.entities = []
        while True:
            item_0, pos = read_entity(r, data, pos, end, origin, root, (p_version))
            items_0.append(item_0)
            if (item_0.has_next == 0): break
            r.left -= 1
            if r.left < 0: raise Irregular
    if (p_version >= 3):
        items_0 = o.notices = []
        while True:
            item_0, pos = read_notice(r, data, pos, end, origin, root)
            items_0.append(item_0)
            if (item_0.is_present == 0): break
            r.left -= 1
            if r.left < 0: raise Irregular
    return o, pos


def read_entity_type(r, data, pos, end, origin, root):
    o = new(ENTITY_TYPE_11)
    o.state_class_id, = UNPACK_1(data, pos)
    pos += 4
    times = (3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_1 = [*UNPACK_12(data, pos)]
    pos += times * 4
    node_0 = new(BLOB_13)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_2 = node_0
    o.unknown_3, = UNPACK_3(data, pos)
    pos += 4
    return o, pos


def read_entity(r, data, pos, end, origin, root, p_version):
    o = new(ENTITY_14)
    o.version = p_version
    o.type_index, = UNPACK_1(data, pos)
    pos += 4
    times = (3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown = [*UNPACK_12(data, pos)]
    pos += times * 4
    items_0 = o.samples = []
    while True:
        item_0, pos = read_sample(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.is_present == 0): break
        r.left -= 1
        if r.left < 0: raise Irregular
    o.has_next = data[pos]
    pos += 1
    if (p_version >= 2):
        items_0 = o.events = []
        while True:
            item_0, pos = read_entity_event(r, data, pos, end, origin, root)
            items_0.append(item_0)
            if (item_0.is_present == 0): break
            r.left -= 1
            if r.left < 0: raise Irregular
    return o, pos


def read_sample(r, data, pos, end, origin, root):
    o = new(SAMPLE_15)
    o.is_present = data[pos]
    pos += 1
    if (o.is_present != 0):
        o.time, = UNPACK_3(data, pos)
        pos += 4
        node_0 = new(BLOB_13)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.state = node_0
    return o, pos


def read_entity_event(r, data, pos, end, origin, root):
    o = new(ENTITY_EVENT_16)
    o.is_present = data[pos]
    pos += 1
    if (o.is_present != 0):
        o.type_index, o.time, = UNPACK_17(data, pos)
        pos += 8
        node_0 = new(BLOB_13)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.state = node_0
    return o, pos


def read_notice(r, data, pos, end, origin, root):
    o = new(NOTICE_18)
    o.is_present = data[pos]
    pos += 1
    if (o.is_present != 0):
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown = [*UNPACK_10(data, pos)]
        pos += times * 4
        node_0 = new(BLOB_13)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.state = node_0
    return o, pos


