# Generated from gbx_collector_list.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_collector_list
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_COLLECTOR_LIST_0 = gbx_collector_list.GbxCollectorList
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_collector_list.GbxCollectorList.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_collector_list.GbxCollectorList.Chunk
STOCK_5 = gbx_collector_list.GbxCollectorList.Stock
PIECE_6 = gbx_collector_list.GbxCollectorList.Piece

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_COLLECTOR_LIST_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50442240 or o.class_id == 604225536): raise Irregular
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
    if (m_can_hold_node_0 and (m_next_word_0 == 50442240 or m_next_word_0 == 604225536)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50442240 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147516 else o.chunk_id)
        if on == (50442240):
            o.body, pos = read_stock(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_stock(r, data, pos, end, origin, root):
    o = new(STOCK_5)
    o.num_pieces, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_pieces)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.pieces = []
    for index_0 in range(times):
        item_0, pos = read_piece(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_piece(r, data, pos, end, origin, root):
    o = new(PIECE_6)
    o.model, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    o.count, = UNPACK_3(data, pos)
    pos += 4
    return o, pos


