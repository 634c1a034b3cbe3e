# Generated from gbx_media_camera.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_camera
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

NUMBERED_GAME_CAMERA_0 = gbx_media_camera.GbxMediaCamera.NumberedGameCamera
UNPACK_1 = Struct('<ffi').unpack_from
GBX_MEDIA_CAMERA_2 = gbx_media_camera.GbxMediaCamera
MEMBER_3 = {int(one): one for one in GBX_MEDIA_CAMERA_2.OldGameView}.get
UNPACK_4 = Struct('<i').unpack_from
NAMED_GAME_CAMERA_5 = gbx_media_camera.GbxMediaCamera.NamedGameCamera
UNPACK_6 = Struct('<ff').unpack_from
UNPACK_7 = Struct('<Ii').unpack_from
UNPACK_8 = Struct('<I').unpack_from
GAME_CAMERA_9 = gbx_media_camera.GbxMediaCamera.GameCamera
UNPACK_10 = Struct('<Iff').unpack_from
MEMBER_11 = {int(one): one for one in GBX_MEDIA_CAMERA_2.GameView}.get
UNPACK_12 = Struct('<III').unpack_from
UNPACK_13 = Struct('<f').unpack_from
FREE_VIEW_STATE_14 = gbx_media_camera.GbxMediaCamera.FreeViewState
VEC3_15 = gbx_common.GbxCommon.Vec3
UNPACK_16 = Struct('<fff').unpack_from
UNPACK_17 = Struct('<fffff').unpack_from
OLD_SIMPLE_CAMERA_18 = gbx_media_camera.GbxMediaCamera.OldSimpleCamera
SIMPLE_CAMERA_19 = gbx_media_camera.GbxMediaCamera.SimpleCamera
UNPACK_20 = Struct('<II').unpack_from
UNPACK_21 = Struct('<ii').unpack_from
SIMPLE_KEY_22 = gbx_media_camera.GbxMediaCamera.SimpleKey
UNPACK_23 = Struct('<fB').unpack_from
UNPACK_24 = Struct('<3f').unpack_from
OLD_ORBITAL_CAMERA_25 = gbx_media_camera.GbxMediaCamera.OldOrbitalCamera
ORBITAL_CAMERA_26 = gbx_media_camera.GbxMediaCamera.OrbitalCamera
ORBITAL_KEY_27 = gbx_media_camera.GbxMediaCamera.OrbitalKey
UNPACK_28 = Struct('<fBfff').unpack_from
UNPACK_29 = Struct('<4i').unpack_from
OLD_PATH_CAMERA_30 = gbx_media_camera.GbxMediaCamera.OldPathCamera
PATH_CAMERA_31 = gbx_media_camera.GbxMediaCamera.PathCamera
PATH_KEY_32 = gbx_media_camera.GbxMediaCamera.PathKey
UNPACK_33 = Struct('<IiIi').unpack_from
UNPACK_34 = Struct('<2i').unpack_from
OLD_CUSTOM_CAMERA_35 = gbx_media_camera.GbxMediaCamera.OldCustomCamera
OLD_CUSTOM_KEY_36 = gbx_media_camera.GbxMediaCamera.OldCustomKey
UNPACK_37 = Struct('<fi').unpack_from
MEMBER_38 = {int(one): one for one in GBX_MEDIA_CAMERA_2.InterpolationMode}.get
UNPACK_39 = Struct('<fIiIi').unpack_from
UNPACK_40 = Struct('<2f').unpack_from
CUSTOM_CAMERA_41 = gbx_media_camera.GbxMediaCamera.CustomCamera
CUSTOM_KEY_42 = gbx_media_camera.GbxMediaCamera.CustomKey
UNPACK_43 = Struct('<fiIiIi').unpack_from
TANGENT_44 = gbx_media_camera.GbxMediaCamera.Tangent

new = object.__new__


