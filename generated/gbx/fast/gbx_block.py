# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from .. import gbx_block_skin
from .. import gbx_character_physics
from .. import gbx_common
from .. import gbx_script_metadata
from .. import gbx_waypoint
from mapksy._core.packing import *

UNPACK_0 = Struct('<I').unpack_from
BLOCK_1 = gbx_block.GbxBlock.Block
UNPACK_2 = Struct('<BBBBH').unpack_from
UNPACK_3 = Struct('<IBBBBH').unpack_from
UNPACK_4 = Struct('<BBBBI').unpack_from
UNPACK_5 = Struct('<IBBBBI').unpack_from
REF_6 = gbx_block_skin.GbxBlockSkin.Ref
UNPACK_7 = Struct('<i').unpack_from
GBX_BLOCK_SKIN_8 = gbx_block_skin.GbxBlockSkin
CHUNK_9 = gbx_block_skin.GbxBlockSkin.Chunk
SKIN_CAPTION_10 = gbx_block_skin.GbxBlockSkin.SkinCaption
TEXT_11 = gbx_common.GbxCommon.Text
SKIN_12 = gbx_block_skin.GbxBlockSkin.Skin
FILE_REF_13 = gbx_common.GbxCommon.FileRef
SKIN_WITH_PARENT_14 = gbx_block_skin.GbxBlockSkin.SkinWithParent
FOREGROUND_15 = gbx_block_skin.GbxBlockSkin.Foreground
SKIPPED_16 = gbx_common.GbxCommon.Skipped
REF_17 = gbx_character_physics.GbxCharacterPhysics.Ref
GBX_CHARACTER_PHYSICS_18 = gbx_character_physics.GbxCharacterPhysics
REF_19 = gbx_waypoint.GbxWaypoint.Ref
GBX_WAYPOINT_20 = gbx_waypoint.GbxWaypoint
CHUNK_21 = gbx_waypoint.GbxWaypoint.Chunk
LANDMARK_22 = gbx_waypoint.GbxWaypoint.Landmark
SKIPPABLE_23 = gbx_waypoint.GbxWaypoint.Skippable
WAYPOINT_METADATA_24 = gbx_waypoint.GbxWaypoint.WaypointMetadata
UNPACK_25 = Struct('<II').unpack_from
GBX_SCRIPT_METADATA_26 = gbx_script_metadata.GbxScriptMetadata
CARD_EVENT_27 = gbx_common.GbxCommon.CardEvent
IDENT_28 = gbx_common.GbxCommon.Ident
UNPACK_29 = Struct('<ii').unpack_from
UNPACK_30 = Struct('<Iii').unpack_from
ID_31 = gbx_common.GbxCommon.Id
OPENING_ID_32 = gbx_common.GbxCommon.OpeningId

