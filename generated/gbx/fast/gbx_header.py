# Generated from gbx_header.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_collector
from .. import gbx_common
from .. import gbx_header
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<I').unpack_from
CHUNK_ENTRY_1 = gbx_header.GbxHeader.ChunkEntry
UNPACK_2 = Struct('<II').unpack_from
DESCRIPTION_3 = gbx_header.GbxHeader.Description
IDENT_4 = gbx_common.GbxCommon.Ident
TEXT_5 = gbx_common.GbxCommon.Text
UNPACK_6 = Struct('<iiii').unpack_from
UNPACK_7 = Struct('<i').unpack_from
GBX_COMMON_8 = gbx_common.GbxCommon
MEMBER_9 = {int(one): one for one in GBX_COMMON_8.PlayMode}.get
UNPACK_10 = Struct('<ii').unpack_from
IDENTITY_11 = gbx_header.GbxHeader.Identity
MEMBER_12 = {int(one): one for one in GBX_COMMON_8.MapKind}.get
VEC2_13 = gbx_common.GbxCommon.Vec2
UNPACK_14 = Struct('<ff').unpack_from
MAP_VERSION_15 = gbx_header.GbxHeader.MapVersion
XML_16 = gbx_header.GbxHeader.Xml
THUMBNAIL_17 = gbx_header.GbxHeader.Thumbnail
AUTHOR_18 = gbx_header.GbxHeader.Author
ACCOUNT_19 = gbx_common.GbxCommon.Account
REPLAY_SUMMARY_20 = gbx_header.GbxHeader.ReplaySummary
CATALOG_CHUNK_21 = gbx_collector.GbxCollector.CatalogChunk
ICON_CHUNK_22 = gbx_collector.GbxCollector.IconChunk
UNKNOWN_CHUNK_23 = gbx_header.GbxHeader.UnknownChunk
ID_24 = gbx_common.GbxCommon.Id
OPENING_ID_25 = gbx_common.GbxCommon.OpeningId

