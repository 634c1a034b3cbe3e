# Generated from gbx_data_tape.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_data_tape
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_DATA_TAPE_0 = gbx_data_tape.GbxDataTape
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_data_tape.GbxDataTape.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_data_tape.GbxDataTape.Chunk
CONTENT_5 = gbx_data_tape.GbxDataTape.Content
UNPACK_6 = Struct('<IiI').unpack_from
BLOB_7 = gbx_common.GbxCommon.Blob

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_DATA_TAPE_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 151838720): raise Irregular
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
    if (m_can_hold_node_0 and m_next_word_0 == 151838720):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (151838721):
            o.body, pos = read_content(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_content(r, data, pos, end, origin, root):
    o = new(CONTENT_5)
    o.version, o.unknown_1, o.num_unknown_2, = UNPACK_6(data, pos)
    pos += 12
    if o.version > 0: raise Irregular
    times = (o.num_unknown_2)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_2 = [*unpack_from(f'<{times}i', data, pos)]
    pos += times * 4
    o.num_unknown_3, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_unknown_3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_3 = [*unpack_from(f'<{times}i', data, pos)]
    pos += times * 4
    node_0 = new(BLOB_7)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_4 = node_0
    o.unknown_5, = UNPACK_3(data, pos)
    pos += 4
    node_0 = new(BLOB_7)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_6 = node_0
    return o, pos


