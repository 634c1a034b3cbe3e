# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_genealogy
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<I').unpack_from
COLUMN_1 = gbx_genealogy.GbxGenealogy.Column
UNPACK_2 = Struct('<i').unpack_from
GENEALOGY_3 = gbx_genealogy.GbxGenealogy.Genealogy
CHUNK_4 = gbx_genealogy.GbxGenealogy.Chunk
SELECTION_5 = gbx_genealogy.GbxGenealogy.Selection
UNPACK_6 = Struct('<iI').unpack_from
ZONES_7 = gbx_genealogy.GbxGenealogy.Zones
SKIPPED_8 = gbx_common.GbxCommon.Skipped
OPENING_ID_9 = gbx_common.GbxCommon.OpeningId
TEXT_10 = gbx_common.GbxCommon.Text

def read_terrain(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    links_opening_id = {}
    o.num_columns, = UNPACK_0(data, pos)
    pos += 4
    times = (o.num_columns)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.columns = []
    for _ in range(times):
        node_0_at = len(links)
        node_0 = new(COLUMN_1)
        m_next_word_1 = UNPACK_2(data, pos if pos + 4 <= end else end)[0]
        if (m_next_word_1 == -1):
            node_0.index, = UNPACK_2(data, pos)
            pos += 4
            if not (node_0.index == -1): raise Irregular
        if (m_next_word_1 != -1):
            node_1 = new(GENEALOGY_3)
            node_1.class_id, = UNPACK_0(data, pos)
            pos += 4
            if not (node_1.class_id == 51499008): raise Irregular
            items_2 = node_1.chunks = []
            while True:
                node_2 = new(CHUNK_4)
                node_2.chunk_id, = UNPACK_0(data, pos)
                pos += 4
                if (node_2.chunk_id != 4207599105):
                    on = (node_2.chunk_id)
                    if on == (51499009):
                        node_3 = new(SELECTION_5)
                        node_3.current_index, node_3.direction, = UNPACK_6(data, pos)
                        pos += 8
                        node_2.body = node_3
                    elif on == (51499010):
                        node_3 = new(ZONES_7)
                        node_3.num_zones, = UNPACK_0(data, pos)
                        pos += 4
                        times = (node_3.num_zones)
                        budget -= times
                        if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                        items_4 = node_3.zones = []
                        for _ in range(times):
                            word, = UNPACK_0(data, pos)
                            if word in links_opening_id:
                                item_4 = links_opening_id[word]
                                pos += 4
                            else:
                                item_4, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                            items_4.append(item_4)
                        node_3.current_index, node_3.direction, = UNPACK_6(data, pos)
                        pos += 8
                        word, = UNPACK_0(data, pos)
                        if word in links_opening_id:
                            node_3.current_zone = links_opening_id[word]
                            pos += 4
                        else:
                            node_3.current_zone, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                        node_2.body = node_3
                    elif True:
                        node_3 = new(SKIPPED_8)
                        end_4 = pos + (4)
                        if not pos <= end_4 <= end: raise Irregular
                        node_3.magic = data[pos:end_4]
                        pos = end_4
                        if node_3.magic != b'PIKS': raise Irregular
                        node_3.len_body, = UNPACK_0(data, pos)
                        pos += 4
                        end_4 = pos + (node_3.len_body)
                        if not pos <= end_4 <= end: raise Irregular
                        node_3.body = data[pos:end_4]
                        pos = end_4
                        node_2.body = node_3
                item_2 = node_2
                items_2.append(item_2)
                if (budget := budget - 1) < 0: raise Irregular
                if (item_2.chunk_id == 4207599105): break
            node_0.node = node_1
        if getattr(node_0, 'index', -1) != -1:
            links.insert(node_0_at, node_0)
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_9)
    m_next_word_0 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (m_next_word_0 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_10)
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