def read_numbered_game_camera(r, data, pos, end, origin, root, p_revision):
    o = new(NUMBERED_GAME_CAMERA_0)
    o.revision = p_revision
    o.start_time, o.end_time, n_view_0, = UNPACK_1(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 12)
        o.end_time = unpack_f4('<', data, pos - 8)
    o.view = MEMBER_3(n_view_0, n_view_0)
    if (p_revision >= 1):
        o.target, = UNPACK_4(data, pos)
        pos += 4
    return o, pos


def read_named_game_camera(r, data, pos, end, origin, root, p_revision):
    o = new(NAMED_GAME_CAMERA_5)
    o.revision = p_revision
    o.start_time, o.end_time, = UNPACK_6(data, pos)
    pos += 8
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    word, o.target = UNPACK_7(data, pos)
    if word + 4294967296 in r.slots:
        o.view_name = r.slots[word + 4294967296]
        pos += 8
    else:
        o.view_name, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
        o.target, = UNPACK_4(data, pos)
        pos += 4
    if (p_revision >= 4):
        o.free_view, pos = read_free_view_state(r, data, pos, end, origin, root)
    if (p_revision >= 5):
        o.unknown_1, = UNPACK_8(data, pos)
        pos += 4
    if (p_revision >= 6):
        o.unknown_2, = UNPACK_8(data, pos)
        pos += 4
    return o, pos


