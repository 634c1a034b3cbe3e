# Generated from gbx_media_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_scene
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
gbx_media_scene_ = Lazy(globals(), 'gbx_media_scene_', '..gbx_media_scene')

TIME_REMAP_0 = gbx_media_scene.GbxMediaScene.TimeRemap
UNPACK_1 = Struct('<I').unpack_from
UNPACK_2 = Struct('<fff').iter_unpack
TIME_SPEED_3 = gbx_media_scene.GbxMediaScene.TimeSpeed
UNPACK_4 = Struct('<ff').iter_unpack
LIGHTMAP_BLOCK_5 = gbx_media_scene.GbxMediaScene.LightmapBlock
UNPACK_6 = Struct('<Iff').unpack_from
UNPACK_7 = Struct('<f').unpack_from
SPECTATORS_8 = gbx_media_scene.GbxMediaScene.Spectators
UNPACK_9 = Struct('<II').unpack_from
VEHICLE_LIGHT_10 = gbx_media_scene.GbxMediaScene.VehicleLight
UNPACK_11 = Struct('<i').unpack_from
CAPTURABLE_COLORING_12 = gbx_media_scene.GbxMediaScene.CapturableColoring
UNPACK_13 = Struct('<IiI').unpack_from
UNPACK_14 = Struct('<fffi').iter_unpack
BASE_COLORING_15 = gbx_media_scene.GbxMediaScene.BaseColoring
BASE_KEY_16 = gbx_media_scene.GbxMediaScene.BaseKey
UNPACK_17 = Struct('<ff').unpack_from
UNPACK_18 = Struct('<h').unpack_from
SCENERY_19 = gbx_media_scene.GbxMediaScene.Scenery
SCENERY_KEY_20 = gbx_media_scene.GbxMediaScene.SceneryKey
UNPACK_21 = Struct('<3f').unpack_from
SCENERY_TAPE_22 = gbx_media_scene.GbxMediaScene.SceneryTape
UNPACK_23 = Struct('<Ii').unpack_from
FOG_24 = gbx_media_scene.GbxMediaScene.Fog
FOG_KEY_25 = gbx_media_scene.GbxMediaScene.FogKey
UNPACK_26 = Struct('<ffff').unpack_from
DECAL_LIST_27 = gbx_media_scene.GbxMediaScene.DecalList
UNPACK_28 = Struct('<ffI').unpack_from
DECAL_29 = gbx_media_scene.GbxMediaScene.Decal
VEC3_30 = gbx_common.GbxCommon.Vec3
UNPACK_31 = Struct('<fff').unpack_from
UNPACK_32 = Struct('<fIi').unpack_from
OPPONENT_VISIBILITY_33 = gbx_media_scene.GbxMediaScene.OpponentVisibility
GBX_MEDIA_SCENE_34 = gbx_media_scene.GbxMediaScene
MEMBER_35 = {int(one): one for one in GBX_MEDIA_SCENE_34.VisibilityMode}.get

new = object.__new__


def read_time_remap(r, data, pos, end, origin, root):
    o = new(TIME_REMAP_0)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.scene_time, record.tangent,) in zip(map(new, [gbx_media_scene_.GbxMediaScene.TimeKey] * times), range(start, pos, 12), UNPACK_2(data[start:pos])):
        records.append(record)
        if (total := record.time + record.scene_time + record.tangent) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.scene_time = unpack_f4('<', data, at + 4)
            record.tangent = unpack_f4('<', data, at + 8)
    return o, pos


def read_time_speed(r, data, pos, end, origin, root):
    o = new(TIME_SPEED_3)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.speed,) in zip(map(new, [gbx_media_scene_.GbxMediaScene.SpeedKey] * times), range(start, pos, 8), UNPACK_4(data[start:pos])):
        records.append(record)
        if (total := record.time + record.speed) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.speed = unpack_f4('<', data, at + 4)
    return o, pos


def read_lightmap_block(r, data, pos, end, origin, root):
    o = new(LIGHTMAP_BLOCK_5)
    o.version, o.start_time, o.end_time, = UNPACK_6(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    if o.version > 1: raise Irregular
    if (o.version >= 1):
        o.unknown, = UNPACK_7(data, pos)
        pos += 4
        if (total := o.unknown) != total:
            o.unknown = unpack_f4('<', data, pos - 4)
    return o, pos


def read_spectators(r, data, pos, end, origin, root):
    o = new(SPECTATORS_8)
    o.version, o.num_keys, = UNPACK_9(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.amount,) in zip(map(new, [gbx_media_scene_.GbxMediaScene.SpectatorsKey] * times), range(start, pos, 8), UNPACK_4(data[start:pos])):
        records.append(record)
        if (total := record.time + record.amount) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.amount = unpack_f4('<', data, at + 4)
    return o, pos


def read_vehicle_light(r, data, pos, end, origin, root):
    o = new(VEHICLE_LIGHT_10)
    o.target, = UNPACK_11(data, pos)
    pos += 4
    return o, pos


def read_capturable_coloring(r, data, pos, end, origin, root):
    o = new(CAPTURABLE_COLORING_12)
    o.version, o.unknown, o.num_keys, = UNPACK_13(data, pos)
    pos += 12
    if o.version > 2: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 16
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.hue, record.gauge, record.emblem,) in zip(map(new, [gbx_media_scene_.GbxMediaScene.CapturableKey] * times), range(start, pos, 16), UNPACK_14(data[start:pos])):
        records.append(record)
        if (total := record.time + record.hue + record.gauge) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.hue = unpack_f4('<', data, at + 4)
            record.gauge = unpack_f4('<', data, at + 8)
    if (o.version >= 1):
        o.capturable_index, = UNPACK_11(data, pos)
        pos += 4
    return o, pos


