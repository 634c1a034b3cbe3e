# Generated from gbx_ghost_validation.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_ghost_validation
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
gbx_ghost_validation_ = Lazy(globals(), 'gbx_ghost_validation_', '..gbx_ghost_validation')

DRIVEN_MAP_0 = gbx_ghost_validation.GbxGhostValidation.DrivenMap
UNPACK_1 = Struct('<I').unpack_from
OLD_RUN_2 = gbx_ghost_validation.GbxGhostValidation.OldRun
UNPACK_3 = Struct('<i').unpack_from
TEXT_4 = gbx_common.GbxCommon.Text
RUN_5 = gbx_ghost_validation.GbxGhostValidation.Run
UNPACK_6 = Struct('<Ii').unpack_from
UNPACK_7 = Struct('<iI').unpack_from
INPUT_LOG_8 = gbx_ghost_validation.GbxGhostValidation.InputLog
UNPACK_9 = Struct('<IBI').iter_unpack
GAME_BUILD_10 = gbx_ghost_validation.GbxGhostValidation.GameBuild
UNPACK_11 = Struct('<Iii').unpack_from
SHORT_KEY_12 = gbx_ghost_validation.GbxGhostValidation.ShortKey
LONG_KEY_13 = gbx_ghost_validation.GbxGhostValidation.LongKey
PACKED_INPUT_LIST_14 = gbx_ghost_validation.GbxGhostValidation.PackedInputList
UNPACK_15 = Struct('<II').unpack_from
PACKED_INPUT_16 = gbx_ghost_validation.GbxGhostValidation.PackedInput
BLOB_17 = gbx_common.GbxCommon.Blob
PLACE_18 = gbx_common.GbxCommon.Place
SETTINGS_LIST_19 = gbx_ghost_validation.GbxGhostValidation.SettingsList
OLD_SETTINGS_ENTRY_20 = gbx_ghost_validation.GbxGhostValidation.OldSettingsEntry
UNPACK_21 = Struct('<3i').unpack_from
SETTINGS_ENTRY_22 = gbx_ghost_validation.GbxGhostValidation.SettingsEntry
UNPACK_23 = Struct('<IIBIfIfI').unpack_from
INT3_24 = gbx_common.GbxCommon.Int3
UNPACK_25 = Struct('<iii').unpack_from
UNPACK_26 = Struct('<f').unpack_from
ANTI_CHEAT_27 = gbx_ghost_validation.GbxGhostValidation.AntiCheat
UNPACK_28 = Struct('<2i').unpack_from
UNPACK_29 = Struct('<2B').unpack_from
TITLE_30 = gbx_ghost_validation.GbxGhostValidation.Title
WALL_CLOCK_31 = gbx_ghost_validation.GbxGhostValidation.WallClock
UNPACK_32 = Struct('<III').unpack_from
RUN_CONTEXT_33 = gbx_ghost_validation.GbxGhostValidation.RunContext
UNPACK_34 = Struct('<ii').unpack_from

new = object.__new__


def read_driven_map(r, data, pos, end, origin, root):
    o = new(DRIVEN_MAP_0)
    word, = UNPACK_1(data, pos)
    if word + 4294967296 in r.slots:
        o.map_uid = r.slots[word + 4294967296]
        pos += 4
    else:
        o.map_uid, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    return o, pos


def read_old_run(r, data, pos, end, origin, root, p_has_seed):
    o = new(OLD_RUN_2)
    o.has_seed = p_has_seed
    o.duration, = UNPACK_3(data, pos)
    pos += 4
    if (o.duration != 0):
        o.inputs, pos = read_input_log(r, data, pos, end, origin, root)
        o.game, pos = read_game_build(r, data, pos, end, origin, root)
        node_0 = new(TEXT_4)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.race_settings = node_0
    if (p_has_seed and o.duration != 0):
        o.seed, = UNPACK_3(data, pos)
        pos += 4
    return o, pos


def read_run(r, data, pos, end, origin, root):
    o = new(RUN_5)
    o.version, o.duration, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    if (o.version >= 1 or o.duration != 0):
        o.inputs, pos = read_input_log(r, data, pos, end, origin, root)
        o.game, pos = read_game_build(r, data, pos, end, origin, root)
        node_0 = new(TEXT_4)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.race_settings = node_0
        o.seed, o.has_wheel_sensitivity, = UNPACK_7(data, pos)
        pos += 8
    return o, pos


def read_input_log(r, data, pos, end, origin, root):
    o = new(INPUT_LOG_8)
    outer = r.links
    r.links = o._links = []
    o.unknown_1, o.num_controls, = UNPACK_7(data, pos)
    pos += 8
    times = (o.num_controls)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.controls = []
    for index_0 in range(times):
        word, = UNPACK_1(data, pos)
        if word + 4294967296 in r.slots:
            item_0 = r.slots[word + 4294967296]
            pos += 4
        else:
            item_0, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.num_events, o.unknown_2, = UNPACK_6(data, pos)
    pos += 8
    times = (o.num_events)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 9
    if pos > len(data): raise Irregular
    records = o.events = []
    for record, at, (record.time, record.control_index, record.value,) in zip(map(new, [gbx_ghost_validation_.GbxGhostValidation.InputEvent] * times), range(start, pos, 9), UNPACK_9(data[start:pos])):
        records.append(record)
    if r.links: outer.append(o)
    r.links = outer
    return o, pos


def read_game_build(r, data, pos, end, origin, root):
    o = new(GAME_BUILD_10)
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.exe_version = node_0
    o.exe_checksum, o.os_kind, o.cpu_kind, = UNPACK_11(data, pos)
    pos += 12
    return o, pos


