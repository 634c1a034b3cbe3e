# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_genealogy
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_GENEALOGY_0 = gbx_genealogy.GbxGenealogy
TERRAIN_1 = gbx_genealogy.GbxGenealogy.Terrain
UNPACK_2 = Struct('<I').unpack_from
COLUMN_3 = gbx_genealogy.GbxGenealogy.Column
UNPACK_4 = Struct('<i').unpack_from
GENEALOGY_5 = gbx_genealogy.GbxGenealogy.Genealogy
CHUNK_6 = gbx_genealogy.GbxGenealogy.Chunk
SELECTION_7 = gbx_genealogy.GbxGenealogy.Selection
UNPACK_8 = Struct('<iI').unpack_from
ZONES_9 = gbx_genealogy.GbxGenealogy.Zones

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_GENEALOGY_0)
    o._span = r.io, origin, end
    if pos > end: raise Irregular
    o.data = data[pos:end]
    pos = end
    return o, pos


def read_terrain(r, data, pos, end, origin, root):
    o = new(TERRAIN_1)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.num_columns, = UNPACK_2(data, pos)
    pos += 4
    times = (o.num_columns)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.columns = []
    for index_0 in range(times):
        item_0, pos = read_column(r, data, pos, end, origin, root)
        items_0.append(item_0)
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_column(r, data, pos, end, origin, root):
    o = new(COLUMN_3)
    place = len(r.links)
    m_next_word_0 = UNPACK_4(data, pos if pos + 4 <= end else give_way())[0]
    if (m_next_word_0 == -1):
        o.index, = UNPACK_4(data, pos)
        pos += 4
        if not (o.index == -1): raise Irregular
    if (m_next_word_0 != -1):
        o.node, pos = read_genealogy(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_genealogy(r, data, pos, end, origin, root):
    o = new(GENEALOGY_5)
    o.class_id, = UNPACK_2(data, pos)
    pos += 4
    if not (o.class_id == 51499008): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_6)
    o.chunk_id, = UNPACK_2(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (51499009):
            node_0 = new(SELECTION_7)
            node_0.current_index, node_0.direction, = UNPACK_8(data, pos)
            pos += 8
            o.body = node_0
        elif on == (51499010):
            o.body, pos = read_zones(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_zones(r, data, pos, end, origin, root):
    o = new(ZONES_9)
    o.num_zones, = UNPACK_2(data, pos)
    pos += 4
    times = (o.num_zones)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.zones = []
    for index_0 in range(times):
        word, = UNPACK_2(data, pos)
        if word + 4294967296 in r.slots:
            item_0 = r.slots[word + 4294967296]
            pos += 4
        else:
            item_0, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.current_index, o.direction, = UNPACK_8(data, pos)
    pos += 8
    word, = UNPACK_2(data, pos)
    if word + 4294967296 in r.slots:
        o.current_zone = r.slots[word + 4294967296]
        pos += 4
    else:
        o.current_zone, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    return o, pos


