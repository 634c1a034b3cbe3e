# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_genealogy
from mapksy._core.packing import *

UNPACK_0 = Struct('<I').unpack_from
REF_1 = gbx_genealogy.GbxGenealogy.Ref
UNPACK_2 = Struct('<i').unpack_from
GENEALOGY_3 = gbx_genealogy.GbxGenealogy.Genealogy
CHUNK_4 = gbx_genealogy.GbxGenealogy.Chunk
SELECTION_5 = gbx_genealogy.GbxGenealogy.Selection
UNPACK_6 = Struct('<iI').unpack_from
ZONES_7 = gbx_genealogy.GbxGenealogy.Zones
OPENING_ID_8 = gbx_common.GbxCommon.OpeningId
TEXT_9 = gbx_common.GbxCommon.Text
SKIPPED_10 = gbx_common.GbxCommon.Skipped

def read_terrain(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    links = []
    shared_opening_id = {}
    new = object.__new__
    spend = io.context.spend
    o.num_columns, = UNPACK_0(data, pos)
    pos += 4
    columns_0 = o.columns = []
    times = (o.num_columns)
    if not 0 <= times <= end - pos: raise Irregular
    spend(times)
    for _ in range(times):
        ref_2 = new(REF_1)
        next_word_3 = UNPACK_2(data, pos if pos + 4 <= end else end)[0]
        if (next_word_3 == -1):
            ref_2.index, = UNPACK_2(data, pos)
            pos += 4
            if not (ref_2.index == -1): raise Irregular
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
                        zones_10 = zones_9.zones = []
                        times = (zones_9.num_zones)
                        if not 0 <= times <= end - pos: raise Irregular
                        spend(times)
                        for _ in range(times):
                            word, = UNPACK_0(data, pos)
                            if (opening_id_12 := shared_opening_id.get(word)) is not None:
                                pos += 4
                            else:
                                before = pos
                                opening_id_12 = new(OPENING_ID_8)
                                next_word_13 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
                                if (next_word_13 == 3):
                                    opening_id_12.version, = UNPACK_0(data, pos)
                                    pos += 4
                                opening_id_12.word, = UNPACK_0(data, pos)
                                pos += 4
                                if (opening_id_12.word == 1073741824 or opening_id_12.word == 2147483648):
                                    text_14 = new(TEXT_9)
                                    text_14.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_15 = pos + (text_14.len_data)
                                    if not pos <= end_15 <= end: raise Irregular
                                    text_14.data = data[pos:end_15]
                                    pos = end_15
                                    opening_id_12.text = text_14
                                if pos - before == 4: shared_opening_id[word] = opening_id_12
                                links.append(opening_id_12)
                            item_11 = opening_id_12
                            zones_10.append(item_11)
                        zones_9.current_index, zones_9.direction, = UNPACK_6(data, pos)
                        pos += 8
                        word, = UNPACK_0(data, pos)
                        if (opening_id_16 := shared_opening_id.get(word)) is not None:
                            pos += 4
                        else:
                            before = pos
                            opening_id_16 = new(OPENING_ID_8)
                            next_word_17 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
                            if (next_word_17 == 3):
                                opening_id_16.version, = UNPACK_0(data, pos)
                                pos += 4
                            opening_id_16.word, = UNPACK_0(data, pos)
                            pos += 4
                            if (opening_id_16.word == 1073741824 or opening_id_16.word == 2147483648):
                                text_18 = new(TEXT_9)
                                text_18.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_19 = pos + (text_18.len_data)
                                if not pos <= end_19 <= end: raise Irregular
                                text_18.data = data[pos:end_19]
                                pos = end_19
                                opening_id_16.text = text_18
                            if pos - before == 4: shared_opening_id[word] = opening_id_16
                            links.append(opening_id_16)
                        zones_9.current_zone = opening_id_16
                        chunk_7.body = zones_9
                    elif True:
                        skipped_20 = new(SKIPPED_10)
                        end_21 = pos + (4)
                        if not pos <= end_21 <= end: raise Irregular
                        skipped_20.magic = data[pos:end_21]
                        pos = end_21
                        if skipped_20.magic != b'PIKS': raise Irregular
                        skipped_20.len_body, = UNPACK_0(data, pos)
                        pos += 4
                        end_22 = pos + (skipped_20.len_body)
                        if not pos <= end_22 <= end: raise Irregular
                        skipped_20.body = data[pos:end_22]
                        pos = end_22
                        chunk_7.body = skipped_20
                item_6 = chunk_7
                chunks_5.append(item_6)
                if (item_6.chunk_id == 4207599105): break
                spend(1)
            ref_2.node = genealogy_4
        if getattr(ref_2, 'index', -1) != -1: raise Irregular
        item_1 = ref_2
        columns_0.append(item_1)
    if pos > end: raise Irregular
    io.seek(pos)
    o._links = links