def read_short_key(r, data, pos, end, origin, root):
    o = new(SHORT_KEY_12)
    o.unknown, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (16)
    if not pos <= end_0 <= end: raise Irregular
    o.security_key = data[pos:end_0]
    pos = end_0
    return o, pos


def read_long_key(r, data, pos, end, origin, root):
    o = new(LONG_KEY_13)
    end_0 = pos + (32)
    if not pos <= end_0 <= end: raise Irregular
    o.security_key = data[pos:end_0]
    pos = end_0
    return o, pos


def read_packed_input_list(r, data, pos, end, origin, root):
    o = new(PACKED_INPUT_LIST_14)
    o.version, o.num_packed_inputs, = UNPACK_15(data, pos)
    pos += 8
    if o.version > 4: raise Irregular
    times = (o.num_packed_inputs)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.packed_inputs = []
    for index_0 in range(times):
        item_0, pos = read_packed_input(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    return o, pos


def read_packed_input(r, data, pos, end, origin, root, p_version):
    o = new(PACKED_INPUT_16)
    o._span = r.io, origin, end
    o.version = p_version
    o.input_format, o.unknown, = UNPACK_6(data, pos)
    pos += 8
    if (p_version >= 4):
        o.start_offset, = UNPACK_3(data, pos)
        pos += 4
    o.tick_count, = UNPACK_1(data, pos)
    pos += 4
    node_0 = new(BLOB_17)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.bits = node_0
    node_0 = new(PLACE_18)
    node_0.offset = ((pos - origin))
    o.bits_end = node_0
    return o, pos


def read_settings_list(r, data, pos, end, origin, root):
    o = new(SETTINGS_LIST_19)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 4: raise Irregular
    if (o.version <= 1):
        o.num_old_settings, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_old_settings)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.old_settings = []
        for index_0 in range(times):
            node_0 = new(OLD_SETTINGS_ENTRY_20)
            times = (3)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown = [*UNPACK_21(data, pos)]
            pos += times * 4
            item_0 = node_0
            items_0.append(item_0)
    if (o.version >= 2):
        o.num_settings, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_settings)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.settings = []
        for index_0 in range(times):
            item_0, pos = read_settings_entry(r, data, pos, end, origin, root, (o.version))
            items_0.append(item_0)
    return o, pos


def read_settings_entry(r, data, pos, end, origin, root, p_version):
    o = new(SETTINGS_ENTRY_22)
    o.version = p_version
    o.unknown_1, o.unknown_2, o.unknown_3, o.unknown_4, o.unknown_5, o.unknown_6, o.unknown_7, o.num_unknown_8, = UNPACK_23(data, pos)
    pos += 29
    if (total := o.unknown_5 + o.unknown_7) != total:
        o.unknown_5 = unpack_f4('<', data, pos - 16)
        o.unknown_7 = unpack_f4('<', data, pos - 8)
    times = (o.num_unknown_8)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_8 = [*unpack_from(f'<{times}f', data, pos)]
    if (total := sum(o.unknown_8)) != total: o.unknown_8 = unpack_f4s('<', data, pos, times)
    pos += times * 4
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_9 = node_0
    if (p_version >= 3):
        node_0 = new(INT3_24)
        node_0.x, node_0.y, node_0.z, = UNPACK_25(data, pos)
        pos += 12
        o.unknown_10 = node_0
    if (p_version >= 4):
        o.unknown_11, = UNPACK_26(data, pos)
        pos += 4
        if (total := o.unknown_11) != total:
            o.unknown_11 = unpack_f4('<', data, pos - 4)
    return o, pos


def read_anti_cheat(r, data, pos, end, origin, root):
    o = new(ANTI_CHEAT_27)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 3: raise Irregular
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_1 = node_0
    o.unknown_2, = UNPACK_3(data, pos)
    pos += 4
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_3 = node_0
    times = (2)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_4 = [*UNPACK_28(data, pos)]
    pos += times * 4
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_5 = node_0
    o.unknown_6, = UNPACK_3(data, pos)
    pos += 4
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_7 = node_0
    if (o.version >= 2):
        o.unknown_8 = data[pos]
        pos += 1
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_9 = [*UNPACK_28(data, pos)]
        pos += times * 4
    if (o.version >= 3):
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_10 = [*UNPACK_29(data, pos)]
        pos += times * 1
    return o, pos


def read_title(r, data, pos, end, origin, root):
    o = new(TITLE_30)
    if ((end - origin) > 0):
        node_0 = new(TEXT_4)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.title_id = node_0
    if ((end - origin) > 0):
        end_0 = pos + (32)
        if not pos <= end_0 <= end: raise Irregular
        o.title_checksum = data[pos:end_0]
        pos = end_0
    return o, pos


def read_wall_clock(r, data, pos, end, origin, root):
    o = new(WALL_CLOCK_31)
    o.version, o.started_at, o.ended_at, = UNPACK_32(data, pos)
    pos += 12
    if o.version > 1: raise Irregular
    return o, pos


def read_run_context(r, data, pos, end, origin, root):
    o = new(RUN_CONTEXT_33)
    o.has_inputs, = UNPACK_1(data, pos)
    pos += 4
    if (o.has_inputs != 0):
        o.inputs, pos = read_input_log(r, data, pos, end, origin, root)
    o.game, pos = read_game_build(r, data, pos, end, origin, root)
    o.started_at, o.ended_at, = UNPACK_15(data, pos)
    pos += 8
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.title_id = node_0
    end_0 = pos + (32)
    if not pos <= end_0 <= end: raise Irregular
    o.title_checksum = data[pos:end_0]
    pos = end_0
    times = (2)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_1 = [*UNPACK_28(data, pos)]
    pos += times * 4
    o.seed, o.unknown_2, = UNPACK_34(data, pos)
    pos += 8
    node_0 = new(TEXT_4)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.race_settings = node_0
    return o, pos


