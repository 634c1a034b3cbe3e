# Generated from gbx_media_effect.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_effect
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_media_effect_ = Lazy(globals(), 'gbx_media_effect_', '..gbx_media_effect')

STEREO_3D_0 = gbx_media_effect.GbxMediaEffect.Stereo3d
UNPACK_1 = Struct('<I').unpack_from
UNPACK_2 = Struct('<fff').iter_unpack
COLORS_BLOCK_3 = gbx_media_effect.GbxMediaEffect.ColorsBlock
COLORS_KEY_4 = gbx_media_effect.GbxMediaEffect.ColorsKey
UNPACK_5 = Struct('<fffff').unpack_from
COLOR_FILTER_6 = gbx_media_effect.GbxMediaEffect.ColorFilter
UNPACK_7 = Struct('<4f').unpack_from
DEPTH_BLUR_8 = gbx_media_effect.GbxMediaEffect.DepthBlur
UNPACK_9 = Struct('<ffIf').iter_unpack
BLOOM_10 = gbx_media_effect.GbxMediaEffect.Bloom
CAMERA_SHAKE_11 = gbx_media_effect.GbxMediaEffect.CameraShake
FADE_12 = gbx_media_effect.GbxMediaEffect.Fade
UNPACK_13 = Struct('<ff').iter_unpack
UNPACK_14 = Struct('<f').unpack_from
DEPTH_OF_FIELD_15 = gbx_media_effect.GbxMediaEffect.DepthOfField
DEPTH_OF_FIELD_KEY_16 = gbx_media_effect.GbxMediaEffect.DepthOfFieldKey
UNPACK_17 = Struct('<fff').unpack_from
UNPACK_18 = Struct('<i').unpack_from
VEC3_19 = gbx_common.GbxCommon.Vec3
TONE_MAPPING_20 = gbx_media_effect.GbxMediaEffect.ToneMapping
UNPACK_21 = Struct('<ffffi').iter_unpack
HDR_BLOOM_22 = gbx_media_effect.GbxMediaEffect.HdrBloom
UNPACK_23 = Struct('<ffff').iter_unpack
CAMERA_MAP_24 = gbx_media_effect.GbxMediaEffect.CameraMap
CAMERA_SCRIPT_25 = gbx_media_effect.GbxMediaEffect.CameraScript
TEXT_26 = gbx_common.GbxCommon.Text
UNPACK_27 = Struct('<ff').unpack_from
DIRTY_LENS_28 = gbx_media_effect.GbxMediaEffect.DirtyLens
UNPACK_29 = Struct('<II').unpack_from
INERTIAL_TRACKING_30 = gbx_media_effect.GbxMediaEffect.InertialTracking
UNPACK_31 = Struct('<IffIII').unpack_from
CAMERA_BLEND_32 = gbx_media_effect.GbxMediaEffect.CameraBlend
GRADING_TABLE_33 = gbx_media_effect.GbxMediaEffect.GradingTable
GRADING_KEYS_34 = gbx_media_effect.GbxMediaEffect.GradingKeys

new = object.__new__


def read_stereo_3d(r, data, pos, end, origin, root):
    o = new(STEREO_3D_0)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.separation, record.screen_distance,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.StereoKey] * times), range(start, pos, 12), UNPACK_2(data[start:pos])):
        records.append(record)
        if (total := record.time + record.separation + record.screen_distance) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.separation = unpack_f4('<', data, at + 4)
            record.screen_distance = unpack_f4('<', data, at + 8)
    return o, pos


def read_colors_block(r, data, pos, end, origin, root):
    o = new(COLORS_BLOCK_3)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_colors_key(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_colors_key(r, data, pos, end, origin, root):
    o = new(COLORS_KEY_4)
    o.time, o.intensity, o.depth_blend, o.near_distance, o.far_distance, = UNPACK_5(data, pos)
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
    o = new(COLOR_FILTER_6)
    o.inversion, o.hue, o.saturation, o.brightness, o.contrast, = UNPACK_5(data, pos)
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
    o.unknown = [*UNPACK_7(data, pos)]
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
    start, pos = pos, pos + times * 16
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.lens_size, record.forces_focus, record.focus_distance,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.DepthBlurKey] * times), range(start, pos, 16), UNPACK_9(data[start:pos])):
        records.append(record)
        if (total := record.time + record.lens_size + record.focus_distance) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.lens_size = unpack_f4('<', data, at + 4)
            record.focus_distance = unpack_f4('<', data, at + 12)
    return o, pos


def read_bloom(r, data, pos, end, origin, root):
    o = new(BLOOM_10)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.intensity, record.sensitivity,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.BloomKey] * times), range(start, pos, 12), UNPACK_2(data[start:pos])):
        records.append(record)
        if (total := record.time + record.intensity + record.sensitivity) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.intensity = unpack_f4('<', data, at + 4)
            record.sensitivity = unpack_f4('<', data, at + 8)
    return o, pos


def read_camera_shake(r, data, pos, end, origin, root):
    o = new(CAMERA_SHAKE_11)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.intensity, record.speed,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.ShakeKey] * times), range(start, pos, 12), UNPACK_2(data[start:pos])):
        records.append(record)
        if (total := record.time + record.intensity + record.speed) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.intensity = unpack_f4('<', data, at + 4)
            record.speed = unpack_f4('<', data, at + 8)
    return o, pos


def read_fade(r, data, pos, end, origin, root):
    o = new(FADE_12)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.opacity,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.FadeKey] * times), range(start, pos, 8), UNPACK_13(data[start:pos])):
        records.append(record)
        if (total := record.time + record.opacity) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.opacity = unpack_f4('<', data, at + 4)
    o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    o.unknown, = UNPACK_14(data, pos)
    pos += 4
    if (total := o.unknown) != total:
        o.unknown = unpack_f4('<', data, pos - 4)
    return o, pos


