# Generated from gbx_media_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_scene
from mapksy._kaitai.packing import *
from mapksy._kaitai.streams import Window

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

TIME_REMAP_0 = gbx_media_scene.GbxMediaScene.TimeRemap
UNPACK_1 = Struct('<I').unpack_from
TIME_KEY_2 = gbx_media_scene.GbxMediaScene.TimeKey
UNPACK_3 = Struct('<fff').unpack_from
TIME_SPEED_4 = gbx_media_scene.GbxMediaScene.TimeSpeed
SPEED_KEY_5 = gbx_media_scene.GbxMediaScene.SpeedKey
UNPACK_6 = Struct('<ff').unpack_from
LIGHTMAP_BLOCK_7 = gbx_media_scene.GbxMediaScene.LightmapBlock
UNPACK_8 = Struct('<Iff').unpack_from
UNPACK_9 = Struct('<f').unpack_from
SPECTATORS_10 = gbx_media_scene.GbxMediaScene.Spectators
UNPACK_11 = Struct('<II').unpack_from
SPECTATORS_KEY_12 = gbx_media_scene.GbxMediaScene.SpectatorsKey
VEHICLE_LIGHT_13 = gbx_media_scene.GbxMediaScene.VehicleLight
UNPACK_14 = Struct('<i').unpack_from
CAPTURABLE_COLORING_15 = gbx_media_scene.GbxMediaScene.CapturableColoring
UNPACK_16 = Struct('<IiI').unpack_from
CAPTURABLE_KEY_17 = gbx_media_scene.GbxMediaScene.CapturableKey
UNPACK_18 = Struct('<fffi').unpack_from
BASE_COLORING_19 = gbx_media_scene.GbxMediaScene.BaseColoring
BASE_KEY_20 = gbx_media_scene.GbxMediaScene.BaseKey
UNPACK_21 = Struct('<h').unpack_from
SCENERY_22 = gbx_media_scene.GbxMediaScene.Scenery
SCENERY_KEY_23 = gbx_media_scene.GbxMediaScene.SceneryKey
SCENERY_TAPE_24 = gbx_media_scene.GbxMediaScene.SceneryTape
UNPACK_25 = Struct('<Ii').unpack_from
FOG_26 = gbx_media_scene.GbxMediaScene.Fog
FOG_KEY_27 = gbx_media_scene.GbxMediaScene.FogKey
UNPACK_28 = Struct('<ffff').unpack_from
DECAL_LIST_29 = gbx_media_scene.GbxMediaScene.DecalList
UNPACK_30 = Struct('<ffI').unpack_from
DECAL_31 = gbx_media_scene.GbxMediaScene.Decal
VEC3_32 = gbx_common.GbxCommon.Vec3
UNPACK_33 = Struct('<fIi').unpack_from
OPPONENT_VISIBILITY_34 = gbx_media_scene.GbxMediaScene.OpponentVisibility
GBX_MEDIA_SCENE_35 = gbx_media_scene.GbxMediaScene
MEMBER_36 = {int(one): one for one in GBX_MEDIA_SCENE_35.VisibilityMode}.get

new = object.__new__


