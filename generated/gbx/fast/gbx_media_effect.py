# Generated from gbx_media_effect.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_effect
from mapksy._kaitai.packing import *
from mapksy._kaitai.streams import Window

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

STEREO_3D_0 = gbx_media_effect.GbxMediaEffect.Stereo3d
UNPACK_1 = Struct('<I').unpack_from
STEREO_KEY_2 = gbx_media_effect.GbxMediaEffect.StereoKey
UNPACK_3 = Struct('<fff').unpack_from
COLORS_BLOCK_4 = gbx_media_effect.GbxMediaEffect.ColorsBlock
COLORS_KEY_5 = gbx_media_effect.GbxMediaEffect.ColorsKey
UNPACK_6 = Struct('<fffff').unpack_from
COLOR_FILTER_7 = gbx_media_effect.GbxMediaEffect.ColorFilter
DEPTH_BLUR_8 = gbx_media_effect.GbxMediaEffect.DepthBlur
DEPTH_BLUR_KEY_9 = gbx_media_effect.GbxMediaEffect.DepthBlurKey
UNPACK_10 = Struct('<ffIf').unpack_from
BLOOM_11 = gbx_media_effect.GbxMediaEffect.Bloom
BLOOM_KEY_12 = gbx_media_effect.GbxMediaEffect.BloomKey
CAMERA_SHAKE_13 = gbx_media_effect.GbxMediaEffect.CameraShake
SHAKE_KEY_14 = gbx_media_effect.GbxMediaEffect.ShakeKey
FADE_15 = gbx_media_effect.GbxMediaEffect.Fade
FADE_KEY_16 = gbx_media_effect.GbxMediaEffect.FadeKey
UNPACK_17 = Struct('<ff').unpack_from
UNPACK_18 = Struct('<f').unpack_from
DEPTH_OF_FIELD_19 = gbx_media_effect.GbxMediaEffect.DepthOfField
DEPTH_OF_FIELD_KEY_20 = gbx_media_effect.GbxMediaEffect.DepthOfFieldKey
UNPACK_21 = Struct('<i').unpack_from
VEC3_22 = gbx_common.GbxCommon.Vec3
TONE_MAPPING_23 = gbx_media_effect.GbxMediaEffect.ToneMapping
TONE_MAPPING_KEY_24 = gbx_media_effect.GbxMediaEffect.ToneMappingKey
UNPACK_25 = Struct('<ffffi').unpack_from
HDR_BLOOM_26 = gbx_media_effect.GbxMediaEffect.HdrBloom
HDR_BLOOM_KEY_27 = gbx_media_effect.GbxMediaEffect.HdrBloomKey
UNPACK_28 = Struct('<ffff').unpack_from
CAMERA_MAP_29 = gbx_media_effect.GbxMediaEffect.CameraMap
CAMERA_SCRIPT_30 = gbx_media_effect.GbxMediaEffect.CameraScript
TEXT_31 = gbx_common.GbxCommon.Text
SCRIPT_KEY_32 = gbx_media_effect.GbxMediaEffect.ScriptKey
DIRTY_LENS_33 = gbx_media_effect.GbxMediaEffect.DirtyLens
UNPACK_34 = Struct('<II').unpack_from
INERTIAL_TRACKING_35 = gbx_media_effect.GbxMediaEffect.InertialTracking
UNPACK_36 = Struct('<IffIII').unpack_from
CAMERA_BLEND_37 = gbx_media_effect.GbxMediaEffect.CameraBlend
CAMERA_BLEND_KEY_38 = gbx_media_effect.GbxMediaEffect.CameraBlendKey
GRADING_TABLE_39 = gbx_media_effect.GbxMediaEffect.GradingTable
GRADING_KEYS_40 = gbx_media_effect.GbxMediaEffect.GradingKeys

new = object.__new__


