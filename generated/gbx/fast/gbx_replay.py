# Generated from gbx_replay.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_replay
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_entity_record = Lazy(globals(), 'for_gbx_entity_record', '.gbx_entity_record')
for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')
for_gbx_ghost_validation = Lazy(globals(), 'for_gbx_ghost_validation', '.gbx_ghost_validation')
for_gbx_media_block = Lazy(globals(), 'for_gbx_media_block', '.gbx_media_block')
for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_parameters = Lazy(globals(), 'for_gbx_parameters', '.gbx_parameters')
gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')
gbx_replay_ = Lazy(globals(), 'gbx_replay_', '..gbx_replay')

GBX_REPLAY_0 = gbx_replay.GbxReplay
CHUNK_1 = gbx_replay.GbxReplay.Chunk
UNPACK_2 = Struct('<I').unpack_from
EMPTY_CHUNK_3 = gbx_replay.GbxReplay.EmptyChunk
SKIPPABLE_4 = gbx_replay.GbxReplay.Skippable
UNKNOWN_021_5 = gbx_replay.GbxReplay.Unknown021
UNPACK_6 = Struct('<II').unpack_from
UNKNOWN_025_7 = gbx_replay.GbxReplay.Unknown025
UNPACK_8 = Struct('<Ifi').unpack_from
MAP_FILE_9 = gbx_replay.GbxReplay.MapFile
BLOB_10 = gbx_common.GbxCommon.Blob
OLD_INPUT_LOG_11 = gbx_replay.GbxReplay.OldInputLog
UNPACK_12 = Struct('<i').unpack_from
UNPACK_13 = Struct('<iI').unpack_from
OLD_CONTROL_14 = gbx_replay.GbxReplay.OldControl
TEXT_15 = gbx_common.GbxCommon.Text
OLD_INPUT_EVENT_16 = gbx_replay.GbxReplay.OldInputEvent
UNPACK_17 = Struct('<iII').unpack_from
GHOST_LIST_18 = gbx_replay.GbxReplay.GhostList
EDITED_CLIP_19 = gbx_replay.GbxReplay.EditedClip
DRIVEN_INPUTS_20 = gbx_replay.GbxReplay.DrivenInputs
RACE_EVENT_BLOCK_21 = gbx_replay.GbxReplay.RaceEventBlock
SCENE_RECORD_22 = gbx_replay.GbxReplay.SceneRecord
OLD_CUT_LIST_23 = gbx_replay.GbxReplay.OldCutList
VALIDATION_CONTEXT_24 = gbx_replay.GbxReplay.ValidationContext
TITLE_AND_AUTHOR_25 = gbx_replay.GbxReplay.TitleAndAuthor
SCENERY_RECORD_26 = gbx_replay.GbxReplay.SceneryRecord
VORTEX_KEY_27 = gbx_replay.GbxReplay.VortexKey
UNPACK_28 = Struct('<f').unpack_from
UNPACK_29 = Struct('<3f').unpack_from
INTEREST_LIST_30 = gbx_replay.GbxReplay.InterestList
UNPACK_31 = Struct('<ii').iter_unpack
MODE_SCRIPT_32 = gbx_replay.GbxReplay.ModeScript
INTERFACE_SCRIPT_LIST_33 = gbx_replay.GbxReplay.InterfaceScriptList
INTERFACE_SCRIPT_34 = gbx_replay.GbxReplay.InterfaceScript
ENTITY_LINK_LIST_35 = gbx_replay.GbxReplay.EntityLinkList
UNPACK_36 = Struct('<iIi').iter_unpack
UNKNOWN_027_37 = gbx_replay.GbxReplay.Unknown027
RACE_PARAMETERS_38 = gbx_replay.GbxReplay.RaceParameters

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_REPLAY_0)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_1)
    o.chunk_id, = UNPACK_2(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id)
        if on == (50933762):
            o.body, pos = read_map_file(r, data, pos, end, origin, root)
        elif on == (50933763):
            o.body, pos = read_old_input_log(r, data, pos, end, origin, root)
        elif on == (50933764):
            o.body, pos = read_ghost_list(r, data, pos, end, origin, root, (True))
        elif on == (50933765):
            o.body, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end, origin, None)
        elif on == (50933772):
            o.body, pos = read_edited_clip(r, data, pos, end, origin, root)
        elif on == (50933773):
            o.body, pos = read_driven_inputs(r, data, pos, end, origin, root)
        elif on == (50933774):
            o.body, pos = read_race_event_block(r, data, pos, end, origin, root)
        elif on == (50933776):
            o.body, pos = read_race_event_block(r, data, pos, end, origin, root)
        elif on == (50933777):
            node_0 = new(EMPTY_CHUNK_3)
            o.body = node_0
        elif on == (50933780):
            o.body, pos = read_ghost_list(r, data, pos, end, origin, root, (False))
        elif on == (50933781):
            o.body, pos = read_edited_clip(r, data, pos, end, origin, root)
        elif on == (50933796):
            o.body, pos = read_scene_record(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_4)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_2(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50933767):
        origin_0 = pos
        node_0, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933768):
        origin_0 = pos
        node_0, pos = read_old_cut_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933775):
        origin_0 = pos
        node_0, pos = read_validation_context(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933784):
        origin_0 = pos
        node_0, pos = read_title_and_author(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933786):
        origin_0 = pos
        node_0, pos = read_scenery_record(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933787):
        origin_0 = pos
        node_0, pos = read_interest_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933788):
        origin_0 = pos
        node_0, pos = read_mode_script(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933789):
        origin_0 = pos
        node_0, pos = read_interface_script_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933793):
        origin_0 = pos
        node_0 = new(UNKNOWN_021_5)
        node_0.version, node_0.unknown, = UNPACK_6(data, pos)
        pos += 8
        if node_0.version > 0: raise Irregular
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933797):
        origin_0 = pos
        node_0 = new(UNKNOWN_025_7)
        node_0.version, node_0.unknown_1, node_0.unknown_2, = UNPACK_8(data, pos)
        pos += 12
        if (total := node_0.unknown_1) != total:
            node_0.unknown_1 = unpack_f4('<', data, pos - 8)
        if node_0.version > 0: raise Irregular
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933798):
        origin_0 = pos
        node_0, pos = read_entity_link_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933799):
        origin_0 = pos
        node_0, pos = read_unknown_027(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933800):
        origin_0 = pos
        node_0, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50933801):
        origin_0 = pos
        node_0, pos = read_race_parameters(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_map_file(r, data, pos, end, origin, root):
    o = new(MAP_FILE_9)
    node_0 = new(BLOB_10)
    node_0.len_data, = UNPACK_2(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.file = node_0
    return o, pos


def read_old_input_log(r, data, pos, end, origin, root):
    o = new(OLD_INPUT_LOG_11)
    o.duration, = UNPACK_12(data, pos)
    pos += 4
    if (o.duration != 0):
        o.unknown_1, o.num_controls, = UNPACK_13(data, pos)
        pos += 8
        times = (o.num_controls)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.controls = []
        for index_0 in range(times):
            item_0, pos = read_old_control(r, data, pos, end, origin, root)
            items_0.append(item_0)
        o.slot_count, = UNPACK_12(data, pos)
        pos += 4
        times = (o.slot_count - 1)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.events = []
        for index_0 in range(times):
            end_0 = pos + (12)
            if not pos <= end_0 <= end: raise Irregular
            origin_0 = pos
            node_0, pos = read_old_input_event(r, data, pos, end_0, origin_0, root)
            if pos != end_0: raise Irregular
            item_0 = node_0
            items_0.append(item_0)
        o.unknown_2, = UNPACK_12(data, pos)
        pos += 4
    return o, pos


def read_old_control(r, data, pos, end, origin, root):
    o = new(OLD_CONTROL_14)
    o.is_analog, o.unknown, = UNPACK_6(data, pos)
    pos += 8
    node_0 = new(TEXT_15)
    node_0.len_data, = UNPACK_2(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    return o, pos


def read_old_input_event(r, data, pos, end, origin, root):
    o = new(OLD_INPUT_EVENT_16)
    o._span = r.io, origin, end
    o.time, o.control_index, o.value, = UNPACK_17(data, pos)
    pos += 12
    return o, pos


def read_ghost_list(r, data, pos, end, origin, root, p_has_version):
    o = new(GHOST_LIST_18)
    o.has_version = p_has_version
    if (p_has_version):
        o.version, = UNPACK_2(data, pos)
        pos += 4
    o.list_version, o.num_ghosts, = UNPACK_6(data, pos)
    pos += 8
    times = (o.num_ghosts)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.ghosts = []
    for index_0 in range(times):
        item_0, pos = for_gbx_ghost.read_ref(r, data, pos, end, origin, None, (True))
        items_0.append(item_0)
    o.unknown_1, o.num_unknown_2, = UNPACK_13(data, pos)
    pos += 8
    times = (o.num_unknown_2)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.unknown_2 = []
    for index_0 in range(times):
        end_0 = pos + (8)
        if not pos <= end_0 <= end: raise Irregular
        item_0 = data[pos:end_0]
        pos = end_0
        items_0.append(item_0)
    return o, pos


def read_edited_clip(r, data, pos, end, origin, root):
    o = new(EDITED_CLIP_19)
    o.clip, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_driven_inputs(r, data, pos, end, origin, root):
    o = new(DRIVEN_INPUTS_20)
    o.duration, = UNPACK_12(data, pos)
    pos += 4
    if (o.duration != 0):
        o.inputs, pos = for_gbx_ghost_validation.read_input_log(r, data, pos, end, origin, None)
    return o, pos


def read_race_event_block(r, data, pos, end, origin, root):
    o = new(RACE_EVENT_BLOCK_21)
    o.block, pos = for_gbx_media_block.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_scene_record(r, data, pos, end, origin, root):
    o = new(SCENE_RECORD_22)
    o.version, = UNPACK_2(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    o.tape, pos = for_gbx_data_tape.read_ref(r, data, pos, end, origin, None)
    o.record, pos = for_gbx_entity_record.read_ref(r, data, pos, end, origin, None, (True))
    return o, pos


def read_old_cut_list(r, data, pos, end, origin, root):
    o = new(OLD_CUT_LIST_23)
    node_0 = new(TEXT_15)
    node_0.len_data, = UNPACK_2(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.exe_version = node_0
    o.num_cuts, = UNPACK_2(data, pos)
    pos += 4
    times = (o.num_cuts)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.cuts = []
    for index_0 in range(times):
        end_0 = pos + (72)
        if not pos <= end_0 <= end: raise Irregular
        item_0 = data[pos:end_0]
        pos = end_0
        items_0.append(item_0)
    return o, pos


def read_validation_context(r, data, pos, end, origin, root):
    o = new(VALIDATION_CONTEXT_24)
    o.game, pos = for_gbx_ghost_validation.read_game_build(r, data, pos, end, origin, None)
    node_0 = new(TEXT_15)
    node_0.len_data, = UNPACK_2(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.race_settings = node_0
    return o, pos


def read_title_and_author(r, data, pos, end, origin, root):
    o = new(TITLE_AND_AUTHOR_25)
    word, = UNPACK_2(data, pos)
    if word + 4294967296 in r.slots:
        o.title_id = r.slots[word + 4294967296]
        pos += 4
    else:
        o.title_id, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    o.author, pos = for_gbx_common.read_account(r, data, pos, end, origin, None)
    return o, pos


def read_scenery_record(r, data, pos, end, origin, root):
    o = new(SCENERY_RECORD_26)
    o.version, o.num_keys, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        node_0 = new(VORTEX_KEY_27)
        node_0.time, = UNPACK_28(data, pos)
        pos += 4
        if (total := node_0.time) != total:
            node_0.time = unpack_f4('<', data, pos - 4)
        times = (3)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        node_0.unknown = [*UNPACK_29(data, pos)]
        if (total := sum(node_0.unknown)) != total: node_0.unknown = unpack_f4s('<', data, pos, times)
        pos += times * 4
        item_0 = node_0
        items_0.append(item_0)
    o.unknown, = UNPACK_28(data, pos)
    pos += 4
    if (total := o.unknown) != total:
        o.unknown = unpack_f4('<', data, pos - 4)
    o.tape, pos = for_gbx_data_tape.read_ref(r, data, pos, end, origin, None)
    o.capturable_count, = UNPACK_12(data, pos)
    pos += 4
    return o, pos


def read_interest_list(r, data, pos, end, origin, root):
    o = new(INTEREST_LIST_30)
    o.version, o.num_entries, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_entries)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.entries = []
    for record, at, (record.unknown_1, record.unknown_2,) in zip(map(new, [gbx_ghost_.GbxGhost.UnknownPair] * times), range(start, pos, 8), UNPACK_31(data[start:pos])):
        records.append(record)
    return o, pos


def read_mode_script(r, data, pos, end, origin, root):
    o = new(MODE_SCRIPT_32)
    o.version, = UNPACK_2(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_15)
    node_0.len_data, = UNPACK_2(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    return o, pos


def read_interface_script_list(r, data, pos, end, origin, root):
    o = new(INTERFACE_SCRIPT_LIST_33)
    o.version, o.num_scripts, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_scripts)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.scripts = []
    for index_0 in range(times):
        item_0, pos = read_interface_script(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_interface_script(r, data, pos, end, origin, root):
    o = new(INTERFACE_SCRIPT_34)
    o.num_pages, = UNPACK_2(data, pos)
    pos += 4
    times = (o.num_pages)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.pages = []
    for index_0 in range(times):
        node_0 = new(TEXT_15)
        node_0.len_data, = UNPACK_2(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        item_0 = node_0
        items_0.append(item_0)
    o.unknown, = UNPACK_12(data, pos)
    pos += 4
    return o, pos


def read_entity_link_list(r, data, pos, end, origin, root):
    o = new(ENTITY_LINK_LIST_35)
    o.version, o.num_links, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (o.num_links)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.links = []
    for record, at, (record.start_time, record.entity_id, record.ghost_index,) in zip(map(new, [gbx_replay_.GbxReplay.EntityLink] * times), range(start, pos, 12), UNPACK_36(data[start:pos])):
        records.append(record)
    if (o.version >= 1):
        times = (member(o.links, 'size'))
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    return o, pos


def read_unknown_027(r, data, pos, end, origin, root):
    o = new(UNKNOWN_027_37)
    o.version, o.num_names, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (o.num_names)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.names = []
    for index_0 in range(times):
        node_0 = new(TEXT_15)
        node_0.len_data, = UNPACK_2(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        item_0 = node_0
        items_0.append(item_0)
    o.num_files, = UNPACK_2(data, pos)
    pos += 4
    times = (o.num_files)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.files = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    return o, pos


def read_race_parameters(r, data, pos, end, origin, root):
    o = new(RACE_PARAMETERS_38)
    o.parameters, pos = for_gbx_parameters.read_ref(r, data, pos, end, origin, None)
    return o, pos


