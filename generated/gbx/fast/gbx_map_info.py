# Generated from gbx_map_info.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_map_info
from mapksy._kaitai.packing import *

for_gbx_collector_list = Lazy(globals(), 'for_gbx_collector_list', '.gbx_collector_list')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_parameters = Lazy(globals(), 'for_gbx_parameters', '.gbx_parameters')
for_gbx_waypoint = Lazy(globals(), 'for_gbx_waypoint', '.gbx_waypoint')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

VEHICLE_0 = gbx_map_info.GbxMapInfo.Vehicle
PARAMETERS_1 = gbx_map_info.GbxMapInfo.Parameters
UNPACK_2 = Struct('<i').unpack_from
GBX_COMMON_3 = gbx_common.GbxCommon
MEMBER_4 = {int(one): one for one in GBX_COMMON_3.MapKind}.get
MAP_NAME_5 = gbx_map_info.GbxMapInfo.MapName
TEXT_6 = gbx_common.GbxCommon.Text
UNPACK_7 = Struct('<I').unpack_from
PASSWORD_8 = gbx_map_info.GbxMapInfo.Password
CHECKPOINTS_9 = gbx_map_info.GbxMapInfo.Checkpoints
UNPACK_10 = Struct('<iii').iter_unpack
LAPS_11 = gbx_map_info.GbxMapInfo.Laps
UNPACK_12 = Struct('<Ii').unpack_from
PLAY_MODE_13 = gbx_map_info.GbxMapInfo.PlayMode
MEMBER_14 = {int(one): one for one in GBX_COMMON_3.PlayMode}.get
ORIGIN_15 = gbx_map_info.GbxMapInfo.Origin
VEC2_16 = gbx_common.GbxCommon.Vec2
UNPACK_17 = Struct('<ff').unpack_from
PASSWORD_HASH_18 = gbx_map_info.GbxMapInfo.PasswordHash
SIMPLE_EDITOR_19 = gbx_map_info.GbxMapInfo.SimpleEditor
AUTHOR_20 = gbx_map_info.GbxMapInfo.Author
OBJECTIVES_21 = gbx_map_info.GbxMapInfo.Objectives
OFF_ZONES_22 = gbx_map_info.GbxMapInfo.OffZones
INT3_23 = gbx_common.GbxCommon.Int3
UNPACK_24 = Struct('<iii').unpack_from
OFF_ZONE_25 = gbx_map_info.GbxMapInfo.OffZone
TITLE_26 = gbx_map_info.GbxMapInfo.Title
BOT_PATHS_27 = gbx_map_info.GbxMapInfo.BotPaths
UNPACK_28 = Struct('<II').unpack_from
BOT_PATH_29 = gbx_map_info.GbxMapInfo.BotPath
UNPACK_30 = Struct('<iI').unpack_from
UNPACK_31 = Struct('<fff').iter_unpack

new = object.__new__


def read_vehicle(r, data, pos, end, origin, root):
    o = new(VEHICLE_0)
    o.model, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    return o, pos


def read_parameters(r, data, pos, end, origin, root):
    o = new(PARAMETERS_1)
    o.block_stock, pos = for_gbx_collector_list.read_ref(r, data, pos, end, origin, None)
    o.parameters, pos = for_gbx_parameters.read_ref(r, data, pos, end, origin, None)
    n_kind_0, = UNPACK_2(data, pos)
    pos += 4
    o.kind = MEMBER_4(n_kind_0, n_kind_0)
    return o, pos


def read_map_name(r, data, pos, end, origin, root):
    o = new(MAP_NAME_5)
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    return o, pos


def read_password(r, data, pos, end, origin, root):
    o = new(PASSWORD_8)
    o.unknown, = UNPACK_7(data, pos)
    pos += 4
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.password = node_0
    return o, pos


def read_checkpoints(r, data, pos, end, origin, root):
    o = new(CHECKPOINTS_9)
    o.num_cells, = UNPACK_7(data, pos)
    pos += 4
    times = (o.num_cells)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.cells = []
    for record, at, (record.x, record.y, record.z,) in zip(map(new, [gbx_common_.GbxCommon.Int3] * times), range(start, pos, 12), UNPACK_10(data[start:pos])):
        records.append(record)
    return o, pos


def read_laps(r, data, pos, end, origin, root):
    o = new(LAPS_11)
    o.is_lap_race, o.lap_count, = UNPACK_12(data, pos)
    pos += 8
    return o, pos