def read_stereo_3d(r, data, pos, end, origin, root):
    o = new(STEREO_3D_0)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(STEREO_KEY_2)
        node_0.time, node_0.separation, node_0.screen_distance, = UNPACK_3(data, pos)
        pos += 12
        if (total := node_0.time + node_0.separation + node_0.screen_distance) != total:
            node_0.time = unpack_f4('<', data, pos - 12)
            node_0.separation = unpack_f4('<', data, pos - 8)
            node_0.screen_distance = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_colors_block(r, data, pos, end, origin, root):
    o = new(COLORS_BLOCK_4)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        item_0, pos = read_colors_key(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_colors_key(r, data, pos, end, origin, root):
    o = new(COLORS_KEY_5)
    o.time, o.intensity, o.depth_blend, o.near_distance, o.far_distance, = UNPACK_6(data, pos)
    pos += 20
    if (total := o.time + o.intensity + o.depth_blend + o.near_distance + o.far_distance) != total:
        o.time = unpack_f4('<', data, pos - 20)
        o.intensity = unpack_f4('<', data, pos - 16)
        o.depth_blend = unpack_f4('<', data, pos - 12)
        o.near_distance = unpack_f4('<', data, pos - 8)
        o.far_distance = unpack_f4('<', data, pos - 4)
    o.near_filter, pos = read_color_filter(r, data, pos, end, origin, root)
    o.far_filter, pos = read_color_filter(r, data, pos, end, origin, root)
    return o, pos


def read_color_filter(r, data, pos, end, origin, root):
    o = new(COLOR_FILTER_7)
    o.inversion, o.hue, o.saturation, o.brightness, o.contrast, = UNPACK_6(data, pos)
    pos += 20
    if (total := o.inversion + o.hue + o.saturation + o.brightness + o.contrast) != total:
        o.inversion = unpack_f4('<', data, pos - 20)
        o.hue = unpack_f4('<', data, pos - 16)
        o.saturation = unpack_f4('<', data, pos - 12)
        o.brightness = unpack_f4('<', data, pos - 8)
        o.contrast = unpack_f4('<', data, pos - 4)
    o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    times = (4)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown = list(unpack_from(f'<{times}f', data, pos))
    if (total := sum(o.unknown)) != total: o.unknown = unpack_f4s('<', data, pos, times)
    pos += times * 4
    return o, pos


def read_depth_blur(r, data, pos, end, origin, root):
    o = new(DEPTH_BLUR_8)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(DEPTH_BLUR_KEY_9)
        node_0.time, node_0.lens_size, node_0.forces_focus, node_0.focus_distance, = UNPACK_10(data, pos)
        pos += 16
        if (total := node_0.time + node_0.lens_size + node_0.focus_distance) != total:
            node_0.time = unpack_f4('<', data, pos - 16)
            node_0.lens_size = unpack_f4('<', data, pos - 12)
            node_0.focus_distance = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_bloom(r, data, pos, end, origin, root):
    o = new(BLOOM_11)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(BLOOM_KEY_12)
        node_0.time, node_0.intensity, node_0.sensitivity, = UNPACK_3(data, pos)
        pos += 12
        if (total := node_0.time + node_0.intensity + node_0.sensitivity) != total:
            node_0.time = unpack_f4('<', data, pos - 12)
            node_0.intensity = unpack_f4('<', data, pos - 8)
            node_0.sensitivity = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_camera_shake(r, data, pos, end, origin, root):
    o = new(CAMERA_SHAKE_13)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(SHAKE_KEY_14)
        node_0.time, node_0.intensity, node_0.speed, = UNPACK_3(data, pos)
        pos += 12
        if (total := node_0.time + node_0.intensity + node_0.speed) != total:
            node_0.time = unpack_f4('<', data, pos - 12)
            node_0.intensity = unpack_f4('<', data, pos - 8)
            node_0.speed = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_fade(r, data, pos, end, origin, root):
    o = new(FADE_15)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(FADE_KEY_16)
        node_0.time, node_0.opacity, = UNPACK_17(data, pos)
        pos += 8
        if (total := node_0.time + node_0.opacity) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.opacity = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    o.unknown, = UNPACK_18(data, pos)
    pos += 4
    if (total := o.unknown) != total:
        o.unknown = unpack_f4('<', data, pos - 4)
    return o, pos


def read_depth_of_field(r, data, pos, end, origin, root, p_revision):
    o = new(DEPTH_OF_FIELD_19)
    o.revision = p_revision
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        item_0, pos = read_depth_of_field_key(r, data, pos, end, origin, root, (o.revision))
        items_0.append(item_0)
    return o, pos


def read_depth_of_field_key(r, data, pos, end, origin, root, p_revision):
    o = new(DEPTH_OF_FIELD_KEY_20)
    o.revision = p_revision
    o.time, o.focus_distance, o.lens_size, = UNPACK_3(data, pos)
    pos += 12
    if (total := o.time + o.focus_distance + o.lens_size) != total:
        o.time = unpack_f4('<', data, pos - 12)
        o.focus_distance = unpack_f4('<', data, pos - 8)
        o.lens_size = unpack_f4('<', data, pos - 4)
    if (o.revision >= 1):
        o.target, = UNPACK_21(data, pos)
        pos += 4
    if (o.revision >= 2):
        node_0 = new(VEC3_22)
        node_0.x, node_0.y, node_0.z, = UNPACK_3(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.target_position = node_0
    return o, pos


def read_tone_mapping(r, data, pos, end, origin, root):
    o = new(TONE_MAPPING_23)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        item_0, pos = read_tone_mapping_key(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_tone_mapping_key(r, data, pos, end, origin, root):
    o = new(TONE_MAPPING_KEY_24)
    o.time, o.exposure, o.max_hdr, o.light_trail_scale, o.unknown, = UNPACK_25(data, pos)
    pos += 20
    if (total := o.time + o.exposure + o.max_hdr + o.light_trail_scale) != total:
        o.time = unpack_f4('<', data, pos - 20)
        o.exposure = unpack_f4('<', data, pos - 16)
        o.max_hdr = unpack_f4('<', data, pos - 12)
        o.light_trail_scale = unpack_f4('<', data, pos - 8)
    return o, pos


def read_hdr_bloom(r, data, pos, end, origin, root):
    o = new(HDR_BLOOM_26)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(HDR_BLOOM_KEY_27)
        node_0.time, node_0.intensity, node_0.streak_intensity, node_0.streak_attenuation, = UNPACK_28(data, pos)
        pos += 16
        if (total := node_0.time + node_0.intensity + node_0.streak_intensity + node_0.streak_attenuation) != total:
            node_0.time = unpack_f4('<', data, pos - 16)
            node_0.intensity = unpack_f4('<', data, pos - 12)
            node_0.streak_intensity = unpack_f4('<', data, pos - 8)
            node_0.streak_attenuation = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_camera_map(r, data, pos, end, origin, root):
    o = new(CAMERA_MAP_29)
    end_0 = pos + (61)
    if not pos <= end_0 <= end: raise Irregular
    o.unknown = data[pos:end_0]
    pos = end_0
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_camera_script(r, data, pos, end, origin, root):
    o = new(CAMERA_SCRIPT_30)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    node_0 = new(TEXT_31)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.script = node_0
    if (o.version == 0):
        o.start_time, o.end_time, = UNPACK_17(data, pos)
        pos += 8
        if (total := o.start_time + o.end_time) != total:
            o.start_time = unpack_f4('<', data, pos - 8)
            o.end_time = unpack_f4('<', data, pos - 4)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(SCRIPT_KEY_32)
        node_0.time, node_0.a, node_0.b, node_0.c, = UNPACK_28(data, pos)
        pos += 16
        if (total := node_0.time + node_0.a + node_0.b + node_0.c) != total:
            node_0.time = unpack_f4('<', data, pos - 16)
            node_0.a = unpack_f4('<', data, pos - 12)
            node_0.b = unpack_f4('<', data, pos - 8)
            node_0.c = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_dirty_lens(r, data, pos, end, origin, root):
    o = new(DIRTY_LENS_33)
    o.version, o.num_keys, = UNPACK_34(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        item_0, pos = for_gbx_media_common.read_intensity_key(r, data, pos, end, origin, None)
        items_0.append(item_0)
    return o, pos


def read_inertial_tracking(r, data, pos, end, origin, root):
    o = new(INERTIAL_TRACKING_35)
    o.version, o.start_time, o.end_time, o.is_tracking, o.has_auto_zoom, o.has_auto_focus, = UNPACK_36(data, pos)
    pos += 24
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 20)
        o.end_time = unpack_f4('<', data, pos - 16)
    if o.version > 0: raise Irregular
    return o, pos


def read_camera_blend(r, data, pos, end, origin, root):
    o = new(CAMERA_BLEND_37)
    o.version, o.num_keys, = UNPACK_34(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(CAMERA_BLEND_KEY_38)
        node_0.time, node_0.capture_weight, = UNPACK_17(data, pos)
        pos += 8
        if (total := node_0.time + node_0.capture_weight) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.capture_weight = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_grading_table(r, data, pos, end, origin, root):
    o = new(GRADING_TABLE_39)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_grading_keys(r, data, pos, end, origin, root):
    o = new(GRADING_KEYS_40)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        item_0, pos = for_gbx_media_common.read_intensity_key(r, data, pos, end, origin, None)
        items_0.append(item_0)
    return o, pos


