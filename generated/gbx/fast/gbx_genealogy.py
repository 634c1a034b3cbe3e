# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_genealogy
from mapksy._core.packing import *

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
    columns_0 = o.columns = []
    for _ in range(times):
        column_2_at = len(links)
        column_2 = new(COLUMN_1)
        next_word_3 = UNPACK_2(data, pos if pos + 4 <= end else end)[0]
        if (next_word_3 == -1):
            column_2.index, = UNPACK_2(data, pos)
            pos += 4
            if not (column_2.index == -1): raise Irregular
        if (next_word_3 != -1):
            genealogy_4 = new(GENEALOGY_3)
            genealogy_4.class_id, = UNPACK_0(data, pos)
            pos += 4
            if not (genealogy_4.class_id == 51499008): raise Irregular
            chunks_5 = genealogy_4.chunks = []
            while True:
                chunk_7 = new(CHUNK_4)
                chunk_7.chunk_id, = UNPACK_0(data, pos)
                pos += 4
                if (chunk_7.chunk_id != 4207599105):
                    on = (chunk_7.chunk_id)
                    if on == (51499009):
                        selection_8 = new(SELECTION_5)
                        selection_8.current_index, selection_8.direction, = UNPACK_6(data, pos)
                        pos += 8
                        chunk_7.body = selection_8
                    elif on == (51499010):
                        zones_9 = new(ZONES_7)
                        zones_9.num_zones, = UNPACK_0(data, pos)
                        pos += 4
                        times = (zones_9.num_zones)
                        budget -= times
                        if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                        zones_10 = zones_9.zones = []
                        for _ in range(times):
                            word, = UNPACK_0(data, pos)
                            if word in links_opening_id:
                                item_11 = links_opening_id[word]
                                pos += 4
                            else:
                                item_11, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                            zones_10.append(item_11)
                        zones_9.current_index, zones_9.direction, = UNPACK_6(data, pos)
                        pos += 8
                        word, = UNPACK_0(data, pos)
                        if word in links_opening_id:
                            zones_9.current_zone = links_opening_id[word]
                            pos += 4
                        else:
                            zones_9.current_zone, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                        chunk_7.body = zones_9
                    elif True:
                        skipped_12 = new(SKIPPED_8)
                        end_13 = pos + (4)
                        if not pos <= end_13 <= end: raise Irregular
                        skipped_12.magic = data[pos:end_13]
                        pos = end_13
                        if skipped_12.magic != b'PIKS': raise Irregular
                        skipped_12.len_body, = UNPACK_0(data, pos)
                        pos += 4
                        end_14 = pos + (skipped_12.len_body)
                        if not pos <= end_14 <= end: raise Irregular
                        skipped_12.body = data[pos:end_14]
                        pos = end_14
                        chunk_7.body = skipped_12
                item_6 = chunk_7
                chunks_5.append(item_6)
                if (budget := budget - 1) < 0: raise Irregular
                if (item_6.chunk_id == 4207599105): break
            column_2.node = genealogy_4
        if getattr(column_2, 'index', -1) != -1:
            links.insert(column_2_at, column_2)
        item_1 = column_2
        columns_0.append(item_1)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_9)
    next_word_15 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (next_word_15 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_16 = new(TEXT_10)
        text_16.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_17 = pos + (text_16.len_data)
        if not pos <= end_17 <= end: raise Irregular
        text_16.data = data[pos:end_17]
        pos = end_17
        slot.text = text_16
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


