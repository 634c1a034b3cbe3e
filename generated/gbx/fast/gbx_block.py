# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from .. import gbx_block_skin
from .. import gbx_character_physics
from .. import gbx_common
from .. import gbx_script_metadata
from .. import gbx_waypoint
from mapksy._kaitai.packing import *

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
    items_0 = o.blocks = []
    for _ in range(times):
        node_0 = new(BLOCK_1)
        node_0.version = (o.version)
        on = (node_0.version)
        if on == (0):
            word, node_0.direction, node_0.x, node_0.y, node_0.z, node_0.flags = UNPACK_3(data, pos)
            if word in links_id:
                node_0.name = links_id[word]
                pos += 10
            else:
                node_0.name, pos = slot_id(data, pos, end, links, links_id, word)
                node_0.direction, node_0.x, node_0.y, node_0.z, node_0.flags, = UNPACK_2(data, pos)
                pos += 6
        elif True:
            word, node_0.direction, node_0.x, node_0.y, node_0.z, node_0.flags = UNPACK_5(data, pos)
            if word in links_id:
                node_0.name = links_id[word]
                pos += 12
            else:
                node_0.name, pos = slot_id(data, pos, end, links, links_id, word)
                node_0.direction, node_0.x, node_0.y, node_0.z, node_0.flags, = UNPACK_4(data, pos)
                pos += 8
        if (node_0.flags & 1998848 != 0):
            if (node_0.flags & 32768 != 0):
                word, = UNPACK_0(data, pos)
                if word in links_id:
                    node_0.author = links_id[word]
                    pos += 4
                else:
                    node_0.author, pos = slot_id(data, pos, end, links, links_id, word)
                node_1_at = len(links)
                node_1 = new(REF_6)
                node_1.index, = UNPACK_7(data, pos)
                pos += 4
                m_can_hold_node_2 = (node_1.index >= 0 and (end - 0) - (pos - 0) >= 4)
                m_next_word_2 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (m_can_hold_node_2) else None
                if (m_can_hold_node_2 and (m_next_word_2 == 50696192 or m_next_word_2 == 604217344)):
                    node_2 = new(GBX_BLOCK_SKIN_8)
                    node_2.class_id, = UNPACK_0(data, pos)
                    pos += 4
                    if not (node_2.class_id == 50696192 or node_2.class_id == 604217344): raise Irregular
                    items_3 = node_2.chunks = []
                    while True:
                        node_3 = new(CHUNK_9)
                        node_3.chunk_id, = UNPACK_0(data, pos)
                        pos += 4
                        if (node_3.chunk_id != 4207599105):
                            on = (50696192 + (node_3.chunk_id & 4095) if node_3.chunk_id >> 12 == 147514 else node_3.chunk_id)
                            if on == (50696192):
                                node_4 = new(SKIN_CAPTION_10)
                                node_5 = new(TEXT_11)
                                node_5.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_6 = pos + (node_5.len_data)
                                if not pos <= end_6 <= end: raise Irregular
                                node_5.data = data[pos:end_6]
                                pos = end_6
                                node_4.text = node_5
                                node_5 = new(TEXT_11)
                                node_5.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_6 = pos + (node_5.len_data)
                                if not pos <= end_6 <= end: raise Irregular
                                node_5.data = data[pos:end_6]
                                pos = end_6
                                node_4.unknown = node_5
                                node_3.body = node_4
                            elif on == (50696193):
                                node_4 = new(SKIN_12)
                                node_5 = new(TEXT_11)
                                node_5.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_6 = pos + (node_5.len_data)
                                if not pos <= end_6 <= end: raise Irregular
                                node_5.data = data[pos:end_6]
                                pos = end_6
                                node_4.text = node_5
                                node_5 = new(FILE_REF_13)
                                node_5.version = data[pos]
                                pos += 1
                                if (node_5.version >= 3):
                                    end_6 = pos + (32)
                                    if not pos <= end_6 <= end: raise Irregular
                                    node_5.checksum = data[pos:end_6]
                                    pos = end_6
                                node_6 = new(TEXT_11)
                                node_6.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_7 = pos + (node_6.len_data)
                                if not pos <= end_7 <= end: raise Irregular
                                node_6.data = data[pos:end_7]
                                pos = end_7
                                node_5.path = node_6
                                if (node_5.version >= 3 or (node_5.version >= 1 and node_5.path.len_data > 0)):
                                    node_6 = new(TEXT_11)
                                    node_6.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_7 = pos + (node_6.len_data)
                                    if not pos <= end_7 <= end: raise Irregular
                                    node_6.data = data[pos:end_7]
                                    pos = end_7
                                    node_5.url = node_6
                                node_4.file = node_5
                                node_3.body = node_4
                            elif on == (50696194):
                                node_4 = new(SKIN_WITH_PARENT_14)
                                node_5 = new(TEXT_11)
                                node_5.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_6 = pos + (node_5.len_data)
                                if not pos <= end_6 <= end: raise Irregular
                                node_5.data = data[pos:end_6]
                                pos = end_6
                                node_4.text = node_5
                                node_5 = new(FILE_REF_13)
                                node_5.version = data[pos]
                                pos += 1
                                if (node_5.version >= 3):
                                    end_6 = pos + (32)
                                    if not pos <= end_6 <= end: raise Irregular
                                    node_5.checksum = data[pos:end_6]
                                    pos = end_6
                                node_6 = new(TEXT_11)
                                node_6.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_7 = pos + (node_6.len_data)
                                if not pos <= end_7 <= end: raise Irregular
                                node_6.data = data[pos:end_7]
                                pos = end_7
                                node_5.path = node_6
                                if (node_5.version >= 3 or (node_5.version >= 1 and node_5.path.len_data > 0)):
                                    node_6 = new(TEXT_11)
                                    node_6.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_7 = pos + (node_6.len_data)
                                    if not pos <= end_7 <= end: raise Irregular
                                    node_6.data = data[pos:end_7]
                                    pos = end_7
                                    node_5.url = node_6
                                node_4.file = node_5
                                node_5 = new(FILE_REF_13)
                                node_5.version = data[pos]
                                pos += 1
                                if (node_5.version >= 3):
                                    end_6 = pos + (32)
                                    if not pos <= end_6 <= end: raise Irregular
                                    node_5.checksum = data[pos:end_6]
                                    pos = end_6
                                node_6 = new(TEXT_11)
                                node_6.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_7 = pos + (node_6.len_data)
                                if not pos <= end_7 <= end: raise Irregular
                                node_6.data = data[pos:end_7]
                                pos = end_7
                                node_5.path = node_6
                                if (node_5.version >= 3 or (node_5.version >= 1 and node_5.path.len_data > 0)):
                                    node_6 = new(TEXT_11)
                                    node_6.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_7 = pos + (node_6.len_data)
                                    if not pos <= end_7 <= end: raise Irregular
                                    node_6.data = data[pos:end_7]
                                    pos = end_7
                                    node_5.url = node_6
                                node_4.parent_file = node_5
                                node_3.body = node_4
                            elif on == (50696195):
                                node_4 = new(FOREGROUND_15)
                                node_4.version, = UNPACK_0(data, pos)
                                pos += 4
                                if node_4.version > 0: raise Irregular
                                node_5 = new(FILE_REF_13)
                                node_5.version = data[pos]
                                pos += 1
                                if (node_5.version >= 3):
                                    end_6 = pos + (32)
                                    if not pos <= end_6 <= end: raise Irregular
                                    node_5.checksum = data[pos:end_6]
                                    pos = end_6
                                node_6 = new(TEXT_11)
                                node_6.len_data, = UNPACK_0(data, pos)
                                pos += 4
                                end_7 = pos + (node_6.len_data)
                                if not pos <= end_7 <= end: raise Irregular
                                node_6.data = data[pos:end_7]
                                pos = end_7
                                node_5.path = node_6
                                if (node_5.version >= 3 or (node_5.version >= 1 and node_5.path.len_data > 0)):
                                    node_6 = new(TEXT_11)
                                    node_6.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_7 = pos + (node_6.len_data)
                                    if not pos <= end_7 <= end: raise Irregular
                                    node_6.data = data[pos:end_7]
                                    pos = end_7
                                    node_5.url = node_6
                                node_4.file = node_5
                                node_3.body = node_4
                            elif True:
                                node_4 = new(SKIPPED_16)
                                end_5 = pos + (4)
                                if not pos <= end_5 <= end: raise Irregular
                                node_4.magic = data[pos:end_5]
                                pos = end_5
                                if node_4.magic != b'PIKS': raise Irregular
                                node_4.len_body, = UNPACK_0(data, pos)
                                pos += 4
                                end_5 = pos + (node_4.len_body)
                                if not pos <= end_5 <= end: raise Irregular
                                node_4.body = data[pos:end_5]
                                pos = end_5
                                node_3.body = node_4
                        item_3 = node_3
                        items_3.append(item_3)
                        if (budget := budget - 1) < 0: raise Irregular
                        if (item_3.chunk_id == 4207599105): break
                    node_1.node = node_2
                if getattr(node_1, 'index', -1) != -1:
                    links.insert(node_1_at, node_1)
                node_0.skin = node_1
            if (node_0.version >= 2 and node_0.flags & 524288 != 0):
                node_1_at = len(links)
                node_1 = new(REF_17)
                node_1.index, = UNPACK_7(data, pos)
                pos += 4
                m_can_hold_node_2 = (node_1.index >= 0 and (end - 0) - (pos - 0) >= 4)
                m_next_word_2 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (m_can_hold_node_2) else None
                if (m_can_hold_node_2 and (m_next_word_2 == 151986176 or m_next_word_2 == 168235008)):
                    stream = io
                    stream.seek(pos - 0)
                    node_2 = GBX_CHARACTER_PHYSICS_18(stream)
                    pos = 0 + stream.pos()
                    links.append(node_2)
                    node_1.node = node_2
                if getattr(node_1, 'index', -1) != -1:
                    links.insert(node_1_at, node_1)
                node_0.physics = node_1
            if (node_0.version >= 2 and node_0.flags & 1048576 != 0):
                node_1_at = len(links)
                node_1 = new(REF_19)
                node_1.index, = UNPACK_7(data, pos)
                pos += 4
                m_can_hold_node_2 = (node_1.index >= 0 and (end - 0) - (pos - 0) >= 4)
                m_next_word_2 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (m_can_hold_node_2) else None
                if (m_can_hold_node_2 and (m_next_word_2 == 771788800 or m_next_word_2 == 51621888)):
                    node_2 = new(GBX_WAYPOINT_20)
                    node_2.class_id, = UNPACK_0(data, pos)
                    pos += 4
                    if not (node_2.class_id == 771788800 or node_2.class_id == 51621888): raise Irregular
                    items_3 = node_2.chunks = []
                    while True:
                        node_3 = new(CHUNK_21)
                        node_3.chunk_id, = UNPACK_0(data, pos)
                        pos += 4
                        if (node_3.chunk_id != 4207599105):
                            on = (771788800 + (node_3.chunk_id & 4095) if node_3.chunk_id >> 12 == 12603 else node_3.chunk_id)
                            if on == (771788800):
                                node_4 = new(LANDMARK_22)
                                node_4.version, = UNPACK_0(data, pos)
                                pos += 4
                                if node_4.version > 2: raise Irregular
                                if (node_4.version == 1):
                                    node_4.spawn, = UNPACK_7(data, pos)
                                    pos += 4
                                if (node_4.version >= 2):
                                    node_5 = new(TEXT_11)
                                    node_5.len_data, = UNPACK_0(data, pos)
                                    pos += 4
                                    end_6 = pos + (node_5.len_data)
                                    if not pos <= end_6 <= end: raise Irregular
                                    node_5.data = data[pos:end_6]
                                    pos = end_6
                                    node_4.tag = node_5
                                if (node_4.version >= 1):
                                    node_4.order, = UNPACK_7(data, pos)
                                    pos += 4
                                node_3.body = node_4
                            elif True:
                                node_4 = new(SKIPPABLE_23)
                                node_4.key = (771788800 + (node_3.chunk_id & 4095) if node_3.chunk_id >> 12 == 12603 else node_3.chunk_id)
                                end_5 = pos + (4)
                                if not pos <= end_5 <= end: raise Irregular
                                node_4.magic = data[pos:end_5]
                                pos = end_5
                                if node_4.magic != b'PIKS': raise Irregular
                                node_4.len_body, = UNPACK_0(data, pos)
                                pos += 4
                                end_5 = pos + (node_4.len_body)
                                if not pos <= end_5 <= end: raise Irregular
                                on = (node_4.key)
                                if on == (771788801):
                                    origin_5 = pos
                                    node_5 = new(WAYPOINT_METADATA_24)
                                    node_5.version, node_5.has_metadata, = UNPACK_25(data, pos)
                                    pos += 8
                                    if node_5.version > 0: raise Irregular
                                    if (node_5.has_metadata != 0):
                                        stream = io.part(origin_5, end_5)
                                        stream.seek(pos - origin_5)
                                        node_6 = GBX_SCRIPT_METADATA_26(stream)
                                        pos = origin_5 + stream.pos()
                                        links.append(node_6)
                                        node_5.metadata = node_6
                                    if pos != end_5: raise Irregular
                                    node_4.body = node_5
                                elif True:
                                    node_4.body = data[pos:end_5]
                                    pos = end_5
                                node_3.body = node_4
                        item_3 = node_3
                        items_3.append(item_3)
                        if (budget := budget - 1) < 0: raise Irregular
                        if (item_3.chunk_id == 4207599105): break
                    node_1.node = node_2
                if getattr(node_1, 'index', -1) != -1:
                    links.insert(node_1_at, node_1)
                node_0.waypoint = node_1
            if (node_0.version >= 2 and node_0.flags & 262144 != 0):
                node_0.num_card_events, = UNPACK_0(data, pos)
                pos += 4
                times = (node_0.num_card_events)
                budget -= times
                if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                items_1 = node_0.card_events = []
                for _ in range(times):
                    node_1 = new(CARD_EVENT_27)
                    node_1.is_on_block = (True)
                    node_1.unknown_1, = UNPACK_7(data, pos)
                    pos += 4
                    if (node_1.is_on_block):
                        node_1.unknown_2, = UNPACK_7(data, pos)
                        pos += 4
                    if (not node_1.is_on_block):
                        word, = UNPACK_0(data, pos)
                        if word in links_id:
                            node_1.name = links_id[word]
                            pos += 4
                        else:
                            node_1.name, pos = slot_id(data, pos, end, links, links_id, word)
                    node_1.num_models, = UNPACK_0(data, pos)
                    pos += 4
                    times = (node_1.num_models)
                    budget -= times
                    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
                    items_2 = node_1.models = []
                    for _ in range(times):
                        node_2 = new(IDENT_28)
                        word, = UNPACK_0(data, pos)
                        if word in links_opening_id:
                            node_2.name = links_opening_id[word]
                            pos += 4
                        else:
                            node_2.name, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
                        word, = UNPACK_0(data, pos)
                        if word in links_id:
                            node_2.collection = links_id[word]
                            pos += 4
                        else:
                            node_2.collection, pos = slot_id(data, pos, end, links, links_id, word)
                        word, = UNPACK_0(data, pos)
                        if word in links_id:
                            node_2.author = links_id[word]
                            pos += 4
                        else:
                            node_2.author, pos = slot_id(data, pos, end, links, links_id, word)
                        item_2 = node_2
                        items_2.append(item_2)
                    item_1 = node_1
                    items_1.append(item_1)
            if (node_0.version >= 2 and node_0.flags & 131072 != 0):
                word, node_0.decal_intensity, node_0.decal_variant = UNPACK_30(data, pos)
                if word in links_id:
                    node_0.decal = links_id[word]
                    pos += 12
                else:
                    node_0.decal, pos = slot_id(data, pos, end, links, links_id, word)
                    node_0.decal_intensity, node_0.decal_variant, = UNPACK_29(data, pos)
                    pos += 8
        item_0 = node_0
        items_0.append(item_0)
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
        node_0 = new(TEXT_11)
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
    slot = new(OPENING_ID_32)
    m_next_word_0 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
    if (m_next_word_0 == 3):
        slot.version, = UNPACK_0(data, pos)
        pos += 4
    slot.word, = UNPACK_0(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_11)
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