def read_base_coloring(r, data, pos, end, origin, root):
    o = new(BASE_COLORING_15)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 2: raise Irregular
    if (o.version >= 2):
        o.unknown, = UNPACK_11(data, pos)
        pos += 4
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        node_0 = new(BASE_KEY_16)
        node_0.version = (o.version)
        node_0.time, node_0.hue, = UNPACK_17(data, pos)
        pos += 8
        if (total := node_0.time + node_0.hue) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.hue = unpack_f4('<', data, pos - 4)
        if (node_0.version >= 1):
            node_0.intensity, = UNPACK_7(data, pos)
            pos += 4
            if (total := node_0.intensity) != total:
                node_0.intensity = unpack_f4('<', data, pos - 4)
        if (node_0.version >= 2):
            node_0.unknown, = UNPACK_18(data, pos)
            pos += 2
        item_0 = node_0
        items_0.append(item_0)
    if (o.version >= 1):
        o.base_index, = UNPACK_11(data, pos)
        pos += 4
    return o, pos


def read_scenery(r, data, pos, end, origin, root):
    o = new(SCENERY_19)
    o.version, o.num_keys, = UNPACK_9(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        node_0 = new(SCENERY_KEY_20)
        node_0.time, = UNPACK_7(data, pos)
        pos += 4
        if (total := node_0.time) != total:
            node_0.time = unpack_f4('<', data, pos - 4)
        times = (3)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        node_0.unknown = [*UNPACK_21(data, pos)]
        if (total := sum(node_0.unknown)) != total: node_0.unknown = unpack_f4s('<', data, pos, times)
        pos += times * 4
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_scenery_tape(r, data, pos, end, origin, root):
    o = new(SCENERY_TAPE_22)
    o.version, o.unknown, = UNPACK_23(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    o.tape, pos = for_gbx_data_tape.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_fog(r, data, pos, end, origin, root):
    o = new(FOG_24)
    o.version, o.num_keys, = UNPACK_9(data, pos)
    pos += 8
    if o.version > 2: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_fog_key(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    return o, pos


def read_fog_key(r, data, pos, end, origin, root, p_version):
    o = new(FOG_KEY_25)
    o.version = p_version
    o.time, o.intensity, o.sky_intensity, o.distance, = UNPACK_26(data, pos)
    pos += 16
    if (total := o.time + o.intensity + o.sky_intensity + o.distance) != total:
        o.time = unpack_f4('<', data, pos - 16)
        o.intensity = unpack_f4('<', data, pos - 12)
        o.sky_intensity = unpack_f4('<', data, pos - 8)
        o.distance = unpack_f4('<', data, pos - 4)
    if (p_version >= 1):
        o.coefficient, = UNPACK_7(data, pos)
        pos += 4
        if (total := o.coefficient) != total:
            o.coefficient = unpack_f4('<', data, pos - 4)
        o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    if (p_version >= 2):
        o.cloud_opacity, o.cloud_speed, = UNPACK_17(data, pos)
        pos += 8
        if (total := o.cloud_opacity + o.cloud_speed) != total:
            o.cloud_opacity = unpack_f4('<', data, pos - 8)
            o.cloud_speed = unpack_f4('<', data, pos - 4)
    return o, pos


def read_decal_list(r, data, pos, end, origin, root):
    o = new(DECAL_LIST_27)
    o.start_time, o.end_time, o.num_files, = UNPACK_28(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 12)
        o.end_time = unpack_f4('<', data, pos - 8)
    times = (o.num_files)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.files = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.num_decals, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_decals)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.decals = []
    for index_0 in range(times):
        item_0, pos = read_decal(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_decal(r, data, pos, end, origin, root):
    o = new(DECAL_29)
    o.placement, pos = for_gbx_media_common.read_transform(r, data, pos, end, origin, None)
    node_0 = new(VEC3_30)
    node_0.x, node_0.y, node_0.z, = UNPACK_31(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.scale = node_0
    o.unknown_1, o.unknown_2, o.unknown_3, = UNPACK_32(data, pos)
    pos += 12
    if (total := o.unknown_1) != total:
        o.unknown_1 = unpack_f4('<', data, pos - 12)
    return o, pos


def read_opponent_visibility(r, data, pos, end, origin, root):
    o = new(OPPONENT_VISIBILITY_33)
    n_visibility_0, = UNPACK_11(data, pos)
    pos += 4
    o.visibility = MEMBER_35(n_visibility_0, n_visibility_0)
    return o, pos