def read_time_remap(r, data, pos, end, origin, root):
    o = new(TIME_REMAP_0)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(TIME_KEY_2)
        node_0.time, node_0.scene_time, node_0.tangent, = UNPACK_3(data, pos)
        pos += 12
        if (total := node_0.time + node_0.scene_time + node_0.tangent) != total:
            node_0.time = unpack_f4('<', data, pos - 12)
            node_0.scene_time = unpack_f4('<', data, pos - 8)
            node_0.tangent = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_time_speed(r, data, pos, end, origin, root):
    o = new(TIME_SPEED_4)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(SPEED_KEY_5)
        node_0.time, node_0.speed, = UNPACK_6(data, pos)
        pos += 8
        if (total := node_0.time + node_0.speed) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.speed = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_lightmap_block(r, data, pos, end, origin, root):
    o = new(LIGHTMAP_BLOCK_7)
    o.version, o.start_time, o.end_time, = UNPACK_8(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    if o.version > 1: raise Irregular
    if (o.version >= 1):
        o.unknown, = UNPACK_9(data, pos)
        pos += 4
        if (total := o.unknown) != total:
            o.unknown = unpack_f4('<', data, pos - 4)
    return o, pos


def read_spectators(r, data, pos, end, origin, root):
    o = new(SPECTATORS_10)
    o.version, o.num_keys, = UNPACK_11(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(SPECTATORS_KEY_12)
        node_0.time, node_0.amount, = UNPACK_6(data, pos)
        pos += 8
        if (total := node_0.time + node_0.amount) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.amount = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_vehicle_light(r, data, pos, end, origin, root):
    o = new(VEHICLE_LIGHT_13)
    o.target, = UNPACK_14(data, pos)
    pos += 4
    return o, pos


def read_capturable_coloring(r, data, pos, end, origin, root):
    o = new(CAPTURABLE_COLORING_15)
    o.version, o.unknown, o.num_keys, = UNPACK_16(data, pos)
    pos += 12
    if o.version > 2: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(CAPTURABLE_KEY_17)
        node_0.time, node_0.hue, node_0.gauge, node_0.emblem, = UNPACK_18(data, pos)
        pos += 16
        if (total := node_0.time + node_0.hue + node_0.gauge) != total:
            node_0.time = unpack_f4('<', data, pos - 16)
            node_0.hue = unpack_f4('<', data, pos - 12)
            node_0.gauge = unpack_f4('<', data, pos - 8)
        item_0 = node_0
        items_0.append(item_0)
    if (o.version >= 1):
        o.capturable_index, = UNPACK_14(data, pos)
        pos += 4
    return o, pos


def read_base_coloring(r, data, pos, end, origin, root):
    o = new(BASE_COLORING_19)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 2: raise Irregular
    if (o.version >= 2):
        o.unknown, = UNPACK_14(data, pos)
        pos += 4
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(BASE_KEY_20)
        node_0.version = (o.version)
        node_0.time, node_0.hue, = UNPACK_6(data, pos)
        pos += 8
        if (total := node_0.time + node_0.hue) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.hue = unpack_f4('<', data, pos - 4)
        if (node_0.version >= 1):
            node_0.intensity, = UNPACK_9(data, pos)
            pos += 4
            if (total := node_0.intensity) != total:
                node_0.intensity = unpack_f4('<', data, pos - 4)
        if (node_0.version >= 2):
            node_0.unknown, = UNPACK_21(data, pos)
            pos += 2
        item_0 = node_0
        items_0.append(item_0)
    if (o.version >= 1):
        o.base_index, = UNPACK_14(data, pos)
        pos += 4
    return o, pos


def read_scenery(r, data, pos, end, origin, root):
    o = new(SCENERY_22)
    o.version, o.num_keys, = UNPACK_11(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(SCENERY_KEY_23)
        node_0.time, = UNPACK_9(data, pos)
        pos += 4
        if (total := node_0.time) != total:
            node_0.time = unpack_f4('<', data, pos - 4)
        times = (3)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        node_0.unknown = list(unpack_from(f'<{times}f', data, pos))
        if (total := sum(node_0.unknown)) != total: node_0.unknown = unpack_f4s('<', data, pos, times)
        pos += times * 4
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_scenery_tape(r, data, pos, end, origin, root):
    o = new(SCENERY_TAPE_24)
    o.version, o.unknown, = UNPACK_25(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    o.tape, pos = for_gbx_data_tape.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_fog(r, data, pos, end, origin, root):
    o = new(FOG_26)
    o.version, o.num_keys, = UNPACK_11(data, pos)
    pos += 8
    if o.version > 2: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        item_0, pos = read_fog_key(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    return o, pos


def read_fog_key(r, data, pos, end, origin, root, p_version):
    o = new(FOG_KEY_27)
    o.version = p_version
    o.time, o.intensity, o.sky_intensity, o.distance, = UNPACK_28(data, pos)
    pos += 16
    if (total := o.time + o.intensity + o.sky_intensity + o.distance) != total:
        o.time = unpack_f4('<', data, pos - 16)
        o.intensity = unpack_f4('<', data, pos - 12)
        o.sky_intensity = unpack_f4('<', data, pos - 8)
        o.distance = unpack_f4('<', data, pos - 4)
    if (o.version >= 1):
        o.coefficient, = UNPACK_9(data, pos)
        pos += 4
        if (total := o.coefficient) != total:
            o.coefficient = unpack_f4('<', data, pos - 4)
        o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    if (o.version >= 2):
        o.cloud_opacity, o.cloud_speed, = UNPACK_6(data, pos)
        pos += 8
        if (total := o.cloud_opacity + o.cloud_speed) != total:
            o.cloud_opacity = unpack_f4('<', data, pos - 8)
            o.cloud_speed = unpack_f4('<', data, pos - 4)
    return o, pos


def read_decal_list(r, data, pos, end, origin, root):
    o = new(DECAL_LIST_29)
    o.start_time, o.end_time, o.num_files, = UNPACK_30(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 12)
        o.end_time = unpack_f4('<', data, pos - 8)
    times = (o.num_files)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.files = []
    for _ in range(times):
        item_0, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.num_decals, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_decals)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.decals = []
    for _ in range(times):
        item_0, pos = read_decal(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_decal(r, data, pos, end, origin, root):
    o = new(DECAL_31)
    o.placement, pos = for_gbx_media_common.read_transform(r, data, pos, end, origin, None)
    node_0 = new(VEC3_32)
    node_0.x, node_0.y, node_0.z, = UNPACK_3(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.scale = node_0
    o.unknown_1, o.unknown_2, o.unknown_3, = UNPACK_33(data, pos)
    pos += 12
    if (total := o.unknown_1) != total:
        o.unknown_1 = unpack_f4('<', data, pos - 12)
    return o, pos


def read_opponent_visibility(r, data, pos, end, origin, root):
    o = new(OPPONENT_VISIBILITY_34)
    o.visibility, = UNPACK_14(data, pos)
    pos += 4
    o.visibility = MEMBER_36(n_visibility_0 := o.visibility, n_visibility_0)
    return o, pos