def read_chunk_table(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    links_id = {}
    links_opening_id = {}
    o.num_entries, = UNPACK_0(data, pos)
    pos += 4
    times = (o.num_entries)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.entries = []
    for _ in range(times):
        node_0 = new(CHUNK_ENTRY_1)
        node_0.chunk_id, node_0.size_word, = UNPACK_2(data, pos)
        pos += 8
        item_0 = node_0
        items_0.append(item_0)
    times = (member(o.entries, 'size'))
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.chunks = []
    for _ in range(times):
        end_0 = pos + (o.entries[len(items_0)].chunk_size)
        if not pos <= end_0 <= end: raise Irregular
        on = (o.entries[len(items_0)].key)
        if on == (50606082):
            origin_0 = pos
            links_0 = []
            links_0_id = {}
            links_0_opening_id = {}
            node_0 = new(DESCRIPTION_3)
            node_0.version = data[pos]
            pos += 1
            if node_0.version > 13: raise Irregular
            if (node_0.version < 3):
                node_1 = new(IDENT_4)
                word, = UNPACK_0(data, pos)
                if word in links_0_opening_id:
                    node_1.name = links_0_opening_id[word]
                    pos += 4
                else:
                    node_1.name, pos = slot_opening_id(data, pos, end_0, links_0, links_0_opening_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_1.collection = links_0_id[word]
                    pos += 4
                else:
                    node_1.collection, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_1.author = links_0_id[word]
                    pos += 4
                else:
                    node_1.author, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
                node_0.ident = node_1
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.name = node_1
            node_0.needs_unlock, = UNPACK_0(data, pos)
            pos += 4
            if (node_0.version >= 1):
                node_0.bronze_time, node_0.silver_time, node_0.gold_time, node_0.author_time, = UNPACK_6(data, pos)
                pos += 16
            if (node_0.version == 2):
                node_0.unknown_1 = data[pos]
                pos += 1
            if (node_0.version >= 4):
                node_0.cost, = UNPACK_7(data, pos)
                pos += 4
            if (node_0.version >= 5):
                node_0.is_lap_race, = UNPACK_0(data, pos)
                pos += 4
            if (node_0.version == 6):
                node_0.is_multilap, = UNPACK_0(data, pos)
                pos += 4
            if (node_0.version >= 7):
                node_0.mode, = UNPACK_7(data, pos)
                pos += 4
                node_0.mode = MEMBER_9(n_mode_1 := node_0.mode, n_mode_1)
            if (node_0.version >= 9):
                node_0.has_clones, = UNPACK_0(data, pos)
                pos += 4
            if (node_0.version >= 10):
                node_0.author_score, = UNPACK_7(data, pos)
                pos += 4
            if (node_0.version >= 11):
                node_0.editor_flags, = UNPACK_0(data, pos)
                pos += 4
            if (node_0.version >= 12):
                node_0.unknown_2, = UNPACK_7(data, pos)
                pos += 4
            if (node_0.version >= 13):
                node_0.checkpoint_count, node_0.lap_count, = UNPACK_10(data, pos)
                pos += 8
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            node_0._links = links_0
            if links_0: links.append(node_0)
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50606083):
            origin_0 = pos
            links_0 = []
            links_0_id = {}
            links_0_opening_id = {}
            node_0 = new(IDENTITY_11)
            node_0.version = data[pos]
            pos += 1
            if node_0.version > 11: raise Irregular
            node_1 = new(IDENT_4)
            word, = UNPACK_0(data, pos)
            if word in links_0_opening_id:
                node_1.name = links_0_opening_id[word]
                pos += 4
            else:
                node_1.name, pos = slot_opening_id(data, pos, end_0, links_0, links_0_opening_id, word)
            word, = UNPACK_0(data, pos)
            if word in links_0_id:
                node_1.collection = links_0_id[word]
                pos += 4
            else:
                node_1.collection, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
            word, = UNPACK_0(data, pos)
            if word in links_0_id:
                node_1.author = links_0_id[word]
                pos += 4
            else:
                node_1.author, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
            node_0.ident = node_1
            node_1 = new(TEXT_5)
            node_1.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_2 = pos + (node_1.len_data)
            if not pos <= end_2 <= end_0: raise Irregular
            node_1.data = data[pos:end_2]
            pos = end_2
            node_0.name = node_1
            node_0.kind = data[pos]
            pos += 1
            node_0.kind = MEMBER_12(n_kind_1 := node_0.kind, n_kind_1)
            if (node_0.version >= 1):
                node_0.unknown_1, = UNPACK_0(data, pos)
                pos += 4
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.password = node_1
            if (node_0.version >= 2):
                node_1 = new(IDENT_4)
                word, = UNPACK_0(data, pos)
                if word in links_0_opening_id:
                    node_1.name = links_0_opening_id[word]
                    pos += 4
                else:
                    node_1.name, pos = slot_opening_id(data, pos, end_0, links_0, links_0_opening_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_1.collection = links_0_id[word]
                    pos += 4
                else:
                    node_1.collection, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_1.author = links_0_id[word]
                    pos += 4
                else:
                    node_1.author, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
                node_0.decoration = node_1
            if (node_0.version >= 3):
                node_1 = new(VEC2_13)
                node_1.x, node_1.y, = UNPACK_14(data, pos)
                pos += 8
                if (total := node_1.x + node_1.y) != total:
                    node_1.x = unpack_f4('<', data, pos - 8)
                    node_1.y = unpack_f4('<', data, pos - 4)
                node_0.origin = node_1
            if (node_0.version >= 4):
                node_1 = new(VEC2_13)
                node_1.x, node_1.y, = UNPACK_14(data, pos)
                pos += 8
                if (total := node_1.x + node_1.y) != total:
                    node_1.x = unpack_f4('<', data, pos - 8)
                    node_1.y = unpack_f4('<', data, pos - 4)
                node_0.target = node_1
            if (node_0.version >= 5):
                end_1 = pos + (16)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.pack_mask = data[pos:end_1]
                pos = end_1
            if (node_0.version >= 6):
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.map_type = node_1
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.map_style = node_1
            if (node_0.version >= 6 and node_0.version < 9):
                node_0.unknown_2, = UNPACK_7(data, pos)
                pos += 4
            if (node_0.version >= 8):
                end_1 = pos + (8)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.lightmap_cache_uid = data[pos:end_1]
                pos = end_1
            if (node_0.version >= 9):
                node_0.lightmap_version = data[pos]
                pos += 1
            if (node_0.version >= 11):
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_0.title_id = links_0_id[word]
                    pos += 4
                else:
                    node_0.title_id, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            node_0._links = links_0
            if links_0: links.append(node_0)
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50606084):
            origin_0 = pos
            node_0 = new(MAP_VERSION_15)
            node_0.revision, = UNPACK_0(data, pos)
            pos += 4
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50606085):
            origin_0 = pos
            node_0 = new(XML_16)
            node_1 = new(TEXT_5)
            node_1.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_2 = pos + (node_1.len_data)
            if not pos <= end_2 <= end_0: raise Irregular
            node_1.data = data[pos:end_2]
            pos = end_2
            node_0.text = node_1
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50606087):
            origin_0 = pos
            node_0 = new(THUMBNAIL_17)
            node_0.version, = UNPACK_0(data, pos)
            pos += 4
            if node_0.version > 1: raise Irregular
            if (node_0.version >= 1):
                node_0.len_jpeg, = UNPACK_0(data, pos)
                pos += 4
                end_1 = pos + (15)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.magic_jpeg_start = data[pos:end_1]
                pos = end_1
                if node_0.magic_jpeg_start != b'<Thumbnail.jpg>': raise Irregular
                end_1 = pos + (node_0.len_jpeg)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.jpeg = data[pos:end_1]
                pos = end_1
                end_1 = pos + (16)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.magic_jpeg_end = data[pos:end_1]
                pos = end_1
                if node_0.magic_jpeg_end != b'</Thumbnail.jpg>': raise Irregular
                end_1 = pos + (10)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.magic_comments_start = data[pos:end_1]
                pos = end_1
                if node_0.magic_comments_start != b'<Comments>': raise Irregular
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.comments = node_1
                end_1 = pos + (11)
                if not pos <= end_1 <= end_0: raise Irregular
                node_0.magic_comments_end = data[pos:end_1]
                pos = end_1
                if node_0.magic_comments_end != b'</Comments>': raise Irregular
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50606088):
            origin_0 = pos
            node_0 = new(AUTHOR_18)
            node_0.version, = UNPACK_0(data, pos)
            pos += 4
            if node_0.version > 1: raise Irregular
            node_1 = new(ACCOUNT_19)
            node_1.version, = UNPACK_0(data, pos)
            pos += 4
            if node_1.version > 0: raise Irregular
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.login = node_2
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.nickname = node_2
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.zone = node_2
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.extra_info = node_2
            node_0.author = node_1
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50933760):
            origin_0 = pos
            links_0 = []
            links_0_id = {}
            links_0_opening_id = {}
            node_0 = new(REPLAY_SUMMARY_20)
            node_0.version, = UNPACK_0(data, pos)
            pos += 4
            if (node_0.version >= 4 and node_0.version != 9999):
                node_1 = new(IDENT_4)
                word, = UNPACK_0(data, pos)
                if word in links_0_opening_id:
                    node_1.name = links_0_opening_id[word]
                    pos += 4
                else:
                    node_1.name, pos = slot_opening_id(data, pos, end_0, links_0, links_0_opening_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_1.collection = links_0_id[word]
                    pos += 4
                else:
                    node_1.collection, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_1.author = links_0_id[word]
                    pos += 4
                else:
                    node_1.author, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
                node_0.ident = node_1
                node_0.time, = UNPACK_7(data, pos)
                pos += 4
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.nickname = node_1
            if ((node_0.version >= 4 and node_0.version != 9999) and node_0.version >= 6):
                node_1 = new(TEXT_5)
                node_1.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_2 = pos + (node_1.len_data)
                if not pos <= end_2 <= end_0: raise Irregular
                node_1.data = data[pos:end_2]
                pos = end_2
                node_0.login = node_1
            if (node_0.version >= 8 and node_0.version < 9999):
                node_0.unknown = data[pos]
                pos += 1
                word, = UNPACK_0(data, pos)
                if word in links_0_id:
                    node_0.title_id = links_0_id[word]
                    pos += 4
                else:
                    node_0.title_id, pos = slot_id(data, pos, end_0, links_0, links_0_id, word)
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            node_0._links = links_0
            if links_0: links.append(node_0)
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50933761):
            origin_0 = pos
            node_0 = new(XML_16)
            node_1 = new(TEXT_5)
            node_1.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_2 = pos + (node_1.len_data)
            if not pos <= end_2 <= end_0: raise Irregular
            node_1.data = data[pos:end_2]
            pos = end_2
            node_0.text = node_1
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (50933762):
            origin_0 = pos
            node_0 = new(AUTHOR_18)
            node_0.version, = UNPACK_0(data, pos)
            pos += 4
            if node_0.version > 1: raise Irregular
            node_1 = new(ACCOUNT_19)
            node_1.version, = UNPACK_0(data, pos)
            pos += 4
            if node_1.version > 0: raise Irregular
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.login = node_2
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.nickname = node_2
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.zone = node_2
            node_2 = new(TEXT_5)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end_0: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.extra_info = node_2
            node_0.author = node_1
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.trailing = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (771756035):
            origin_0 = pos
            stream = io.part(origin_0, end_0)
            stream.seek(pos - origin_0)
            node_0 = CATALOG_CHUNK_21(stream)
            pos = origin_0 + stream.pos()
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif on == (771756036):
            origin_0 = pos
            stream = io.part(origin_0, end_0)
            stream.seek(pos - origin_0)
            node_0 = ICON_CHUNK_22(stream)
            pos = origin_0 + stream.pos()
            if pos != end_0: raise Irregular
            item_0 = node_0
        elif True:
            origin_0 = pos
            node_0 = new(UNKNOWN_CHUNK_23)
            end_1 = end_0
            if not pos <= end_1 <= end_0: raise Irregular
            node_0.data = data[pos:end_1]
            pos = end_1
            if pos != end_0: raise Irregular
            item_0 = node_0
        items_0.append(item_0)
    end_0 = end
    if not pos <= end_0 <= end: raise Irregular
    o.trailing = data[pos:end_0]
    pos = end_0
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(ID_24)
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_5)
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
    slot = new(OPENING_ID_25)
    m_next_word_0 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (m_next_word_0 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_5)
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


