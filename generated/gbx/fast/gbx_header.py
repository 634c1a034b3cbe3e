# Generated from gbx_header.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_header
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
gbx_collector_ = Lazy(globals(), 'gbx_collector_', '..gbx_collector')
gbx_header_ = Lazy(globals(), 'gbx_header_', '..gbx_header')

GBX_HEADER_0 = gbx_header.GbxHeader
UNPACK_1 = Struct('<HBBB').unpack_from
MEMBER_2 = {int(one): one for one in GBX_HEADER_0.Storage}.get
MEMBER_3 = {int(one): one for one in GBX_HEADER_0.Compression}.get
UNPACK_4 = Struct('<I').unpack_from
CHUNK_TABLE_5 = gbx_header.GbxHeader.ChunkTable
UNPACK_6 = Struct('<II').iter_unpack
MAP_VERSION_7 = gbx_header.GbxHeader.MapVersion
UNKNOWN_CHUNK_8 = gbx_header.GbxHeader.UnknownChunk
DESCRIPTION_9 = gbx_header.GbxHeader.Description
TEXT_10 = gbx_common.GbxCommon.Text
UNPACK_11 = Struct('<iiii').unpack_from
UNPACK_12 = Struct('<i').unpack_from
GBX_COMMON_13 = gbx_common.GbxCommon
MEMBER_14 = {int(one): one for one in GBX_COMMON_13.PlayMode}.get
UNPACK_15 = Struct('<ii').unpack_from
IDENTITY_16 = gbx_header.GbxHeader.Identity
MEMBER_17 = {int(one): one for one in GBX_COMMON_13.MapKind}.get
VEC2_18 = gbx_common.GbxCommon.Vec2
UNPACK_19 = Struct('<ff').unpack_from
XML_20 = gbx_header.GbxHeader.Xml
THUMBNAIL_21 = gbx_header.GbxHeader.Thumbnail
AUTHOR_22 = gbx_header.GbxHeader.Author
REPLAY_SUMMARY_23 = gbx_header.GbxHeader.ReplaySummary

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_HEADER_0)
    if not data.startswith(b'GBX', pos): raise Irregular
    o.magic = b'GBX'
    pos += 3
    o.version, n_format_0, n_reference_table_compression_0, n_body_compression_0, = UNPACK_1(data, pos)
    pos += 5
    if not (o.version >= 3): raise Irregular
    if o.version > 6: raise Irregular
    o.format = MEMBER_2(n_format_0, n_format_0)
    if not (n_format_0 == 66): raise Irregular
    o.reference_table_compression = MEMBER_3(n_reference_table_compression_0, n_reference_table_compression_0)
    if not (n_reference_table_compression_0 == 85): raise Irregular
    o.body_compression = MEMBER_3(n_body_compression_0, n_body_compression_0)
    if not (n_body_compression_0 == 67 or n_body_compression_0 == 85): raise Irregular
    if (o.version >= 4):
        o.unknown = data[pos]
        pos += 1
    o.class_id, = UNPACK_4(data, pos)
    pos += 4
    if (o.version >= 6):
        o.len_user_data, = UNPACK_4(data, pos)
        pos += 4
    if (o.version >= 6 and o.len_user_data > 0):
        end_0 = pos + (o.len_user_data)
        if not pos <= end_0 <= end: raise Irregular
        origin_0 = pos
        node_0, pos = read_chunk_table(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.user_data = node_0
    return o, pos


def read_chunk_table(r, data, pos, end, origin, root):
    o = new(CHUNK_TABLE_5)
    outer = r.links
    r.links = o._links = []
    o.num_entries, = UNPACK_4(data, pos)
    pos += 4
    times = (o.num_entries)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.entries = []
    for record, at, (record.chunk_id, record.size_word,) in zip(map(new, [gbx_header_.GbxHeader.ChunkEntry] * times), range(start, pos, 8), UNPACK_6(data[start:pos])):
        records.append(record)
    times = (member(o.entries, 'size'))
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.chunks = []
    for index_0 in range(times):
        end_0 = pos + (o.entries[index_0].chunk_size)
        if not pos <= end_0 <= end: raise Irregular
        on = (o.entries[index_0].key)
        if on == (50606082):
            origin_0 = pos
            node_0, pos = read_description(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50606083):
            origin_0 = pos
            node_0, pos = read_identity(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50606084):
            origin_0 = pos
            node_0 = new(MAP_VERSION_7)
            node_0.revision, = UNPACK_4(data, pos)
            pos += 4
            if pos > end_0: raise Irregular
            node_0.trailing = data[pos:end_0]
            pos = end_0
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50606085):
            origin_0 = pos
            node_0, pos = read_xml(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50606087):
            origin_0 = pos
            node_0, pos = read_thumbnail(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50606088):
            origin_0 = pos
            node_0, pos = read_author(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50933760):
            origin_0 = pos
            node_0, pos = read_replay_summary(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50933761):
            origin_0 = pos
            node_0, pos = read_xml(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (50933762):
            origin_0 = pos
            node_0, pos = read_author(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (771756035):
            origin_0 = pos
            node_0, pos = r.hand_over(gbx_collector_.GbxCollector.CatalogChunk, pos, end_0, origin_0, None)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif on == (771756036):
            origin_0 = pos
            node_0, pos = r.hand_over(gbx_collector_.GbxCollector.IconChunk, pos, end_0, origin_0, None)
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        elif True:
            origin_0 = pos
            node_0 = new(UNKNOWN_CHUNK_8)
            if pos > end_0: raise Irregular
            node_0.data = data[pos:end_0]
            pos = end_0
            if pos != end_0: raise Irregular
            node_0._span = r.io, origin_0, end_0
            item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    if r.links: outer.append(o)
    r.links = outer
    return o, pos


def read_description(r, data, pos, end, origin, root):
    o = new(DESCRIPTION_9)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.version = data[pos]
    pos += 1
    if o.version > 13: raise Irregular
    if (o.version < 3):
        o.ident, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.name = node_0
    o.needs_unlock, = UNPACK_4(data, pos)
    pos += 4
    if (o.version >= 1):
        o.bronze_time, o.silver_time, o.gold_time, o.author_time, = UNPACK_11(data, pos)
        pos += 16
    if (o.version == 2):
        o.unknown_1 = data[pos]
        pos += 1
    if (o.version >= 4):
        o.cost, = UNPACK_12(data, pos)
        pos += 4
    if (o.version >= 5):
        o.is_lap_race, = UNPACK_4(data, pos)
        pos += 4
    if (o.version == 6):
        o.is_multilap, = UNPACK_4(data, pos)
        pos += 4
    if (o.version >= 7):
        n_mode_0, = UNPACK_12(data, pos)
        pos += 4
        o.mode = MEMBER_14(n_mode_0, n_mode_0)
    if (o.version >= 9):
        o.has_clones, = UNPACK_4(data, pos)
        pos += 4
    if (o.version >= 10):
        o.author_score, = UNPACK_12(data, pos)
        pos += 4
    if (o.version >= 11):
        o.editor_flags, = UNPACK_4(data, pos)
        pos += 4
    if (o.version >= 12):
        o.unknown_2, = UNPACK_12(data, pos)
        pos += 4
    if (o.version >= 13):
        o.checkpoint_count, o.lap_count, = UNPACK_15(data, pos)
        pos += 8
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_identity(r, data, pos, end, origin, root):
    o = new(IDENTITY_16)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.version = data[pos]
    pos += 1
    if o.version > 11: raise Irregular
    o.ident, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    node_0 = new(TEXT_10)
    node_0.len_data, = UNPACK_4(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    n_kind_0 = data[pos]
    pos += 1
    o.kind = MEMBER_17(n_kind_0, n_kind_0)
    if (o.version >= 1):
        o.unknown_1, = UNPACK_4(data, pos)
        pos += 4
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.password = node_0
    if (o.version >= 2):
        o.decoration, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    if (o.version >= 3):
        node_0 = new(VEC2_18)
        node_0.x, node_0.y, = UNPACK_19(data, pos)
        pos += 8
        if (total := node_0.x + node_0.y) != total:
            node_0.x = unpack_f4('<', data, pos - 8)
            node_0.y = unpack_f4('<', data, pos - 4)
        o.origin = node_0
    if (o.version >= 4):
        node_0 = new(VEC2_18)
        node_0.x, node_0.y, = UNPACK_19(data, pos)
        pos += 8
        if (total := node_0.x + node_0.y) != total:
            node_0.x = unpack_f4('<', data, pos - 8)
            node_0.y = unpack_f4('<', data, pos - 4)
        o.target = node_0
    if (o.version >= 5):
        end_0 = pos + (16)
        if not pos <= end_0 <= end: raise Irregular
        o.pack_mask = data[pos:end_0]
        pos = end_0
    if (o.version >= 6):
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.map_type = node_0
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.map_style = node_0
    if (o.version >= 6 and o.version < 9):
        o.unknown_2, = UNPACK_12(data, pos)
        pos += 4
    if (o.version >= 8):
        end_0 = pos + (8)
        if not pos <= end_0 <= end: raise Irregular
        o.lightmap_cache_uid = data[pos:end_0]
        pos = end_0
    if (o.version >= 9):
        o.lightmap_version = data[pos]
        pos += 1
    if (o.version >= 11):
        word, = UNPACK_4(data, pos)
        if word in r.slots:
            o.title_id = r.slots[word]
            pos += 4
        else:
            o.title_id, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_xml(r, data, pos, end, origin, root):
    o = new(XML_20)
    node_0 = new(TEXT_10)
    node_0.len_data, = UNPACK_4(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.text = node_0
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    return o, pos


def read_thumbnail(r, data, pos, end, origin, root):
    o = new(THUMBNAIL_21)
    o.version, = UNPACK_4(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    if (o.version >= 1):
        o.len_jpeg, = UNPACK_4(data, pos)
        pos += 4
        if not data.startswith(b'<Thumbnail.jpg>', pos): raise Irregular
        o.magic_jpeg_start = b'<Thumbnail.jpg>'
        pos += 15
        end_0 = pos + (o.len_jpeg)
        if not pos <= end_0 <= end: raise Irregular
        o.jpeg = data[pos:end_0]
        pos = end_0
        if not data.startswith(b'</Thumbnail.jpg>', pos): raise Irregular
        o.magic_jpeg_end = b'</Thumbnail.jpg>'
        pos += 16
        if not data.startswith(b'<Comments>', pos): raise Irregular
        o.magic_comments_start = b'<Comments>'
        pos += 10
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.comments = node_0
        if not data.startswith(b'</Comments>', pos): raise Irregular
        o.magic_comments_end = b'</Comments>'
        pos += 11
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    return o, pos


def read_author(r, data, pos, end, origin, root):
    o = new(AUTHOR_22)
    o.version, = UNPACK_4(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    o.author, pos = for_gbx_common.read_account(r, data, pos, end, origin, None)
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    return o, pos


def read_replay_summary(r, data, pos, end, origin, root):
    o = new(REPLAY_SUMMARY_23)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.version, = UNPACK_4(data, pos)
    pos += 4
    if (o.version >= 4 and o.version != 9999):
        o.ident, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
        o.time, = UNPACK_12(data, pos)
        pos += 4
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.nickname = node_0
    if ((o.version >= 4 and o.version != 9999) and o.version >= 6):
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.login = node_0
    if (o.version >= 8 and o.version < 9999):
        o.unknown = data[pos]
        pos += 1
        word, = UNPACK_4(data, pos)
        if word in r.slots:
            o.title_id = r.slots[word]
            pos += 4
        else:
            o.title_id, pos = for_gbx_common.read_id(r, data, pos, end, origin, None)
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


