# Generated from gbx_media_effect.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_effect
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_MEDIA_EFFECT_0 = gbx_media_effect.GbxMediaEffect
STEREO_3D_1 = gbx_media_effect.GbxMediaEffect.Stereo3d
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
STEREO_KEY_4 = gbx_media_effect.GbxMediaEffect.StereoKey
PACK_5 = Struct('<fff').pack
COLORS_BLOCK_6 = gbx_media_effect.GbxMediaEffect.ColorsBlock
COLORS_KEY_7 = gbx_media_effect.GbxMediaEffect.ColorsKey
PACK_8 = Struct('<fffff').pack
COLOR_FILTER_9 = gbx_media_effect.GbxMediaEffect.ColorFilter
F4_10 = packer('<f')
DEPTH_BLUR_11 = gbx_media_effect.GbxMediaEffect.DepthBlur
DEPTH_BLUR_KEY_12 = gbx_media_effect.GbxMediaEffect.DepthBlurKey
PACK_13 = Struct('<ffIf').pack
BLOOM_14 = gbx_media_effect.GbxMediaEffect.Bloom
BLOOM_KEY_15 = gbx_media_effect.GbxMediaEffect.BloomKey
CAMERA_SHAKE_16 = gbx_media_effect.GbxMediaEffect.CameraShake
SHAKE_KEY_17 = gbx_media_effect.GbxMediaEffect.ShakeKey
FADE_18 = gbx_media_effect.GbxMediaEffect.Fade
PACK_19 = Struct('<f').pack
FADE_KEY_20 = gbx_media_effect.GbxMediaEffect.FadeKey
PACK_21 = Struct('<ff').pack
DEPTH_OF_FIELD_22 = gbx_media_effect.GbxMediaEffect.DepthOfField
DEPTH_OF_FIELD_KEY_23 = gbx_media_effect.GbxMediaEffect.DepthOfFieldKey
PACK_24 = Struct('<i').pack
S4_25 = packer('<i')
TONE_MAPPING_26 = gbx_media_effect.GbxMediaEffect.ToneMapping
TONE_MAPPING_KEY_27 = gbx_media_effect.GbxMediaEffect.ToneMappingKey
PACK_28 = Struct('<ffffi').pack
HDR_BLOOM_29 = gbx_media_effect.GbxMediaEffect.HdrBloom
HDR_BLOOM_KEY_30 = gbx_media_effect.GbxMediaEffect.HdrBloomKey
PACK_31 = Struct('<ffff').pack
CAMERA_MAP_32 = gbx_media_effect.GbxMediaEffect.CameraMap
CAMERA_SCRIPT_33 = gbx_media_effect.GbxMediaEffect.CameraScript
SCRIPT_KEY_34 = gbx_media_effect.GbxMediaEffect.ScriptKey
DIRTY_LENS_35 = gbx_media_effect.GbxMediaEffect.DirtyLens
INERTIAL_TRACKING_36 = gbx_media_effect.GbxMediaEffect.InertialTracking
PACK_37 = Struct('<IffIII').pack
CAMERA_BLEND_38 = gbx_media_effect.GbxMediaEffect.CameraBlend
CAMERA_BLEND_KEY_39 = gbx_media_effect.GbxMediaEffect.CameraBlendKey
GRADING_TABLE_40 = gbx_media_effect.GbxMediaEffect.GradingTable
GRADING_KEYS_41 = gbx_media_effect.GbxMediaEffect.GradingKeys

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_EFFECT_0: raise wrong_type(o, 'gbx_media_effect')
    try:
        pass
    except FAULTS as error:
        raise


