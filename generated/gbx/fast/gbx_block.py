# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from .. import gbx_block_skin
from .. import gbx_character_physics
from .. import gbx_common
from .. import gbx_waypoint
from mapksy._core.packing import *

UNPACK_0 = Struct('<I').unpack_from
BLOCK_1 = gbx_block.GbxBlock.Block
ID_2 = gbx_common.GbxCommon.Id
TEXT_3 = gbx_common.GbxCommon.Text
UNPACK_4 = Struct('<BBBB').unpack_from
UNPACK_5 = Struct('<H').unpack_from
REF_6 = gbx_block_skin.GbxBlockSkin.Ref
UNPACK_7 = Struct('<i').unpack_from
GBX_BLOCK_SKIN_8 = gbx_block_skin.GbxBlockSkin
REF_9 = gbx_character_physics.GbxCharacterPhysics.Ref
GBX_CHARACTER_PHYSICS_10 = gbx_character_physics.GbxCharacterPhysics
REF_11 = gbx_waypoint.GbxWaypoint.Ref
GBX_WAYPOINT_12 = gbx_waypoint.GbxWaypoint
CARD_EVENT_13 = gbx_common.GbxCommon.CardEvent
IDENT_14 = gbx_common.GbxCommon.Ident
OPENING_ID_15 = gbx_common.GbxCommon.OpeningId
UNPACK_16 = Struct('<ii').unpack_from
FREE_PLACEMENT_17 = gbx_block.GbxBlock.FreePlacement
UNPACK_18 = Struct('<ffffff').unpack_from

