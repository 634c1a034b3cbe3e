# Generated from gbx_object_record.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_object_record
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_OBJECT_RECORD_0 = gbx_object_record.GbxObjectRecord
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_object_record.GbxObjectRecord.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_object_record.GbxObjectRecord.Chunk
CONTENT_5 = gbx_object_record.GbxObjectRecord.Content
UNPACK_6 = Struct('<II').unpack_from
OBJECT_SAMPLE_7 = gbx_object_record.GbxObjectRecord.ObjectSample
UNPACK_8 = Struct('<10i').unpack_from
RECORDED_OBJECT_9 = gbx_object_record.GbxObjectRecord.RecordedObject
UNPACK_10 = Struct('<5i').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_OBJECT_RECORD_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 52068352): raise Irregular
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
    if (m_can_hold_node_0 and m_next_word_0 == 52068352):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (52068352):
            o.body, pos = read_content(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_content(r, data, pos, end, origin, root):
    o = new(CONTENT_5)
    o.version, o.num_samples, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_samples)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.samples = []
    for index_0 in range(times):
        node_0 = new(OBJECT_SAMPLE_7)
        times = (10)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        node_0.unknown = [*UNPACK_8(data, pos)]
        pos += times * 4
        item_0 = node_0
        items_0.append(item_0)
    o.num_objects, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_objects)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.objects = []
    for index_0 in range(times):
        node_0 = new(RECORDED_OBJECT_9)
        times = (5)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        node_0.unknown = [*UNPACK_10(data, pos)]
        pos += times * 4
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