def write_stereo_3d(o, out):
    if o.__class__ is not STEREO_3D_1: raise wrong_type(o, 'gbx_media_effect::stereo_3d')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_stereo_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stereo_key(o, out):
    if o.__class__ is not STEREO_KEY_4: raise wrong_type(o, 'gbx_media_effect::stereo_key')
    try:
        try:
            if (total := o.time + o.separation + o.screen_distance) != total: raise ValueError
            out += PACK_5(o.time, o.separation, o.screen_distance)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['time', 'separation', 'screen_distance'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_colors_block(o, out):
    if o.__class__ is not COLORS_BLOCK_6: raise wrong_type(o, 'gbx_media_effect::colors_block')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_colors_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_colors_key(o, out):
    if o.__class__ is not COLORS_KEY_7: raise wrong_type(o, 'gbx_media_effect::colors_key')
    try:
        try:
            if (total := o.time + o.intensity + o.depth_blend + o.near_distance + o.far_distance) != total: raise ValueError
            out += PACK_8(o.time, o.intensity, o.depth_blend, o.near_distance, o.far_distance)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fffff', ['time', 'intensity', 'depth_blend', 'near_distance', 'far_distance'])
        f = 'near_filter'; i = None
        v = o.near_filter
        write_color_filter(v, out)
        f = 'far_filter'; i = None
        v = o.far_filter
        write_color_filter(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color_filter(o, out):
    if o.__class__ is not COLOR_FILTER_9: raise wrong_type(o, 'gbx_media_effect::color_filter')
    try:
        try:
            if (total := o.inversion + o.hue + o.saturation + o.brightness + o.contrast) != total: raise ValueError
            out += PACK_8(o.inversion, o.hue, o.saturation, o.brightness, o.contrast)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fffff', ['inversion', 'hue', 'saturation', 'brightness', 'contrast'])
        f = 'color'; i = None
        v = o.color
        for_gbx_media_common.write_rgb(v, out)
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (4)):
            raise wrong_amount(len(o.unknown), (4), 'entries', '4')
        for i, v in enumerate(o.unknown):
            out += F4_10(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_depth_blur(o, out):
    if o.__class__ is not DEPTH_BLUR_11: raise wrong_type(o, 'gbx_media_effect::depth_blur')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_depth_blur_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_depth_blur_key(o, out):
    if o.__class__ is not DEPTH_BLUR_KEY_12: raise wrong_type(o, 'gbx_media_effect::depth_blur_key')
    try:
        try:
            if (total := o.time + o.lens_size + o.focus_distance) != total: raise ValueError
            out += PACK_13(o.time, o.lens_size, o.forces_focus, o.focus_distance)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffIf', ['time', 'lens_size', 'forces_focus', 'focus_distance'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bloom(o, out):
    if o.__class__ is not BLOOM_14: raise wrong_type(o, 'gbx_media_effect::bloom')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_bloom_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bloom_key(o, out):
    if o.__class__ is not BLOOM_KEY_15: raise wrong_type(o, 'gbx_media_effect::bloom_key')
    try:
        try:
            if (total := o.time + o.intensity + o.sensitivity) != total: raise ValueError
            out += PACK_5(o.time, o.intensity, o.sensitivity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['time', 'intensity', 'sensitivity'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_shake(o, out):
    if o.__class__ is not CAMERA_SHAKE_16: raise wrong_type(o, 'gbx_media_effect::camera_shake')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_shake_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_shake_key(o, out):
    if o.__class__ is not SHAKE_KEY_17: raise wrong_type(o, 'gbx_media_effect::shake_key')
    try:
        try:
            if (total := o.time + o.intensity + o.speed) != total: raise ValueError
            out += PACK_5(o.time, o.intensity, o.speed)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['time', 'intensity', 'speed'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fade(o, out):
    if o.__class__ is not FADE_18: raise wrong_type(o, 'gbx_media_effect::fade')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_fade_key(v, out)
        f = 'color'; i = None
        v = o.color
        for_gbx_media_common.write_rgb(v, out)
        try:
            if (total := o.unknown) != total: raise ValueError
            out += PACK_19(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fade_key(o, out):
    if o.__class__ is not FADE_KEY_20: raise wrong_type(o, 'gbx_media_effect::fade_key')
    try:
        try:
            if (total := o.time + o.opacity) != total: raise ValueError
            out += PACK_21(o.time, o.opacity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'opacity'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_depth_of_field(o, out, p_revision):
    if o.__class__ is not DEPTH_OF_FIELD_22: raise wrong_type(o, 'gbx_media_effect::depth_of_field')
    o.revision = p_revision
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_depth_of_field_key(v, out, (o.revision))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_depth_of_field_key(o, out, p_revision):
    if o.__class__ is not DEPTH_OF_FIELD_KEY_23: raise wrong_type(o, 'gbx_media_effect::depth_of_field_key')
    o.revision = p_revision
    try:
        try:
            if (total := o.time + o.focus_distance + o.lens_size) != total: raise ValueError
            out += PACK_5(o.time, o.focus_distance, o.lens_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['time', 'focus_distance', 'lens_size'])
        f = 'target'; i = None
        if (o.revision >= 1):
            v = o.target
            try: out += PACK_24(v)
            except FAULTS: out += S4_25(v)
        elif getattr(o, 'target', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 1')
        f = 'target_position'; i = None
        if (o.revision >= 2):
            v = o.target_position
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'target_position', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tone_mapping(o, out):
    if o.__class__ is not TONE_MAPPING_26: raise wrong_type(o, 'gbx_media_effect::tone_mapping')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_tone_mapping_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tone_mapping_key(o, out):
    if o.__class__ is not TONE_MAPPING_KEY_27: raise wrong_type(o, 'gbx_media_effect::tone_mapping_key')
    try:
        try:
            if (total := o.time + o.exposure + o.max_hdr + o.light_trail_scale) != total: raise ValueError
            out += PACK_28(o.time, o.exposure, o.max_hdr, o.light_trail_scale, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffffi', ['time', 'exposure', 'max_hdr', 'light_trail_scale', 'unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_hdr_bloom(o, out):
    if o.__class__ is not HDR_BLOOM_29: raise wrong_type(o, 'gbx_media_effect::hdr_bloom')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_hdr_bloom_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_hdr_bloom_key(o, out):
    if o.__class__ is not HDR_BLOOM_KEY_30: raise wrong_type(o, 'gbx_media_effect::hdr_bloom_key')
    try:
        try:
            if (total := o.time + o.intensity + o.streak_intensity + o.streak_attenuation) != total: raise ValueError
            out += PACK_31(o.time, o.intensity, o.streak_intensity, o.streak_attenuation)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffff', ['time', 'intensity', 'streak_intensity', 'streak_attenuation'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_map(o, out):
    if o.__class__ is not CAMERA_MAP_32: raise wrong_type(o, 'gbx_media_effect::camera_map')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (61):
            raise wrong_amount(len(out) - start, (61), 'bytes', '61')
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_script(o, out):
    if o.__class__ is not CAMERA_SCRIPT_33: raise wrong_type(o, 'gbx_media_effect::camera_script')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'script'; i = None
        v = o.script
        for_gbx_common.write_text(v, out)
        f = 'start_time'; i = None
        if (o.version == 0):
            v = o.start_time
            out += F4_10(v)
        elif getattr(o, 'start_time', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'end_time'; i = None
        if (o.version == 0):
            v = o.end_time
            out += F4_10(v)
        elif getattr(o, 'end_time', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_script_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_script_key(o, out):
    if o.__class__ is not SCRIPT_KEY_34: raise wrong_type(o, 'gbx_media_effect::script_key')
    try:
        try:
            if (total := o.time + o.a + o.b + o.c) != total: raise ValueError
            out += PACK_31(o.time, o.a, o.b, o.c)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffff', ['time', 'a', 'b', 'c'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_dirty_lens(o, out):
    if o.__class__ is not DIRTY_LENS_35: raise wrong_type(o, 'gbx_media_effect::dirty_lens')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            for_gbx_media_common.write_intensity_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_inertial_tracking(o, out):
    if o.__class__ is not INERTIAL_TRACKING_36: raise wrong_type(o, 'gbx_media_effect::inertial_tracking')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_37(o.version, o.start_time, o.end_time, o.is_tracking, o.has_auto_zoom, o.has_auto_focus)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IffIII', ['version', 'start_time', 'end_time', 'is_tracking', 'has_auto_zoom', 'has_auto_focus'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_blend(o, out):
    if o.__class__ is not CAMERA_BLEND_38: raise wrong_type(o, 'gbx_media_effect::camera_blend')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_camera_blend_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_blend_key(o, out):
    if o.__class__ is not CAMERA_BLEND_KEY_39: raise wrong_type(o, 'gbx_media_effect::camera_blend_key')
    try:
        try:
            if (total := o.time + o.capture_weight) != total: raise ValueError
            out += PACK_21(o.time, o.capture_weight)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'capture_weight'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_grading_table(o, out):
    if o.__class__ is not GRADING_TABLE_40: raise wrong_type(o, 'gbx_media_effect::grading_table')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_grading_keys(o, out):
    if o.__class__ is not GRADING_KEYS_41: raise wrong_type(o, 'gbx_media_effect::grading_keys')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            for_gbx_media_common.write_intensity_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


