# Generated from gbx_header.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_header
from mapksy._core.packing import *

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
UNKNOWN_CHUNK_20 = gbx_header.GbxHeader.UnknownChunk
ID_21 = gbx_common.GbxCommon.Id
OPENING_ID_22 = gbx_common.GbxCommon.OpeningId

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
    entries_0 = o.entries = []
    for _ in range(times):
        chunk_entry_2 = new(CHUNK_ENTRY_1)
        chunk_entry_2.chunk_id, chunk_entry_2.size_word, = UNPACK_2(data, pos)
        pos += 8
        item_1 = chunk_entry_2
        entries_0.append(item_1)
    times = (member(o.entries, 'size'))
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    chunks_3 = o.chunks = []
    for _ in range(times):
        end_5 = pos + (o.entries[len(chunks_3)].chunk_size)
        if not pos <= end_5 <= end: raise Irregular
        on = (o.entries[len(chunks_3)].key)
        if on == (50606082):
            origin_7 = pos
            links_8 = []
            links_8_id = {}
            links_8_opening_id = {}
            description_6 = new(DESCRIPTION_3)
            description_6.version = data[pos]
            pos += 1
            if description_6.version > 13: raise Irregular
            if (description_6.version < 3):
                ident_9 = new(IDENT_4)
                word, = UNPACK_0(data, pos)
                if word in links_8_opening_id:
                    ident_9.name = links_8_opening_id[word]
                    pos += 4
                else:
                    ident_9.name, pos = slot_opening_id(data, pos, end_5, links_8, links_8_opening_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_8_id:
                    ident_9.collection = links_8_id[word]
                    pos += 4
                else:
                    ident_9.collection, pos = slot_id(data, pos, end_5, links_8, links_8_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_8_id:
                    ident_9.author = links_8_id[word]
                    pos += 4
                else:
                    ident_9.author, pos = slot_id(data, pos, end_5, links_8, links_8_id, word)
                description_6.ident = ident_9
                text_10 = new(TEXT_5)
                text_10.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_11 = pos + (text_10.len_data)
                if not pos <= end_11 <= end_5: raise Irregular
                text_10.data = data[pos:end_11]
                pos = end_11
                description_6.name = text_10
            description_6.needs_unlock, = UNPACK_0(data, pos)
            pos += 4
            if (description_6.version >= 1):
                description_6.bronze_time, description_6.silver_time, description_6.gold_time, description_6.author_time, = UNPACK_6(data, pos)
                pos += 16
            if (description_6.version == 2):
                description_6.unknown_1 = data[pos]
                pos += 1
            if (description_6.version >= 4):
                description_6.cost, = UNPACK_7(data, pos)
                pos += 4
            if (description_6.version >= 5):
                description_6.is_lap_race, = UNPACK_0(data, pos)
                pos += 4
            if (description_6.version == 6):
                description_6.is_multilap, = UNPACK_0(data, pos)
                pos += 4
            if (description_6.version >= 7):
                description_6.mode, = UNPACK_7(data, pos)
                pos += 4
                description_6.mode = MEMBER_9(description_6.mode, description_6.mode)
            if (description_6.version >= 9):
                description_6.has_clones, = UNPACK_0(data, pos)
                pos += 4
            if (description_6.version >= 10):
                description_6.author_score, = UNPACK_7(data, pos)
                pos += 4
            if (description_6.version >= 11):
                description_6.editor_flags, = UNPACK_0(data, pos)
                pos += 4
            if (description_6.version >= 12):
                description_6.unknown_2, = UNPACK_7(data, pos)
                pos += 4
            if (description_6.version >= 13):
                description_6.checkpoint_count, description_6.lap_count, = UNPACK_10(data, pos)
                pos += 8
            end_12 = end_5
            if not pos <= end_12 <= end_5: raise Irregular
            description_6.trailing = data[pos:end_12]
            pos = end_12
            description_6._links = links_8
            if links_8: links.append(description_6)
            if pos != end_5: raise Irregular
            item_4 = description_6
        elif on == (50606083):
            origin_14 = pos
            links_15 = []
            links_15_id = {}
            links_15_opening_id = {}
            identity_13 = new(IDENTITY_11)
            identity_13.version = data[pos]
            pos += 1
            if identity_13.version > 11: raise Irregular
            ident_16 = new(IDENT_4)
            word, = UNPACK_0(data, pos)
            if word in links_15_opening_id:
                ident_16.name = links_15_opening_id[word]
                pos += 4
            else:
                ident_16.name, pos = slot_opening_id(data, pos, end_5, links_15, links_15_opening_id, word)
            word, = UNPACK_0(data, pos)
            if word in links_15_id:
                ident_16.collection = links_15_id[word]
                pos += 4
            else:
                ident_16.collection, pos = slot_id(data, pos, end_5, links_15, links_15_id, word)
            word, = UNPACK_0(data, pos)
            if word in links_15_id:
                ident_16.author = links_15_id[word]
                pos += 4
            else:
                ident_16.author, pos = slot_id(data, pos, end_5, links_15, links_15_id, word)
            identity_13.ident = ident_16
            text_17 = new(TEXT_5)
            text_17.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_18 = pos + (text_17.len_data)
            if not pos <= end_18 <= end_5: raise Irregular
            text_17.data = data[pos:end_18]
            pos = end_18
            identity_13.name = text_17
            identity_13.kind = data[pos]
            pos += 1
            identity_13.kind = MEMBER_12(identity_13.kind, identity_13.kind)
            if (identity_13.version >= 1):
                identity_13.unknown_1, = UNPACK_0(data, pos)
                pos += 4
                text_19 = new(TEXT_5)
                text_19.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_20 = pos + (text_19.len_data)
                if not pos <= end_20 <= end_5: raise Irregular
                text_19.data = data[pos:end_20]
                pos = end_20
                identity_13.password = text_19
            if (identity_13.version >= 2):
                ident_21 = new(IDENT_4)
                word, = UNPACK_0(data, pos)
                if word in links_15_opening_id:
                    ident_21.name = links_15_opening_id[word]
                    pos += 4
                else:
                    ident_21.name, pos = slot_opening_id(data, pos, end_5, links_15, links_15_opening_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_15_id:
                    ident_21.collection = links_15_id[word]
                    pos += 4
                else:
                    ident_21.collection, pos = slot_id(data, pos, end_5, links_15, links_15_id, word)
                word, = UNPACK_0(data, pos)
                if word in links_15_id:
                    ident_21.author = links_15_id[word]
                    pos += 4
                else:
                    ident_21.author, pos = slot_id(data, pos, end_5, links_15, links_15_id, word)
                identity_13.decoration = ident_21
            if (identity_13.version >= 3):
                vec2_22 = new(VEC2_13)
                vec2_22.x, vec2_22.y, = UNPACK_14(data, pos)
                pos += 8
                if (total := vec2_22.x + vec2_22.y) != total:
                    vec2_22.x = unpack_f4('<', data, pos - 8)
                    vec2_22.y = unpack_f4('<', data, pos - 4)
                identity_13.origin = vec2_22
            if (identity_13.version >= 4):
                vec2_23 = new(VEC2_13)
                vec2_23.x, vec2_23.y, = UNPACK_14(data, pos)
                pos += 8
                if (total := vec2_23.x + vec2_23.y) != total:
                    vec2_23.x = unpack_f4('<', data, pos - 8)
                    vec2_23.y = unpack_f4('<', data, pos - 4)
                identity_13.target = vec2_23
            if (identity_13.version >= 5):
                end_24 = pos + (16)
                if not pos <= end_24 <= end_5: raise Irregular
                identity_13.pack_mask = data[pos:end_24]
                pos = end_24
            if (identity_13.version >= 6):
                text_25 = new(TEXT_5)
                text_25.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_26 = pos + (text_25.len_data)
                if not pos <= end_26 <= end_5: raise Irregular
                text_25.data = data[pos:end_26]
                pos = end_26
                identity_13.map_type = text_25
                text_27 = new(TEXT_5)
                text_27.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_28 = pos + (text_27.len_data)
                if not pos <= end_28 <= end_5: raise Irregular
                text_27.data = data[pos:end_28]
                pos = end_28
                identity_13.map_style = text_27
            if (identity_13.version >= 6 and identity_13.version < 9):
                identity_13.unknown_2, = UNPACK_7(data, pos)
                pos += 4
            if (identity_13.version >= 8):
                end_29 = pos + (8)
                if not pos <= end_29 <= end_5: raise Irregular
                identity_13.lightmap_cache_uid = data[pos:end_29]
                pos = end_29
            if (identity_13.version >= 9):
                identity_13.lightmap_version = data[pos]
                pos += 1
            if (identity_13.version >= 11):
                word, = UNPACK_0(data, pos)
                if word in links_15_id:
                    identity_13.title_id = links_15_id[word]
                    pos += 4
                else:
                    identity_13.title_id, pos = slot_id(data, pos, end_5, links_15, links_15_id, word)
            end_30 = end_5
            if not pos <= end_30 <= end_5: raise Irregular
            identity_13.trailing = data[pos:end_30]
            pos = end_30
            identity_13._links = links_15
            if links_15: links.append(identity_13)
            if pos != end_5: raise Irregular
            item_4 = identity_13
        elif on == (50606084):
            origin_32 = pos
            map_version_31 = new(MAP_VERSION_15)
            map_version_31.revision, = UNPACK_0(data, pos)
            pos += 4
            end_33 = end_5
            if not pos <= end_33 <= end_5: raise Irregular
            map_version_31.trailing = data[pos:end_33]
            pos = end_33
            if pos != end_5: raise Irregular
            item_4 = map_version_31
        elif on == (50606085):
            origin_35 = pos
            xml_34 = new(XML_16)
            text_36 = new(TEXT_5)
            text_36.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_37 = pos + (text_36.len_data)
            if not pos <= end_37 <= end_5: raise Irregular
            text_36.data = data[pos:end_37]
            pos = end_37
            xml_34.text = text_36
            end_38 = end_5
            if not pos <= end_38 <= end_5: raise Irregular
            xml_34.trailing = data[pos:end_38]
            pos = end_38
            if pos != end_5: raise Irregular
            item_4 = xml_34
        elif on == (50606087):
            origin_40 = pos
            thumbnail_39 = new(THUMBNAIL_17)
            thumbnail_39.version, = UNPACK_0(data, pos)
            pos += 4
            if thumbnail_39.version > 1: raise Irregular
            if (thumbnail_39.version >= 1):
                thumbnail_39.len_jpeg, = UNPACK_0(data, pos)
                pos += 4
                end_41 = pos + (15)
                if not pos <= end_41 <= end_5: raise Irregular
                thumbnail_39.magic_jpeg_start = data[pos:end_41]
                pos = end_41
                if thumbnail_39.magic_jpeg_start != b'<Thumbnail.jpg>': raise Irregular
                end_42 = pos + (thumbnail_39.len_jpeg)
                if not pos <= end_42 <= end_5: raise Irregular
                thumbnail_39.jpeg = data[pos:end_42]
                pos = end_42
                end_43 = pos + (16)
                if not pos <= end_43 <= end_5: raise Irregular
                thumbnail_39.magic_jpeg_end = data[pos:end_43]
                pos = end_43
                if thumbnail_39.magic_jpeg_end != b'</Thumbnail.jpg>': raise Irregular
                end_44 = pos + (10)
                if not pos <= end_44 <= end_5: raise Irregular
                thumbnail_39.magic_comments_start = data[pos:end_44]
                pos = end_44
                if thumbnail_39.magic_comments_start != b'<Comments>': raise Irregular
                text_45 = new(TEXT_5)
                text_45.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_46 = pos + (text_45.len_data)
                if not pos <= end_46 <= end_5: raise Irregular
                text_45.data = data[pos:end_46]
                pos = end_46
                thumbnail_39.comments = text_45
                end_47 = pos + (11)
                if not pos <= end_47 <= end_5: raise Irregular
                thumbnail_39.magic_comments_end = data[pos:end_47]
                pos = end_47
                if thumbnail_39.magic_comments_end != b'</Comments>': raise Irregular
            end_48 = end_5
            if not pos <= end_48 <= end_5: raise Irregular
            thumbnail_39.trailing = data[pos:end_48]
            pos = end_48
            if pos != end_5: raise Irregular
            item_4 = thumbnail_39
        elif on == (50606088):
            origin_50 = pos
            author_49 = new(AUTHOR_18)
            author_49.version, = UNPACK_0(data, pos)
            pos += 4
            if author_49.version > 1: raise Irregular
            account_51 = new(ACCOUNT_19)
            account_51.version, = UNPACK_0(data, pos)
            pos += 4
            if account_51.version > 0: raise Irregular
            text_52 = new(TEXT_5)
            text_52.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_53 = pos + (text_52.len_data)
            if not pos <= end_53 <= end_5: raise Irregular
            text_52.data = data[pos:end_53]
            pos = end_53
            account_51.login = text_52
            text_54 = new(TEXT_5)
            text_54.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_55 = pos + (text_54.len_data)
            if not pos <= end_55 <= end_5: raise Irregular
            text_54.data = data[pos:end_55]
            pos = end_55
            account_51.nickname = text_54
            text_56 = new(TEXT_5)
            text_56.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_57 = pos + (text_56.len_data)
            if not pos <= end_57 <= end_5: raise Irregular
            text_56.data = data[pos:end_57]
            pos = end_57
            account_51.zone = text_56
            text_58 = new(TEXT_5)
            text_58.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_59 = pos + (text_58.len_data)
            if not pos <= end_59 <= end_5: raise Irregular
            text_58.data = data[pos:end_59]
            pos = end_59
            account_51.extra_info = text_58
            author_49.author = account_51
            end_60 = end_5
            if not pos <= end_60 <= end_5: raise Irregular
            author_49.trailing = data[pos:end_60]
            pos = end_60
            if pos != end_5: raise Irregular
            item_4 = author_49
        elif True:
            origin_62 = pos
            unknown_chunk_61 = new(UNKNOWN_CHUNK_20)
            end_63 = end_5
            if not pos <= end_63 <= end_5: raise Irregular
            unknown_chunk_61.data = data[pos:end_63]
            pos = end_63
            if pos != end_5: raise Irregular
            item_4 = unknown_chunk_61
        chunks_3.append(item_4)
    end_64 = end
    if not pos <= end_64 <= end: raise Irregular
    o.trailing = data[pos:end_64]
    pos = end_64
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(ID_21)
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_65 = new(TEXT_5)
        text_65.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_66 = pos + (text_65.len_data)
        if not pos <= end_66 <= end: raise Irregular
        text_65.data = data[pos:end_66]
        pos = end_66
        slot.text = text_65
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_22)
    next_word_67 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (next_word_67 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_68 = new(TEXT_5)
        text_68.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_69 = pos + (text_68.len_data)
        if not pos <= end_69 <= end: raise Irregular
        text_68.data = data[pos:end_69]
        pos = end_69
        slot.text = text_68
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