def read_play_mode(r, data, pos, end, origin, root):
    o = new(PLAY_MODE_13)
    n_mode_0, = UNPACK_2(data, pos)
    pos += 4
    o.mode = MEMBER_14(n_mode_0, n_mode_0)
    return o, pos


def read_origin(r, data, pos, end, origin, root, p_has_target):
    o = new(ORIGIN_15)
    o.has_target = p_has_target
    node_0 = new(VEC2_16)
    node_0.x, node_0.y, = UNPACK_17(data, pos)
    pos += 8
    if (total := node_0.x + node_0.y) != total:
        node_0.x = unpack_f4('<', data, pos - 8)
        node_0.y = unpack_f4('<', data, pos - 4)
    o.origin = node_0
    if (p_has_target):
        node_0 = new(VEC2_16)
        node_0.x, node_0.y, = UNPACK_17(data, pos)
        pos += 8
        if (total := node_0.x + node_0.y) != total:
            node_0.x = unpack_f4('<', data, pos - 8)
            node_0.y = unpack_f4('<', data, pos - 4)
        o.target = node_0
    return o, pos


def read_password_hash(r, data, pos, end, origin, root):
    o = new(PASSWORD_HASH_18)
    end_0 = pos + (16)
    if not pos <= end_0 <= end: raise Irregular
    o.hash = data[pos:end_0]
    pos = end_0
    o.checksum, = UNPACK_7(data, pos)
    pos += 4
    return o, pos


def read_simple_editor(r, data, pos, end, origin, root):
    o = new(SIMPLE_EDITOR_19)
    o.is_simple, = UNPACK_7(data, pos)
    pos += 4
    return o, pos


def read_author(r, data, pos, end, origin, root):
    o = new(AUTHOR_20)
    o.version, = UNPACK_7(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    o.author, pos = for_gbx_common.read_account(r, data, pos, end, origin, None)
    return o, pos


def read_objectives(r, data, pos, end, origin, root):
    o = new(OBJECTIVES_21)
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.author = node_0
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.gold = node_0
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.silver = node_0
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.bronze = node_0
    return o, pos


def read_off_zones(r, data, pos, end, origin, root):
    o = new(OFF_ZONES_22)
    o.version, = UNPACK_7(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    node_0 = new(INT3_23)
    node_0.x, node_0.y, node_0.z, = UNPACK_24(data, pos)
    pos += 12
    o.trigger_size = node_0
    o.num_zones, = UNPACK_7(data, pos)
    pos += 4
    times = (o.num_zones)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.zones = []
    for index_0 in range(times):
        item_0, pos = read_off_zone(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_off_zone(r, data, pos, end, origin, root):
    o = new(OFF_ZONE_25)
    node_0 = new(INT3_23)
    node_0.x, node_0.y, node_0.z, = UNPACK_24(data, pos)
    pos += 12
    o.first_corner = node_0
    node_0 = new(INT3_23)
    node_0.x, node_0.y, node_0.z, = UNPACK_24(data, pos)
    pos += 12
    o.last_corner = node_0
    return o, pos


def read_title(r, data, pos, end, origin, root):
    o = new(TITLE_26)
    o.version, = UNPACK_7(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    word, = UNPACK_7(data, pos)
    if word + 4294967296 in r.slots:
        o.title_id = r.slots[word + 4294967296]
        pos += 4
    else:
        o.title_id, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_7(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.build_version = node_0
    return o, pos


def read_bot_paths(r, data, pos, end, origin, root):
    o = new(BOT_PATHS_27)
    o.version, o.num_paths, = UNPACK_28(data, pos)
    pos += 8
    if o.version > 3: raise Irregular
    times = (o.num_paths)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.paths = []
    for index_0 in range(times):
        item_0, pos = read_bot_path(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_bot_path(r, data, pos, end, origin, root):
    o = new(BOT_PATH_29)
    o.clan, o.num_points, = UNPACK_30(data, pos)
    pos += 8
    times = (o.num_points)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.points = []
    for record, at, (record.x, record.y, record.z,) in zip(map(new, [gbx_common_.GbxCommon.Vec3] * times), range(start, pos, 12), UNPACK_31(data[start:pos])):
        records.append(record)
        if (total := record.x + record.y + record.z) != total:
            record.x = unpack_f4('<', data, at + 0)
            record.y = unpack_f4('<', data, at + 4)
            record.z = unpack_f4('<', data, at + 8)
    o.is_flying, = UNPACK_7(data, pos)
    pos += 4
    o.waypoint, pos = for_gbx_waypoint.read_ref(r, data, pos, end, origin, None)
    o.is_autonomous, = UNPACK_7(data, pos)
    pos += 4
    return o, pos