def read_game_camera(r, data, pos, end, origin, root):
    o = new(GAME_CAMERA_9)
    o.version, o.start_time, o.end_time, = UNPACK_10(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    if o.version > 4: raise Irregular
    if (o.version <= 1):
        word, = UNPACK_8(data, pos)
        if word + 4294967296 in r.slots:
            o.view_name = r.slots[word + 4294967296]
            pos += 4
        else:
            o.view_name, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    if (o.version >= 2):
        n_view_0, = UNPACK_4(data, pos)
        pos += 4
        o.view = MEMBER_11(n_view_0, n_view_0)
    o.target, = UNPACK_4(data, pos)
    pos += 4
    o.free_view, pos = read_free_view_state(r, data, pos, end, origin, root)
    o.unknown_1, o.unknown_2, o.unknown_3, = UNPACK_12(data, pos)
    pos += 12
    if (o.version >= 1):
        o.unknown_4, = UNPACK_13(data, pos)
        pos += 4
        if (total := o.unknown_4) != total:
            o.unknown_4 = unpack_f4('<', data, pos - 4)
    if (o.version >= 3):
        o.unknown_5, = UNPACK_4(data, pos)
        pos += 4
    return o, pos


def read_free_view_state(r, data, pos, end, origin, root):
    o = new(FREE_VIEW_STATE_14)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.rotation = node_0
    o.fov, o.unknown_1, o.unknown_2, o.near_clip, o.far_clip, = UNPACK_17(data, pos)
    pos += 20
    if (total := o.fov + o.unknown_1 + o.unknown_2 + o.near_clip + o.far_clip) != total:
        o.fov = unpack_f4('<', data, pos - 20)
        o.unknown_1 = unpack_f4('<', data, pos - 16)
        o.unknown_2 = unpack_f4('<', data, pos - 12)
        o.near_clip = unpack_f4('<', data, pos - 8)
        o.far_clip = unpack_f4('<', data, pos - 4)
    return o, pos


def read_old_simple_camera(r, data, pos, end, origin, root):
    o = new(OLD_SIMPLE_CAMERA_18)
    o.num_keys, = UNPACK_8(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_simple_key(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_simple_camera(r, data, pos, end, origin, root):
    o = new(SIMPLE_CAMERA_19)
    o.version, o.num_keys, = UNPACK_20(data, pos)
    pos += 8
    if o.version > 2: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_simple_key(r, data, pos, end, origin, root)
        items_0.append(item_0)
    o.unknown_1, o.unknown_2, = UNPACK_21(data, pos)
    pos += 8
    if (o.version >= 2):
        o.unknown_3, = UNPACK_8(data, pos)
        pos += 4
    return o, pos


def read_simple_key(r, data, pos, end, origin, root):
    o = new(SIMPLE_KEY_22)
    o.time, o.unknown_1, = UNPACK_23(data, pos)
    pos += 5
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 5)
    o.placement, pos = for_gbx_media_common.read_transform(r, data, pos, end, origin, None)
    times = (3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_2 = [*UNPACK_24(data, pos)]
    if (total := sum(o.unknown_2)) != total: o.unknown_2 = unpack_f4s('<', data, pos, times)
    pos += times * 4
    return o, pos


def read_old_orbital_camera(r, data, pos, end, origin, root):
    o = new(OLD_ORBITAL_CAMERA_25)
    o.num_keys, = UNPACK_8(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_orbital_key(r, data, pos, end, origin, root, (0))
        items_0.append(item_0)
    return o, pos


def read_orbital_camera(r, data, pos, end, origin, root):
    o = new(ORBITAL_CAMERA_26)
    o.version, o.num_keys, = UNPACK_20(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_orbital_key(r, data, pos, end, origin, root, (o.version + 1))
        items_0.append(item_0)
    return o, pos


def read_orbital_key(r, data, pos, end, origin, root, p_revision):
    o = new(ORBITAL_KEY_27)
    o.revision = p_revision
    o.time, o.unknown_1, o.radius, o.longitude, o.latitude, = UNPACK_28(data, pos)
    pos += 17
    if (total := o.time + o.radius + o.longitude + o.latitude) != total:
        o.time = unpack_f4('<', data, pos - 17)
        o.radius = unpack_f4('<', data, pos - 12)
        o.longitude = unpack_f4('<', data, pos - 8)
        o.latitude = unpack_f4('<', data, pos - 4)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.target_position = node_0
    o.fov, o.near_clip, o.far_clip, = UNPACK_16(data, pos)
    pos += 12
    if (total := o.fov + o.near_clip + o.far_clip) != total:
        o.fov = unpack_f4('<', data, pos - 12)
        o.near_clip = unpack_f4('<', data, pos - 8)
        o.far_clip = unpack_f4('<', data, pos - 4)
    if (p_revision >= 1):
        o.unknown_2, = UNPACK_4(data, pos)
        pos += 4
    if (p_revision >= 2):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_3 = [*UNPACK_29(data, pos)]
        pos += times * 4
    return o, pos


def read_old_path_camera(r, data, pos, end, origin, root):
    o = new(OLD_PATH_CAMERA_30)
    o.num_keys, = UNPACK_8(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_path_key(r, data, pos, end, origin, root, (0))
        items_0.append(item_0)
    return o, pos


def read_path_camera(r, data, pos, end, origin, root):
    o = new(PATH_CAMERA_31)
    o.version, o.num_keys, = UNPACK_20(data, pos)
    pos += 8
    if o.version > 5: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_path_key(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    return o, pos


def read_path_key(r, data, pos, end, origin, root, p_version):
    o = new(PATH_KEY_32)
    o.version = p_version
    o.time, = UNPACK_13(data, pos)
    pos += 4
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 4)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.rotation = node_0
    o.fov, = UNPACK_13(data, pos)
    pos += 4
    if (total := o.fov) != total:
        o.fov = unpack_f4('<', data, pos - 4)
    if (p_version >= 3):
        o.near_clip, = UNPACK_13(data, pos)
        pos += 4
        if (total := o.near_clip) != total:
            o.near_clip = unpack_f4('<', data, pos - 4)
    o.turns_with_anchor, o.anchor, o.is_anchor_visible, o.target, = UNPACK_33(data, pos)
    pos += 16
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.target_position = node_0
    o.weight, = UNPACK_13(data, pos)
    pos += 4
    if (total := o.weight) != total:
        o.weight = unpack_f4('<', data, pos - 4)
    o.unknown_1, pos = for_gbx_media_common.read_quaternion(r, data, pos, end, origin, None)
    if (p_version >= 4):
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_2 = [*UNPACK_34(data, pos)]
        pos += times * 4
    return o, pos


def read_old_custom_camera(r, data, pos, end, origin, root, p_revision):
    o = new(OLD_CUSTOM_CAMERA_35)
    o.revision = p_revision
    o.num_keys, = UNPACK_8(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_old_custom_key(r, data, pos, end, origin, root, (p_revision))
        items_0.append(item_0)
    return o, pos


def read_old_custom_key(r, data, pos, end, origin, root, p_revision):
    o = new(OLD_CUSTOM_KEY_36)
    o.revision = p_revision
    o.time, n_interpolation_0, = UNPACK_37(data, pos)
    pos += 8
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 8)
    o.interpolation = MEMBER_38(n_interpolation_0, n_interpolation_0)
    times = (2)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown_1 = [*UNPACK_34(data, pos)]
    pos += times * 4
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.rotation = node_0
    o.fov, o.turns_with_anchor, o.anchor, o.is_anchor_visible, o.target, = UNPACK_39(data, pos)
    pos += 20
    if (total := o.fov) != total:
        o.fov = unpack_f4('<', data, pos - 20)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.target_position = node_0
    if (p_revision == 1):
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_2 = [*UNPACK_40(data, pos)]
        if (total := sum(o.unknown_2)) != total: o.unknown_2 = unpack_f4s('<', data, pos, times)
        pos += times * 4
    if (p_revision >= 2):
        node_0 = new(VEC3_15)
        node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.left_tangent = node_0
        node_0 = new(VEC3_15)
        node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.right_tangent = node_0
    return o, pos


def read_custom_camera(r, data, pos, end, origin, root):
    o = new(CUSTOM_CAMERA_41)
    o.version, o.num_keys, = UNPACK_20(data, pos)
    pos += 8
    if o.version > 4: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_custom_key(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    return o, pos


def read_custom_key(r, data, pos, end, origin, root, p_version):
    o = new(CUSTOM_KEY_42)
    o.version = p_version
    o.time, n_interpolation_0, o.turns_with_anchor, o.anchor, o.is_anchor_visible, o.target, = UNPACK_43(data, pos)
    pos += 24
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 24)
    o.interpolation = MEMBER_38(n_interpolation_0, n_interpolation_0)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.rotation = node_0
    o.fov, = UNPACK_13(data, pos)
    pos += 4
    if (total := o.fov) != total:
        o.fov = unpack_f4('<', data, pos - 4)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.target_position = node_0
    if (p_version >= 1):
        o.near_clip, = UNPACK_13(data, pos)
        pos += 4
        if (total := o.near_clip) != total:
            o.near_clip = unpack_f4('<', data, pos - 4)
    o.left_tangent, pos = read_tangent(r, data, pos, end, origin, root, (p_version))
    o.right_tangent, pos = read_tangent(r, data, pos, end, origin, root, (p_version))
    if (p_version == 2):
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_1 = [*UNPACK_34(data, pos)]
        pos += times * 4
    if (p_version >= 4):
        o.unknown_2, = UNPACK_4(data, pos)
        pos += 4
    return o, pos


def read_tangent(r, data, pos, end, origin, root, p_version):
    o = new(TANGENT_44)
    o.version = p_version
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.rotation = node_0
    if (p_version >= 4):
        o.unknown, = UNPACK_4(data, pos)
        pos += 4
    o.fov, = UNPACK_13(data, pos)
    pos += 4
    if (total := o.fov) != total:
        o.fov = unpack_f4('<', data, pos - 4)
    node_0 = new(VEC3_15)
    node_0.x, node_0.y, node_0.z, = UNPACK_16(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.target_position = node_0
    if (p_version >= 1):
        o.near_clip, = UNPACK_13(data, pos)
        pos += 4
        if (total := o.near_clip) != total:
            o.near_clip = unpack_f4('<', data, pos - 4)
    return o, pos