def read_block_list(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    links = []
    shared_id = {}
    shared_opening_id = {}
    new = object.__new__
    spend = io.context.spend
    o.num_blocks, = UNPACK_0(data, pos)
    pos += 4
    blocks_0 = o.blocks = []
    times = (o.num_blocks)
    if not 0 <= times <= end - pos: raise Irregular
    spend(times)
    for _ in range(times):
        block_2 = new(BLOCK_1)
        block_2.version = (o.version)
        word, = UNPACK_0(data, pos)
        if (id_3 := shared_id.get(word)) is not None:
            pos += 4
        else:
            before = pos
            id_3 = new(ID_2)
            id_3.word, = UNPACK_0(data, pos)
            pos += 4
            if (id_3.word == 1073741824 or id_3.word == 2147483648):
                text_4 = new(TEXT_3)
                text_4.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_5 = pos + (text_4.len_data)
                if not pos <= end_5 <= end: raise Irregular
                text_4.data = data[pos:end_5]
                pos = end_5
                id_3.text = text_4
            if pos - before == 4: shared_id[word] = id_3
            links.append(id_3)
        block_2.name = id_3
        block_2.direction, block_2.x, block_2.y, block_2.z, = UNPACK_4(data, pos)
        pos += 4
        on = (block_2.version)
        if on == (0):
            block_2.flags, = UNPACK_5(data, pos)
            pos += 2
        elif True:
            block_2.flags, = UNPACK_0(data, pos)
            pos += 4
        if (block_2.flags & 32768 != 0):
            word, = UNPACK_0(data, pos)
            if (id_6 := shared_id.get(word)) is not None:
                pos += 4
            else:
                before = pos
                id_6 = new(ID_2)
                id_6.word, = UNPACK_0(data, pos)
                pos += 4
                if (id_6.word == 1073741824 or id_6.word == 2147483648):
                    text_7 = new(TEXT_3)
                    text_7.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_8 = pos + (text_7.len_data)
                    if not pos <= end_8 <= end: raise Irregular
                    text_7.data = data[pos:end_8]
                    pos = end_8
                    id_6.text = text_7
                if pos - before == 4: shared_id[word] = id_6
                links.append(id_6)
            block_2.author = id_6
        if (block_2.flags & 32768 != 0):
            ref_9 = new(REF_6)
            ref_9.index, = UNPACK_7(data, pos)
            pos += 4
            can_hold_node_10 = (ref_9.index >= 0 and (end - 0) - (pos - 0) >= 4)
            next_word_11 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_10) else None
            if (can_hold_node_10 and (next_word_11 == 50696192 or next_word_11 == 604217344)):
                stream = io
                stream.seek(pos - 0)
                gbx_block_skin_12 = GBX_BLOCK_SKIN_8(stream)
                pos = 0 + stream.pos()
                ref_9.node = gbx_block_skin_12
            if ref_9.index != -1:
                links.append(ref_9)
            block_2.skin = ref_9
        if (block_2.version >= 2 and block_2.flags & 524288 != 0):
            ref_13 = new(REF_9)
            ref_13.index, = UNPACK_7(data, pos)
            pos += 4
            can_hold_node_14 = (ref_13.index >= 0 and (end - 0) - (pos - 0) >= 4)
            next_word_15 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_14) else None
            if (can_hold_node_14 and (next_word_15 == 151986176 or next_word_15 == 168235008)):
                stream = io
                stream.seek(pos - 0)
                gbx_character_physics_16 = GBX_CHARACTER_PHYSICS_10(stream)
                pos = 0 + stream.pos()
                ref_13.node = gbx_character_physics_16
            if ref_13.index != -1:
                links.append(ref_13)
            block_2.physics = ref_13
        if (block_2.version >= 2 and block_2.flags & 1048576 != 0):
            ref_17 = new(REF_11)
            ref_17.index, = UNPACK_7(data, pos)
            pos += 4
            can_hold_node_18 = (ref_17.index >= 0 and (end - 0) - (pos - 0) >= 4)
            next_word_19 = UNPACK_0(data, pos if pos + 4 <= end else end)[0] if (can_hold_node_18) else None
            if (can_hold_node_18 and (next_word_19 == 771788800 or next_word_19 == 51621888)):
                stream = io
                stream.seek(pos - 0)
                gbx_waypoint_20 = GBX_WAYPOINT_12(stream)
                pos = 0 + stream.pos()
                ref_17.node = gbx_waypoint_20
            if ref_17.index != -1:
                links.append(ref_17)
            block_2.waypoint = ref_17
        if (block_2.version >= 2 and block_2.flags & 262144 != 0):
            block_2.num_card_events, = UNPACK_0(data, pos)
            pos += 4
        if (block_2.version >= 2 and block_2.flags & 262144 != 0):
            card_events_21 = block_2.card_events = []
            times = (block_2.num_card_events)
            if not 0 <= times <= end - pos: raise Irregular
            spend(times)
            for _ in range(times):
                card_event_23 = new(CARD_EVENT_13)
                card_event_23.is_on_block = (True)
                card_event_23.unknown_1, = UNPACK_7(data, pos)
                pos += 4
                if (card_event_23.is_on_block):
                    card_event_23.unknown_2, = UNPACK_7(data, pos)
                    pos += 4
                if (not card_event_23.is_on_block):
                    word, = UNPACK_0(data, pos)
                    if (id_24 := shared_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        id_24 = new(ID_2)
                        id_24.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (id_24.word == 1073741824 or id_24.word == 2147483648):
                            text_25 = new(TEXT_3)
                            text_25.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_26 = pos + (text_25.len_data)
                            if not pos <= end_26 <= end: raise Irregular
                            text_25.data = data[pos:end_26]
                            pos = end_26
                            id_24.text = text_25
                        if pos - before == 4: shared_id[word] = id_24
                        links.append(id_24)
                    card_event_23.name = id_24
                card_event_23.num_models, = UNPACK_0(data, pos)
                pos += 4
                models_27 = card_event_23.models = []
                times = (card_event_23.num_models)
                if not 0 <= times <= end - pos: raise Irregular
                spend(times)
                for _ in range(times):
                    ident_29 = new(IDENT_14)
                    word, = UNPACK_0(data, pos)
                    if (opening_id_30 := shared_opening_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        opening_id_30 = new(OPENING_ID_15)
                        next_word_31 = UNPACK_0(data, pos if pos + 4 <= end else end)[0]
                        if (next_word_31 == 3):
                            opening_id_30.version, = UNPACK_0(data, pos)
                            pos += 4
                        opening_id_30.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (opening_id_30.word == 1073741824 or opening_id_30.word == 2147483648):
                            text_32 = new(TEXT_3)
                            text_32.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_33 = pos + (text_32.len_data)
                            if not pos <= end_33 <= end: raise Irregular
                            text_32.data = data[pos:end_33]
                            pos = end_33
                            opening_id_30.text = text_32
                        if pos - before == 4: shared_opening_id[word] = opening_id_30
                        links.append(opening_id_30)
                    ident_29.name = opening_id_30
                    word, = UNPACK_0(data, pos)
                    if (id_34 := shared_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        id_34 = new(ID_2)
                        id_34.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (id_34.word == 1073741824 or id_34.word == 2147483648):
                            text_35 = new(TEXT_3)
                            text_35.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_36 = pos + (text_35.len_data)
                            if not pos <= end_36 <= end: raise Irregular
                            text_35.data = data[pos:end_36]
                            pos = end_36
                            id_34.text = text_35
                        if pos - before == 4: shared_id[word] = id_34
                        links.append(id_34)
                    ident_29.collection = id_34
                    word, = UNPACK_0(data, pos)
                    if (id_37 := shared_id.get(word)) is not None:
                        pos += 4
                    else:
                        before = pos
                        id_37 = new(ID_2)
                        id_37.word, = UNPACK_0(data, pos)
                        pos += 4
                        if (id_37.word == 1073741824 or id_37.word == 2147483648):
                            text_38 = new(TEXT_3)
                            text_38.len_data, = UNPACK_0(data, pos)
                            pos += 4
                            end_39 = pos + (text_38.len_data)
                            if not pos <= end_39 <= end: raise Irregular
                            text_38.data = data[pos:end_39]
                            pos = end_39
                            id_37.text = text_38
                        if pos - before == 4: shared_id[word] = id_37
                        links.append(id_37)
                    ident_29.author = id_37
                    item_28 = ident_29
                    models_27.append(item_28)
                item_22 = card_event_23
                card_events_21.append(item_22)
        if (block_2.version >= 2 and block_2.flags & 131072 != 0):
            word, = UNPACK_0(data, pos)
            if (id_40 := shared_id.get(word)) is not None:
                pos += 4
            else:
                before = pos
                id_40 = new(ID_2)
                id_40.word, = UNPACK_0(data, pos)
                pos += 4
                if (id_40.word == 1073741824 or id_40.word == 2147483648):
                    text_41 = new(TEXT_3)
                    text_41.len_data, = UNPACK_0(data, pos)
                    pos += 4
                    end_42 = pos + (text_41.len_data)
                    if not pos <= end_42 <= end: raise Irregular
                    text_41.data = data[pos:end_42]
                    pos = end_42
                    id_40.text = text_41
                if pos - before == 4: shared_id[word] = id_40
                links.append(id_40)
            block_2.decal = id_40
        if (block_2.version >= 2 and block_2.flags & 131072 != 0):
            block_2.decal_intensity, block_2.decal_variant, = UNPACK_16(data, pos)
            pos += 8
        item_1 = block_2
        blocks_0.append(item_1)
    if pos > end: raise Irregular
    io.seek(pos)
    o._links = links


def read_free_blocks(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    links = []
    new = object.__new__
    spend = io.context.spend
    o.version, = UNPACK_0(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    placements_0 = o.placements = []
    while pos < end:
        free_placement_2 = new(FREE_PLACEMENT_17)
        free_placement_2.x, free_placement_2.y, free_placement_2.z, free_placement_2.yaw, free_placement_2.pitch, free_placement_2.roll, = UNPACK_18(data, pos)
        if (total := free_placement_2.x + free_placement_2.y + free_placement_2.z + free_placement_2.yaw + free_placement_2.pitch + free_placement_2.roll) != total:
            free_placement_2.x = unpack_f4('<', data, pos + 0)
            free_placement_2.y = unpack_f4('<', data, pos + 4)
            free_placement_2.z = unpack_f4('<', data, pos + 8)
            free_placement_2.yaw = unpack_f4('<', data, pos + 12)
            free_placement_2.pitch = unpack_f4('<', data, pos + 16)
            free_placement_2.roll = unpack_f4('<', data, pos + 20)
        pos += 24
        item_1 = free_placement_2
        placements_0.append(item_1)
        spend(1)
    if pos > end: raise Irregular
    io.seek(pos)
    o._links = links


