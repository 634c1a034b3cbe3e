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
F4_5 = packer('<f')
COLORS_BLOCK_6 = gbx_media_effect.GbxMediaEffect.ColorsBlock
COLORS_KEY_7 = gbx_media_effect.GbxMediaEffect.ColorsKey
COLOR_FILTER_8 = gbx_media_effect.GbxMediaEffect.ColorFilter
DEPTH_BLUR_9 = gbx_media_effect.GbxMediaEffect.DepthBlur
DEPTH_BLUR_KEY_10 = gbx_media_effect.GbxMediaEffect.DepthBlurKey
BLOOM_11 = gbx_media_effect.GbxMediaEffect.Bloom
BLOOM_KEY_12 = gbx_media_effect.GbxMediaEffect.BloomKey
CAMERA_SHAKE_13 = gbx_media_effect.GbxMediaEffect.CameraShake
SHAKE_KEY_14 = gbx_media_effect.GbxMediaEffect.ShakeKey
FADE_15 = gbx_media_effect.GbxMediaEffect.Fade
FADE_KEY_16 = gbx_media_effect.GbxMediaEffect.FadeKey
DEPTH_OF_FIELD_17 = gbx_media_effect.GbxMediaEffect.DepthOfField
DEPTH_OF_FIELD_KEY_18 = gbx_media_effect.GbxMediaEffect.DepthOfFieldKey
PACK_19 = Struct('<i').pack
S4_20 = packer('<i')
TONE_MAPPING_21 = gbx_media_effect.GbxMediaEffect.ToneMapping
TONE_MAPPING_KEY_22 = gbx_media_effect.GbxMediaEffect.ToneMappingKey
HDR_BLOOM_23 = gbx_media_effect.GbxMediaEffect.HdrBloom
HDR_BLOOM_KEY_24 = gbx_media_effect.GbxMediaEffect.HdrBloomKey
CAMERA_MAP_25 = gbx_media_effect.GbxMediaEffect.CameraMap
CAMERA_SCRIPT_26 = gbx_media_effect.GbxMediaEffect.CameraScript
SCRIPT_KEY_27 = gbx_media_effect.GbxMediaEffect.ScriptKey
DIRTY_LENS_28 = gbx_media_effect.GbxMediaEffect.DirtyLens
INERTIAL_TRACKING_29 = gbx_media_effect.GbxMediaEffect.InertialTracking
CAMERA_BLEND_30 = gbx_media_effect.GbxMediaEffect.CameraBlend
CAMERA_BLEND_KEY_31 = gbx_media_effect.GbxMediaEffect.CameraBlendKey
GRADING_TABLE_32 = gbx_media_effect.GbxMediaEffect.GradingTable
GRADING_KEYS_33 = gbx_media_effect.GbxMediaEffect.GradingKeys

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
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'separation'; i = None
        v = o.separation
        out += F4_5(v)
        f = 'screen_distance'; i = None
        v = o.screen_distance
        out += F4_5(v)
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
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'intensity'; i = None
        v = o.intensity
        out += F4_5(v)
        f = 'depth_blend'; i = None
        v = o.depth_blend
        out += F4_5(v)
        f = 'near_distance'; i = None
        v = o.near_distance
        out += F4_5(v)
        f = 'far_distance'; i = None
        v = o.far_distance
        out += F4_5(v)
        f = 'near_filter'; i = None
        v = o.near_filter
        write_color_filter(v, out)
        f = 'far_filter'; i = None
        v = o.far_filter
        write_color_filter(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color_filter(o, out):
    if o.__class__ is not COLOR_FILTER_8: raise wrong_type(o, 'gbx_media_effect::color_filter')
    try:
        f = 'inversion'; i = None
        v = o.inversion
        out += F4_5(v)
        f = 'hue'; i = None
        v = o.hue
        out += F4_5(v)
        f = 'saturation'; i = None
        v = o.saturation
        out += F4_5(v)
        f = 'brightness'; i = None
        v = o.brightness
        out += F4_5(v)
        f = 'contrast'; i = None
        v = o.contrast
        out += F4_5(v)
        f = 'color'; i = None
        v = o.color
        for_gbx_media_common.write_rgb(v, out)
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (4)):
            raise wrong_amount(len(o.unknown), (4), 'entries', '4')
        for i, v in enumerate(o.unknown):
            out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_depth_blur(o, out):
    if o.__class__ is not DEPTH_BLUR_9: raise wrong_type(o, 'gbx_media_effect::depth_blur')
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
    if o.__class__ is not DEPTH_BLUR_KEY_10: raise wrong_type(o, 'gbx_media_effect::depth_blur_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'lens_size'; i = None
        v = o.lens_size
        out += F4_5(v)
        f = 'forces_focus'; i = None
        v = o.forces_focus
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'focus_distance'; i = None
        v = o.focus_distance
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bloom(o, out):
    if o.__class__ is not BLOOM_11: raise wrong_type(o, 'gbx_media_effect::bloom')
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
    if o.__class__ is not BLOOM_KEY_12: raise wrong_type(o, 'gbx_media_effect::bloom_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'intensity'; i = None
        v = o.intensity
        out += F4_5(v)
        f = 'sensitivity'; i = None
        v = o.sensitivity
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_shake(o, out):
    if o.__class__ is not CAMERA_SHAKE_13: raise wrong_type(o, 'gbx_media_effect::camera_shake')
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
    if o.__class__ is not SHAKE_KEY_14: raise wrong_type(o, 'gbx_media_effect::shake_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'intensity'; i = None
        v = o.intensity
        out += F4_5(v)
        f = 'speed'; i = None
        v = o.speed
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fade(o, out):
    if o.__class__ is not FADE_15: raise wrong_type(o, 'gbx_media_effect::fade')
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
        f = 'unknown'; i = None
        v = o.unknown
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fade_key(o, out):
    if o.__class__ is not FADE_KEY_16: raise wrong_type(o, 'gbx_media_effect::fade_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'opacity'; i = None
        v = o.opacity
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_depth_of_field(o, out, p_revision):
    if o.__class__ is not DEPTH_OF_FIELD_17: raise wrong_type(o, 'gbx_media_effect::depth_of_field')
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
    if o.__class__ is not DEPTH_OF_FIELD_KEY_18: raise wrong_type(o, 'gbx_media_effect::depth_of_field_key')
    o.revision = p_revision
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'focus_distance'; i = None
        v = o.focus_distance
        out += F4_5(v)
        f = 'lens_size'; i = None
        v = o.lens_size
        out += F4_5(v)
        f = 'target'; i = None
        if (o.revision >= 1):
            v = o.target
            try: out += PACK_19(v)
            except FAULTS: out += S4_20(v)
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
    if o.__class__ is not TONE_MAPPING_21: raise wrong_type(o, 'gbx_media_effect::tone_mapping')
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
    if o.__class__ is not TONE_MAPPING_KEY_22: raise wrong_type(o, 'gbx_media_effect::tone_mapping_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'exposure'; i = None
        v = o.exposure
        out += F4_5(v)
        f = 'max_hdr'; i = None
        v = o.max_hdr
        out += F4_5(v)
        f = 'light_trail_scale'; i = None
        v = o.light_trail_scale
        out += F4_5(v)
        f = 'unknown'; i = None
        v = o.unknown
        try: out += PACK_19(v)
        except FAULTS: out += S4_20(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_hdr_bloom(o, out):
    if o.__class__ is not HDR_BLOOM_23: raise wrong_type(o, 'gbx_media_effect::hdr_bloom')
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
    if o.__class__ is not HDR_BLOOM_KEY_24: raise wrong_type(o, 'gbx_media_effect::hdr_bloom_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'intensity'; i = None
        v = o.intensity
        out += F4_5(v)
        f = 'streak_intensity'; i = None
        v = o.streak_intensity
        out += F4_5(v)
        f = 'streak_attenuation'; i = None
        v = o.streak_attenuation
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_map(o, out):
    if o.__class__ is not CAMERA_MAP_25: raise wrong_type(o, 'gbx_media_effect::camera_map')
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
    if o.__class__ is not CAMERA_SCRIPT_26: raise wrong_type(o, 'gbx_media_effect::camera_script')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'script'; i = None
        v = o.script
        for_gbx_common.write_text(v, out)
        f = 'start_time'; i = None
        if (o.version == 0):
            v = o.start_time
            out += F4_5(v)
        elif getattr(o, 'start_time', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'end_time'; i = None
        if (o.version == 0):
            v = o.end_time
            out += F4_5(v)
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
    if o.__class__ is not SCRIPT_KEY_27: raise wrong_type(o, 'gbx_media_effect::script_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'a'; i = None
        v = o.a
        out += F4_5(v)
        f = 'b'; i = None
        v = o.b
        out += F4_5(v)
        f = 'c'; i = None
        v = o.c
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_dirty_lens(o, out):
    if o.__class__ is not DIRTY_LENS_28: raise wrong_type(o, 'gbx_media_effect::dirty_lens')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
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
    if o.__class__ is not INERTIAL_TRACKING_29: raise wrong_type(o, 'gbx_media_effect::inertial_tracking')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_5(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_5(v)
        f = 'is_tracking'; i = None
        v = o.is_tracking
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'has_auto_zoom'; i = None
        v = o.has_auto_zoom
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'has_auto_focus'; i = None
        v = o.has_auto_focus
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_camera_blend(o, out):
    if o.__class__ is not CAMERA_BLEND_30: raise wrong_type(o, 'gbx_media_effect::camera_blend')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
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
    if o.__class__ is not CAMERA_BLEND_KEY_31: raise wrong_type(o, 'gbx_media_effect::camera_blend_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'capture_weight'; i = None
        v = o.capture_weight
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_grading_table(o, out):
    if o.__class__ is not GRADING_TABLE_32: raise wrong_type(o, 'gbx_media_effect::grading_table')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_grading_keys(o, out):
    if o.__class__ is not GRADING_KEYS_33: raise wrong_type(o, 'gbx_media_effect::grading_keys')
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