def read_depth_of_field(r, data, pos, end, origin, root, p_revision):
    o = new(DEPTH_OF_FIELD_15)
    o.revision = p_revision
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_depth_of_field_key(r, data, pos, end, origin, root, (p_revision))
        items_0.append(item_0)
    return o, pos


def read_depth_of_field_key(r, data, pos, end, origin, root, p_revision):
    o = new(DEPTH_OF_FIELD_KEY_16)
    o.revision = p_revision
    o.time, o.focus_distance, o.lens_size, = UNPACK_17(data, pos)
    pos += 12
    if (total := o.time + o.focus_distance + o.lens_size) != total:
        o.time = unpack_f4('<', data, pos - 12)
        o.focus_distance = unpack_f4('<', data, pos - 8)
        o.lens_size = unpack_f4('<', data, pos - 4)
    if (p_revision >= 1):
        o.target, = UNPACK_18(data, pos)
        pos += 4
    if (p_revision >= 2):
        node_0 = new(VEC3_19)
        node_0.x, node_0.y, node_0.z, = UNPACK_17(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.target_position = node_0
    return o, pos


def read_tone_mapping(r, data, pos, end, origin, root):
    o = new(TONE_MAPPING_20)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 20
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.exposure, record.max_hdr, record.light_trail_scale, record.unknown,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.ToneMappingKey] * times), range(start, pos, 20), UNPACK_21(data[start:pos])):
        records.append(record)
        if (total := record.time + record.exposure + record.max_hdr + record.light_trail_scale) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.exposure = unpack_f4('<', data, at + 4)
            record.max_hdr = unpack_f4('<', data, at + 8)
            record.light_trail_scale = unpack_f4('<', data, at + 12)
    return o, pos


def read_hdr_bloom(r, data, pos, end, origin, root):
    o = new(HDR_BLOOM_22)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 16
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.intensity, record.streak_intensity, record.streak_attenuation,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.HdrBloomKey] * times), range(start, pos, 16), UNPACK_23(data[start:pos])):
        records.append(record)
        if (total := record.time + record.intensity + record.streak_intensity + record.streak_attenuation) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.intensity = unpack_f4('<', data, at + 4)
            record.streak_intensity = unpack_f4('<', data, at + 8)
            record.streak_attenuation = unpack_f4('<', data, at + 12)
    return o, pos


def read_camera_map(r, data, pos, end, origin, root):
    o = new(CAMERA_MAP_24)
    end_0 = pos + (61)
    if not pos <= end_0 <= end: raise Irregular
    o.unknown = data[pos:end_0]
    pos = end_0
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_camera_script(r, data, pos, end, origin, root):
    o = new(CAMERA_SCRIPT_25)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    node_0 = new(TEXT_26)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.script = node_0
    if (o.version == 0):
        o.start_time, o.end_time, = UNPACK_27(data, pos)
        pos += 8
        if (total := o.start_time + o.end_time) != total:
            o.start_time = unpack_f4('<', data, pos - 8)
            o.end_time = unpack_f4('<', data, pos - 4)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 16
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.a, record.b, record.c,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.ScriptKey] * times), range(start, pos, 16), UNPACK_23(data[start:pos])):
        records.append(record)
        if (total := record.time + record.a + record.b + record.c) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.a = unpack_f4('<', data, at + 4)
            record.b = unpack_f4('<', data, at + 8)
            record.c = unpack_f4('<', data, at + 12)
    return o, pos


def read_dirty_lens(r, data, pos, end, origin, root):
    o = new(DIRTY_LENS_28)
    o.version, o.num_keys, = UNPACK_29(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.intensity,) in zip(map(new, [gbx_media_common_.GbxMediaCommon.IntensityKey] * times), range(start, pos, 8), UNPACK_13(data[start:pos])):
        records.append(record)
        if (total := record.time + record.intensity) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.intensity = unpack_f4('<', data, at + 4)
    return o, pos


def read_inertial_tracking(r, data, pos, end, origin, root):
    o = new(INERTIAL_TRACKING_30)
    o.version, o.start_time, o.end_time, o.is_tracking, o.has_auto_zoom, o.has_auto_focus, = UNPACK_31(data, pos)
    pos += 24
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 20)
        o.end_time = unpack_f4('<', data, pos - 16)
    if o.version > 0: raise Irregular
    return o, pos


def read_camera_blend(r, data, pos, end, origin, root):
    o = new(CAMERA_BLEND_32)
    o.version, o.num_keys, = UNPACK_29(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.capture_weight,) in zip(map(new, [gbx_media_effect_.GbxMediaEffect.CameraBlendKey] * times), range(start, pos, 8), UNPACK_13(data[start:pos])):
        records.append(record)
        if (total := record.time + record.capture_weight) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.capture_weight = unpack_f4('<', data, at + 4)
    return o, pos


def read_grading_table(r, data, pos, end, origin, root):
    o = new(GRADING_TABLE_33)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_grading_keys(r, data, pos, end, origin, root):
    o = new(GRADING_KEYS_34)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time, record.intensity,) in zip(map(new, [gbx_media_common_.GbxMediaCommon.IntensityKey] * times), range(start, pos, 8), UNPACK_13(data[start:pos])):
        records.append(record)
        if (total := record.time + record.intensity) != total:
            record.time = unpack_f4('<', data, at + 0)
            record.intensity = unpack_f4('<', data, at + 4)
    return o, pos