def read_block_list(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    links_id = {}
    links_opening_id = {}
    o.num_blocks, = UNPACK_0(data, pos)
    pos += 4
    times = (o.num_blocks)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    blocks_0 = o.blocks = []
    for _ in range(times):
        block_2 = new(BLOCK_1)
        block_2.version = (o.version)
        on = (block_2.version)
        if on == (0):
            word, block_2.direction, block_2.x, block_2.y, block_2.z, block_2.flags = UNPACK_3(data, pos)
            if word in links_id:
                block_2.name = links_id[word]
                pos += 10
            else:
                block_2.name, pos = slot_id(data, pos, end, links, links_id, word)
                block_2.direction, block_2.x, block_2.y, block_2.z, block_2.flags, = UNPACK_2(data, pos)
                pos += 6
        elif True:
            word, block_2.direction, block_2.x, block_2.y, block_2.z, block_2.flags = UNPACK_5(data, pos)
            if word in links_id:
                block_2.name = links_id[word]
                pos += 12
            else:
                block_2.name, pos = slot_id(data, pos, end, links, links_id, word)
                block_2.direction, block_2.x, block_2.y, block_2.z, block_2.flags, = UNPACK_4(data, pos)
                pos += 8
        if (block_2.flags & 1998848 != 0):
            if (block_2.flags & 32768 != 0):
                word, = UNPACK_0(data, pos)
                if word in links_id:
                    block_2.author = links_id[word]
                    pos += 4
                else:
                    block_2.author, pos = slot_id(data, pos, end, links, links_id, word)
                ref_3_at = len(links)
                ref_3 = new(REF_6)
                ref_3.index, = UNPACK_7(data, pos)
                pos += 4
                can_hold_node_4 = (ref_3.index >= 0 and (end - 0) - (pos - 0) >= 4)
                next_word_5 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_4) else None
                if (can_hold_node_4 and (next_word_5 == 50696192 or next_word_5 == 604217344)):
                    gbx_block_skin_6 = new(GBX_BLOCK_SKIN_8)
                    gbx_block_skin_6.class_id, = UNPACK_0(data, pos)
                    pos += 4
                    if not (gbx_block_skin_6.class_id == 50696192 or gbx_block_skin_6.class_id == 604217344): raise Irregular
                    chunks_7 = gbx_block_skin_6.chunks = []
                    while True:
                        chunk_9 = new(CHUNK_9)
                        chunk_9.chunk_id, = UNPACK_0(data, pos)
                        pos += 4
                        if (chunk_9.chunk_id != 4207599105):
                            on = (50696192 + (chunk_9.chunk_id & 4095) if chunk_9.chunk_id >> 12 == 147514 else chunk_9.chunk_id)
                            if on == (50696192):
                                skin_caption_10 = new(SKIN_CAPTION_10)
                                text_11 = new(TEXT_11)
                                text_11.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_12 = pos + (text_11.len_data)
                                if not pos <= end_12 <= end: raise Irregular
                                text_11.data = data[pos:end_12]
                                pos = end_12
                                skin_caption_10.text = text_11
                                text_13 = new(TEXT_11)
                                text_13.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_14 = pos + (text_13.len_data)
                                if not pos <= end_14 <= end: raise Irregular
                                text_13.data = data[pos:end_14]
                                pos = end_14
                                skin_caption_10.unknown = text_13
                                chunk_9.body = skin_caption_10
                            elif on == (50696193):
                                skin_15 = new(SKIN_12)
                                text_16 = new(TEXT_11)
                                text_16.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_17 = pos + (text_16.len_data)
                                if not pos <= end_17 <= end: raise Irregular
                                text_16.data = data[pos:end_17]
                                pos = end_17
                                skin_15.text = text_16
                                file_ref_18 = new(FILE_REF_13)
                                file_ref_18.version = data[pos]
                                pos += 1
                                if (file_ref_18.version >= 3):
                                    end_19 = pos + (32)
                                    if not pos <= end_19 <= end: raise Irregular
                                    file_ref_18.checksum = data[pos:end_19]
                                    pos = end_19
                                text_20 = new(TEXT_11)
                                text_20.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_21 = pos + (text_20.len_data)
                                if not pos <= end_21 <= end: raise Irregular
                                text_20.data = data[pos:end_21]
                                pos = end_21
                                file_ref_18.path = text_20
                                if (file_ref_18.version >= 3 or (file_ref_18.version >= 1 and file_ref_18.path.len_data > 0)):
                                    text_22 = new(TEXT_11)
                                    text_22.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_23 = pos + (text_22.len_data)
                                    if not pos <= end_23 <= end: raise Irregular
                                    text_22.data = data[pos:end_23]
                                    pos = end_23
                                    file_ref_18.url = text_22
                                skin_15.file = file_ref_18
                                chunk_9.body = skin_15
                            elif on == (50696194):
                                skin_with_parent_24 = new(SKIN_WITH_PARENT_14)
                                text_25 = new(TEXT_11)
                                text_25.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_26 = pos + (text_25.len_data)
                                if not pos <= end_26 <= end: raise Irregular
                                text_25.data = data[pos:end_26]
                                pos = end_26
                                skin_with_parent_24.text = text_25
                                file_ref_27 = new(FILE_REF_13)
                                file_ref_27.version = data[pos]
                                pos += 1
                                if (file_ref_27.version >= 3):
                                    end_28 = pos + (32)
                                    if not pos <= end_28 <= end: raise Irregular
                                    file_ref_27.checksum = data[pos:end_28]
                                    pos = end_28
                                text_29 = new(TEXT_11)
                                text_29.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_30 = pos + (text_29.len_data)
                                if not pos <= end_30 <= end: raise Irregular
                                text_29.data = data[pos:end_30]
                                pos = end_30
                                file_ref_27.path = text_29
                                if (file_ref_27.version >= 3 or (file_ref_27.version >= 1 and file_ref_27.path.len_data > 0)):
                                    text_31 = new(TEXT_11)
                                    text_31.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_32 = pos + (text_31.len_data)
                                    if not pos <= end_32 <= end: raise Irregular
                                    text_31.data = data[pos:end_32]
                                    pos = end_32
                                    file_ref_27.url = text_31
                                skin_with_parent_24.file = file_ref_27
                                file_ref_33 = new(FILE_REF_13)
                                file_ref_33.version = data[pos]
                                pos += 1
                                if (file_ref_33.version >= 3):
                                    end_34 = pos + (32)
                                    if not pos <= end_34 <= end: raise Irregular
                                    file_ref_33.checksum = data[pos:end_34]
                                    pos = end_34
                                text_35 = new(TEXT_11)
                                text_35.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_36 = pos + (text_35.len_data)
                                if not pos <= end_36 <= end: raise Irregular
                                text_35.data = data[pos:end_36]
                                pos = end_36
                                file_ref_33.path = text_35
                                if (file_ref_33.version >= 3 or (file_ref_33.version >= 1 and file_ref_33.path.len_data > 0)):
                                    text_37 = new(TEXT_11)
                                    text_37.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_38 = pos + (text_37.len_data)
                                    if not pos <= end_38 <= end: raise Irregular
                                    text_37.data = data[pos:end_38]
                                    pos = end_38
                                    file_ref_33.url = text_37
                                skin_with_parent_24.parent_file = file_ref_33
                                chunk_9.body = skin_with_parent_24
                            elif on == (50696195):
                                foreground_39 = new(FOREGROUND_15)
                                foreground_39.version, = UNPACK_0(data, pos)
                                pos += 4
                                if foreground_39.version > 0: raise Irregular
                                file_ref_40 = new(FILE_REF_13)
                                file_ref_40.version = data[pos]
                                pos += 1
                                if (file_ref_40.version >= 3):
                                    end_41 = pos + (32)
                                    if not pos <= end_41 <= end: raise Irregular
                                    file_ref_40.checksum = data[pos:end_41]
                                    pos = end_41
                                text_42 = new(TEXT_11)
                                text_42.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_43 = pos + (text_42.len_data)
                                if not pos <= end_43 <= end: raise Irregular
                                text_42.data = data[pos:end_43]
                                pos = end_43
                                file_ref_40.path = text_42
                                if (file_ref_40.version >= 3 or (file_ref_40.version >= 1 and file_ref_40.path.len_data > 0)):
                                    text_44 = new(TEXT_11)
                                    text_44.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_45 = pos + (text_44.len_data)
                                    if not pos <= end_45 <= end: raise Irregular
                                    text_44.data = data[pos:end_45]
                                    pos = end_45
                                    file_ref_40.url = text_44
                                foreground_39.file = file_ref_40
                                chunk_9.body = foreground_39
                            elif True:
                                skipped_46 = new(SKIPPED_16)
                                end_47 = pos + (4)
                                if not pos <= end_47 <= end: raise Irregular
                                skipped_46.magic = data[pos:end_47]
                                pos = end_47
                                if skipped_46.magic != b'PIKS': raise Irregular
                                skipped_46.len_body, = UNPACK_0(data, pos)
                                pos += 4
                                end_48 = pos + (skipped_46.len_body)
                                if not pos <= end_48 <= end: raise Irregular
                                skipped_46.body = data[pos:end_48]
                                pos = end_48
                                chunk_9.body = skipped_46
                        item_8 = chunk_9
                        chunks_7.append(item_8)
                        if (budget := budget - 1) < 0: raise Irregular
                        if (item_8.chunk_id == 4207599105): break
                    ref_3.node = gbx_block_skin_6
                if getattr(ref_3, 'index', -1) != -1:
                    links.insert(ref_3_at, ref_3)
                block_2.skin = ref_3
            if (block_2.version >= 2 and block_2.flags & 524288 != 0):
                ref_49_at = len(links)
                ref_49 = new(REF_17)
                ref_49.index, = UNPACK_7(data, pos)
                pos += 4
                can_hold_node_50 = (ref_49.index >= 0 and (end - 0) - (pos - 0) >= 4)
                next_word_51 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_50) else None
                if (can_hold_node_50 and (next_word_51 == 151986176 or next_word_51 == 168235008)):
                    stream = io
                    stream.seek(pos - 0)
                    gbx_character_physics_52 = GBX_CHARACTER_PHYSICS_18(stream)
                    pos = 0 + stream.pos()
                    links.append(gbx_character_physics_52)
                    ref_49.node = gbx_character_physics_52
                if getattr(ref_49, 'index', -1) != -1:
                    links.insert(ref_49_at, ref_49)
                block_2.physics = ref_49
            if (block_2.version >= 2 and block_2.flags & 1048576 != 0):
                ref_53_at = len(links)
                ref_53 = new(REF_19)
                ref_53.index, = UNPACK_7(data, pos)
                pos += 4
                can_hold_node_54 = (ref_53.index >= 0 and (end - 0) - (pos - 0) >= 4)
                next_word_55 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_54) else None
                if (can_hold_node_54 and (next_word_55 == 771788800 or next_word_55 == 51621888)):
                    gbx_waypoint_56 = new(GBX_WAYPOINT_20)
                    gbx_waypoint_56.class_id, = UNPACK_0(data, pos)
                    pos += 4
                    if not (gbx_waypoint_56.class_id == 771788800 or gbx_waypoint_56.class_id == 51621888): raise Irregular
                    chunks_57 = gbx_waypoint_56.chunks = []
                    while True:
                        chunk_59 = new(CHUNK_21)
                        chunk_59.chunk_id, = UNPACK_0(data, pos)
                        pos += 4
                        if (chunk_59.chunk_id != 4207599105):
                            on = (771788800 + (chunk_59.chunk_id & 4095) if chunk_59.chunk_id >> 12 == 12603 else chunk_59.chunk_id)
                            if on == (771788800):
                                landmark_60 = new(LANDMARK_22)
                                landmark_60.version, = UNPACK_0(data, pos)
                                pos += 4
                                if landmark_60.version > 2: raise Irregular
                                if (landmark_60.version == 1):
                                    landmark_60.spawn, = UNPACK_7(data, pos)
                                    pos += 4
                                if (landmark_60.version >= 2):
                                    text_61 = new(TEXT_11)
                                    text_61.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_62 = pos + (text_61.len_data)
                                    if not pos <= end_62 <= end: raise Irregular
                                    text_61.data = data[pos:end_62]
                                    pos = end_62
                                    landmark_60.tag = text_61
                                if (landmark_60.version >= 1):
                                    landmark_60.order, = UNPACK_7(data, pos)
                                    pos += 4
                                chunk_59.body = landmark_60
                            elif True:
                                skippable_63 = new(SKIPPABLE_23)
                                skippable_63.key = (771788800 + (chunk_59.chunk_id & 4095) if chunk_59.chunk_id >> 12 == 12603 else chunk_59.chunk_id)
                                end_64 = pos + (4)
                                if not pos <= end_64 <= end: raise Irregular
                                skippable_63.magic = data[pos:end_64]
                                pos = end_64
                                if skippable_63.magic != b'PIKS': raise Irregular
                                skippable_63.len_body, = UNPACK_0(data, pos)
                                pos += 4
                                end_65 = pos + (skippable_63.len_body)
                                if not pos <= end_65 <= end: raise Irregular
                                on = (skippable_63.key)
                                if on == (771788801):
                                    origin_67 = pos
                                    waypoint_metadata_66 = new(WAYPOINT_METADATA_24)
                                    waypoint_metadata_66.version, waypoint_metadata_66.has_metadata, = UNPACK_25(data, pos)
                                    pos += 8
                                    if waypoint_metadata_66.version > 0: raise Irregular
                                    if (waypoint_metadata_66.has_metadata != 0):
                                        stream = io.part(origin_67, end_65)
                                        stream.seek(pos - origin_67)
                                        gbx_script_metadata_68 = GBX_SCRIPT_METADATA_26(stream)
                                        pos = origin_67 + stream.pos()
                                        links.append(gbx_script_metadata_68)
                                        waypoint_metadata_66.metadata = gbx_script_metadata_68
                                    if pos != end_65: raise Irregular
                                    skippable_63.body = waypoint_metadata_66
                                elif True:
                                    skippable_63.body = data[pos:end_65]
                                    pos = end_65
                                chunk_59.body = skippable_63
                        item_58 = chunk_59
                        chunks_57.append(item_58)
                        if (budget := budget - 1) < 0: raise Irregular
                        if (item_58.chunk_id == 4207599105): break
                    ref_53.node = gbx_waypoint_56
                if getattr(ref_53, 'index', -1) != -1:
                    links.insert(ref_53_at, ref_53)
                block_2.waypoint = ref_53
            if (block_2.version >= 2 and block_2.flags & 262144 != 0):
                block_2.num_card_events, = UNPACK_0(data, pos)
                pos += 4
                times = (block_2.num_card_events)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                card_events_69 = block_2.card_events = []
                for _ in range(times):
                    card_event_71 = new(CARD_EVENT_27)
                    card_event_71.is_on_block = (True)
                    card_event_71.unknown_1, = UNPACK_7(data, pos)
                    pos += 4
                    if (card_event_71.is_on_block):
                        card_event_71.unknown_2, = UNPACK_7(data, pos)
                        pos += 4
                    if (not card_event_71.is_on_block):
                        word, = UNPACK_0(data, pos)
                        if word in links_id:
                            card_event_71.name = links_id[word]
                            pos += 4
                        else:
                            card_event_71.name, pos = slot_id(data, pos, end, links, links_id, word)
                    card_event_71.num_models, = UNPACK_0(data, pos)
                    pos += 4
                    times = (card_event_71.num_models)
                    budget -= times
                    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                    models_72 = card_event_71.models = []
                    for _ in range(times):
                        ident_74 = new(IDENT_28)
                        word, = UNPACK_0(data, pos)
                        if word in links_opening_id:
                            ident_74.name = links_opening_id[word]
                            pos += 4
                        else:
                            ident_74.name, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                        word, = UNPACK_0(data, pos)
                        if word in links_id:
                            ident_74.collection = links_id[word]
                            pos += 4
                        else:
                            ident_74.collection, pos = slot_id(data, pos, end, links, links_id, word)
                        word, = UNPACK_0(data, pos)
                        if word in links_id:
                            ident_74.author = links_id[word]
                            pos += 4
                        else:
                            ident_74.author, pos = slot_id(data, pos, end, links, links_id, word)
                        item_73 = ident_74
                        models_72.append(item_73)
                    item_70 = card_event_71
                    card_events_69.append(item_70)
            if (block_2.version >= 2 and block_2.flags & 131072 != 0):
                word, block_2.decal_intensity, block_2.decal_variant = UNPACK_30(data, pos)
                if word in links_id:
                    block_2.decal = links_id[word]
                    pos += 12
                else:
                    block_2.decal, pos = slot_id(data, pos, end, links, links_id, word)
                    block_2.decal_intensity, block_2.decal_variant, = UNPACK_29(data, pos)
                    pos += 8
        item_1 = block_2
        blocks_0.append(item_1)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(ID_31)
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_75 = new(TEXT_11)
        text_75.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_76 = pos + (text_75.len_data)
        if not pos <= end_76 <= end: raise Irregular
        text_75.data = data[pos:end_76]
        pos = end_76
        slot.text = text_75
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_32)
    next_word_77 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (next_word_77 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_78 = new(TEXT_11)
        text_78.len_data, = UNPACK_0(data, pos)
        pos += 4
        end_79 = pos + (text_78.len_data)
        if not pos <= end_79 <= end: raise Irregular
        text_78.data = data[pos:end_79]
        pos = end_79
        slot.text = text_78
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos


