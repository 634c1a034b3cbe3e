# Generated from gbx_map_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_map_scene
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')
for_gbx_media_clip_group = Lazy(globals(), 'for_gbx_media_clip_group', '.gbx_media_clip_group')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

TEXTURE_MOD_0 = gbx_map_scene.GbxMapScene.TextureMod
MUSIC_1 = gbx_map_scene.GbxMapScene.Music
OLD_CLIPS_2 = gbx_map_scene.GbxMapScene.OldClips
GLOBAL_CLIP_3 = gbx_map_scene.GbxMapScene.GlobalClip
CLIPS_4 = gbx_map_scene.GbxMapScene.Clips
UNPACK_5 = Struct('<I').unpack_from
INT3_6 = gbx_common.GbxCommon.Int3
UNPACK_7 = Struct('<iii').unpack_from
OLD_THUMBNAIL_CAMERA_8 = gbx_map_scene.GbxMapScene.OldThumbnailCamera
UNPACK_9 = Struct('<fff').iter_unpack
VEC3_10 = gbx_common.GbxCommon.Vec3
UNPACK_11 = Struct('<fff').unpack_from
TEXT_12 = gbx_common.GbxCommon.Text
THUMBNAIL_CAMERA_13 = gbx_map_scene.GbxMapScene.ThumbnailCamera
UNPACK_14 = Struct('<ffffffff').unpack_from
DECALS_15 = gbx_map_scene.GbxMapScene.Decals
DECORATION_HEIGHT_16 = gbx_map_scene.GbxMapScene.DecorationHeight
UNPACK_17 = Struct('<Ii').unpack_from
DAYLIGHT_18 = gbx_map_scene.GbxMapScene.Daylight
UNPACK_19 = Struct('<iiiIi').unpack_from
WORLD_DISTORTION_20 = gbx_map_scene.GbxMapScene.WorldDistortion
UNPACK_21 = Struct('<ff').unpack_from
COLOR_PALETTE_22 = gbx_map_scene.GbxMapScene.ColorPalette
UNPACK_23 = Struct('<IB').unpack_from
GBX_MAP_SCENE_24 = gbx_map_scene.GbxMapScene
MEMBER_25 = {int(one): one for one in GBX_MAP_SCENE_24.Palette}.get

new = object.__new__


def read_texture_mod(r, data, pos, end, origin, root):
    o = new(TEXTURE_MOD_0)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_music(r, data, pos, end, origin, root):
    o = new(MUSIC_1)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_old_clips(r, data, pos, end, origin, root, p_has_extra_slots):
    o = new(OLD_CLIPS_2)
    o.has_extra_slots = p_has_extra_slots
    o.intro, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    if (p_has_extra_slots):
        o.unknown_1, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
        o.unknown_2, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    o.in_game, pos = for_gbx_media_clip_group.read_ref(r, data, pos, end, origin, None)
    o.end_race, pos = for_gbx_media_clip_group.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_global_clip(r, data, pos, end, origin, root):
    o = new(GLOBAL_CLIP_3)
    o.clip, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_clips(r, data, pos, end, origin, root):
    o = new(CLIPS_4)
    o.version, = UNPACK_5(data, pos)
    pos += 4
    if o.version > 2: raise Irregular
    o.intro, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    o.podium, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    o.in_game, pos = for_gbx_media_clip_group.read_ref(r, data, pos, end, origin, None)
    o.end_race, pos = for_gbx_media_clip_group.read_ref(r, data, pos, end, origin, None)
    if (o.version >= 2):
        o.ambiance, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
    if (o.version >= 1):
        node_0 = new(INT3_6)
        node_0.x, node_0.y, node_0.z, = UNPACK_7(data, pos)
        pos += 12
        o.trigger_size = node_0
    return o, pos


def read_old_thumbnail_camera(r, data, pos, end, origin, root, p_has_comments):
    o = new(OLD_THUMBNAIL_CAMERA_8)
    o.has_comments = p_has_comments
    o.has_camera, = UNPACK_5(data, pos)
    pos += 4
    if (o.has_camera != 0):
        o.unknown = data[pos]
        pos += 1
        times = (3)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        start, pos = pos, pos + times * 12
        if pos > len(data): raise Irregular
        records = o.rotation_matrix = []
        for record, at, (record.x, record.y, record.z,) in zip(map(new, [gbx_common_.GbxCommon.Vec3] * times), range(start, pos, 12), UNPACK_9(data[start:pos])):
            records.append(record)
            if (total := record.x + record.y + record.z) != total:
                record.x = unpack_f4('<', data, at + 0)
                record.y = unpack_f4('<', data, at + 4)
                record.z = unpack_f4('<', data, at + 8)
        node_0 = new(VEC3_10)
        node_0.x, node_0.y, node_0.z, = UNPACK_11(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.position = node_0
        o.field_of_view, o.near_clip, o.far_clip, = UNPACK_11(data, pos)
        pos += 12
        if (total := o.field_of_view + o.near_clip + o.far_clip) != total:
            o.field_of_view = unpack_f4('<', data, pos - 12)
            o.near_clip = unpack_f4('<', data, pos - 8)
            o.far_clip = unpack_f4('<', data, pos - 4)
    if (p_has_comments):
        node_0 = new(TEXT_12)
        node_0.len_data, = UNPACK_5(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.comments = node_0
    return o, pos


def read_thumbnail_camera(r, data, pos, end, origin, root):
    o = new(THUMBNAIL_CAMERA_13)
    node_0 = new(VEC3_10)
    node_0.x, node_0.y, node_0.z, = UNPACK_11(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    o.pitch, o.yaw, o.roll, o.field_of_view, o.unknown_1, o.unknown_2, o.near_clip, o.far_clip, = UNPACK_14(data, pos)
    pos += 32
    if (total := o.pitch + o.yaw + o.roll + o.field_of_view + o.unknown_1 + o.unknown_2 + o.near_clip + o.far_clip) != total:
        o.pitch = unpack_f4('<', data, pos - 32)
        o.yaw = unpack_f4('<', data, pos - 28)
        o.roll = unpack_f4('<', data, pos - 24)
        o.field_of_view = unpack_f4('<', data, pos - 20)
        o.unknown_1 = unpack_f4('<', data, pos - 16)
        o.unknown_2 = unpack_f4('<', data, pos - 12)
        o.near_clip = unpack_f4('<', data, pos - 8)
        o.far_clip = unpack_f4('<', data, pos - 4)
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_5(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.comments = node_0
    return o, pos


def read_decals(r, data, pos, end, origin, root):
    o = new(DECALS_15)
    o.len_data, = UNPACK_5(data, pos)
    pos += 4
    end_0 = pos + (o.len_data)
    if not pos <= end_0 <= end: raise Irregular
    o.data = data[pos:end_0]
    pos = end_0
    return o, pos


def read_decoration_height(r, data, pos, end, origin, root):
    o = new(DECORATION_HEIGHT_16)
    o.version, o.base_height, = UNPACK_17(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    return o, pos


def read_daylight(r, data, pos, end, origin, root, p_has_version):
    o = new(DAYLIGHT_18)
    o.has_version = p_has_version
    if (p_has_version):
        o.version, = UNPACK_5(data, pos)
        pos += 4
        if o.version > 3: raise Irregular
    o.unknown_1, o.time_of_day, o.unknown_2, o.is_dynamic, o.day_duration, = UNPACK_19(data, pos)
    pos += 20
    return o, pos


def read_world_distortion(r, data, pos, end, origin, root):
    o = new(WORLD_DISTORTION_20)
    o.version, = UNPACK_5(data, pos)
    pos += 4
    if o.version > 3: raise Irregular
    node_0 = new(VEC3_10)
    node_0.x, node_0.y, node_0.z, = UNPACK_11(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.distortion = node_0
    if (o.version == 0):
        o.bitmap, pos = for_gbx_common.read_null_ref(r, data, pos, end, origin, None)
    if (o.version >= 1):
        o.unknown_1, = UNPACK_5(data, pos)
        pos += 4
        if not (o.unknown_1 == 0): raise Irregular
    if (o.version >= 3):
        o.unknown_2, o.unknown_3, = UNPACK_21(data, pos)
        pos += 8
        if (total := o.unknown_2 + o.unknown_3) != total:
            o.unknown_2 = unpack_f4('<', data, pos - 8)
            o.unknown_3 = unpack_f4('<', data, pos - 4)
    return o, pos


def read_color_palette(r, data, pos, end, origin, root):
    o = new(COLOR_PALETTE_22)
    o.version, n_palette_0, = UNPACK_23(data, pos)
    pos += 5
    if o.version > 0: raise Irregular
    o.palette = MEMBER_25(n_palette_0, n_palette_0)
    return o, pos


